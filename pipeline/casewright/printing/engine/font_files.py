"""Our font files, and how fontconfig is told of them and of the author's."""

import ctypes
import locale
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from casewright.looks.fonts import FOLDER
from casewright.printing.printed import PdfEngineMissing

GENERIC_FAMILIES = {"serif": "PT Serif", "sans-serif": "PT Sans", "monospace": "PT Mono"}
LAST_RESORT = "PT Sans"

_LONGEST_WINDOWS_PATH = 32_768


@cache
def bundled_files() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in sorted(FOLDER.glob("*.ttf"))}


def fontconfig_rules(**folders: list[Path]) -> str:
    """Returns a configuration without the system's fonts. Keywords are `dir` and `cachedir`."""
    places = "".join(
        f"<{tag}>{escape(str(path))}</{tag}>" for tag, paths in folders.items() for path in paths
    )
    aliases = "".join(
        f'<alias binding="same"><family>{generic}</family><prefer><family>{ours}</family></prefer>'
        "</alias>"
        for generic, ours in GENERIC_FAMILIES.items()
    )
    last_resort = (
        '<match target="pattern"><edit name="family" mode="append_last" binding="strong">'
        f"<string>{LAST_RESORT}</string></edit></match>"
    )
    return f"<fontconfig>{places}{aliases}{last_resort}</fontconfig>"


def register_fonts(add_file: Callable[[bytes], object], folder: Path) -> None:
    """Passes our fonts, and then those in the temporary `folder`, to fontconfig's `add_file`.

    Raises PdfEngineMissing, since Pango would crash without a font.
    """

    def added(file: Path) -> bool:
        path = _native_path(file)
        return path is not None and bool(add_file(path))

    files = sorted(folder.iterdir())
    for name, content in bundled_files().items():
        if not added(FOLDER / name):
            (folder / name).write_bytes(content)
            files.append(folder / name)
    if not all(map(added, files)):
        raise PdfEngineMissing(
            f"The Pango library cannot open fonts in {folder.parent}. Set the environment variable "
            f"{'TMP' if sys.platform == 'win32' else 'TMPDIR'} to a folder whose path has only the "
            "letters A to Z, and try again."
        )


def _native_path(file: Path) -> bytes | None:
    """On Windows, fontconfig reads a path in the ANSI code page, which lacks most letters."""
    if sys.platform != "win32":
        return bytes(file)
    for name in (str(file), _short_path(file)):
        with suppress(UnicodeEncodeError):
            return name.encode(locale.getencoding())
    return None


def _short_path(file: Path) -> str:
    """Returns the path in the old 8.3 names of Windows, if the drive keeps them."""
    windows, short = getattr(ctypes, "windll"), ctypes.create_unicode_buffer(_LONGEST_WINDOWS_PATH)  # noqa: B009
    found = windows.kernel32.GetShortPathNameW(str(file), short, len(short))
    return short.value if found else str(file)
