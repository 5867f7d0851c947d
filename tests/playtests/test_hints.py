"""A question's hints in bundles, on paper and in `diff`."""

import json

import pypdfium2
import pytest

from casewright.workflow.compilation import Compilation
from tests.support.cases import deck, mission, write

HINTS = ["Think of <b>cake</b>.", "Think of *laundry*."]


def with_hints(case, hints=HINTS):
    case.get("solution", case)["questions"][0]["hints"] = hints
    return case


@pytest.mark.parametrize("make", [deck, mission])
def test_only_the_full_bundle_has_hints(project, make):
    case = Compilation.of(write(project / "case.yaml", with_hints(make())))
    hints = case.bundle()[0]["questions"][0]["hints"]
    assert [hint["text"] for hint in hints] == ["Think of <b>cake</b>.", "Think of laundry."]
    assert "Think of" not in json.dumps(case.bundle(spoilers=False)[0])


@pytest.mark.parametrize("make", [deck, mission])
def test_each_hint_prints_on_its_own_card_and_the_guide_lists_them(project, make):
    case = Compilation.of(write(project / "case.yaml", with_hints(make())))
    options = case.print_options(layout="single")
    chosen = [each for each in case.printables(options) if each.name in ("hints.pdf", "guide.pdf")]
    files = case.render(chosen, options).files
    pages, [guide] = (
        [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(files[name])]
        for name in ("hints.pdf", "guide.pdf")
    )
    assert ["<b>cake</b>" in page for page in pages] == [True, False, False, False]
    assert ["laundry" in page for page in pages] == [False, False, True, False]
    assert "Hint 2 of 2" in pages[3]
    assert "hints.pdf" in guide
    assert case.diagnostics == []


@pytest.mark.parametrize("make", [deck, mission])
def test_a_case_without_hints_has_no_file_for_them(project, make):
    case = Compilation.of(write(project / "case.yaml", make()))
    assert "hints.pdf" not in [each.name for each in case.printables(case.print_options())]


def test_a_link_in_a_hint_is_checked(project):
    case = Compilation.of(write(project / "case.yaml", with_hints(mission(), "See [[clue 9]].")))
    assert [each.rule for each in case.diagnostics] == ["unknown-reference"]


def test_a_changed_hint_touches_only_its_own_card(project):
    before, after = (
        Compilation.of(write(project / "case.yaml", with_hints(deck(), hints))).parts
        for hints in (HINTS, [HINTS[0], "Think again."])
    )
    changed = [(part.noun, part.key, part.cards) for part in after if part not in before]
    assert changed == [("hint", "1.2", ("hint-1.2",))]
