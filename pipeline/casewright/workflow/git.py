"""Asking git about a repository, without changing it."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from casewright.errors import CasewrightError


def repository_of(path: Path) -> Path | None:
    path = path.resolve()
    return next((above for above in (path, *path.parents) if (above / ".git").exists()), None)


def git(repository: Path, *words: str, index: Path | None = None) -> bytes:
    # A split index would put its shared part into the repository, also for a copy.
    options = ["--no-optional-locks", "-c", "core.splitIndex=false", "-C", str(repository)]
    variables = {**os.environ, "GIT_INDEX_FILE": str(index)} if index else None
    try:
        command = ["git", *options, *words]
        return subprocess.run(command, capture_output=True, check=True, env=variables).stdout
    except FileNotFoundError:
        raise CasewrightError("This needs git, which is not installed.") from None
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip()
        raise CasewrightError(f"git {words[0]} failed: {said}") from None


def branch_point(repository: Path, ref: str) -> str:
    """The commit at which the work tree's history left `ref`, as a pull request compares."""
    try:
        commit = git(repository, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except CasewrightError as error:
        raise CasewrightError(
            f"git does not know {ref}. Check the name; in CI, fetch the whole history. ({error})"
        ) from None
    try:
        return git(repository, "merge-base", commit.decode().strip(), "HEAD").decode().strip()
    except CasewrightError:
        # A shallow clone shows no common ancestor. Comparing with the ref itself finds more.
        return commit.decode().strip()


def changed_files(path: Path, ref: str, ignored: bool = False) -> set[Path]:
    """All that differs from `ref` in the repository of `path`, uncommitted and new files too.

    With `ignored`, so are the files and folders that git ignores, since nothing vouches for them.
    """
    repository = repository_of(path)
    if repository is None:
        raise CasewrightError(f"{path} is not in a git repository, so nothing can have changed.")
    base = branch_point(repository, ref)
    with tempfile.TemporaryDirectory(prefix="casewright-") as scratch:
        # `git diff` refreshes the index even without optional locks, so it gets a copy.
        index = Path(scratch, "index")
        real = os.fsdecode(git(repository, "rev-parse", "--git-path", "index").rstrip(b"\r\n"))
        if (repository / real).is_file():
            shutil.copy2(repository / real, index)
        options = ("--name-only", "--no-renames", "--ignore-submodules=none", "-z")
        names = git(repository, "diff", *options, base, "--", index=index)
    others = ("--directory", "--no-empty-directory") if ignored else ("--exclude-standard",)
    names += git(repository, "ls-files", "--others", *others, "-z")
    return {repository / os.fsdecode(name) for name in names.split(b"\0") if name}
