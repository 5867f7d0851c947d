"""Typesetting with our own and the author's fonts, and none of the system's."""

from functools import cache
from pathlib import Path
from typing import Any

from weasyprint.text.ffi import ffi, fontconfig, gobject, pangoft2
from weasyprint.text.fonts import FontConfiguration

FOLDER = Path(__file__).parent.parent / "fonts"

# What WeasyPrint does not declare, for this module and for `embedding`.
ffi.cdef(
    """
    FcConfig * FcConfigCreate (void);
    hb_blob_t * hb_blob_create (const char *, unsigned int, int, void *, void *);
    hb_face_t * hb_face_create (hb_blob_t *, unsigned int);
    void hb_set_add (hb_set_t *, hb_codepoint_t);
    """,
    override=True,
)

_GENERIC = {"serif": "PT Serif", "sans-serif": "PT Sans", "monospace": "PT Mono"}
_ALIASES = "".join(
    f'<alias binding="same"><family>{generic}</family><prefer><family>{ours}</family></prefer>'
    "</alias>"
    for generic, ours in _GENERIC.items()
)
_LAST_RESORT = (
    '<match target="pattern"><edit name="family" mode="append_last">'
    "<string>PT Sans</string></edit></match>"
)


@cache
def bundled_files() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in sorted(FOLDER.glob("*.ttf"))}


class OwnFonts(FontConfiguration):  # type: ignore[misc]
    def __init__(self, scratch: Path) -> None:
        self._config = ffi.gc(fontconfig.FcConfigCreate(), fontconfig.FcConfigDestroy)
        rules = f"<fontconfig>{_ALIASES}{_LAST_RESORT}</fontconfig>"
        fontconfig.FcConfigParseAndLoadFromMemory(self._config, rules.encode(), True)
        for file in sorted(FOLDER.glob("*.ttf")):
            fontconfig.FcConfigAppFontAddFile(self._config, bytes(file))
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        self._map = ffi.cast("PangoFcFontMap *", self.font_map)
        pangoft2.pango_fc_font_map_set_config(self._map, self._config)
        self._folder = scratch
        self.strut_layouts: dict[Any, Any] = {}
        self.font_features: dict[Any, Any] = {}

    def add_file(self, name: str, content: bytes) -> bool:
        """False if it is no TrueType or OpenType font."""
        if content[:4] not in (b"\0\1\0\0", b"OTTO", b"true", b"ttcf"):
            return False
        file = self._folder / name
        file.write_bytes(content)
        added = fontconfig.FcConfigAppFontAddFile(self._config, bytes(file))
        pangoft2.pango_fc_font_map_config_changed(self._map)
        return bool(added)
