import gc
import os

import pytest


def pytest_collection_finish():
    # With its usual settings, the collector spends a tenth of the run on what was imported.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    """No test reads or fills the user's cache, or writes to a real job summary."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("CASEWRIGHT_CACHE_DIR", str(folder))
    monkeypatch.setenv("CASEWRIGHT_DEBUG", "1")
    for name in ("GITHUB_STEP_SUMMARY", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def shared_cache(private_cache, tmp_path_factory, monkeypatch):
    """One cache for many tests, which so lay out the same page once. Their cases stay apart."""
    own = tmp_path_factory.getbasetemp()
    of_this_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    monkeypatch.setenv("CASEWRIGHT_CACHE_DIR", str(of_this_run / "shared"))


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, which is also the current folder."""
    root = tmp_path / "project"
    root.mkdir()
    (root / "casewright.toml").touch()
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process. Gives its status, output and error output."""
    from casewright.cli import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
