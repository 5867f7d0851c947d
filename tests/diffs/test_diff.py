import json
import shlex
import shutil

import pytest
from PIL import Image

from casewright.diffs.messages import ranges
from casewright.diffs.word_diff import word_diff
from tests.support.cases import box, city, deck, mission, write
from tests.support.checking import changed
from tests.support.repository import commit_all, git

pytestmark = pytest.mark.usefixtures("shared_cache")

ONE = "cases/one/case.yaml"


@pytest.fixture
def diff(cli):
    def run(*words, ref="HEAD"):
        status, out, error = cli("diff", ref, *words, "--jobs", "1")
        assert (status, error) == (0, "")
        return out

    return run


@pytest.fixture
def cases(diff):
    def run(*words, **options):
        found = json.loads(diff(*words, "--format", "json", **options))["cases"]
        return {each["name"]: each for each in found}

    return run


def edit(project, before, after, file=ONE):
    write(project / file, before)
    commit_all(project)
    write(project / file, after)


def parts(case):
    return [(each["type"], each["id"], each["change"]) for each in case["parts"]]


def snapshot(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file: (file.read_bytes(), file.stat().st_mtime_ns) for file in files}


def paint(file, colour):
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 400), colour).save(file)


@pytest.mark.usefixtures("no_pango")
class TestContent:
    def test_nothing_changed(self, project, diff):
        edit(project, deck(), deck())
        assert diff().startswith("No case has changed since HEAD")

    def test_mending_an_error_is_not_blamed_for_a_card_that_was_lost_before(self, project, cases):
        after = changed(deck(), "cards.5", {"number": 6, "text": "Lost."})
        before = changed(json.loads(json.dumps(after)), "cards.0.leads.0.card", 33)
        edit(project, before, after)
        case = cases()["one"]
        assert case["newly_unreachable"] == []
        assert [each["rule"] for each in case["new_diagnostics"]] == ["unreachable"]

    def test_cards_are_known_by_number_wherever_they_stand(self, project, cases):
        after = changed(deck(), "cards.2.text", "No seeds at all.")
        after["cards"] += [{"number": 6, "text": "New.", "notes": "Private."}]
        after["cards"][1:] = after["cards"][:0:-1]
        edit(project, changed(deck(), "cards.5", {"number": 7, "text": "Old."}), after)
        case = cases()["one"]
        assert parts(case) == [
            ("card", "6", "added"),
            ("card", "3", "reworded"),
            ("card", "7", "removed"),
        ]
        assert case["parts"][1]["values"] == [
            {"key": "text", "before": "No seeds anywhere.", "after": "No seeds at all."}
        ]
        assert "Private" not in json.dumps(case)
        reprint = case["reprint"]
        assert (reprint["source"], reprint["cards"], reprint["discard"]) == (
            "content",
            ["6", "3"],
            ["7"],
        )

    def test_a_longer_solve(self, project, diff):
        edit(project, deck(), changed(deck(), "cards.0.leads.0.minutes", 45))
        out = diff("--spoilers")
        assert "45 min -> 1 h 15" in out
        assert "lead to 3, minutes: [-15-] {+45+}" in out
        assert "pages need Pango" in out

    def test_a_card_is_lost_and_found_even_if_the_warning_is_ignored(self, project, cases, diff):
        lost = changed(deck(), "cards.0.leads.1.from", "09:30") | {"ignore": ["unreachable"]}
        edit(project, deck(), lost)
        case = cases()["one"]
        assert "card 4" in case["newly_unreachable"]
        assert "unsolvable" in [each["rule"] for each in case["new_diagnostics"]]
        assert "solvable -> unsolvable" in diff()
        edit(project, lost, deck())
        case = cases()["one"]
        assert "card 4" in case["reachable_again"]
        assert "unsolvable" in case["mended"]

    def test_an_error_does_not_make_a_lost_card_reachable(self, project, cases):
        lost = changed(deck(), "cards.5", {"number": 6, "text": "Alone."})
        edit(project, lost, lost | {"start": 77})
        case = cases()["one"]
        assert (case["reachable_again"], case["after"]["verdict"]) == ([], None)

    def test_an_old_error_on_a_new_line_is_not_new(self, project, cases):
        edit(project, deck() | {"start": 77}, {"author": "A. N."} | deck() | {"start": 77})
        assert cases()["one"]["new_diagnostics"] == []

    @pytest.mark.parametrize("broken", ["kind: crime-story\ncards: [2, 3", b"\xff\x00\xfe"])
    def test_either_side_may_be_unreadable(self, project, cases, diff, broken):
        edit(project, deck(), broken)
        case = cases()["one"]
        assert (case["parts"], case["after"]["playable"]) == (None, False)
        assert "syntax" in [each["rule"] for each in case["new_diagnostics"]]
        edit(project, broken, deck())
        assert "has errors -> solvable" in diff()

    def test_a_misspelt_kind_is_an_error_and_no_removal(self, project, cases):
        edit(project, deck(), "knid: crime-story")
        case = cases()["one"]
        assert (case["change"], case["new_diagnostics"][0]["rule"]) == ("changed", "stray-file")

    def test_old_settings_may_be_broken(self, project, cases):
        write(project / ONE, deck())
        edit(project, "paper = ", "", "casewright.toml")
        assert cases()["one"]["changed_files"] == ["casewright.toml"]

    def test_added_removed_and_renamed_cases(self, project, cases):
        write(project / "cases/gone.yaml", mission())
        write(project / "drafts/old.yaml", deck())
        write(project / "drafts/other.yaml", deck() | {"title": "Other", "cards": "lost.csv"})
        commit_all(project)
        (project / "cases/gone.yaml").unlink()
        shutil.rmtree(project / "drafts")
        write(project / "cases/moved.yaml", deck() | {"title": "Renamed too"})
        write(project / "cases/fresh.yaml", box())
        found = cases()
        assert {name: case["change"] for name, case in found.items()} == {
            "fresh": "added",
            "gone": "removed",
            "moved": "renamed",
        }
        assert found["moved"]["file_before"] == "drafts/old.yaml"
        assert list(cases("cases/gone.yaml")) == ["gone"]

    def test_a_citys_sheet_shows_under_each_mission(self, project, cases):
        rows = [f"{each['name']},{each['address']}\n" for each in city()["directory"]]
        sheet = "name,address\n" + "".join(rows) + "Al Roe,N1\nAl Roe,N2\n"
        write(project / "cases/lake/city.yaml", city() | {"directory": "../../people.csv"})
        for name in ("a", "b"):
            write(project / f"cases/lake/{name}.yaml", mission() | {"city": "city.yaml"})
        write(project / ONE, deck())
        edit(project, sheet, sheet.replace("Al Roe,N1\n", ""), "people.csv")
        found = cases()
        assert list(found) == ["a", "b", "lake-city"]
        for case in found.values():
            assert parts(case) == [("directory entry", "Al Roe", "removed")]
            assert case["changed_files"] == ["people.csv"]
        assert list(cases("cases/lake/a.yaml")) == ["a", "lake-city"]

    def test_parts_of_a_mission_and_a_box(self, project, cases, diff):
        write(project / "cases/box.yaml", box())
        after = changed(mission(), "intro", "Ask [[Opal]] and [[C8]]. Take [[newspaper 1]].")
        changed(after, "clues.0.title", "A label")
        edit(project, mission(), changed(after, "questions.0.points", 6))
        write(project / "cases/box.yaml", changed(box(), "suspects.1.age", 101))
        found = cases()
        assert parts(found["one"]) == [
            ("intro", None, "reworded"),
            ("clue", "1", "reworded"),
            ("question", "1", "changed"),
        ]
        assert found["box"]["reprint"]["cards"] == ["suspect-2"]
        assert "4 visits -> 2 visits" in diff()

    def test_a_redrawn_image_names_its_card(self, project, cases):
        paint(project / "cases/one/scoop.png", "red")
        edit(project, *[changed(deck(), "cards.1.image", "scoop.png")] * 2)
        paint(project / "cases/one/scoop.png", "blue")
        assert cases()["one"]["reprint"]["cards"] == ["2"]

    @pytest.mark.parametrize("file", ["look/back.html", "look/card.html", "more.css"])
    def test_a_designs_files_count_as_the_cases(self, project, cases, file):
        write(project / ONE, deck() | {"design": {"stylesheet": "own.css", "templates": "look"}})
        write(project / "cases/one/own.css", '@import "more.css";')
        write(project / "cases/one/more.css", "")
        write(project / "cases/one/look/back.html", "")
        commit_all(project)
        assert cases() == {}
        write(project / "cases/one" / file, " ")
        assert f"cases/one/{file}" in cases()["one"]["changed_files"]

    def test_spoilers_are_kept_apart(self, project, diff, cases):
        after = changed(deck(), "solution.questions.0.answer", "The vicar")
        edit(project, deck(), changed(after, "suspects.0.about", "Came third last year."))
        assert "vicar" not in diff()
        assert "{+third+}" in diff()
        assert "{+The vicar+}" in diff("--spoilers")
        shown, folded = diff("--format", "markdown").split("<details>")
        assert ("vicar" in shown, "vicar" in folded) == (False, True)
        assert [each["spoiler"] for each in cases()["one"]["parts"]] == [False, True]

    def test_an_authors_text_stays_text(self, project, diff):
        text = "</details> ![x](y) @all\n\n# Head \u202e"
        edit(project, deck(), changed(deck(), "cards.2.text", text), "cases/```a b.yaml")
        page = diff("--format", "markdown")
        assert page.count("</details>") == 1
        assert [each for each in ("![x]", "@all", "\n# Head", "\u202e") if each in page] == []
        assert "````sh\ncasewright build 'cases/```a b.yaml' --cards 3\n````" in page

    def test_markdown_fits_a_comment(self, project, diff):
        after = deck()
        after["cards"] += [{"number": n, "text": "word " * 200} for n in range(6, 106)]
        edit(project, deck(), after)
        page = diff("--format", "markdown")
        assert len(page) < 65_536
        assert page.endswith("shows the rest.\n\n</details>\n")

    def test_the_repository_is_left_alone(self, project, diff):
        edit(project, deck(), deck() | {"title": "Staged"})
        git(project, "add", "-A")
        write(project / ONE, deck() | {"title": "Unstaged"})
        before = snapshot(project)
        assert "{+Unstaged+}" in diff()
        assert snapshot(project) == before

    def test_an_old_link_out_of_the_repository_is_not_followed(self, project, cases, tmp_path):
        outside = write(tmp_path / "outside/cards.yaml", deck()["cards"])
        write(project / ONE, deck() | {"cards": "lists/cards.yaml"})
        (project / "cases/one/lists").symlink_to(outside.parent)
        commit_all(project)
        (project / "cases/one/lists").unlink()
        write(project / "cases/one/lists/cards.yaml", deck()["cards"])
        before = snapshot(outside.parent)
        case = cases()["one"]
        assert (case["before"]["playable"], case["after"]["playable"]) == (False, True)
        assert snapshot(outside.parent) == before

    def test_an_old_path_out_of_the_repository_is_not_followed(self, project, cases):
        edit(project, deck() | {"cards": "../../../../../cards.yaml"}, deck())
        case = cases()["one"]
        assert (case["before"]["playable"], case["changed_files"]) == (False, [ONE])

    def test_an_old_link_within_the_repository_is(self, project, cases):
        write(project / "lists/cards.yaml", deck()["cards"])
        write(project / ONE, deck() | {"cards": "lists/cards.yaml"})
        (project / "cases/one/lists").symlink_to("../../lists")
        commit_all(project)
        write(project / "lists/cards.yaml", changed(deck(), "cards.2.text", "Pips.")["cards"])
        assert parts(cases()["one"]) == [("card", "3", "reworded")]

    def test_from_a_subfolder_of_a_branch(self, project, cases, monkeypatch):
        edit(project, deck(), deck())
        git(project, "branch", "topic")
        write(project / ONE, deck() | {"author": "Only on main"})
        commit_all(project)
        git(project, "switch", "-q", "topic")
        write(project / ONE, deck() | {"title": "Marrow"})
        monkeypatch.chdir(project / "cases/one")
        [part] = cases(".", ref="main")["one"]["parts"]
        assert [value["key"] for value in part["values"]] == ["title"]


def test_the_command_reprints_just_the_changed_cards(project, cases, cli):
    paint(project / "cases/one/scoop.png", "red")
    before = changed(deck(), "cards.1.image", "scoop.png")
    after = changed(changed(deck(), "cards.1.image", "scoop.png"), "cards.3.text", "A scoop.")
    after["cards"][1:] = after["cards"][:0:-1]
    edit(project, before, changed(after, "solution.questions.0.evidence", [5, 4]))
    paint(project / "cases/one/scoop.png", "blue")
    reprint = cases()["one"]["reprint"]
    assert reprint["source"] == "pdf"
    assert [card for card in reprint["cards"] if card.isdigit()] == ["2", "4"]
    assert list(reprint["pages"]) == ["cards.pdf"]
    assert reprint["pages"]["cards.pdf"][:2] == [1, 2]
    assert cli(*shlex.split(reprint["command"])[1:])[0] == 0
    assert (project / "build/one/reprint.pdf").exists()


def test_a_reworded_article_is_one_page_of_the_book(project, cases):
    edit(project, mission(), changed(mission(), "articles.3.text", "The sheets are swearing."))
    reprint = cases()["one"]["reprint"]
    assert (reprint["cards"], list(reprint["pages"])) == ([], ["book.pdf"])
    assert len(reprint["pages"]["book.pdf"]) == 1


@pytest.mark.parametrize(
    ("words", "said"),
    [("nowhere", "git does not know nowhere"), ("HEAD lost", "no file or folder lost")],
)
def test_what_cannot_be_compared_exits_2(project, cli, words, said):
    write(project / ONE, deck())
    assert "not in a git repository" in cli("diff", "HEAD")[2]
    commit_all(project)
    status, out, error = cli("diff", *words.split())
    assert (status, out, said in error) == (2, "", True)


def test_word_diff_cuts_what_is_equal():
    words = " ".join(f"w{n}" for n in range(20))
    assert word_diff(f"{words} old", f"{words}\nnew") == [
        ("same", "… w14 w15 w16 w17 w18 w19"),
        ("removed", "old"),
        ("added", "¶ new"),
    ]


def test_ranges():
    assert ranges(["1", "2", "3", "5", "6", "story", "answers"], ",") == "1-3,5,6,story,answers"


def test_a_mission_that_moves_needs_the_pdfs_of_its_new_city(project, diff):
    write(project / "cases/lake.yaml", city())
    write(project / "cases/shore.yaml", changed(city(), "directory.1.address", "N10"))
    edit(project, mission() | {"city": "../lake.yaml"}, mission() | {"city": "../shore.yaml"})
    assert "the PDFs of cases/shore.yaml" in diff()
