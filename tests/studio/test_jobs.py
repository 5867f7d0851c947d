from casewright.studio import jobs
from tests.support.cases import as_yaml, city, deck, write


def first_problem(file):
    _, checked, *_ = jobs.check(jobs.Revision(file))
    return checked.problems["shown"][0]


def printed(file, even_if_broken):
    return list(jobs.pages(jobs.Revision(file), even_if_broken))[-1]


def test_a_problem_comes_with_its_lines_and_its_reason(project):
    text = as_yaml(deck()).replace("card: 3", "card: 33").replace("\n", "\r\n")
    problem = first_problem(write(project / "case.yaml", text))
    rows = problem["places"][0]["rows"]
    assert [row[2] for row in rows] == ["", "", "33", "", ""]
    assert ["".join(row[1:]) for row in rows] == [text.splitlines()[row[0] - 1] for row in rows]
    assert problem["why"][0].startswith("Players would search")


def test_lines_in_another_encoding_are_not_shown_garbled(project):
    text = as_yaml(deck() | {"start": 99}).encode("utf-16")
    [row] = first_problem(write(project / "case.yaml", text))["places"][0]["rows"]
    assert row[1:] == ["start: ", "99", ""]


def test_a_case_with_errors_is_printed_only_for_want_of_better(project):
    file = write(project / "case.yaml", deck() | {"start": "?"})
    assert printed(file, even_if_broken=False).pdfs is None
    made = printed(file, even_if_broken=True)
    assert made.despite_errors
    assert made.pdfs["cards.pdf"].pages


def test_the_projects_print_options_are_used(project):
    write(project / "casewright.toml", 'paper = "letter"\nbooklet = true')
    made = printed(write(project / "city.yaml", city()), even_if_broken=False)
    sides = made.pdfs["directory.pdf"].pages
    assert {(round(side.width), round(side.height)) for side in sides} == {(792, 612)}
    assert len({side.key for side in sides}) == len(sides)
