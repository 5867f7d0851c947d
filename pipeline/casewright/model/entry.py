"""The keys that every entry of a case has."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from casewright.model.scalars import Many, Text
from casewright.model.translatable import Translate


class Entry(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        json_schema_extra={"patternProperties": {"^x-": {}}},
    )

    notes: Any = Field(None, description="Your own remarks. Never printed or bundled.")
    ignore: Annotated[Many[Text], Translate.NEVER] = Field(
        default_factory=list, description="Names of warnings to silence here."
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_and_private_keys(cls, typed: object) -> object:
        if not isinstance(typed, dict):
            return typed
        return {
            key: value
            for key, value in typed.items()
            if value is not None and not str(key).startswith("x-")
        }
