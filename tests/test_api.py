import inspect

import pytest

import casewright
from tests.support.cases import deck, mission, write
from tests.support.repository import commit_all

# What programs were promised. Names may be added here, but never changed or removed.
KEYWORDS = {
    "load": "path",
    "solve": "case level budget",
    "check": "paths strict printing budget changed affected shard cache jobs progress",
    "build": "paths out only draft spoiler_free paper layout flip offset card_size theme "
    "plain_backs booklet cards budget cache jobs progress",
    "report": "path out runs seed playtests budget",
    "diff": "ref paths budget cache jobs progress",
    "export": "paths to out preset base_url language paper layout flip offset card_size theme "
    "plain_backs booklet product card_thickness budget cache jobs progress",
    "translate": "path to format",
}


@pytest.mark.parametrize("name", KEYWORDS)
def test_the_promised_arguments_exist(name):
    assert set(KEYWORDS[name].split()) <= set(
        inspect.signature(getattr(casewright, name)).parameters
    )


def test_load_then_solve(project):
    case = casewright.load(write(project / "parrot/case.yaml", mission()).parent)
    assert (case.name, case.kind, case.title) == ("parrot", "chicago-mission", "The Lost Parrot")
    solution = casewright.solve(case)
    assert (solution.verdict, solution.length, solution.optimal) == ("solvable", 4, True)
    assert [step["address"] for step in solution.route] == ["N3", "C7", "C8", "C2"]


def test_load_raises_with_the_diagnostics(project):
    file = write(project / "one.yaml", deck() | {"start": 77})
    with pytest.raises(casewright.CaseError, match="card 77") as raised:
        casewright.load(file)
    assert [(each.rule, each.file) for each in raised.value.diagnostics] == [
        ("unknown-reference", file)
    ]


@pytest.mark.parametrize("options", [{"paper": "a3"}, {"only": "png"}, {"budget": -1}])
def test_an_unusable_option_is_refused(project, options):
    with pytest.raises(casewright.CasewrightError, match=next(iter(options))):
        casewright.build(write(project / "one.yaml", deck()), **options)


def test_progress_counts_the_cases(project):
    for name in "abc":
        write(project / f"cases/{name}.yaml", deck())
    calls = []
    casewright.check(progress=lambda *call: calls.append(call))
    assert calls == [(1, 3), (2, 3), (3, 3)]


def test_a_report_can_be_had_without_files(project):
    made = casewright.report(write(project / "parrot.yaml", mission()), out=None, runs=10)
    assert (made.figures["title"], made.outputs) == ("The Lost Parrot", ())
    assert not (project / "build").exists()


def test_diff_gives_data_and_text(project):
    write(project / "cases/one.yaml", deck())
    commit_all(project)
    write(project / "cases/one.yaml", deck() | {"title": "The Other Marrow"})
    found = casewright.diff("HEAD")
    assert [(each["name"], each["change"]) for each in found.data()["cases"]] == [
        ("one", "changed")
    ]
    assert "Other" in found.text() and "Other" in found.markdown()


def test_export_says_what_became_of_each_case(project):
    write(project / "cases/good.yaml", deck())
    write(project / "cases/wrong.yaml", deck() | {"start": 77})
    made = casewright.export(to="csv")
    assert (made.ok, [each.rule for each in made.diagnostics]) == (False, ["unknown-reference"])
    assert [bool(each.path) for each in made.cases] == [True, False]
    with pytest.raises(casewright.CasewrightError, match="to: Write zip"):
        casewright.export(to="docx")


def test_translate_counts_what_is_left_to_do(project):
    made = casewright.translate(write(project / "one.yaml", deck()), to="DE")
    assert (made.file.name, made.language, made.translated) == ("one.de.po", "de", 0)
    assert made.to_do == made.file.read_text(encoding="utf-8").count("\nmsgctxt ")
