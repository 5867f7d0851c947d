import json
import re
from pathlib import Path

import pytest

import casewright

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/showcase.md").read_text(encoding="utf-8")
DIFFICULTY = re.findall(r"^\| `(\S+)` \| (\d+) \w+ \| (\d+) \| ([\d.]+)% \|$", PAGE, re.MULTILINE)


def test_all_cases_pass_the_strictest_check():
    result = casewright.check(ROOT / "cases", strict=True, printing=True)
    assert result.diagnostics == ()
    assert (result.ignored, [case.name for case in result.cases if case.draft]) == ((), [])
    solvable = {
        case.name for case in result.cases if case.kind in ("crime-story", "chicago-mission")
    }
    assert solvable == {row[0] for row in DIFFICULTY}


@pytest.mark.parametrize(("name", "shortest", "allowed", "percent"), DIFFICULTY)
def test_the_stated_difficulty_is_the_reports(cli, project, name, shortest, allowed, percent):
    (folder,) = ROOT.glob(f"cases/**/{name}/")
    figures = json.loads(cli("report", folder, "--format", "json")[1])
    assert (figures["length"], figures["limit"]) == (int(shortest), int(allowed))
    assert f"{100 * figures['simulation']['policies'][0]['solved']:.1f}" == percent
