import os
import shutil
import subprocess
import sys
from pathlib import Path

from pypdf import PdfReader

import casewright
from tests.support.repository import commit_all


def test_a_game_is_one_folder_and_one_line_in_the_registry(project, tmp_path):
    package = shutil.copytree(Path(casewright.__file__).parent, tmp_path / "copy/casewright")
    shutil.copytree(Path(__file__).parent.parent / "fixtures/riddles", package / "games/riddles")
    registry = package / "games/registry.py"
    line = '    "riddles": "riddles.game:RiddlesGame",\n'
    registry.write_text(registry.read_text().replace("KINDS = {\n", "KINDS = {\n" + line))

    def run(*words, status=0):
        environment = os.environ | {"PYTHONPATH": str(package.parent)}
        command = [sys.executable, "-m", "casewright", *words]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (status, "")
        return done.stdout

    run("new", "riddles", "cases/breakfast")
    run("build")
    pages = PdfReader(project / "build/breakfast/cards.pdf").pages
    assert "broken before" in pages[1].extract_text()
    assert "Think twice" in pages[1].extract_text()
    assert "Riddles: 1." in run("report", "cases/breakfast")

    commit_all(project)
    case = project / "cases/breakfast/case.yaml"
    case.write_text(case.read_text().replace("broken before use", "an egg"))
    assert "error[given-away]" in run("check", status=1)
    assert "Reword the question." in run("explain", "given-away")
    assert "riddle 1" in run("diff", "HEAD").lower()
