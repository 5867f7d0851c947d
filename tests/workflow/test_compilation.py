import ntpath
import pickle
from pathlib import PureWindowsPath

import pytest

from casewright.source import files
from casewright.source.files import Overlay
from casewright.source.project import FileRefused, Project
from casewright.workflow.commit import Commit
from casewright.workflow.compilation import Compilation
from casewright.workflow.git import changed_files
from tests.support.cases import as_yaml, deck, write
from tests.support.repository import commit_all, git


def test_a_stage_runs_when_it_is_asked_for_and_only_once(project):
    file = project / "case.yaml"
    case = Compilation.of(file)
    data = deck()
    write(file, data | {"cards": [*data["cards"], {"number": 77, "text": "Never found."}]})
    assert case.diagnostics == []
    assert case.prove() is case.prove()
    assert [each.rule for each in case.diagnostics] == ["unreachable"]
    assert case.solve() is case.solve()
    assert case.bundle() is case.bundle()


@pytest.mark.parametrize(
    ("change", "mark", "draft"),
    [
        ({}, "if-broken", False),
        ({}, "always", True),
        ({"draft": True}, "never", True),
        ({"start": 99}, "never", False),
        ({"start": 99}, "if-broken", True),
    ],
)
def test_what_is_marked_as_a_draft(project, change, mark, draft):
    case = Compilation.of(write(project / "case.yaml", deck() | change), mark_draft=mark)
    assert case.print_options().draft is draft


def test_unsaved_text_is_compiled_and_printed_without_touching_the_disk(project):
    file = write(project / "case.yaml", deck())
    unsaved = {
        file: as_yaml(deck() | {"cards": "new/cards.yaml", "design": {"stylesheet": "own.css"}}),
        project / "new/cards.yaml": as_yaml(deck()["cards"]),
        project / "own.css": "p { color: red }",
        project / "casewright.toml": 'paper = "letter"',
    }
    case = Compilation.of(file, pickle.loads(pickle.dumps(Overlay(unsaved))))
    assert case.print_options().paper == "letter"
    assert case.pdfs(case.print_options(), check_only=True).pages["cards.pdf"]
    assert case.diagnostics == []
    assert case.project.files_in("new") == ["new/cards.yaml"]
    assert sorted(each.name for each in project.iterdir()) == ["case.yaml", "casewright.toml"]


def test_a_commit_is_read_as_it_was_and_stays_inside_its_project(project):
    for name in ("kept.txt", "old/gone.txt", "edited.txt", "../secret.txt"):
        write(project / name, "before")
    for name, target in {"link": "old", "out": "../secret.txt", "loop": "loop"}.items():
        (project / name).symlink_to(target)
    git(project, "init", "-q")
    commit_all(project)
    git(project, "rm", "-qr", "old", "link", "out", "loop")
    write(project / "edited.txt", "after")
    write(project / "added.txt", "after")
    past = Project(project, Commit(project, "HEAD", changed_files(project, "HEAD")))
    assert {past.read(name) for name in ("kept.txt", "link/gone.txt", "edited.txt")} == {b"before"}
    assert past.files_in("link") == ["link/gone.txt"]
    for name, said in {"added.txt": "no file", "loop": "no file", "out": "leads out"}.items():
        with pytest.raises(FileRefused, match=said):
            past.read(name)


def test_a_path_on_another_drive_stays_whole(monkeypatch):
    monkeypatch.setattr(files, "os", type("Windows", (), {"path": ntpath, "sep": "\\"}))
    start = PureWindowsPath("C:/cases")
    assert files.relative_path(PureWindowsPath("C:/art/map.png"), start) == "../art/map.png"
    assert files.relative_path(PureWindowsPath("D:/art/map.png"), start) == "D:/art/map.png"
