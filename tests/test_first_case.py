"""Follows the guide's first case, mission and box in the studio."""

import pytest

import casewright
from tools.guide_walks import WALKS, Reader, studio

pytestmark = pytest.mark.usefixtures("shared_cache")
pytest_plugins = ["tests.support.browser"]


def test_the_steps_give_what_the_pages_say(chromium, project):
    with studio(chromium, project) as page:
        for name, walk in WALKS.items():
            walk(reader := Reader(page, name))
            assert reader.quotes == []
    result = casewright.check("cases")
    found = {case.name: [each.rule for each in case.diagnostics] for case in result.cases}
    assert found == {"clock": [], "pigeon": [], "pigeon-city": [], "pumpkin": ["symbol-count"]}
