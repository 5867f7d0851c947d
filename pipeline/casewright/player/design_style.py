"""A design's tokens as CSS for the player: its colours, its fonts and its pictures."""

import base64
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from casewright.cache.memo import Memo
from casewright.looks.tokens import Tokens, tokens_of
from casewright.model.design import Design
from casewright.player.case_fonts import CaseFonts
from casewright.source.images import probe_content
from casewright.source.pictures import ON_SCREEN, Target, prepare_picture
from casewright.source.project import FileRefused, Project

_SMALL = Target((480, 240))
_ROLES = ("title", "heading", "body", "label", "typed")
# An author's symbol may be of any colour, so it gets a white ground.
_CHIP = "border-radius:15%;background:#fff center/contain no-repeat;"


@dataclass(frozen=True)
class PlayerDesign:
    design: Design
    # The folder of the game's tokens.
    game: Path
    project: Project

    @cached_property
    def tokens(self) -> Tokens:
        return tokens_of(self.design, self.game, self.project)

    def fonts(self, memo: Memo) -> CaseFonts:
        families = {each for role in self.tokens.fonts.values() for each in role}
        return CaseFonts(self.design.fonts, families, self.project, memo)

    def style(self, text: str, fonts: CaseFonts) -> str:
        """`text` holds every character that the page may show."""
        colours = "".join(f"--look-{name}:{value};" for name, value in self.tokens.colours.items())
        return f":root{{{colours}}}\n{self._font_rules(text, fonts)}{self._picture_rules(fonts)}"

    def _font_rules(self, text: str, fonts: CaseFonts) -> str:
        """A role that is set as in the classic look keeps the device's own font."""
        tokens, usual = self.tokens, tokens_of(None, self.game, self.project).fonts
        chosen = {
            role: tokens.fonts[role][0] for role in _ROLES if tokens.fonts[role] != usual[role]
        }
        if not chosen:
            return ""
        # Our own names keep the author's out of the CSS.
        names = {family: f"look-{role}" for role, family in chosen.items()}
        faces = (
            fonts.for_page(name, family, text, italic=family == chosen.get("body"))
            for family, name in names.items()
        )
        roles = (f'--{role}-font:"{names[each]}",system-ui;' for role, each in chosen.items())
        return f"{''.join(faces)}:root{{{''.join(roles)}}}\n"

    def _picture_rules(self, fonts: CaseFonts) -> str:
        tokens = self.tokens
        rules = [
            (tokens.logo, _SMALL, '.cover>h2::before{content:"";'),
            (tokens.cover, ON_SCREEN, '.cover::after{content:"";'),
            *(
                (path, _SMALL, f":root .symbol.{name}{{fill:none;stroke:none;{_CHIP}")
                for name, path in tokens.symbols.items()
            ),
        ]
        return "".join(
            f"{start}background-image:url({url})}}\n"
            for path, target, start in rules
            if path and (url := self._data_url(path, target, fonts))
        )

    def _data_url(self, path: str, target: Target, fonts: CaseFonts) -> str | None:
        try:
            content = prepare_picture(self.project.read(path), target).content
            media_type = probe_content(content, path).media_type
        except FileRefused:
            return None  # Loading has reported it.
        return f"data:{media_type};base64,{base64.b64encode(fonts.in_picture(content)).decode()}"
