"""A case's output folder, and the manifest that says which of its files are ours."""

import contextlib
import hashlib
import json
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from casewright.atomic import PARTIAL, write_together
from casewright.errors import CasewrightError

MANIFEST = "manifest.json"
# Files that are out of date once the other is written without them.
_VARIANT_OF = {"bundle.spoiler-free.json": "bundle.json"}


def file_digest(file: Path) -> str | None:
    try:
        return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else None
    except (OSError, ValueError):
        return None


def write_files(out: Path, name: str, files: Mapping[str, bytes]) -> list[Path]:
    """Write into `out/name`, all or nothing, and never through a link that leads elsewhere."""
    folder = out / name
    paths = {folder / each: content for each, content in files.items()}
    for path in paths:
        if not path.parent.resolve().is_relative_to(out.resolve()):
            raise CasewrightError(f"{path.parent} is a link that leads out of {out}. Remove it.")
    try:
        write_together(paths)
    except OSError as error:
        reason = error.strerror or error
        raise CasewrightError(
            f"Cannot write to {folder}: {reason}. Close any of its files that are open, "
            "or choose another folder with --out."
        ) from None
    return list(paths)


def write_outputs(out: Path, name: str, files: Mapping[str, bytes], whole: bool) -> dict[str, str]:
    """Write a build and its manifest, and return their digests.

    A `whole` build also removes the files of earlier builds that it no longer makes, unless
    someone has changed them since.
    """
    folder = out / name
    digests = {each: hashlib.sha256(content).hexdigest() for each, content in files.items()}
    with _alone_in(folder):
        earlier = {each: digest for each, digest in _listed(folder) if each not in files}
        stale = [each for each in earlier if whole or _VARIANT_OF.get(each) in files]
        kept = {each: digest for each, digest in earlier.items() if each not in stale}
        manifest = _manifest(name, kept | digests)
        write_files(out, name, {**files, MANIFEST: manifest})
        for each in stale:
            (folder / each).unlink(missing_ok=True)
    return digests | {MANIFEST: hashlib.sha256(manifest).hexdigest()}


def _manifest(name: str, digests: Mapping[str, str]) -> bytes:
    files = [{"path": path, "sha256": digest} for path, digest in sorted(digests.items())]
    text = json.dumps({"format": 1, "name": name, "files": files}, ensure_ascii=False, indent=1)
    return (text + "\n").encode()


def _listed(folder: Path) -> list[tuple[str, str]]:
    """The files of the last manifest that are inside the folder and still as we wrote them."""
    try:
        files = json.loads((folder / MANIFEST).read_bytes())["files"]
        return [
            (each["path"], each["sha256"])
            for each in files
            if (folder / each["path"]).resolve().is_relative_to(folder.resolve())
            and each["sha256"] is not None
            and file_digest(folder / each["path"]) == each["sha256"]
        ]
    except (OSError, ValueError, KeyError, TypeError, RuntimeError):
        return []


@contextlib.contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Let two builds of one case take turns, and clear away what a killed one left."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            # Where the folder cannot be made or locked, writing reports it or does without.
            with contextlib.suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
                for partial in folder.glob(f".*{PARTIAL}"):
                    partial.unlink()
        yield
