"""Diagnostics for programs."""

import json
from typing import Any

from casewright.diagnostics import Diagnostic, Fix, Span
from casewright.formatters.common import shown_path
from casewright.workflow.result import Result


def render(result: Result) -> str:
    cases = [
        {"name": case.name, "kind": case.kind, "file": shown_path(case.file), "draft": case.draft}
        for case in result.cases
    ]
    return dumps({"diagnostics": list(map(diagnostic_data, result.diagnostics)), "cases": cases})


def dumps(data: object) -> str:
    # Pure ASCII is the same JSON whatever the encoding of the console or the pipe.
    return json.dumps(data, indent=2) + "\n"


def diagnostic_data(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "rule": diagnostic.rule,
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        **_span_data(diagnostic.span),
        "hint": diagnostic.hint,
        "related": [
            {"message": each.message, **_span_data(each.span)} for each in diagnostic.related
        ],
        **({"fixes": list(map(_fix_data, diagnostic.fixes))} if diagnostic.fixes else {}),
        **(diagnostic.playthrough.as_data() if diagnostic.playthrough else {}),
    }


def _fix_data(fix: Fix) -> dict[str, Any]:
    splices = [vars(each) | {"file": shown_path(each.file)} for each in fix.splices]
    return {"title": fix.title, "safe": fix.safe, "splices": splices}


def _span_data(span: Span) -> dict[str, Any]:
    return {
        "file": shown_path(span.file),
        "line": span.line,
        "column": span.column,
        "end_line": span.end_line,
        "end_column": span.end_column,
        **({"sheet": span.sheet} if span.sheet else {}),
    }
