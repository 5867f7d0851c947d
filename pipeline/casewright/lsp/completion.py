"""Completion of keys, fixed words, ids, names and addresses.

To learn what belongs at the cursor, a marker is typed there and the case is read again. So the same
tolerant reader decides as in `check`, whatever the style of the YAML.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from lsprotocol import types

from casewright.diagnostics import KeyPath
from casewright.games.registry import KINDS
from casewright.loading.shapes import Shape, shape_of
from casewright.lsp.positions import Point, Positions
from casewright.lsp.workspace import OpenCase
from casewright.model.words import fold
from casewright.source.files import DISK, Overlay
from casewright.symbols import Symbol, Symbols, kinds_at
from casewright.workflow.compilation import Compilation

_MARKER = "zzqcursorqzz"
_MOST_OFFERED = 300
_RARE = ("notes", "ignore")
_OPEN_LINK = re.compile(r"\[\[\??([^\[\]|]*)$")
# What has been typed of a key or a value: all since the last sign that can start one.
_TYPED = re.compile(r"(?:^\s*(?:- +)*|[\[{,;\t]\s*|: +)[\"']?([^\[\]{},;:\t\"']*)$")

_Kind = types.CompletionItemKind
# The text to insert, the words beside it, and a longer description.
Offer = tuple[str, str, str, types.CompletionItemKind]


def complete(
    case: OpenCase | None, symbols: Symbols | None, file: Path, at: Point, positions: Positions
) -> types.CompletionList:
    """`symbols` may be those of an earlier moment, since text in mid-word is often unreadable."""
    line = positions.line(file, at[0])
    before, after = line[: at[1]], line[at[1] :]
    offers: Iterator[Offer] = iter(())
    typed = closing = ""
    if kind := re.fullmatch(r"kind: +([\w-]*)", before):
        typed, offers = kind[1], ((each, "", "", _Kind.EnumMember) for each in KINDS)
    elif case and (link := _OPEN_LINK.search(before)):
        typed, closing = link[1], "" if re.match(r"[^\[]*\]\]", after) else "]]"
        if symbols:
            offers = _references(symbols, symbols.link_kinds)
    elif case and (word := _TYPED.search(before)):
        typed = word[1]
        offers = _by_place(case, symbols, file, (at[0], word.start(1)), at[1], positions)
    wanted = fold(typed)
    matching = [each for each in offers if wanted in fold(f"{each[0]} {each[1]}")]
    replaced = positions.between(file, (at[0], at[1] - len(typed)), at)
    items = [
        types.CompletionItem(
            text.removesuffix(": "),
            kind=kind,
            detail=detail or None,
            documentation=description or None,
            filter_text=f"{text} {detail}",
            sort_text=f"{index:04}",
            text_edit=types.TextEdit(replaced, text + closing),
        )
        for index, (text, detail, description, kind) in enumerate(matching[:_MOST_OFFERED])
    ]
    return types.CompletionList(len(matching) > _MOST_OFFERED, items)


def _references(symbols: Symbols, kinds: tuple[str, ...]) -> Iterator[Offer]:
    choices: dict[str, Symbol] = {}
    for text, symbol in symbols.choices(kinds):
        choices.setdefault(text, symbol)
    return ((text, each.label, each.text, _Kind.Reference) for text, each in choices.items())


def _by_place(
    case: OpenCase, symbols: Symbols | None, file: Path, at: Point, end: int, positions: Positions
) -> Iterator[Offer]:
    lines = list(positions.lines(file))
    before, after = lines[at[0]][: at[1]], re.sub(r"^[\w-]+", "", lines[at[0]][end:])
    has_colon = after.startswith(":")
    may_be_key = not has_colon and re.search(r"(?:^\s*(?:- +)*|[{,]\s*)$", before)
    offered: set[str] = set()
    for marker in (_MARKER, *[f"{_MARKER}: x"] * bool(may_be_key)):
        lines[at[0]] = before + marker + after
        files = Overlay({file: "\n".join(lines)}, case.compilation.project.files)
        marked = Compilation(replace(case.compilation.candidate, files=files))
        for offer in _at_marker(marked, symbols, file, has_colon):
            if offer[0] not in offered:
                offered.add(offer[0])
                yield offer


def _at_marker(
    case: Compilation, symbols: Symbols | None, file: Path, has_colon: bool
) -> Iterator[Offer]:
    if case.loaded.kind is None:
        return
    top = shape_of(case.game.model)
    for start, mount in case.loaded.state.source_map.mounts.items():
        found = _find(mount.document.data, ()) if DISK.resolve(mount.file) == file else None
        if found is None:
            continue
        inner, beside = found
        shape = top.at(top.listed((*start, *inner[len(mount.inner) :])))
        if shape and beside is not None:
            yield from _keys(shape.item or shape, beside, "" if has_colon else ": ")
        elif shape:
            words = (shape.item or shape).choices
            yield from ((word, "", shape.description, _Kind.EnumMember) for word in words)
            yield from _references(symbols, kinds_at(shape)) if symbols else ()


def _keys(shape: Shape, beside: dict[str, Any], colon: str) -> Iterator[Offer]:
    if shape.form == "evidence" and not beside.keys() - {_MARKER}:
        yield f"any{colon}", "", "One of these is enough.", _Kind.Property
    absent = [key for key in shape.fields if key not in beside]
    for key in sorted(absent, key=lambda key: (not shape.needs(key, beside), key in _RARE)):
        need = "required" if shape.needs(key, beside) else ""
        yield f"{key}{colon}", need, shape.fields[key].description, _Kind.Property


def _find(data: object, path: KeyPath) -> tuple[KeyPath, dict[str, Any] | None] | None:
    """The path of the marker or, if it is a key, the path and the keys of its entry."""
    if isinstance(data, dict) and _MARKER in data:
        return path, data
    if isinstance(data, dict | list):
        inner = data.items() if isinstance(data, dict) else enumerate(data)
        return next(filter(None, (_find(value, (*path, key)) for key, value in inner)), None)
    return (path, None) if data == _MARKER else None
