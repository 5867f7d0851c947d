import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_every_file_and_works_outside_the_checkout(project, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        shipped = set(wheel.namelist())
    sources = {
        file.relative_to(ROOT / "pipeline").as_posix()
        for file in (ROOT / "pipeline/casewright").rglob("*")
        if file.is_file() and file.suffix != ".pyc" and not file.name.startswith(".")
    }
    assert sources - shipped == set()

    program = """
import casewright
from casewright.cli import main
assert "site" in casewright.__file__.split("/"), casewright.__file__
for words in ("new crime-story cases/first", "check --strict", "build"):
    assert main(words.split()) == 0
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
    assert (project / "build/first/cards.pdf").exists()
