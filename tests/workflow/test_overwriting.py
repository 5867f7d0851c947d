"""No command costs an author a file."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import casewright
from casewright.workflow.outputs import write_outputs
from tests.support.cases import deck, write
from tests.support.checking import changed
from tests.workflow.test_building import contents


@pytest.mark.parametrize("force", [(), ("--force",)])
def test_a_build_into_an_exported_copy_keeps_its_sources(project, cli, force):
    cli("export", write(project / "first/a.yaml", deck()), "--to", "csv")
    shutil.move(project / "build/csv", project / "cases")
    sources = contents(project / "cases/a")
    status, _, error = cli("build", "cases/a", "--out", "cases", "--only", "json", *force)
    assert (status, "manifest.json does not come from a build" in error) == (
        (0, False) if force else (2, True)
    )
    del sources["manifest.json"]
    assert "cards.csv" in sources and sources.items() <= contents(project / "cases/a").items()


@pytest.mark.parametrize("name", ["play.html", "bundle.json", "manifest.json"])
@pytest.mark.parametrize("edited", [False, True])
def test_a_file_that_is_not_as_a_build_wrote_it_needs_force(project, cli, name, edited):
    write(project / "cases/a.yaml", deck())
    if edited:
        casewright.build(only="json")
    write(project / "build/a" / name, '{"name": "My app", "files": []}')
    before = contents(project / "build")
    status, _, error = cli("build", "--only", "json")
    assert (status, name in error, "--force" in error) == (2, True, True)
    assert contents(project / "build") == before
    assert casewright.build(only="json", force=True).ok
    assert b"My app" not in (project / "build/a" / name).read_bytes()


def test_a_refused_folder_stops_no_other_case(project, cli):
    for name in "abc":
        write(project / f"cases/{name}.yaml", deck())
    mine = write(project / "build/a/play.html", "mine")
    write(project / "build/b", "a file")
    status, out, error = cli("build", "--only", "json")
    assert (status, "build/c: bundle.json" in out, len(error.splitlines())) == (2, True, 2)
    mine.unlink()
    with pytest.raises(casewright.CasewrightError, match=r"\ACannot write into .*build/b"):
        casewright.build(only="json")
    assert b"Marrow" in mine.read_bytes()


def test_a_folder_of_the_first_release_is_rebuilt(project):
    digest = "cba06b5736faf67e54b07b561eae94395e774c517a7d910a54369e1263ccfbd4"
    files = [{"path": "play.html", "sha256": digest}]
    write(project / "build/a/manifest.json", json.dumps({"format": 1, "name": "a", "files": files}))
    page = write(project / "build/a/play.html", "old")
    casewright.build(write(project / "a.yaml", deck()), only="json")
    assert b"Marrow" in page.read_bytes()


@pytest.mark.parametrize("reader", ["a", "other"])
@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("a/play.html", "build cases/a.yaml --only json --force"),
        ("a/report.html", "report cases/a.yaml --runs 1"),
        ("csv/a/cards.csv", "export cases/a.yaml --to csv"),
    ],
)
def test_a_file_that_a_case_reads_is_never_replaced(project, cli, reader, file, command):
    source = write(project / "art" / file, "p { color: navy }")
    write(project / "cases/a.yaml", deck())
    write(project / f"cases/{reader}.yaml", deck() | {"design": {"stylesheet": f"../art/{file}"}})
    status, _, error = cli(*command.split(), "--out", "art")
    assert (status, f"is used by {project}/cases/{reader}.yaml" in error) == (2, True)
    assert source.read_text() == "p { color: navy }"


def test_an_old_output_that_a_case_has_come_to_read_is_not_removed(project):
    write_outputs(project / "build", "a", {"images/old.png": b"", "images/gone.png": b""}, True)
    write(project / "cases/b.yaml", changed(deck(), "cards.1.image", "../build/a/images/old.png"))
    write_outputs(project / "build", "a", {"cards.pdf": b""}, True)
    assert set(contents(project / "build/a")) == {"images/old.png", "cards.pdf", "manifest.json"}


def test_output_inside_a_templates_folder_is_still_rebuilt(project):
    write(project / "card-front.html", "")
    Image.new("RGB", (8, 8)).save(project / "a.png")
    for title in ("First", "Second"):
        case = changed(deck(), "cards.1.image", "a.png") | {"design": {"templates": "."}}
        casewright.build(write(project / "a.yaml", case | {"title": title}), only="json")
    assert b"Second" in (project / "build/a/bundle.json").read_bytes()


@pytest.mark.parametrize(
    ("mine", "named"), [("b.pdf/x", "b.pdf: it is a folder"), ("c", "c: it is a file")]
)
def test_an_obstacle_is_named_before_anything_is_replaced(tmp_path, mine, named):
    write_outputs(tmp_path, "one", {"a.pdf": b"1"}, True)
    write(tmp_path / "one" / mine, "mine")
    before, files = contents(tmp_path), {"a.pdf": b"2", "b.pdf": b"3", "c/d.png": b"4"}
    with pytest.raises(casewright.CasewrightError, match=named):
        write_outputs(tmp_path, "one", files, True, force=True)
    assert contents(tmp_path) == before


def test_a_file_that_is_open_on_windows_leaves_the_old_output_whole(tmp_path, monkeypatch):
    write_outputs(tmp_path, "one", {"a.pdf": b"1", "c.pdf": b"2"}, True)
    before, real_replace = contents(tmp_path), Path.replace

    def replace(path, target):
        if target.name == "c.pdf":
            raise PermissionError(13, "Access is denied")
        return real_replace(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(casewright.CasewrightError, match=r"c\.pdf: Access is denied"):
        write_outputs(tmp_path, "one", {"a.pdf": b"3", "b.pdf": b"4", "c.pdf": b"5"}, True)
    assert contents(tmp_path) == before
