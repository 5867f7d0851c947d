"""Hover, definition, references, rename and the outline, from a case's table of names."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types

from casewright.diagnostics import KeyPath, Span
from casewright.errors import CasewrightError
from casewright.loading.shapes import shape_of
from casewright.lsp.positions import Point, Positions
from casewright.lsp.workspace import OpenCase, Workspace
from casewright.model.names import Place, Ref
from casewright.source.files import DISK
from casewright.source.yaml_document import YamlDocument
from casewright.source.yaml_nodes import find, walk
from casewright.symbols import Symbol
from casewright.workflow.renaming import Renaming, plan_rename

_LONGEST_HOVER = 600


@dataclass(frozen=True)
class Name:
    """A name under the cursor."""

    case: OpenCase
    ref: Ref
    span: Span

    @property
    def symbols(self) -> list[Symbol]:
        return self.case.symbols.named(self.ref) if self.case.symbols else []

    @property
    def spelt(self) -> str:
        """The name as its definition spells it, without a word such as "card"."""
        own = (each.names[self.ref][1] for each in self.symbols if self.ref in each.names)
        return next(own, self.ref.key or self.ref)


def name_at(cases: list[OpenCase], file: Path, at: Point, positions: Positions) -> Name | None:
    for case in cases:
        for span, ref, _ in case.places_in(file):
            # Most places are told from the cursor's by their line alone, which is quicker.
            if span.sheet is not None or span.line - 1 <= at[0] <= span.end_line - 1:
                start, end = positions.points(span)
                if start <= at <= end and ref.kind != "intro":
                    return Name(case, ref, span)
    return None


def hover(cases: list[OpenCase], file: Path, at: Point, positions: Positions) -> types.Hover | None:
    """Plain text, so that nothing an author wrote is taken for markup."""
    name = name_at(cases, file, at, positions)
    if name and (symbols := name.symbols or _listed_at(name)):
        parts = (f"{each.label}\n\n{_shortened(each.text)}".strip() for each in symbols[:3])
        return types.Hover(_plain("\n\n".join(parts)), positions.range(name.span))
    for case in cases:
        if description := _key_described(case, file, at):
            return types.Hover(_plain(description))
    return None


def definitions(name: Name, positions: Positions) -> list[types.Location]:
    symbols = name.symbols or _listed_at(name)
    places = (each.names.get(name.ref, each.names[each.ref])[0] for each in symbols)
    return [positions.location(name.case.span(place)) for place in places]


def references(
    name: Name, workspace: Workspace, with_definitions: bool, positions: Positions
) -> list[types.Location]:
    """Those in every case that shares the definition, such as all missions of a city."""
    symbols = [each for each in name.symbols if name.ref in each.names]
    refs = dict.fromkeys([name.ref, *(ref for each in symbols for ref in each.names)])
    files = {name.case.file_of(each.path) for each in symbols or _listed_at(name)}
    spans: dict[Span, None] = {}
    for case in [name.case, *workspace.sharing(files)]:
        if resolved := case.compilation.resolved:
            tables = [resolved.names.definitions] * with_definitions + [resolved.names.uses]
            places: Iterator[Place] = (
                place for table in tables for ref in refs for place in table.get(ref, ())
            )
            spans |= dict.fromkeys(map(case.span, places))
    return [positions.location(span) for span in spans]


def rename(name: Name, new: str, workspace: Workspace) -> Renaming:
    """Raises CasewrightError."""
    renaming = plan_rename(name.case.file, name.spelt, new, workspace.files)
    if workbooks := [each.file.name for each in renaming.plan.changes if not each.splices]:
        raise CasewrightError(
            f"{workbooks[0]} must change too, which a text editor cannot do. "
            "Use `casewright rename` or the studio."
        )
    return renaming


def outline(cases: list[OpenCase], file: Path, positions: Positions) -> list[types.DocumentSymbol]:
    """The parts of the case that stand in this file, as `diff` names them."""
    case = next((each for each in cases if each.compilation.resolved), None)
    if case is None or case.symbols is None:
        return []
    source_map = case.compilation.loaded.state.source_map
    found = []
    for part in case.compilation.parts:
        if not part.path or case.file_of(part.path) != file:
            continue
        symbol = case.symbols.at(part.path)
        label = symbol.label if symbol else f"{part.noun.capitalize()} {part.key}".strip()
        start, end = positions.points(source_map.span(part.path))
        head = positions.between(file, start, end)
        mount, inner = source_map.resolve(part.path)
        if isinstance(mount.document, YamlDocument):
            node = find(mount.document.nodes.roots[0], inner)[1]
            start, end = min(start, node.start), max(end, node.end)
        whole = positions.between(file, start, end)
        found.append(types.DocumentSymbol(label, types.SymbolKind.Object, whole, head))
    return sorted(found, key=lambda each: each.range.start)


def _listed_at(name: Name) -> list[Symbol]:
    """An address without an article stands for those who are listed there."""
    return [each for each in name.case.symbols or () if each.address == name.ref]


def _key_described(case: OpenCase, file: Path, at: Point) -> str | None:
    loaded = case.compilation.loaded
    for start, mount in loaded.state.source_map.mounts.items() if loaded.kind else ():
        document = mount.document
        if DISK.resolve(mount.file) != file or not isinstance(document, YamlDocument):
            continue
        for inner, key, _ in walk(document.nodes.roots[0]):
            if key and key.start <= at <= key.end:
                top = shape_of(case.compilation.game.model)
                path: KeyPath = (*start, *inner[len(mount.inner) :])
                shape = top.at(top.listed(path))
                return shape.description if shape else None
    return None


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_HOVER else text[:_LONGEST_HOVER].rpartition(" ")[0] + " …"


def _plain(text: str) -> types.MarkupContent:
    return types.MarkupContent(types.MarkupKind.PlainText, text)
