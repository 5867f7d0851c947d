"""GitLab's Code Quality report."""

import hashlib
from collections import Counter

from casewright.formatters.as_json import dumps
from casewright.formatters.common import full_message, repository_path
from casewright.workflow.result import Result


def render(result: Result) -> str:
    seen: Counter[tuple[str, str, str]] = Counter()
    issues = []
    for each in result.diagnostics:
        path = repository_path(each.file)
        # No line number, so that a finding stays the same one when the text above it grows.
        # Equal fingerprints collapse, so equal findings are counted.
        identity = (each.rule, path, each.message)
        seen[identity] += 1
        issues.append(
            {
                "description": full_message(each).replace("\n", " "),
                "check_name": each.rule,
                "fingerprint": hashlib.sha256(
                    ascii((identity, seen[identity])).encode()
                ).hexdigest(),
                "severity": "major" if each.severity == "error" else "minor",
                "location": {"path": path, "lines": {"begin": each.line}},
            }
        )
    return dumps(issues)
