"""Plain data from parser events. It keeps no positions, since a clean file needs none."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ruamel.yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from casewright.diagnostics import Rule
from casewright.diagnostics.lints import LIMIT, SYNTAX
from casewright.diagnostics.wording import nearest
from casewright.source import limits
from casewright.source.document import Blank, Unreadable, diagnose
from casewright.source.masks import unmask
from casewright.source.yaml_text import YamlText

MERGE = "<<"
_BLANKS = {"": None} | {word: Blank(word) for word in ("~", "null", "Null", "NULL")}
_SPLIT = "Move a part into a case of its own."


@dataclass
class Built:
    data: object = None
    # YAML may have taken prose for something else: the text must be read again with masks.
    suspect: bool = False
    # Keys stand twice, or anchors are unused: the nodes must be searched for them.
    unusual: bool = False


@dataclass
class _Anchor:
    value: object
    used: bool = False
    weight: tuple[int, int, int] | None = None


class DataBuilder:
    def __init__(self, text: YamlText) -> None:
        self._text = text
        self._built = Built()
        self._anchors: dict[str, _Anchor] = {}
        self._repeated_values = self._repeated_characters = 0

    def build(self, events: Iterable[Any]) -> Built:
        """Raises Unreadable, and whatever the parser raises."""
        # A mapping is collected as a flat list of keys and values, which keeps this loop short.
        items: list[Any] = []
        open_items: list[tuple[list[Any], Any]] = []
        values = 0
        for event in events:
            kind = type(event)
            if kind is ScalarEvent:
                value = event.value
                if not value.isascii():
                    value = unmask(value)
                if "\n" in value or (event.style and event.start_mark.line != event.end_mark.line):
                    value = self._with_paragraphs(value, event)
                elif value in _BLANKS and not event.style:
                    value = _BLANKS[value]
                elif " - " in value and event.start_mark.line != event.end_mark.line:
                    self._built.unusual = True
                if event.anchor or event.ctag:
                    self._note_properties(event, value)
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                open_items.append((items, event))
                items = []
                if len(open_items) > limits.DEEPEST_NESTING:
                    raise self._too_deep(event)
                continue
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                values += len(items)
                outer, event = open_items.pop()
                value = self._mapping(items, event) if kind is MappingEndEvent else items
                items = outer
                if values > limits.MOST_VALUES:
                    message = f"This file holds more than {limits.MOST_VALUES:,} values."
                    raise self._refusal(LIMIT, event, message, _SPLIT)
                if event.anchor or event.ctag:
                    self._note_properties(event, value)
            elif kind is AliasEvent:
                value = self._repeat(event, len(open_items))
            else:
                continue
            items.append(value)
            if len(items) > limits.MOST_ENTRIES:
                message = f"This list has more than {limits.MOST_ENTRIES:,} entries."
                raise self._refusal(
                    LIMIT, open_items[-1][1] if open_items else event, message, _SPLIT
                )
        documents = [item for item in items if item is not None]
        self._built.data = documents[0] if documents else None
        unused = any(
            not each.used and isinstance(each.value, str) for each in self._anchors.values()
        )
        self._built.unusual |= unused or len(documents) > 1
        return self._built

    def _with_paragraphs(self, value: str, event: Any) -> str:
        """YAML folds a blank line into a line break, but its author meant a new paragraph."""
        if event.style == "|":
            return value
        if event.style == ">":
            # The pure parser marks each fold with a bell.
            return re.sub(r"(?m)^(\S.*\n)(?=\n*\S)", "\\1\n", value.replace("\a", ""))
        start, end = event.start_mark, event.end_mark
        if event.style and start.line != end.line:
            self._built.suspect = True
        if event.style == '"':
            typed = self._text.between((start.line, start.column), (end.line, end.column))
            if "\\n" in typed or start.line == end.line:
                return value
        return re.sub(r"\n+", "\\g<0>\n", value)

    def _note_properties(self, event: Any, value: object) -> None:
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(value)
        if event.ctag or not re.fullmatch(r"[\w-]+", event.anchor):
            self._built.suspect = True

    def _mapping(self, items: list[Any], start: Any) -> dict[str, Any]:
        pairs = iter(items)
        try:
            mapping = dict(zip(pairs, pairs, strict=True))
        except TypeError:
            mapping = {None: None}
        if None in mapping:
            raise self._refusal(
                SYNTAX,
                start,
                "A key is missing here, or is not a simple word.",
                "Write `key: value`. If this is meant as text, put it in quotes.",
            )
        if 2 * len(mapping) < len(items):
            self._built.unusual = True
            mapping = {}
            for key, value in zip(items[::2], items[1::2], strict=True):
                mapping.setdefault(key, value)
        if start.flow_style and None in items:
            self._built.suspect = True
        return self._merged(mapping, start) if MERGE in mapping else mapping

    def _merged(self, mapping: dict[str, Any], start: Any) -> dict[str, Any]:
        others = mapping.pop(MERGE)
        for other in others if isinstance(others, list) else [others]:
            if not isinstance(other, dict):
                message = "`<<` merges entries, but this is given something else."
                raise self._refusal(SYNTAX, start, message, "Write it like `<<: *name`.")
            mapping |= {key: value for key, value in other.items() if key not in mapping}
        return mapping

    def _repeat(self, alias: Any, depth: int) -> object:
        anchor = self._anchors.get(alias.anchor)
        if anchor is None:
            name = unmask(alias.anchor)
            guess = nearest(name, self._anchors)
            raise self._refusal(
                SYNTAX,
                alias,
                f"`*{name}` repeats a value marked `&{name}`, but none is complete above it.",
                f"Did you mean *{guess}?" if guess else "If this is text, put it in quotes.",
            )
        anchor.used = True
        anchor.weight = anchor.weight or _weigh(anchor.value)
        values, characters, height = anchor.weight
        self._repeated_values += values
        self._repeated_characters += characters
        if depth + height > limits.DEEPEST_NESTING:
            raise self._too_deep(alias)
        if (
            self._repeated_values > limits.MOST_REPEATED_VALUES
            or self._repeated_characters > limits.MOST_REPEATED_CHARACTERS
        ):
            message = (
                f"Aliases repeat more than {limits.MOST_REPEATED_VALUES:,} values "
                f"or {limits.MOST_REPEATED_CHARACTERS:,} characters."
            )
            raise self._refusal(LIMIT, alias, message, "Use fewer aliases inside of aliases.")
        return anchor.value

    def _too_deep(self, event: Any) -> Unreadable:
        message = f"This is nested more than {limits.DEEPEST_NESTING} levels deep."
        return self._refusal(LIMIT, event, message, "Look for brackets that are never closed.")

    def _refusal(self, rule: Rule, event: Any, message: str, hint: str) -> Unreadable:
        span = self._text.span((event.start_mark.line, event.start_mark.column))
        return Unreadable(diagnose(rule, span, message, hint))


def _weigh(value: object) -> tuple[int, int, int]:
    """How many values and characters it holds, and how deep it is."""
    if not isinstance(value, dict | list):
        return 1, len(value) if isinstance(value, str) else 0, 0
    parts = [*value, *value.values()] if isinstance(value, dict) else value
    values, characters, heights = zip((1, 0, 0), *map(_weigh, parts), strict=True)
    return sum(values), sum(characters), max(heights) + 1
