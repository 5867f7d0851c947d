"""The interface of the cache, which keeps stages from knowing where it is stored."""

from typing import Protocol


class Memo(Protocol):
    """A key must spell out every input of the work but Casewright's and its libraries' versions."""

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes) -> None: ...


class NoMemo:
    """Remembers nothing, for `--no-cache`."""

    def get(self, key: str) -> bytes | None:
        return None

    def put(self, key: str, value: bytes) -> None:
        return None
