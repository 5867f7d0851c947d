"""The cache on disk. Entries are signed, so a damaged or foreign one is simply a miss."""

import contextlib
import hashlib
import hmac
import os
import time
from pathlib import Path

from platformdirs import user_cache_path

from casewright.atomic import write_atomically
from casewright.cache.fingerprint import code_fingerprint
from casewright.cache.memo import Memo, NoMemo

LARGEST_CACHE = 512 * 1024 * 1024
_SIGNATURE_SIZE = 32
_SECONDS_BETWEEN_SWEEPS = 24 * 60 * 60


def open_memo(enabled: bool) -> Memo:
    """Opens the cache on disk, or does without one if it is off or cannot be used."""
    if enabled:
        with contextlib.suppress(OSError):
            chosen = os.environ.get("CASEWRIGHT_CACHE_DIR")
            return Store(Path(chosen).absolute() if chosen else user_cache_path("casewright"))
    return NoMemo()


class Store:
    def __init__(self, folder: Path) -> None:
        self._entries = folder / "entries"
        self._entries.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._secret = _secret(folder / "secret") + code_fingerprint()
        self._sweep_now_and_then(folder / "swept")

    def get(self, key: str) -> bytes | None:
        file = self._file(key)
        try:
            stored = file.read_bytes()
        except OSError:
            return None
        signature, value = stored[:_SIGNATURE_SIZE], stored[_SIGNATURE_SIZE:]
        return value if hmac.compare_digest(signature, self._sign(file, value)) else None

    def put(self, key: str, value: bytes) -> None:
        file = self._file(key)
        with contextlib.suppress(OSError):
            write_atomically(file, self._sign(file, value) + value)

    def _file(self, key: str) -> Path:
        digest = hmac.digest(self._secret, key.encode(errors="surrogatepass"), hashlib.sha256)
        return self._entries / f"{digest.hex()}.entry"

    def _sign(self, file: Path, value: bytes) -> bytes:
        return hmac.digest(self._secret, file.name.encode() + value, hashlib.sha256)

    def _sweep_now_and_then(self, stamp: Path) -> None:
        if stamp.exists() and time.time() - stamp.stat().st_mtime < _SECONDS_BETWEEN_SWEEPS:
            return
        write_atomically(stamp, b"")
        # Another process may be sweeping too.
        with contextlib.suppress(OSError):
            entries = [(file.stat(), file) for file in self._entries.glob("*.entry")]
            size = 0
            for status, file in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                size += status.st_size
                if size > LARGEST_CACHE:
                    file.unlink()


def _secret(file: Path) -> bytes:
    """Random bytes, bound to this very file.

    Neither git nor an archive can choose a file's inode and change time. So a cache that is
    copied or committed along with its secret still fails every signature.
    """
    if file.is_symlink() or not file.is_file():
        write_atomically(file, os.urandom(32))
    with file.open("rb") as opened:
        status = os.fstat(opened.fileno())
        return opened.read(32) + f"{status.st_ino} {status.st_ctime_ns}".encode()
