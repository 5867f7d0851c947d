"""A case's fonts for the player's page and its drawings. Subsetting is slow, so it is cached."""

import hashlib
import re
import string
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property

from casewright.cache.memo import Memo
from casewright.looks.fonts import FOLDER, OURS, Families, our_files
from casewright.source.images import is_svg
from casewright.source.project import FileRefused, Project

_HAS_TEXT = re.compile(rb"<(?:\w+:)?(?:text|foreignObject)\b")
_BOLD = re.compile(rb"bold|font-weight\W+[6-9]00|<(?:b|strong)[\s>]")
_ITALIC = re.compile(rb"italic|oblique|<(?:i|em)[\s>]")


class CaseFonts:
    def __init__(
        self, paths: Sequence[str], in_design: Collection[str], project: Project, memo: Memo
    ) -> None:
        """`paths` are the author's font files, and `in_design` the families of the design."""
        self._paths, self._in_design, self._project, self._memo = paths, in_design, project, memo

    def for_page(self, name: str, family: str, text: str, italic: bool) -> str:
        """Returns `@font-face` rules for this text, and for the ASCII that players may type."""
        letters = "".join(sorted({*text, *string.printable}))

        def faces() -> bytes:
            return self._faces(name, family, letters, True, italic).encode()

        return self._remembered((name, family, letters, italic), faces).decode()

    def in_picture(self, content: bytes) -> bytes:
        """Returns a drawing with the fonts that it prints in, unless it brings its own."""
        if not is_svg(content) or not _HAS_TEXT.search(content) or b"@font-face" in content:
            return content

        def drawing() -> bytes:
            from casewright.source.pictures.svg import with_printed_fonts

            styles = bool(_BOLD.search(content)), bool(_ITALIC.search(content))
            return with_printed_fonts(
                content,
                self._printable,
                lambda name, family, text: self._faces(name, family, text, *styles),
            )

        return self._remembered((_digest(content), sorted(self._in_design)), drawing)

    def _printable(self, name: str) -> str | None:
        """Our extra families print only in a design that uses them."""
        family = self._families.find(name)
        is_extra = family in OURS and our_files(family)[0].parent != FOLDER
        return None if is_extra and family not in self._in_design else family

    def _faces(self, name: str, family: str, text: str, bold: bool, italic: bool) -> str:
        from casewright.player.web_fonts import font_faces

        return font_faces(name, self._families.files(family), text, bold, italic)

    def _remembered(self, inputs: object, make: Callable[[], bytes]) -> bytes:
        key = f"player fonts {_digest(ascii((inputs, self._file_digests)).encode())}"
        if (content := self._memo.get(key)) is None:
            self._memo.put(key, content := make())
        return content

    @cached_property
    def _families(self) -> Families:
        return Families(self._paths, self._project)

    @cached_property
    def _file_digests(self) -> list[tuple[str, str]]:
        digests = []
        for path in self._paths:
            # A file that cannot be read is reported as `bad-design`.
            with suppress(FileRefused):
                digests.append((path, _digest(self._project.read(path))))
        return digests


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
