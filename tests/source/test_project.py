import unicodedata

import pytest

from casewright.source.project import ABSENT, FileRefused, Project, project_root
from tests.support.cases import write


@pytest.fixture
def project(tmp_path):
    write(tmp_path / "outside.yaml", "secret")
    write(tmp_path / "project/art/Map.png", "picture")
    return Project((tmp_path / "project").resolve())


def refusal(project, path, *largest):
    with pytest.raises(FileRefused) as raised:
        project.read(path, *largest)
    return raised.value


def test_the_root_is_the_nearest_marked_folder_or_the_parent(tmp_path):
    case = write(tmp_path / "a/b/c/case.yaml", "")
    assert project_root(case) == tmp_path / "a/b"
    write(tmp_path / "a/casewright.toml", "")
    assert project_root(case) == tmp_path / "a"


def test_no_path_leads_out(project):
    (project.root / "link.yaml").symlink_to("../outside.yaml")
    (project.root / "up").symlink_to("..")
    for path in ("../outside.yaml", "link.yaml", "up/outside.yaml", project.root.parent / "x"):
        assert "out of the project" in refusal(project, path).message
    assert project.files_in("up") == []


def test_what_was_asked_for_is_noted(project):
    assert project.read("art/../art/Map.png") == b"picture"
    assert refusal(project, "art/map.PNG").hint == "Did you mean Map.png, in the same folder?"
    assert project.used["art/map.PNG"] == ABSENT != project.used["art/Map.png"]


@pytest.mark.parametrize("path", ["art", "a\0b", "x" * 5000, "art/Map.png/x"])
def test_odd_paths_are_refused(project, path):
    assert refusal(project, path).rule.name == "syntax"


def test_a_large_file_is_a_limit(project):
    assert refusal(project, "art/Map.png", 3).rule.name == "limit"


def test_a_name_with_decomposed_accents_is_found(project):
    write(project.root / unicodedata.normalize("NFD", "Tür.csv"), "found")
    assert project.read(project.as_stored(project.root / "Tür.csv")) == b"found"
