"""SARIF 2.1.0, for code scanning."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from casewright.diagnostics import Diagnostic, Fix, Rule, Span, Splice
from casewright.explain import explanation
from casewright.formatters.as_json import dumps
from casewright.formatters.common import full_message, repository_path
from casewright.games.registry import all_rules
from casewright.version import VERSION
from casewright.workflow.result import Result


def render(result: Result) -> str:
    rules = list(all_rules())
    driver = {
        "name": "Casewright",
        "semanticVersion": VERSION,
        "version": VERSION,
        "rules": [_rule(rule) for rule in all_rules().values()],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, rules.index(each.rule)) for each in result.diagnostics],
    }
    schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
    return dumps({"$schema": f"{schema}sarif-schema-2.1.0.json", "version": "2.1.0", "runs": [run]})


def _rule(rule: Rule) -> dict[str, Any]:
    page = explanation(rule.name)
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": " ".join(page.why.split())},
        "help": {"text": page.as_text(), "markdown": page.as_markdown()},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(diagnostic: Diagnostic, rule_index: int) -> dict[str, Any]:
    fixes = [_fix(each) for each in diagnostic.fixes if each.splices]
    return {
        "ruleId": diagnostic.rule,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": _message(full_message(diagnostic)),
        "locations": [_location(diagnostic.span)],
        "relatedLocations": [
            {"id": number, **_location(label.span), "message": _message(label.message)}
            for number, label in enumerate(diagnostic.related, 1)
        ],
        **({"fixes": fixes} if fixes else {}),
    }


def _fix(fix: Fix) -> dict[str, Any]:
    changes = [
        {
            "artifactLocation": {"uri": _uri(file)},
            "replacements": [_replacement(each) for each in fix.splices if each.file == file],
        }
        for file in dict.fromkeys(each.file for each in fix.splices)
    ]
    return {
        "description": _message(fix.title),
        "artifactChanges": changes,
        "properties": {"safe": fix.safe},
    }


def _replacement(splice: Splice) -> dict[str, Any]:
    region = _region((splice.line, splice.column), (splice.end_line, splice.end_column))
    return {"deletedRegion": region, "insertedContent": {"text": splice.text}}


def _region(start: tuple[int, int], end: tuple[int, int]) -> dict[str, int]:
    return {"startLine": start[0], "startColumn": start[1], "endLine": end[0], "endColumn": end[1]}


def _message(text: str) -> dict[str, str]:
    # In SARIF's plain text, [words](target) is a link and {0} a placeholder.
    return {"text": text.replace("](", "] (").replace("{", "{{").replace("}", "}}")}


def _uri(file: Path) -> str:
    path = repository_path(file)
    return file.as_uri() if Path(path).is_absolute() else quote(path)


def _location(span: Span) -> dict[str, Any]:
    end = max((span.end_line, span.end_column), (span.line, span.column + 1))
    return {
        "physicalLocation": {
            "artifactLocation": {"uri": _uri(span.file)},
            "region": _region((span.line, span.column), end),
        }
    }
