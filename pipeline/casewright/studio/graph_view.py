"""The jobs behind the Graph tab. They only plan edits, which the page then sends."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from casewright.errors import CasewrightError
from casewright.studio import events
from casewright.studio.editing import answer

if TYPE_CHECKING:
    from casewright.reports.drawing import Drawing
    from casewright.reports.graph import Edge, Node
    from casewright.reports.views import GraphView, MoreText, NewEntry, Spot
    from casewright.studio.editable import Editable


def _open(file: Path) -> "tuple[Editable, GraphView]":
    from casewright.reports.views import GraphView
    from casewright.studio.editable import editable

    case = editable(file)
    for view in case.views:
        if isinstance(view, GraphView):
            return case, view
    raise CasewrightError("This case has no graph.")


@lru_cache(maxsize=1)
def _drawing(
    nodes: "tuple[Node, ...]", edges: "tuple[Edge, ...]", roots: tuple[str, ...]
) -> "Drawing":
    """Most typing changes no box, and then nothing is laid out again."""
    from casewright.reports.drawing import draw
    from casewright.reports.graph import Graph

    return draw(Graph(nodes, edges, roots, {}))


def drawn(file: Path) -> Iterator[events.Answer]:
    from casewright.reports.drawing import NODE_WIDTH

    case, view = _open(file)
    sketch = view.sketch()
    graph = sketch.graph()
    drawing = _drawing(tuple(graph.nodes), tuple(graph.edges), tuple(graph.roots))
    data = asdict(drawing)
    for box in data["boxes"]:
        spot = sketch.spots[box["node"]["key"]]
        path = spot.entry if isinstance(spot.entry, tuple) else None
        box |= {"name": spot.name, "path": path, "is_target": spot.is_target}
    for name, kinds in (("lines", view.lines()), ("new_kinds", view.new_kinds())):
        data[name] = {noun: list(map(asdict, prompts)) for noun, prompts in kinds.items()}
    yield answer(data | {"version": case.version, "box_width": NODE_WIDTH, "legend": view.legend})


def unwritten(file: Path) -> Iterator[events.Answer]:
    """Lists what the case points to but does not have, each with the entry that would write it."""
    from casewright.reports.views import NewEntry

    yield answer(
        [
            {"name": spot.name, "list": spot.entry.path, "value": spot.entry.value}
            for spot in _open(file)[1].unwritten()
            if isinstance(spot.entry, NewEntry)
        ]
    )


def planned(file: Path, asked: dict[str, Any]) -> Iterator[events.Answer]:
    """Plans a `line` from a `source` to a `target` or a `new` entry, or only writes a `target`."""
    from casewright.reports.views import NewEntry

    case, view = _open(file)
    spots = list(view.sketch().spots.values())

    def spot(role: str) -> "Spot":
        found = [each for each in spots if each.name == asked[role]]
        if len(found) != 1:
            fault = "stands twice. Mend that first" if found else "has gone meanwhile"
            raise CasewrightError(f"“{asked[role]}” {fault}.")
        return found[0]

    changes: list[NewEntry | MoreText] = []
    try:
        answers = {key: text.strip() for key, text in asked.get("answers", {}).items()}
        target = view.new_spot(asked["new"], answers) if asked.get("new") else spot("target")
        if "source" in asked and isinstance(source := spot("source").entry, tuple):
            changes.append(view.line(asked["line"], source, target, answers))
    except (LookupError, AttributeError, TypeError):
        raise CasewrightError("The studio did not understand this change.") from None
    added = None
    if isinstance(target.entry, NewEntry) and ("source" not in asked or asked.get("new")):
        changes.append(target.entry)
        added = target.entry.path
    edits = [_edit(case, each) for each in changes]
    yield answer({"version": case.version, "edits": edits, "added": added})


def _edit(case: "Editable", change: "NewEntry | MoreText") -> dict[str, object]:
    from casewright.loading.validation import value_at
    from casewright.reports.views import NewEntry

    if isinstance(change, NewEntry):
        return {"edit": "Add", "path": change.path, "value": change.value}
    typed = value_at(case.values, change.path) or ""
    if not isinstance(typed, str):
        raise CasewrightError("That text cannot be read as it stands. Mend it first.")
    return {"edit": "Fill", "path": change.path, "value": f"{typed}\n\n{change.text}".strip()}
