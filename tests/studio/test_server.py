import socket

import pytest

from casewright.studio import server
from tests.studio.running import rules, running, settled, until
from tests.support.cases import city, deck, mission, write

pytestmark = pytest.mark.usefixtures("shared_cache")


def test_only_own_output_is_served_and_only_to_this_computer(project, without_pango):
    write(project / "cases/marrow/case.yaml", deck())
    with running(project, **without_pango) as studio:
        assert studio.address.startswith("http://127.0.0.1:")
        assert studio.address.endswith("/#marrow")
        states = studio.states("marrow")
        state = settled(states)
        assert list(state["failures"]) == ["pages"]
        assert "Pango" in state["failures"]["pages"]
        assert state["route"][0].startswith("Solvable in 45 minutes")
        get = studio.client.get
        for path in ("/", "/cases/marrow/play.html", "/cases/marrow/report.html"):
            assert get(path).status_code == 200
            assert get(path, headers={"Host": "localhost:1"}).status_code == 200
        for path in ("/", "/events", "/cases/marrow/play.html"):
            for host in ("example.com", "localhost.example.com", "127.0.0.1.example.com"):
                assert get(path, headers={"Host": host}).status_code == 400
        for path in (
            "/cases/marrow/case.yaml",
            "/casewright.toml",
            "/studio/..%2Fapp.py",
            "/cases/other/play.html",
            "/cases/marrow/cards.pdf",
            "/cases/marrow/pages/600/none.jpg",
        ):
            assert get(path).status_code == 404
        # With a browser still attached.
        assert studio.interrupt() == (0, "")
    assert sorted(each.name for each in project.rglob("*") if each.is_file()) == [
        "case.yaml",
        "casewright.toml",
    ]


def test_every_file_of_a_case_is_followed(project, without_pango):
    listed = "name,address\nOpal Finch,N3\nHotel Marlin,C7\nStar Laundry,C2\n"
    write(project / "town/city.yaml", city() | {"directory": "people/all.csv"})
    file = write(project / "cases/parrot/case.yaml", mission() | {"city": "../../town/city.yaml"})
    with running(project, "cases/parrot", **without_pango) as studio:
        states = studio.states("parrot")
        assert settled(states)["broken"]

        sheet = write(project / "town/people/all.csv", listed)
        good = until(states, lambda state: not state["broken"] and not state["busy"])
        assert rules(good) == []
        assert good["companions"] == ["town-city"]
        assert studio.client.get("/cases/town-city/source").json()["kind"] == "chicago-city"

        write(sheet.with_suffix(".tmp"), listed + "Far Away,N99\n").replace(sheet)
        broken = until(states, lambda state: state["broken"] and not state["busy"])
        [place, _] = broken["problems"][0]["shown"][0]["places"]
        assert place["where"] == "town/people/all.csv, row 5, column B"
        assert (broken["versions"], broken["route"]) == (good["versions"], None)

        write(project / "casewright.toml", 'paper = "papyrus"')
        state = until(states, lambda state: "check" in state["failures"])
        assert "casewright.toml:1: paper" in state["failures"]["check"]

        write(project / "casewright.toml", "")
        until(states, lambda state: "check" not in state["failures"])
        nearer = write(file.with_name("casewright.toml"), 'paper = "vellum"')
        until(states, lambda state: "vellum" in state["failures"].get("check", ""))
        nearer.unlink()
        write(sheet, listed)
        hurried = mission() | {"time_crunch": {"day": "Monday", "division": 2}}
        for number in range(20):
            write(file, hurried | {"title": f"Take {number}"})
        state = until(states, lambda state: state["title"] == "Take 19" and not state["busy"])
        assert "unsolvable" in rules(state)
        assert state["route"] is None
        assert "Take 19" in studio.client.get("/cases/parrot/play.html").text


def test_the_list_follows_its_folder(project):
    write(project / "cases/one/case.yaml", deck())
    write(project / "cases/two/case.yaml", deck() | {"start": 99})
    with running(project) as studio:
        assert "#" not in studio.address
        states = studio.states()
        write(project / "cases/more/one.yaml", deck())
        write(project / "cases/notes.yaml", "- milk")
        state = until(states, lambda state: len(state["cases"]) == 3 and state["loose"]["shown"])
        errors = {case["key"]: case["counts"]["errors"] for case in state["cases"]}
        assert errors == {"one+": 0, "one": 1, "two": 1}
        assert [each["rule"] for each in state["loose"]["shown"]] == ["stray-file"]
        assert "duplicate" in rules(next(studio.states("one")))

        crowded = deck()
        crowded["cards"][1]["text"] = "Far too many words. " * 200
        write(project / "cases/more/one.yaml", crowded)
        until(states, lambda state: all(case["counts"]["errors"] for case in state["cases"]))
        download = studio.client.get("/cases/one+/cards.pdf").headers["Content-Disposition"]
        assert download.endswith("TEXT-CUT-OFF-cards.pdf")
        assert next(studio.states("one+"))["cut_off"] == ["cards.pdf"]


def test_an_edition_is_listed_under_its_own_title(project, cli):
    write(project / "cases/marrow/case.yaml", deck() | {"title": "Marrow"})
    for language in ("de", "fr"):
        cli("translate", "cases/marrow", "--to", language)
    german = project / "cases/marrow/translations/marrow.de.po"
    write(
        german,
        german.read_text("utf-8").replace('"Marrow"\nmsgstr ""', '"Marrow"\nmsgstr "Kürbis"'),
    )
    with running(project) as studio:
        listed = next(studio.states())["cases"]
    assert [each["title"] for each in listed] == ["Marrow", "Kürbis", "Marrow"]


def test_a_busy_port_is_named_or_passed_over(project, cli, monkeypatch):
    write(project / "cases/marrow/case.yaml", deck())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, said = cli("serve", "--no-open", "--port", port)
        assert status == 2
        assert f"Port {port} is in use" in said
        monkeypatch.setattr(server, "_USUAL_PORTS", [port])
        with server._listen(None) as free:
            assert free.getsockname()[0] == "127.0.0.1"
            assert free.getsockname()[1] != port


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["nowhere"], "no file or folder"),
        ([".", "--read-only"], "no case"),
        (["--port", "70000"], "not a port"),
    ],
)
def test_nothing_to_serve(project, cli, words, said):
    status, _, err = cli("serve", "--no-open", *words)
    assert status == 2
    assert said in err
