"""What all of the studio's responses share."""

from typing import TypeVar

from starlette.exceptions import HTTPException

Value = TypeVar("Value")

HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The player and the report bring a stricter policy of their own.
    "Content-Security-Policy": "frame-ancestors 'self'",
}


def found(value: Value | None) -> Value:
    if value is None:
        raise HTTPException(404)
    return value
