"""`casewright.toml`: a project's defaults."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.errors import CasewrightError
from casewright.games.registry import all_rules
from casewright.proof.budget import DEFAULT_BUDGET
from casewright.source.files import DISK, Files, exists
from casewright.source.project import SETTINGS_FILE, FileRefused, Project

PRINT_CHOICES = {
    "paper": ("a4", "letter"),
    "layout": ("duplex", "fold", "single", "fronts"),
    "flip": ("long", "short"),
    "card_size": ("poker", "bridge", "tarot"),
    "theme": ("colour", "ink-saver"),
}
PRINT_KEYS = (*PRINT_CHOICES, "offset", "plain_backs", "booklet", "product", "card_thickness")
LARGEST_OFFSET = 10
THINNEST_CARD, THICKEST_CARD = 0.05, 2


@dataclass(frozen=True)
class Settings:
    printing: Mapping[str, Any] = field(default_factory=dict)
    budget: int = DEFAULT_BUDGET
    exclude: tuple[str, ...] = ()
    # For a warning's rule: "error", "warning" or "off".
    severity: Mapping[str, str] = field(default_factory=dict)

    def excludes(self, path: str) -> bool:
        """Whether a pattern matches this path from the project's folder, or a folder above it."""
        places = [path, *map(str, PurePosixPath(path).parents[:-1])] if self.exclude else []
        return any(fnmatchcase(place, pattern) for pattern in self.exclude for place in places)


def _choice(value: object, choices: Iterable[str]) -> str:
    word = str(value).lower().replace("color", "colour")
    if word not in choices:
        raise ValueError(f"{quoted(value)} is not a choice here. Write {listed(choices, 'or')}.")
    return word


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("Write true or false, without quotes.")
    return value


def _offset(value: Any) -> tuple[float, float]:
    pair = isinstance(value, list | tuple) and len(value) == 2
    if not pair or not all(type(mm) in (int, float) and abs(mm) <= LARGEST_OFFSET for mm in value):
        raise ValueError(f"Give two distances of up to {LARGEST_OFFSET} mm, such as [1.5, -2].")
    return float(value[0]), float(value[1])


def _thickness(value: Any) -> float:
    if type(value) not in (int, float) or not THINNEST_CARD <= value <= THICKEST_CARD:
        raise ValueError(f"Give millimetres from {THINNEST_CARD} to {THICKEST_CARD}, such as 0.3.")
    return float(value)


def read_edition_language(typed: str | None) -> str | None:
    """Read the language of an edition, as an option gives it."""
    if typed is None:
        return None
    from casewright.model.invalid import Invalid
    from casewright.model.words import read_language

    try:
        return read_language(typed)
    except Invalid as invalid:
        raise CasewrightError(f"{invalid.message} {invalid.hint}") from None


def read_budget(value: object) -> int:
    if type(value) is not int or value < 1:
        raise ValueError(f"Write a whole number above 0. The default is {DEFAULT_BUDGET}.")
    return value


def read_cards(typed: str | Iterable[int | str]) -> tuple[str, ...]:
    """Cards to reprint: a list, or text such as `7,12-14`."""
    text = typed if isinstance(typed, str) else " ".join(map(str, typed))
    cards: list[str] = []
    for part in text.replace(",", " ").split():
        if match := re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part):
            first, last = sorted((int(match[1]), int(match[2] or match[1])))
            cards += map(str, range(first, last + 1))
        else:
            cards.append(part)
    if isinstance(typed, str) and not cards:
        raise CasewrightError("cards: Name some, as in 7,12-14.")
    return tuple(cards)


def _patterns(value: object) -> tuple[str, ...]:
    patterns = value if isinstance(value, list) else [value]
    if not all(isinstance(pattern, str) for pattern in patterns):
        raise ValueError('Write a list of paths, such as ["cases/old"].')
    return tuple(str(each).replace("\\", "/").removeprefix("./").strip("/") for each in patterns)


def _print_option(name: str, value: object) -> object:
    if name in PRINT_CHOICES:
        return _choice(value, PRINT_CHOICES[name])
    return {"offset": _offset, "card_thickness": _thickness}.get(name, _flag)(value)


def print_overrides(**given: object) -> dict[str, Any]:
    """The print options that a caller has set, checked like those of the settings file."""
    overrides = {}
    for name, value in given.items():
        try:
            if value is not None:
                overrides[name] = _print_option(name, value)
        except ValueError as error:
            raise CasewrightError(f"{name.replace('_', '-')}: {error}") from None
    return overrides


def _severity(rule: str, value: object) -> str:
    warnings = [name for name, each in all_rules().items() if each.severity == "warning"]
    if rule in all_rules() and rule not in warnings:
        raise ValueError("This rule is always an error. Only warnings can be changed.")
    if rule not in warnings:
        raise ValueError(_unknown("rule", rule, warnings))
    return _choice(value, ("error", "warning", "off"))


def _unknown(what: str, typed: str, known: Iterable[str]) -> str:
    guess = nearest(typed, known)
    return f"There is no such {what}. " + (f"Did you mean {guess}?" if guess else "Remove it.")


def read_settings(root: Path, files: Files = DISK) -> Settings:
    file = root / SETTINGS_FILE
    if not exists(files, file):
        return Settings()
    try:
        content = Project(root, files).read(SETTINGS_FILE)
        text = content.decode(
            "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        )
        table = tomllib.loads(text)
    except FileRefused as refused:
        raise CasewrightError(f"{file}:1: {refused.message} {refused.hint}") from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise CasewrightError(f"{file}:{line}: Save this file as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        raise CasewrightError(
            f"{file}:{place[1] if place else 1}: This is not valid TOML: {error}. "
            'A setting looks like: paper = "letter"'
        ) from None
    return _settings(table, file, text)


def _settings(table: dict[str, Any], file: Path, text: str) -> Settings:
    def read(key: str, reader: Callable[..., Any], *values: object) -> Any:
        try:
            return reader(*values)
        except ValueError as error:
            place = re.search(rf"^[ \t\[\"']*(\w+\.)?{re.escape(key)}\b", text, re.MULTILINE)
            line = text.count("\n", 0, place.start()) + 1 if place else 1
            raise CasewrightError(f"{file}:{line}: {key}: {error}") from None

    def refuse(key: str) -> None:
        if key == "severity":
            raise ValueError('Write [severity], and below it lines such as unreachable = "error".')
        known = [name.replace("_", "-") for name in (*PRINT_KEYS, "budget", "exclude", "severity")]
        raise ValueError(_unknown("setting", key, known))

    printing, others = {}, {}
    for key, value in table.items():
        name = key.replace("-", "_")
        if name in PRINT_KEYS:
            printing[name] = read(key, _print_option, name, value)
        elif name in ("budget", "exclude"):
            others[name] = read(key, read_budget if name == "budget" else _patterns, value)
        elif name == "severity" and isinstance(value, dict):
            others[name] = {rule: read(rule, _severity, rule, to) for rule, to in value.items()}
        else:
            read(key, refuse, key)
    return Settings(printing, **others)
