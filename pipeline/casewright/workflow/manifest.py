"""The manifest of an output folder, which says which of its files are ours."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

MANIFEST = "manifest.json"


def file_digest(file: Path) -> str | None:
    try:
        return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else None
    except (OSError, ValueError):
        return None


def manifest_bytes(name: str, digests: Mapping[str, str]) -> bytes:
    files = [{"path": path, "sha256": digest} for path, digest in sorted(digests.items())]
    text = json.dumps({"format": 1, "name": name, "files": files}, ensure_ascii=False, indent=1)
    return (text + "\n").encode()


def read_manifest(folder: Path) -> dict[str, str] | None:
    """Give the digests of the listed files inside the folder, or None if no manifest is ours."""
    try:
        data = json.loads((folder / MANIFEST).read_bytes())
        if data["format"] != 1 or not isinstance(data["name"], str):
            return None
        return {
            each["path"]: str(each["sha256"])
            for each in data["files"]
            if (folder / each["path"]).resolve().is_relative_to(folder.resolve())
        }
    except (OSError, ValueError, KeyError, TypeError, RuntimeError):
        return None
