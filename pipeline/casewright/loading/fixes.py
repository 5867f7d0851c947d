"""Fixes for the mistakes that loading finds."""

import re
from dataclasses import replace

from casewright.diagnostics import Diagnostic, Fix, KeyPath
from casewright.diagnostics.edits import EVERY, RenameKey, Set
from casewright.diagnostics.lints import CUT_TEXT, SCHEMA
from casewright.diagnostics.wording import nearest, quoted
from casewright.games.registry import KINDS, game_for
from casewright.loading.keys import code, tidy_key
from casewright.loading.loaded import Loaded
from casewright.loading.shapes import Shape, shape_of
from casewright.loading.source_map import SourceMap
from casewright.loading.validation import value_at
from casewright.model.scalars import tidy_text

# "#5 only" carries a sentence on, but "#todo" may be a remark, and a link would change the game.
_CARRIES_ON = re.compile(r"#[0-9](?!.*(?:\[\[|\s#(?![0-9])))")
_SHORTEST_SURE_KEY = 4


def with_fixes(loaded: Loaded) -> list[Diagnostic]:
    """Returns the diagnostics of loading, each with the fix that it has."""
    if not loaded.diagnostics or loaded.kind is None:
        return [_with_kind(loaded, each) for each in loaded.diagnostics]
    top = shape_of(game_for(loaded.kind).model)
    paths = {diagnostic: path for path, diagnostic in loaded.state.faults}
    places = loaded.state.source_map
    meant = {(*path[:-1], typed): str(path[-1]) for path, typed in places.misspelt.items()}

    def fix_for(diagnostic: Diagnostic, path: KeyPath) -> Fix | None:
        if diagnostic.rule == SCHEMA.name and path in meant:
            return _renamed(path, meant[path], top.at(path[:-1]))
        if diagnostic.rule == SCHEMA.name and path[-2:-1] == (-1,):
            return _heading(diagnostic, path, top.at(path[:-1]))
        field = top.at(path)
        if diagnostic.rule == CUT_TEXT.name and field and field.form == "text":
            return _uncut(diagnostic, path, places)
        return None

    fixes = ((each, fix_for(each, paths[each])) for each in loaded.diagnostics)
    return [replace(each, fixes=(*each.fixes, fix)) if fix else each for each, fix in fixes]


def _with_kind(loaded: Loaded, diagnostic: Diagnostic) -> Diagnostic:
    if diagnostic.rule != SCHEMA.name or diagnostic.path != ("kind",):
        return diagnostic
    typed = value_at(loaded.state.source_map.mounts[()].document.data, ("kind",))
    words = "-".join(re.findall(r"[^\W_]+", typed[:80].lower())) if isinstance(typed, str) else ""
    kind = nearest(words, KINDS)
    if kind is None or sum(each.startswith(words) for each in KINDS) > 1:
        return diagnostic
    is_sure = _is_slip(words, kind)
    fix = Fix(f"Set `kind` to {kind}", (Set(("kind",), kind),), is_sure)
    return replace(diagnostic, fixes=(fix,))


def _renamed(path: KeyPath, key: str, entry: Shape | None) -> Fix:
    typed = tidy_key(str(path[-1]))
    near = [each for each in (entry.fields if entry else ()) if _is_slip(typed, each)]
    is_sure = typed == key or (near == [key] and len(key) >= _SHORTEST_SURE_KEY)
    return Fix(f"Change {code(path[-1])} to {code(key)}", (RenameKey(path, key),), is_sure)


def _heading(diagnostic: Diagnostic, path: KeyPath, entry: Shape | None) -> Fix | None:
    from casewright.loading.columns import column_for

    heading = str(path[-1])
    is_on_heading = entry and heading and diagnostic.span.excerpt == heading
    column = column_for(heading, entry, guess=True) if is_on_heading else None
    if column is None or not column.misspelt or column.heading not in (diagnostic.hint or ""):
        return None
    return _renamed((*path[:-2], EVERY, heading), column.heading, entry)


def _is_slip(typed: str, key: str) -> bool:
    """Says whether one letter is wrong, missing or extra, or two neighbours are swapped."""
    at = next((n for n, (a, b) in enumerate(zip(typed, key, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(key)) <= 1
    one, other = typed[at:], key[at:]
    swapped = one[1:2] + one[0] + one[2:]
    return one[1:] in (other, other[1:]) or other in (swapped, other[0] + one)


def _uncut(diagnostic: Diagnostic, path: KeyPath, places: SourceMap) -> Fix | None:
    span = diagnostic.span
    before, remark = span.excerpt[: span.column - 1], span.excerpt[span.column - 1 :].strip()
    mount, inner = places.resolve(path)
    value = value_at(mount.document.data, inner)
    if not remark.startswith("#") or not isinstance(value, str):
        return None
    # After quotes, or on a line of its own, it is less clear where the words belong.
    kept = before.rstrip()
    if not kept or not (value.endswith(kept.strip()) or kept.endswith(value)):
        return None
    edit = Set(path, tidy_text(value + before[len(kept) :] + remark), over_remark=True)
    title = f"Put the text in quotes, so that {quoted(remark)} is printed"
    return Fix(title, (edit,), bool(_CARRIES_ON.match(remark)))
