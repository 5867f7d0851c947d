"""Writing into an output folder without losing a file that is not ours."""

import contextlib
import hashlib
import os
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from casewright.atomic import PARTIAL, write_together
from casewright.errors import CasewrightError
from casewright.workflow.manifest import MANIFEST, file_digest, manifest_bytes, read_manifest
from casewright.workflow.readers import Readers
from casewright.workflow.signatures import is_signed

# Files that are out of date once the other is written without them.
_VARIANT_OF = {"bundle.spoiler-free.json": "bundle.json"}
# What a case has no use for, as long as it is still as we wrote it.
_PRODUCTS = (".pdf", ".json", "play.html")
# Only the manifest of a sheet export lists this file.
CASE_COPY = "case.yaml"
_ELSEWHERE = "choose another folder with --out"


class OutputRefused(CasewrightError):
    """Nothing was written, because a file in the way is not ours, or the system forbids it."""


def write_files(
    out: Path, name: str, files: Mapping[str, bytes], readers: Readers | None = None
) -> list[Path]:
    """Write files that have no manifest into `out/name`, all or nothing."""
    paths = {out / name / each: content for each, content in files.items()}
    _refuse_obstacles(out, paths)
    replaced = _replaced(paths)
    _refuse_sources((readers or Readers()).of(replaced))
    for file in (each for each in replaced if not is_signed(each)):
        raise OutputRefused(
            f"{file} does not come from Casewright, so nothing was replaced. "
            f"Move it away, or {_ELSEWHERE}."
        )
    _write(paths)
    return list(paths)


def write_outputs(
    out: Path,
    name: str,
    files: Mapping[str, bytes],
    whole: bool,
    readers: Readers | None = None,
    force: bool | None = None,
) -> dict[str, str]:
    """Write a build or an export with its manifest, all or nothing, and return their digests.

    A file is replaced only if it is as the last manifest says, or with `force`, which is None
    for a command that has no such flag. A `whole` output also removes the unchanged files that
    it no longer makes. A file that a case reads is never replaced or removed.
    """
    folder = out / name
    digests = {each: hashlib.sha256(content).hexdigest() for each, content in files.items()}
    _refuse_obstacles(out, [folder / each for each in (*files, MANIFEST)])
    with _alone_in(folder):
        listed = read_manifest(folder)
        # An exported copy of a case is the author's to work on. Only another copy may replace it.
        if listed and CASE_COPY in listed and CASE_COPY not in files:
            listed = None
        ours = {e: was for e, was in (listed or {}).items() if file_digest(folder / e) == was}
        earlier = {each: digest for each, digest in ours.items() if each not in files}
        stale = [each for each in earlier if whole or _VARIANT_OF.get(each) in files]
        kept = {each: digest for each, digest in earlier.items() if each not in stale}
        manifest = manifest_bytes(name, kept | digests)
        paths = {folder / each: content for each, content in {**files, MANIFEST: manifest}.items()}

        replaced = _replaced(paths)
        unedited = {folder / each for each in ([] if listed is None else [*ours, MANIFEST])}
        products = {file for file in unedited if file.name.endswith(_PRODUCTS)}
        read = (readers or Readers()).of([*replaced, *(folder / each for each in stale)], products)
        _refuse_sources({file: case for file, case in read.items() if file in paths})
        if not force and (foreign := [file for file in replaced if file not in unedited]):
            edited = {folder / each for each in listed or ()}
            raise OutputRefused(_not_ours(foreign, edited, can_force=force is not None))
        _write(paths)
        for file in {folder / each for each in stale}.difference(read):
            # The new output is complete, also if an old file is open and has to stay.
            with contextlib.suppress(OSError):
                file.unlink()
    return digests | {MANIFEST: hashlib.sha256(manifest).hexdigest()}


def _replaced(paths: Mapping[Path, bytes]) -> list[Path]:
    """List the files that exist with another content."""
    return [
        file
        for file, content in paths.items()
        if os.path.lexists(file)
        if file.is_symlink() or file_digest(file) != hashlib.sha256(content).hexdigest()
    ]


def _refuse_obstacles(out: Path, files: Iterable[Path]) -> None:
    for file in files:
        if not Path(os.path.realpath(file.parent)).is_relative_to(os.path.realpath(out)):
            raise OutputRefused(f"{file.parent} is a link that leads out of {out}. Remove it.")
        above = next(filter(os.path.lexists, file.parents), out)
        if not above.is_dir():
            problem = f"Cannot write into {above}: it is a file, not a folder."
        elif os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises on an overlong name)
            problem = f"Cannot write to {file}: it is a folder, not a file."
        else:
            continue
        raise OutputRefused(f"{problem} Nothing was replaced. Move it away, or {_ELSEWHERE}.")


def _refuse_sources(read: Mapping[Path, Path]) -> None:
    for file, case in read.items():
        role = "is a case" if file.resolve() == case else f"is used by {case}"
        raise OutputRefused(
            f"{file} {role}, so nothing in its folder was replaced. {_ELSEWHERE.capitalize()}."
        )


def _not_ours(files: list[Path], edited: Collection[Path], can_force: bool) -> str:
    first, *others = files
    command = "a build" if can_force else "an export"
    why = "was edited" if first in edited else f"does not come from {command}"
    names = ", ".join(file.name for file in others[:5]) + ", ..." * (len(others) > 5)
    more = f" Also in the way: {names}." if others else ""
    them = "them" if others else "it"
    advice = f"Move {them} away, {_ELSEWHERE}, or add --force to replace {them}."
    if not can_force:
        advice = "Move the folder away, or choose another with --out."
    return f"{first} {why}, so nothing in its folder was replaced.{more} {advice}"


def _write(paths: Mapping[Path, bytes]) -> None:
    try:
        write_together(paths)
    except OSError as error:
        raise OutputRefused(
            f"Cannot write to {error.filename}: {error.strerror or error}. Nothing was replaced. "
            f"Close the file if it is open, or {_ELSEWHERE}."
        ) from None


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
