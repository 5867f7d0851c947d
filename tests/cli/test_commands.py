import json
import subprocess
import sys

import pytest

import casewright
from casewright.cli.parser import COMMANDS
from tests.support.cases import box, city, deck, mission, write
from tests.support.checking import changed


def test_version(cli):
    assert cli("--version") == (0, f"casewright {casewright.__version__}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_examples(cli, command):
    status, out, _ = cli(command, "--help")
    assert status == 0
    assert f"casewright {command}" in out.split("examples:")[1]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("chek", "Did you mean check?"),
        ("check --form json", "unrecognized"),
        ("check nowhere", "There is no file or folder nowhere."),
        ("check --shard 3/2", "I from 1 to N"),
        ("check --budget 0", "above 0"),
        ("build --offset 1 99", "10 mm"),
        ("build --only json --out cases/one.yaml", "Cannot write"),
        ("number cases/one.yaml --seed 7", "--shuffle makes. Give both."),
        ("solve cases", "holds several files"),
        ("solve cases/box.yaml", "no route to find"),
        ("solve cases/lake.yaml", "no route to find"),
        ("solve cases/one.yaml --level intern", "has no levels"),
    ],
)
def test_a_command_that_cannot_run_exits_2(cli, project, words, said):
    for name, make in {"one": deck, "box": box, "lake": city}.items():
        write(project / f"cases/{name}.yaml", make())
    status, out, error = cli(*words.split())
    assert (status, out) == (2, "")
    assert said in error


def test_solve_gives_the_route_as_json(cli, project):
    write(project / "cases/one/case.yaml", deck())
    status, out, _ = cli("solve", "cases/one", "--format", "json")
    answer = json.loads(out)
    assert (status, answer["verdict"], answer["length"], answer["optimal"]) == (
        0,
        "solvable",
        45,
        True,
    )
    assert answer["route"] == [
        {"source": 1, "card": 3, "minutes": 15},
        {"source": 1, "card": 4, "minutes": 30},
    ]


@pytest.mark.parametrize("kind", ["black-stories", "chicago-city"])
def test_solve_cannot_run_on_a_box_or_city_even_with_errors(cli, project, kind):
    status, out, err = cli("solve", write(project / "one.yaml", f"kind: {kind}\n"))
    assert (status, out) == (2, "")
    assert "no route to find" in err


def test_solve_shows_a_missions_visits(cli, project):
    status, out, _ = cli("solve", write(project / "one.yaml", mission()))
    assert status == 0
    assert out.index("N3") < out.index("C7") < out.index("C8") < out.index("C2")


def test_solve_exits_1_with_reasons_when_there_is_no_route(cli, project):
    file = write(project / "one.yaml", changed(deck(), "cards.0.leads.1.from", "09:30"))
    status, out, _ = cli("solve", file, "--format", "json")
    answer = json.loads(out)
    assert (status, answer["verdict"], answer["length"]) == (1, "unsolvable", None)
    assert answer["diagnostics"][0]["rule"] == "unsolvable"


def test_a_case_with_errors_gets_no_verdict(cli, project):
    status, out, _ = cli(
        "solve", write(project / "one.yaml", deck() | {"start": 77}), "--format", "json"
    )
    assert (status, list(json.loads(out))) == (1, ["diagnostics"])


def test_report_writes_the_figures_that_it_prints(cli, project):
    status, out, _ = cli("report", write(project / "one.yaml", deck()), "--format", "json")
    assert status == 0
    assert json.loads(out) == json.loads((project / "build/one/report.json").read_bytes())


def test_calibrate_writes_a_sheet(cli, project):
    assert cli("calibrate", "--paper", "letter")[0] == 0
    assert (project / "build/calibration.pdf").read_bytes().startswith(b"%PDF")


def test_bash_completes_commands_and_choices(cli):
    script = cli("completion", "bash")[1]
    typed = "COMP_WORDS=(casewright build --paper l); COMP_CWORD=3"
    ask = f"{typed}; _shtab_casewright; echo $COMPREPLY"
    done = subprocess.run(["bash", "-c", f"{script}\n{ask}"], capture_output=True, text=True)
    assert done.stdout.strip() == "letter"


def run_without(module, *words):
    """In a process where importing `module` fails as it does for WeasyPrint without Pango."""
    program = f"""
import sys
class Refuse:
    def find_spec(self, name, *_):
        if name == {module!r}:
            raise OSError("cannot load library")
sys.meta_path.insert(0, Refuse())
from casewright.cli import main
sys.exit(main())"""
    return subprocess.run([sys.executable, "-c", program, *words], capture_output=True, text=True)


@pytest.mark.parametrize("words", ["check", "solve cases/one.yaml", "build --only json"])
def test_these_work_without_pango(project, words):
    write(project / "cases/one.yaml", mission())
    assert run_without("weasyprint", *words.split()).returncode == 0


def test_printing_without_pango_says_how_to_get_it(project):
    write(project / "cases/one.yaml", deck())
    done = run_without("weasyprint", "build")
    assert (done.returncode, done.stdout) == (2, "")
    assert "install" in done.stderr


def test_a_cached_check_does_not_load_the_models(project):
    write(project / "cases/one.yaml", deck())
    casewright.check()
    assert run_without("pydantic", "check").returncode == 0


@pytest.mark.parametrize(
    ("file", "words", "advice"),
    [
        ("cases/clock/case.yaml", "check clock", "Did you mean cases/clock?"),
        ("case.yaml", "check", "Did you mean case.yaml?"),
        ("cases/clock/case.yaml.txt", "check", "case.yaml.txt to case.yaml."),
        ("cases/clock/case.yaml.txt", "solve cases/clock", "case.yaml.txt to case.yaml."),
        ("cases/clock/case.yaml", "diff cases/clock", "diff HEAD cases/clock"),
    ],
)
def test_a_path_that_leads_nowhere_gets_the_next_step(project, cli, file, words, advice):
    write(project / file, deck())
    status, _, error = cli(*words.split())
    assert status == 2 and advice in error


def test_help_is_also_a_command(cli):
    assert cli("help") == cli("--help")
    assert cli("help", "solve") == cli("solve", "--help")


def test_a_mission_built_alone_names_its_city(project, cli):
    write(project / "city.yaml", mission()["city"])
    write(project / "parrot.yaml", mission() | {"city": "city.yaml"})
    assert "also need the PDFs of: casewright build city.yaml" in cli("build", "parrot.yaml")[1]
    assert "also need" not in cli("build", ".")[1]
