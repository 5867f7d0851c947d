"""The files that a report becomes."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from casewright.reports import drawing
from casewright.reports.graph_exports import as_dot, as_mermaid
from casewright.reports.model import Cell, Report

_PARTS = ("report", "cold_read")


def report_files(report: Report, player: str | None = "play.html") -> dict[str, bytes]:
    """The contents of each file, by its name. `player` is the page that its routes open in."""
    texts = {
        "report.html": _page(report, player),
        "report.json": json.dumps(report.figures, indent=2, ensure_ascii=False) + "\n",
    }
    if graph := report.graph:
        texts["graph.dot"] = as_dot(graph, report.case.title)
        texts["graph.mmd"] = as_mermaid(graph)
    return {name: text.encode(errors="replace") for name, text in texts.items()}


def _page(report: Report, player: str | None) -> str:
    return _templates().get_template("report.html").render(report=report, player=player)


@cache
def _templates() -> Environment:
    loader = PackageLoader("casewright.reports", "page")
    templates = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    style, script = (
        "\n".join(loader.get_source(templates, f"{name}.{kind}")[0] for name in _PARTS)
        for kind in ("css", "js")
    )
    templates.globals.update(
        style=Markup(style),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        drawing=drawing,
        as_cell=lambda cell: cell if isinstance(cell, Cell) else Cell(cell),
        kind_of=lambda block: type(block).__name__,
    )
    return templates
