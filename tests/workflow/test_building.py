import hashlib
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import casewright
from casewright.workflow.outputs import write_outputs
from casewright.workflow.settings import read_cards
from tests.support.cases import box, city, deck, mission, write
from tests.support.checking import changed

pytestmark = pytest.mark.usefixtures("shared_cache")


def contents(folder):
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (deck, "cards.pdf sheet.pdf play.html"),
        (box, "cards.pdf pad.pdf play.html"),
        (city, "directory.pdf map.pdf"),
        (mission, "book.pdf handouts.pdf answers.pdf directory.pdf map.pdf play.html"),
    ],
)
def test_each_kind_gets_its_files_and_a_manifest_of_them(project, make, names):
    write(project / "cases/one.yaml", make())
    assert casewright.build().ok
    files = contents(project / "build/one")
    manifest = json.loads(files.pop("manifest.json"))
    assert set(files) == {"bundle.json", "guide.pdf", *names.split()}
    assert {each["path"]: each["sha256"] for each in manifest["files"]} == {
        name: hashlib.sha256(content).hexdigest() for name, content in files.items()
    }


def test_the_same_sources_give_the_same_bytes_anywhere_cached_or_cold(project, monkeypatch):
    write(project / "cases/marrow.yaml", changed(deck(), "cards.1.image", "scoop.png"))
    write(project / "cases/parrot.yaml", mission())
    Image.radial_gradient("L").resize((900, 600)).save(project / "cases/scoop.png")
    casewright.build()
    write(project / "cases/parrot.yaml", changed(mission(), "articles.4.text", "Edited."))
    casewright.build()

    copy = shutil.copytree(project, project.parent / "deeper/copy", ignore=lambda *_: ["build"])
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    casewright.build(copy / "cases", out=copy / "elsewhere", cache=False, jobs=2)
    cold = contents(copy / "elsewhere")
    assert contents(project / "build") == cold
    assert any(name.startswith("marrow/images/") for name in cold)


def test_a_case_with_errors_leaves_the_last_good_output(project):
    write(project / "cases/one.yaml", deck())
    casewright.build()
    good = contents(project / "build")
    for path, value in (("start", 77), ("cards.1.text", "Far too long. " * 500)):
        write(project / "cases/one.yaml", changed(deck(), path, value))
        assert not casewright.build().ok
        assert contents(project / "build") == good


@pytest.mark.parametrize(
    ("make", "path", "value"),
    [
        (deck, "cards.0.leads.0.card", 77),
        (deck, "cards.1", {"number": "two"}),
        (deck, "timeline", {"start": "09:00", "end": "09:00"}),
        (box, "cards", []),
        (mission, "intro", "See [[Nobody]] at [[X99]] with [[clue 9]]."),
        (mission, "articles.1.address", "nowhere"),
    ],
)
def test_a_draft_build_prints_what_exists(project, make, path, value):
    write(project / "cases/one.yaml", changed(make(), path, value))
    result = casewright.build(draft=True)
    assert not result.ok
    assert "guide.pdf" in [file.name for file in result.cases[0].outputs]
    assert json.loads((project / "build/one/bundle.json").read_bytes())["draft"] is True


def test_a_reprint_leaves_the_full_deck_alone(project):
    write(project / "cases/one.yaml", deck())
    casewright.build()
    before = contents(project / "build/one")
    casewright.build(cards=[2, 3])
    after = contents(project / "build/one")
    assert {name for name in after if after[name] != before.get(name)} == {
        "reprint.pdf",
        "manifest.json",
    }
    with pytest.raises(casewright.CasewrightError, match="has no card 9"):
        casewright.build(cards=[9])


def test_only_stale_files_of_our_own_are_removed(tmp_path):
    write_outputs(tmp_path, "one", {"old.pdf": b"1", "edited.pdf": b"2", "kept.pdf": b"3"}, True)
    write(tmp_path / "one/edited.pdf", "with my remarks")
    write(tmp_path / "one/mine.txt", "not yours")
    write_outputs(tmp_path, "one", {"bundle.json": b"4"}, False)
    assert (tmp_path / "one/old.pdf").exists()
    write_outputs(tmp_path, "one", {"kept.pdf": b"5"}, True)
    assert set(contents(tmp_path / "one")) == {
        "edited.pdf",
        "kept.pdf",
        "manifest.json",
        "mine.txt",
    }


def test_a_forged_manifest_removes_nothing_outside_its_folder(tmp_path):
    victim = write(tmp_path / "victim.txt", "dear")
    entry = {"path": "../../victim.txt", "sha256": hashlib.sha256(b"dear").hexdigest()}
    manifest = {"format": 1, "name": "one", "files": [entry]}
    write(tmp_path / "out/one/manifest.json", json.dumps(manifest))
    write_outputs(tmp_path / "out", "one", {"a.pdf": b"1"}, True)
    assert victim.exists()


def test_output_is_not_written_through_a_link(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "out").mkdir()
    (tmp_path / "out/one").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(casewright.CasewrightError, match="leads out"):
        write_outputs(tmp_path / "out", "one", {"a.pdf": b"1"}, True)
    assert contents(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize("accident", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_an_accident_while_writing_changes_no_file(tmp_path, monkeypatch, accident):
    write_outputs(tmp_path, "one", {"a.pdf": b"1", "b.pdf": b"2"}, True)
    good, real_open, opened = contents(tmp_path), Path.open, []

    def failing_open(path, mode="r", *more, **named):
        if "x" in mode:
            opened.append(path)
            if len(opened) == 2:
                raise accident
        return real_open(path, mode, *more, **named)

    monkeypatch.setattr(Path, "open", failing_open)
    with pytest.raises((KeyboardInterrupt, casewright.CasewrightError)):
        write_outputs(tmp_path, "one", {"a.pdf": b"3", "b.pdf": b"4"}, True)
    assert contents(tmp_path) == good


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "webp"])
def test_every_accepted_image_travels_with_the_bundle_and_the_player(project, suffix):
    write(project / "cases/one.yaml", changed(deck(), "cards.1.image", f"scoop.{suffix}"))
    Image.new("RGB", (8, 8), "red").save(project / f"cases/scoop.{suffix}")
    assert casewright.build(only="json").ok
    files = contents(project / "build/one")
    name = json.loads(files["bundle.json"])["cards"][1]["image"]
    assert files[name] == (project / f"cases/scoop.{suffix}").read_bytes()
    assert f"data:image/{suffix.replace('jpg', 'jpeg')};".encode() in files["play.html"]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("12", ["12"]), ("3, 5-7", ["3", "5", "6", "7"]), ([1, "2-3", "story"], [*"123", "story"])],
)
def test_cards_to_reprint_are_read_as_the_flag_reads_them(typed, cards):
    assert list(read_cards(typed)) == cards


def test_a_new_bundle_leaves_no_outdated_spoiler_free_one(project):
    case = write(project / "deck.yaml", deck())
    casewright.build(case, only="json", spoiler_free=True)
    write(case, deck() | {"title": "Another"})
    casewright.build(case, only="json")
    assert "spoiler-free" not in (project / "build/deck/manifest.json").read_text()
    assert not (project / "build/deck/bundle.spoiler-free.json").exists()
    with pytest.raises(casewright.CasewrightError, match="only: pdf"):
        casewright.build(case, only="pdf", spoiler_free=True)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        *[(["report", "one.yaml"], f"one/{each}") for each in ("report.html", "graph.mmd")],
        (["calibrate"], "calibration.pdf"),
        (["export", "one.yaml", "--to", "zip"], "zip/one.zip"),
    ],
)
def test_output_without_a_manifest_replaces_only_its_own_kind(project, cli, words, name):
    write(project / "one.yaml", deck())
    assert cli(*words)[0] == 0
    for file in (project / "build").rglob("*.*"):
        file.write_bytes(file.read_bytes() + b"\n")
    assert cli(*words)[0] == 0
    write(project / "build" / name, "My own notes")
    status, _, complaint = cli(*words)
    assert (status, "does not come from Casewright" in complaint) == (2, True)
    assert (project / "build" / name).read_text() == "My own notes"
