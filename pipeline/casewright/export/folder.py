"""Writing an export into a folder in which somebody may have worked since."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

from casewright.errors import CasewrightError
from casewright.workflow.outputs import MANIFEST, file_digest, write_outputs


class WouldOverwrite(CasewrightError):
    def __init__(self, file: Path) -> None:
        super().__init__(
            f"{file} was edited, or does not come from an export, so nothing in its folder was "
            "replaced. Move the folder away, or choose another with --out."
        )


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces only files that are still as an earlier export wrote them."""
    ours = _written_before(folder)
    for name, content in files.items():
        harmless = (hashlib.sha256(content).hexdigest(), (ours or {}).get(name, ""))
        if os.path.lexists(folder / name) and file_digest(folder / name) not in harmless:
            raise WouldOverwrite(folder / name)
    if ours is None:
        raise WouldOverwrite(folder / MANIFEST)
    write_outputs(folder.parent, folder.name, files, whole=True)


def _written_before(folder: Path) -> dict[str, str] | None:
    """None if the manifest is not one of ours."""
    if not os.path.lexists(folder / MANIFEST):
        return {}
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {each["path"]: str(each["sha256"]) for each in listed}
    except (OSError, ValueError, KeyError, TypeError):
        return None
