"""Follows docs/first-case.md. With RENEW_DOCS=1, writes the real outputs into it instead."""

import os
import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "first-case.md"

_STEP = re.compile(
    r"<!-- (?P<edit>add above|replace): (?P<old>[^\n]*) -->\n```yaml\n(?P<new>.*?)\n```\n"
    # The studio runs until it is stopped, and has tests of its own.
    r"|```console\n\$ casewright (?!serve)(?P<words>[^\n]*)\n.*?```\n",
    re.DOTALL,
)


def test_the_steps_give_what_the_page_shows(project, cli):
    statuses = []

    def follow(step):
        if step["words"]:
            status, out, err = cli(*shlex.split(step["words"]))
            statuses.append(status)
            return f"```console\n$ casewright {step['words']}\n{out}{err}```\n"
        file = project / "cases/clock/case.yaml"
        text = file.read_text(encoding="utf-8")
        assert text.count(f"\n{step['old']}") == 1
        kept = f"\n{step['old']}" if step["edit"] == "add above" else ""
        file.write_text(text.replace(f"\n{step['old']}", f"\n{step['new']}{kept}"), "utf-8")
        return step[0]

    shown = PAGE.read_text(encoding="utf-8")
    real = _STEP.sub(follow, shown)
    assert statuses == [0, 0, 1, 0, 0, 0]
    assert re.findall(r"(?m)^(?:error|warning)\[(.*?)\]", real) == ["unreachable", "off-timeline"]
    if os.environ.get("RENEW_DOCS"):
        PAGE.write_text(real, encoding="utf-8")
    else:
        assert shown == real, "Run this test with RENEW_DOCS=1."
