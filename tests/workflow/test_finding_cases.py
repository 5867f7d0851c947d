import pytest

import casewright
from tests.support.cases import as_yaml, box, city, deck, mission, write
from tests.support.repository import commit_all, git


def names(*paths, **options):
    return [case.name for case in casewright.check(*paths, **options).cases]


def rules(*paths, **options):
    return [(each.rule, each.file.name) for each in casewright.check(*paths, **options).diagnostics]


@pytest.fixture
def library(project):
    write(project / "cases/lake/city.yaml", city() | {"directory": "people.yaml"})
    write(project / "cases/lake/people.yaml", city()["directory"])
    write(project / "cases/lake/one/case.yaml", mission() | {"city": "../city.yaml"})
    write(project / "cases/lake/two.yml", mission() | {"city": "city.yaml"})
    write(project / "cases/marrow/case.yaml", deck())
    write(project / "cases/very/deep/box.YAML", box())
    return project


ALL = ["lake-city", "one", "two", "marrow", "box"]


def test_a_folder_is_searched_at_any_depth(library):
    assert names() == ALL
    assert rules() == []


def test_a_case_given_twice_counts_once(library):
    assert names(["cases", "cases/marrow/../marrow/case.yaml"]) == ALL


def test_hidden_files_and_the_output_folder_are_passed_over(library):
    for place in (".github/ci.yaml", "cases/.old.yaml", "build/marrow/copy.yaml"):
        write(library / place, "no: case")
    assert rules(".") == []


@pytest.mark.parametrize("content", [as_yaml(deck()).replace("kind:", "knid:"), "- a list", ""])
def test_a_yaml_file_that_belongs_to_no_case_is_a_stray(library, content):
    write(library / "cases/lost.yaml", content)
    assert rules() == [("stray-file", "lost.yaml")]


def test_a_broken_case_does_not_turn_its_list_into_a_stray(project):
    write(project / "cases/a/case.yaml", "kind: crime-story\ncards: cards.yaml\ntitle: [{\n")
    write(project / "cases/a/cards.yaml", deck()["cards"])
    assert {name for _, name in rules()} == {"case.yaml"}


@pytest.mark.parametrize("kind", ["crime-stroy", "Deployment", "[a]", ""])
def test_an_unknown_kind_is_a_stray_in_a_folder_and_a_wrong_value_when_named(library, kind):
    file = write(library / "cases/lost.yaml", f"kind: {kind}\ntitle: Lost\n")
    assert rules() == [("stray-file", "lost.yaml")]
    assert rules(file) == [("schema", "lost.yaml")]


@pytest.mark.parametrize("stray", ["a/s.yaml", "b/cards.yaml"])
def test_a_broken_case_hides_no_stray_of_a_similar_name(project, stray):
    write(project / "cases/a/case.yaml", "kind: crime-story\ncards: ./cards.yaml\ntitle: [{\n")
    write(project / "cases/a/cards.yaml", deck()["cards"])
    file = write(project / "cases" / stray, "no: case")
    diagnostics = casewright.check().diagnostics
    assert [each.file for each in diagnostics if each.rule == "stray-file"] == [file]


def test_a_list_is_no_stray_when_its_case_is_not_in_the_run(project):
    write(project / "cases/a/case.yaml", deck() | {"cards": "../b/cards.yaml"})
    write(project / "cases/b/cards.yaml", deck()["cards"])
    write(project / "cases/b/case.yaml", deck())
    write(project / "cases/b/lost.yaml", "no: case")
    assert rules("cases/b") == [("stray-file", "lost.yaml")]
    write(project / "casewright.toml", 'exclude = ["cases/a"]')
    assert rules() == [("stray-file", "lost.yaml")]


def test_a_name_of_dots_gets_a_folder_of_its_own(project):
    (case,) = casewright.build(write(project / "..yaml", deck()), only="json").cases
    assert {file.parent for file in case.outputs} == {project / "build/..yaml"}


def test_why_a_file_was_refused_is_not_remembered(project):
    file = write(project / "cases/a.yaml", deck() | {"cards": "cards.csv"})
    assert "no file" in casewright.check(file).diagnostics[0].message
    (project / "cases/cards.csv").mkdir()
    assert "is a folder" in casewright.check(file).diagnostics[0].message


def test_two_cases_of_one_name_are_a_duplicate_and_only_the_first_is_built(project):
    write(project / "cases/a/marrow.yaml", deck())
    write(project / "cases/b/Marrow/case.yaml", deck() | {"title": "Second"})
    assert rules() == [("duplicate", "case.yaml")]
    first, second = casewright.build(only="json").cases
    assert first.outputs
    assert not second.outputs


def test_linked_folders_are_followed_inside_the_project_only(library, tmp_path):
    write(tmp_path / "outside/secret.yaml", deck())
    write(library / "shelf/extra.yaml", deck())
    (library / "cases/out").symlink_to(tmp_path / "outside")
    (library / "cases/shelf").symlink_to(library / "shelf")
    (library / "cases/zloop").symlink_to(library / "cases")
    result = casewright.check()
    assert sorted(case.name for case in result.cases) == sorted([*ALL, "extra"])
    assert result.excluded == (library / "cases/out",)


@pytest.mark.parametrize("path", ["nowhere", "empty", "x" * 5000])
def test_no_such_path_and_no_case_cannot_run(project, path):
    (project / "empty").mkdir()
    with pytest.raises(casewright.CasewrightError, match="There is no"):
        casewright.check(path)


@pytest.mark.parametrize("count", [1, 2, 3, 9])
def test_shards_cover_each_case_and_each_stray_once(library, count):
    write(library / "cases/lost.yaml", "no: case")
    write(library / "cases/z/marrow.yaml", deck())
    shards = [(index, count) for index in range(1, count + 1)]
    assert sorted(name for shard in shards for name in names(shard=shard)) == sorted(names())
    assert sorted(rule for shard in shards for rule in rules(shard=shard)) == sorted(rules())


@pytest.mark.parametrize(
    ("file", "touched"),
    [
        ("cases/marrow/case.yaml", ["marrow"]),
        ("cases/lake/city.yaml", ["lake-city", "one", "two"]),
        ("cases/lake/people.yaml", ["lake-city", "one", "two"]),
        ("casewright.toml", ALL),
        ("README.md", []),
    ],
)
def test_a_change_selects_the_cases_that_use_the_file(library, file, touched):
    commit_all(library)
    with (library / file).open("a") as opened:
        opened.write("# edited\n")
    assert names(changed="HEAD") == touched
    assert names(file, affected=True) == touched
    commit_all(library)
    assert names(changed="HEAD~1") == touched


def test_deleting_a_city_fails_its_missions_and_strands_its_list(library):
    commit_all(library)
    (library / "cases/lake/city.yaml").unlink()
    assert names(changed="HEAD") == ["one", "two"]
    assert ("stray-file", "people.yaml") in rules(changed="HEAD")


def test_changes_are_counted_from_where_the_branch_began(library):
    commit_all(library)
    git(library, "branch", "topic")
    write(library / "cases/marrow/case.yaml", deck() | {"title": "Changed on main"})
    commit_all(library)
    git(library, "checkout", "-q", "topic")
    write(library / "cases/neu ü.yaml", deck())
    assert names(changed="main") == ["neu ü"]


@pytest.mark.parametrize("ref", ["nonesuch", "--output=x"])
def test_an_unknown_ref_cannot_run(library, ref):
    commit_all(library)
    with pytest.raises(casewright.CasewrightError, match="git does not know"):
        casewright.check(changed=ref)


def test_several_processes_give_the_same_result_as_one(project):
    for number in range(10):
        write(project / f"cases/{number}.yaml", deck() | {"start": number})
    assert casewright.check(jobs=2, cache=False) == casewright.check(cache=False)


@pytest.mark.parametrize("marked", [True, False])
def test_a_list_named_alone_does_not_pass_unchecked(tmp_path, marked):
    if marked:
        write(tmp_path / "casewright.toml", "")
    write(tmp_path / "one/case.yaml", deck() | {"cards": "cards.yaml"})
    cards = write(tmp_path / "one/cards.yaml", deck()["cards"])
    with pytest.raises(casewright.CasewrightError, match="Name the case that uses it"):
        casewright.check(cards)


def test_a_misspelt_path_does_not_make_its_file_a_stray(project):
    write(project / "cases/one/case.yaml", deck() | {"cards": "card.yaml"})
    write(project / "cases/one/cards.yaml", deck()["cards"])
    assert rules() == [("syntax", "case.yaml")]


def test_a_shared_city_with_a_misspelt_kind_gets_one_message(project):
    write(project / "cases/city.yaml", city() | {"kind": "chicago-cty"})
    write(project / "cases/parrot.yaml", mission() | {"city": "city.yaml"})
    assert rules() == [("stray-file", "city.yaml")]


@pytest.mark.parametrize("folder", ["a", "z"])
def test_a_new_case_that_takes_a_name_does_not_pass_as_a_change(project, folder):
    write(project / "cases/marrow.yaml", deck())
    commit_all(project)
    new = write(project / f"cases/{folder}/marrow.yaml", deck())
    assert rules(changed="HEAD") == rules(new, affected=True) == [("duplicate", "marrow.yaml")]


def test_deleting_nested_settings_touches_the_cases_below(project):
    settings = write(project / "cases/casewright.toml", 'exclude = ["marrow.yaml"]')
    write(project / "cases/marrow.yaml", deck())
    commit_all(project)
    settings.unlink()
    assert names(changed="HEAD") == ["marrow"]


def test_lists_between_cases_do_not_skew_the_shards(project):
    for name in "abcd":
        write(project / f"cases/{name}/case.yaml", deck() | {"cards": "cards.yaml"})
        write(project / f"cases/{name}/cards.yaml", deck()["cards"])
    assert [names(shard=(index, 2)) for index in (1, 2)] == [["a", "c"], ["b", "d"]]
