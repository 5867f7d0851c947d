"""Git LFS pointers: the few lines that stand in for a large file until it is fetched."""

import re

_POINTER = re.compile(
    rb"version https://git-lfs\.github\.com/spec/v1\r?\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\r?\n"
)


def lfs_object_id(content: bytes) -> str | None:
    """Give the SHA-256 of the file that this pointer stands for, or None if it is no pointer."""
    match = _POINTER.match(content)
    return match[1].decode() if match else None
