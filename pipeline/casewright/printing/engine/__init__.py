"""Everything that touches WeasyPrint. Call `load` before importing a module from here."""

import contextlib
import io
import sys
import warnings

from casewright.printing.printed import PdfEngineMissing

_INSTALL = {
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-x86_64-pango  (in an MSYS2 shell)",
}
_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


def load() -> None:
    """Raises PdfEngineMissing."""
    if "weasyprint" in sys.modules:
        return
    try:
        # It prints advice of its own when Pango is absent, and warns of a system without fonts.
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            import weasyprint  # noqa: F401
    except OSError as error:
        command = _INSTALL.get(sys.platform, _DEBIAN)
        raise PdfEngineMissing(
            f"Printing needs the Pango library, which is not installed. Install it with: {command}"
        ) from error
