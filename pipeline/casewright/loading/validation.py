"""Validates a case's data, and salvages a model from it when it has mistakes."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from casewright.catalogue.input_words import spellings_pattern
from casewright.diagnostics import KeyPath
from casewright.diagnostics.lints import CUT_TEXT
from casewright.diagnostics.wording import listed, quoted
from casewright.loading.keys import CONDITION, code, own_keys
from casewright.loading.language import report_missing_language
from casewright.loading.shapes import Shape, shape_of
from casewright.loading.state import LoadState
from casewright.model.invalid import Invalid, InvalidPrefix, NeedsKey
from casewright.model.scalars import DIGITS_HINT
from casewright.model.table import TABLE_FORM
from casewright.model.words import fold

Model = TypeVar("Model", bound=BaseModel)

# An entry's own rule is tested only once its fields pass, so each level may need a round.
_ROUNDS = 8
_AND = rf"[,;&+]|\b{spellings_pattern('conjunction.and')}\b"
_OR = rf"\b{spellings_pattern('conjunction.or')}\b"
_MOST_COMPARED = 1000


def validate(state: LoadState, model: type[Model], data: dict[str, Any]) -> Model | None:
    """Puts stand-ins into `data` for what is wrong, so that no index moves."""
    top = shape_of(model)
    report_missing_language(state, top, data)
    for _ in range(_ROUNDS):
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        lacking: dict[KeyPath, list[str]] = {}
        prefixes = {
            fold(str(error["input"])) for error in errors if type(_cause(error)) is InvalidPrefix
        }
        for error in errors:
            path = error["loc"]
            if state.is_damaged(path) or (prefixes and _prefix_of(error) in prefixes):
                continue
            if _follows_from_damage(state, error):
                continue
            others = (top.at(path) or top).unless
            if error["type"] != "missing":
                _report_value(state, top, error)
            elif not any(state.is_damaged((*path[:-1], key)) for key in others):
                lacking.setdefault(path[:-1], []).append(str(path[-1]))
        for path, keys in lacking.items():
            _report_lacking(state, top, path, keys, value_at(data, path))
        for error in errors:
            _replace(state, top, data, error["loc"])
    return None


def _cause(error: ErrorDetails) -> object:
    return error.get("ctx", {}).get("error")


def _follows_from_damage(state: LoadState, error: ErrorDetails) -> bool:
    """Whether a rule on several keys of an entry fails only since one of them was dropped."""
    if not isinstance(cause := _cause(error), NeedsKey):
        return False
    entry = error["loc"] if isinstance(error["input"], dict) else error["loc"][:-1]
    if any((*entry, key) in state.damaged for key in cause.keys):
        return True
    return any(entry in owners for owners in state.strays.values())


def _prefix_of(error: ErrorDetails) -> str | None:
    """The letters of a refused value that consists of letters and a number."""
    cause = _cause(error)
    if not isinstance(cause, Invalid) or isinstance(cause, InvalidPrefix):
        return None
    match = re.fullmatch(r"(.+?)[ -]?[0-9]+", fold(str(value_at(error["input"], cause.at))[:80]))
    return match[1] if match else None


def value_at(data: Any, path: KeyPath) -> Any:
    for step in path:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
            data = data[step]
        else:
            return None
    return data


def _replace(state: LoadState, top: Shape, data: dict[str, Any], path: KeyPath) -> None:
    while path and not isinstance(value_at(data, path[:-1]), dict | list):
        path = path[:-1]
    shape = top.at(path)
    if not path or shape is None:
        return
    state.damaged.setdefault(path, value_at(data, path))
    if path[-1] == 0 and _is_only_entry(shape, value_at(data, path[:-1])):
        # What stands in the place of a whole list may have been meant as any number of entries.
        state.damaged.setdefault(path[:-1], None)
    needed = shape.required or isinstance(path[-1], int)
    value_at(data, path[:-1])[path[-1]] = shape.stand_in() if needed else None


def _is_only_entry(shape: Shape, items: list[Any]) -> bool:
    return len(items) == 1 and shape.of(items[0]).form == "entry"


def _report_lacking(
    state: LoadState, top: Shape, path: KeyPath, keys: list[str], entry: dict[str, Any]
) -> None:
    shape = top.at(path) or top
    empty = [key for key in keys if key in entry]
    for key in empty:
        _report_empty(state, (*path, key), _fill_in(key, shape))
    if absent := [
        key for key in keys if key not in entry and not _is_misindented(state, path, key)
    ]:
        message = f"This {shape.noun} has no {listed(map(code, absent), 'or')}."
        hint = _fill_in(absent[0], shape) if len(absent) == 1 else "Add these keys."
        state.report((*path, absent[0]), message, hint)


def _report_empty(state: LoadState, path: KeyPath, hint: str) -> None:
    """If a # took the whole text for a remark, that is the one mistake."""
    for index, (fault_path, fault) in enumerate(state.faults[:_MOST_COMPARED]):
        if fault_path == path and fault.rule == CUT_TEXT.name:
            hint = fault.hint or hint
            del state.faults[index]
            break
    state.report(path, f"{code(path[-1])} has no value.", hint)


def _is_misindented(state: LoadState, path: KeyPath, key: str) -> bool:
    """Whether the key stands, wrongly indented, in an entry around or inside this one."""
    owners = state.strays.get(key, [])[:_MOST_COMPARED]
    return any(path[: len(owner)] == owner[: len(path)] for owner in owners)


def _fill_in(key: str, entry: Shape) -> str:
    description = entry.fields[key].description
    hint = f"Fill in `{key}`: {description[:1].lower()}{description[1:]}"
    instead = listed(map(code, entry.fields[key].unless), "or")
    return f"{hint} With {instead}, it may be left out." if instead else hint


def _report_value(state: LoadState, top: Shape, error: ErrorDetails) -> None:
    path, typed, limits = error["loc"], error["input"], error.get("ctx", {})
    shape = (top.at(path) or top).of(typed)
    key = next((code(step) for step in reversed(path) if isinstance(step, str)), "This")
    invalid = _cause(error)
    if typed is None:
        message, hint = f"This item of {key} is empty.", "Fill it in, or delete it."
    elif shape.form == "text" and isinstance(typed, dict | list):
        message, hint = _structure_for_text(key, typed)
        if shape.is_table:
            hint = TABLE_FORM
        elif isinstance(path[-1], int) and isinstance(typed, dict) and len(typed) > 1:
            hint = 'Start each line with a dash, and put its text in quotes: - "…"'
    elif shape.form == "word" and isinstance(typed, dict | list):
        found = "a list" if isinstance(typed, list) else "keys of its own"
        subject = f"Each item of {key}" if isinstance(path[-1], int) else key
        message, hint = f"{subject} takes a single value, not {found}.", shape.description
        if isinstance(path[-1], int):
            hint = hint or "Write a flat list, with no brackets inside it."
    elif isinstance(invalid, Invalid):
        path, message, hint = (*path, *invalid.at), invalid.message, invalid.hint
        wrong = value_at(typed, invalid.at)
        hint = _with_brackets(shape, path, wrong) or _with_requires(top.at(path), wrong) or hint
        if hint == DIGITS_HINT and not re.search(r"\d", str(wrong)) and shape.description:
            hint = f"{shape.description} Write it in digits."
    elif shape.form == "entry":
        keys = [name for name in own_keys(shape) if shape.fields[name].required] or own_keys(shape)
        found = "a list" if isinstance(typed, list) else quoted(typed)
        message = f"The {shape.noun} should have keys, but this is {found}."
        lines = listed(f"`{name}: …`" for name in keys)
        hint = f"Write {lines}, each on an indented line of its own, with a space after the colon."
    elif "ge" in limits or "le" in limits:
        bound = f"at least {limits['ge']:g}" if "ge" in limits else f"at most {limits['le']:g}"
        message, hint = f"{key} must be {bound}, not {typed}.", shape.description
    elif error["type"] == "too_short":
        message, hint = f"{key} is empty.", "List at least one."
    else:
        message = f"{quoted(typed)} cannot stand for {key}."
        hint = f"Write {limits['expected']}.".replace("'", "`") if "expected" in limits else ""
    state.report(path, message, hint or shape.description or "Change this value.")


def _with_brackets(shape: Shape, path: KeyPath, typed: object) -> str | None:
    """How to type several items that were joined by commas or by words."""
    is_evidence = shape.form == "evidence"
    if not isinstance(typed, str) or not (is_evidence or path[-1:] == (0,)):
        return None
    if not re.fullmatch(r"[\w ,;&+]{1,200}", typed):
        return None
    options = [
        [item.strip() for item in re.split(_AND, option, flags=re.I) if item.strip()]
        for option in re.split(_OR, typed, flags=re.I)
    ]
    items = [item for option in options for item in option]
    if len(items) < 2:
        return None
    if len(options) == 1:
        return f"A list of several goes in brackets: [{', '.join(items)}]"
    if not is_evidence:
        return None
    if re.search(_AND.replace(",", ""), typed, re.I):
        return "A list needs all of its items and `any` needs one. They nest: [a, {any: [b, c]}]"
    return f"A choice is written like this: {{any: [{', '.join(items)}]}}"


def _with_requires(shape: Shape | None, typed: object) -> str | None:
    """How to type a condition that was put in plain words."""
    words = CONDITION.fullmatch(typed) if isinstance(typed, str) else None
    if not (words and shape and shape.shorthand and "requires" in shape.fields):
        return None
    key = own_keys(shape)[0]
    return f"A condition is written like this: {{{key}: {words[1]}, requires: [{words[2]}]}}"


def _structure_for_text(key: str, typed: dict[str, Any] | list[Any]) -> tuple[str, str]:
    hint = "Put it in quotes, or write `|` after the key and the text on the lines below."
    is_list = isinstance(typed, list)
    words = list(*typed.items()) if isinstance(typed, dict) and len(typed) == 1 else list(typed)
    if len(typed) == 1 and all(isinstance(word, str) for word in words):
        text = f"[{words[0]}]" if is_list else ": ".join(words)
        if len(text) < 100 and text.isprintable() and not {'"', "\\"} & set(text):
            hint = f'Put it in quotes: "{text}"'
    found = "a list" if is_list else "a key and its value"
    return f"{key} takes text, but YAML reads this as {found}.", hint
