"""The tools that we measure against, in an environment of their own."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
_PEERS = ("check-jsonschema==0.40.0", "protograf==0.6.0", "ortools==9.15.6755", "ruamel.yaml")


@cache
def peer(program: str) -> Path:
    folder = ROOT / ".bench/peers"
    stamp = folder / "installed"
    if not stamp.exists() or stamp.read_text() != " ".join(_PEERS):
        python = os.environ.get("PEER_PYTHON") or shutil.which("python3.13")
        if python is None:
            raise SystemExit("protograf needs Python 3.13. Install it, or name it in PEER_PYTHON.")
        subprocess.run([python, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "-q", *_PEERS], check=True)
        stamp.write_text(" ".join(_PEERS))
    return folder / "bin" / program
