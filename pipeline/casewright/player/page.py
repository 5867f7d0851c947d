"""Puts the shell, one game's player and one bundle together as a single offline page."""

import base64
import hashlib
import html
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from casewright.cache.memo import Memo, NoMemo
from casewright.catalogue.catalogue import Catalogue
from casewright.model.identities import case_version, identities
from casewright.player.case_fonts import CaseFonts
from casewright.player.design_style import PlayerDesign
from casewright.player.linker import SHELL, link
from casewright.source.project import Project

_MEDIA_TYPES = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "svg": "image/svg+xml",
}
_PAGE = """<!doctype html>
<html lang="{language}" class="{classes}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<noscript><p class="notice">{needs_script}</p></noscript>
<div id="app"></div>
<p id="announcer" class="unseen" role="status"></p>
<script type="application/json" id="data">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def play_page(
    game_folder: Path,
    bundle: dict[str, Any],
    images: Mapping[str, bytes],
    catalogue: Catalogue,
    design: PlayerDesign | None = None,
    memo: Memo | None = None,
) -> str:
    """`game_folder` has the game's scripts and styles under player/."""
    memo = NoMemo() if memo is None else memo
    script, style, words = _fixed_parts(game_folder, catalogue, memo)
    fonts = design.fonts(memo) if design else CaseFonts((), (), Project(Path()), memo)
    data = {
        "bundle": bundle,
        "version": case_version(bundle),
        "identities": identities(bundle),
        "words": words,
        "images": {
            name: _data_url(name, fonts.in_picture(images[name])) for name in sorted(images)
        },
    }
    if design:
        style += design.style(json.dumps([bundle, words], ensure_ascii=False) + script, fonts)
    policy = (
        f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; "
        "img-src data:; font-src data:; base-uri 'none'; form-action 'none'"
    )
    return _PAGE.format(
        language=html.escape(bundle["language"]),
        classes=design.tokens.classes if design else "",
        policy=policy,
        title=html.escape(bundle["title"]),
        style=style,
        needs_script=html.escape(catalogue["player.needsScript"]),
        # With no "<" in it, nothing in the data can end its element.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
    )


def _fixed_parts(game_folder: Path, catalogue: Catalogue, memo: Memo) -> list[Any]:
    """Returns the script, the style and the words, which no edit of a case's entries changes."""
    key = f"player {game_folder} {catalogue!r}"
    if stored := memo.get(key):
        return list(json.loads(stored))
    parts = [*_script_and_style(game_folder / "player"), catalogue.player_words(game_folder)]
    memo.put(key, json.dumps(parts).encode())
    return parts


@cache
def _script_and_style(player: Path) -> tuple[str, str]:
    sheets = [file for folder in (SHELL, player) for file in sorted(folder.glob("*.css"))]
    return link(player / "main.js"), "\n".join(file.read_text("utf-8") for file in sheets)


def _data_url(name: str, content: bytes) -> str:
    media_type = _MEDIA_TYPES[name.rpartition(".")[2]]
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
