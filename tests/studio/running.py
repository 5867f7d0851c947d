"""A real `casewright serve`, in a process of its own."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx

from tests.support.waiting import PATIENCE


class Studio:
    def __init__(self, process):
        self.process = process
        self.address = process.stdout.readline().split()[-1]
        self.client = httpx.Client(
            base_url=self.address.partition("#")[0], trust_env=False, timeout=PATIENCE
        )

    def states(self, case=""):
        with self.client.stream("GET", "/events", params={"case": case}) as response:
            for line in response.iter_lines():
                if line.startswith("data: "):
                    state = json.loads(line.removeprefix("data: "))
                    yield state["case"] if case else state

    def interrupt(self):
        """Ctrl-C. Gives the exit status and the error output."""
        self.process.send_signal(signal.SIGINT)
        _, said = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, said


@contextmanager
def running(project, *words, **environment):
    command = [sys.executable, "-m", "casewright", "serve", "--no-open", "--port=0", *words]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=project, env=os.environ | environment, **pipes) as process:
        try:
            studio = Studio(process)
            with studio.client:
                yield studio
            if process.poll() is None:
                ending = studio.interrupt()
                assert ending == (0, ""), ending
        finally:
            process.kill()


def until(states, condition):
    return next(state for state in states if condition(state))


def rules(state):
    return [problem["rule"] for stage in state["problems"] for problem in stage["shown"]]


def settled(states):
    """The state once the work that a save has started is done."""
    until(states, lambda state: state["busy"])
    return until(states, lambda state: not state["busy"])
