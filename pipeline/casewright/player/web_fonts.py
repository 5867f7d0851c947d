"""Embeds a family in the page, cut down to the characters that the page can show."""

import base64
import io
from collections.abc import Sequence
from functools import lru_cache

from fontTools import subset
from fontTools.ttLib import TTFont

from casewright.looks.faces import faces_in

# Outlines, measures, kerning and the axes of a variable font.
_TABLES = (
    *("cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "glyf", "loca"),
    *("CFF ", "CFF2", "GPOS", "GDEF", "kern", "fvar", "gvar", "avar", "HVAR", "STAT"),
)


def font_faces(name: str, files: Sequence[bytes], text: str, bold: bool, italic: bool) -> str:
    """Returns `@font-face` rules for one file of each style. Browsers make up bold italic."""
    letters = "".join(set(text))
    characters = frozenset(letters + letters.upper() + letters.lower())
    styles: dict[tuple[str, str], bytes] = {}
    for content in files:
        faces = faces_in(content)
        slanted = all(face.italic for face in faces)
        weights = {face.bold for face in faces}
        weight = "100 900" if len(weights) > 1 else "700" if True in weights else "400"
        if weight == "700" and (slanted or (not bold and len(files) > 1)):
            continue
        if italic or not slanted:
            styles.setdefault((weight, "italic" if slanted else "normal"), content)
    return "".join(
        f'@font-face{{font-family:"{name}";font-weight:{weight};font-style:{style};'
        f"src:url(data:font/woff;base64,{data})}}\n"
        for (weight, style), content in styles.items()
        if (data := _cut_down(content, characters))
    )


@lru_cache(maxsize=16)
def _cut_down(content: bytes, characters: frozenset[str]) -> str | None:
    # The names stay, since they hold the font's copyright and licence.
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=[0, 1, 2, 13, 14])
    file = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(content), fontNumber=0, recalcTimestamp=False, lazy=True)
        options.drop_tables = [tag.strip() for tag in font.reader.tables if tag not in _TABLES]
        subsetter = subset.Subsetter(options)
        subsetter.populate(text="".join(sorted(characters)))
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(file)
    except Exception:
        # fontTools raises errors of many types for a damaged file. The browser's font stands in.
        return None
    return base64.b64encode(file.getvalue()).decode()
