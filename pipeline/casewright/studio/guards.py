"""Lets only the studio's own page write."""

import json
import secrets
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request

from casewright.source.limits import MEGABYTE

TOKEN_HEADER = "X-Casewright-Token"
LARGEST_CHANGE = 2 * MEGABYTE
LARGEST_PICTURE = 32 * MEGABYTE


async def guarded_body(request: Request, token: str | None, most: int) -> bytes:
    """Returns the body of a write. Without a token of its own, the studio is read-only."""
    if token is None:
        raise HTTPException(403, "This studio was started with --read-only.")
    if request.headers.get("Origin") != f"http://{request.headers['Host']}":
        raise HTTPException(403, "Only the studio's own page may change a case.")
    sent = request.headers.get(TOKEN_HEADER, "")
    if not secrets.compare_digest(sent.encode(), token.encode()):
        raise HTTPException(401, "This page belongs to another run of the studio. Reload it.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise HTTPException(413, f"This is too large. The limit is {most // MEGABYTE} MB.")
    return bytes(body)


async def guarded_json(request: Request, token: str | None) -> dict[str, Any]:
    data: dict[str, Any] = parsed(await guarded_body(request, token, LARGEST_CHANGE), dict)
    return data


def parsed(text: str | bytes, expected: type) -> Any:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, expected):
        raise HTTPException(400, "The studio did not understand this request.")
    return data
