"""From an edit in a text editor until its problems arrive."""

import json
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from benchmarks.measure import Job, Measured, measure
from benchmarks.peers import ROOT
from benchmarks.rows import CASEWRIGHT, Row

_EDITS = 15


def _send(pipe: IO[bytes], method: str, params: object, **more: object) -> None:
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
    pipe.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
    pipe.flush()


def _receive(pipe: IO[bytes]) -> dict[str, Any]:
    headers = dict(line.split(b":") for line in iter(pipe.readline, b"\r\n"))
    message: dict[str, Any] = json.loads(pipe.read(int(headers[b"Content-Length"])))
    return message


def _seconds_until_problems(file: Path) -> float:
    """The median over edits that each change a word and add a warning, so the proof runs too."""
    text, document = file.read_text(encoding="utf-8"), {"uri": file.as_uri()}
    command = [sys.executable, "-m", "casewright", "lsp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdin and server.stdout
        _send(server.stdin, "initialize", {"capabilities": {}}, id=1)
        _receive(server.stdout)
        opened = document | {"languageId": "yaml", "version": 0, "text": text}
        _send(server.stdin, "textDocument/didOpen", {"textDocument": opened})
        _receive(server.stdout)
        times = []
        for edit in range(1, _EDITS + 1):
            changed = re.sub(r"(ask: ['\"]?)", rf"\1See [[nothing{edit}]] ", text, count=1)
            change = {
                "textDocument": document | {"version": edit},
                "contentChanges": [{"text": changed}],
            }
            began = time.perf_counter()
            _send(server.stdin, "textDocument/didChange", change)
            answer = _receive(server.stdout)
            times.append(time.perf_counter() - began)
            assert answer["params"]["diagnostics"]
    return statistics.median(times)


def language_server(folder: Path) -> Iterator[Row]:
    file = Path(shutil.copytree(ROOT / "cases/the-rhubarb-train", folder / "deck"), "case.yaml")
    [cold] = measure(Job([CASEWRIGHT, "check", file, "--no-cache"], folder), repeats=7)
    ours = Measured(_seconds_until_problems(file))
    yield Row(
        "An edit of 56 cards until its problems show over LSP", ours, "cold `check`", cold, 0.5
    )
