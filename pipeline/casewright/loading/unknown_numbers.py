"""Keeping the stand-ins for unreadable numbers off a draft's pages."""

from pydantic import BaseModel

from casewright.model.scalars import LARGEST_NUMBER


class _Unknown(int):
    def __str__(self) -> str:
        return "?"


def hide_stand_ins(entry: BaseModel) -> None:
    """They still count as numbers, but print as a question mark."""
    for key, value in vars(entry).items():
        if value == LARGEST_NUMBER:
            vars(entry)[key] = _Unknown(value)
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, BaseModel):
                hide_stand_ins(inner)
