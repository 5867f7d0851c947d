"""The command line on a machine that is in its way."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.cases import city, deck, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full and raw names.")


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("check > /dev/full", 2, "Cannot write the output: No space left"),
        ("solve cases/broken.yaml > /dev/full", 2, "Cannot write the output: No space left"),
        ("check > /dev/full 2>&1", 2, ""),
        ("check >&-", 1, ""),
    ],
)
def test_output_that_cannot_be_written(project, words, status, said):
    write(project / "cases/broken.yaml", deck() | {"start": 99})
    command = ["sh", "-c", f'"$0" -m casewright {words}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == status
    assert said in done.stderr
    assert len(done.stderr.splitlines()) == bool(said)


def test_a_latin_1_folder_name(project, cli):
    folder = project / "cases" / os.fsdecode(b"T\xfcr")
    write(folder / "case.yaml", deck())
    write(folder / "city.yaml", city())
    assert cli("build", "--only", "json")[0] == 0
    assert json.loads((project / "build/Tür/bundle.json").read_bytes())["name"] == "Tür"
    status, _, error = cli("new", "chicago-mission", "cases/new", "--city", folder)
    assert (status, "Rename" in error, (project / "cases/new").exists()) == (2, True, False)
    write(folder / "own.css", "")
    write(folder / "case.yaml", deck() | {"design": {"stylesheet": "own.css"}})
    said = cli("check")[1]
    assert "Rename the folder" in said
    assert "1 error" in said
