"""Asking git about a repository, without changing it."""

import os
import subprocess
from pathlib import Path

from casewright.errors import CasewrightError


def repository_of(path: Path) -> Path | None:
    path = path.resolve()
    return next((above for above in (path, *path.parents) if (above / ".git").exists()), None)


def git(repository: Path, *words: str) -> bytes:
    try:
        command = ["git", "--no-optional-locks", "-C", str(repository), *words]
        return subprocess.run(command, capture_output=True, check=True).stdout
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


def changed_files(path: Path, ref: str) -> set[Path]:
    """All that differs from `ref` in the repository of `path`, uncommitted and new files too."""
    repository = repository_of(path)
    if repository is None:
        raise CasewrightError(f"{path} is not in a git repository, so nothing can have changed.")
    base = branch_point(repository, ref)
    names = git(repository, "diff", "--name-only", "--no-renames", "-z", base, "--")
    names += git(repository, "ls-files", "--others", "--exclude-standard", "-z")
    return {repository / os.fsdecode(name) for name in names.split(b"\0") if name}
