"""Python and the player read addresses alike."""

import json
from pathlib import Path

from casewright.games.chicago.addresses import as_address, in_districts
from casewright.games.registry import game_for
from casewright.player.linker import link
from tests.support.browser import bundled
from tests.support.cases import mission, model

pytest_plugins = ["tests.support.browser"]

VECTORS = json.loads(Path(__file__).with_name("address_vectors.json").read_text("utf-8"))
DISTRICTS, ADDRESSES = VECTORS["districts"], VECTORS["addresses"]


def test_python_reads_the_vectors():
    read = {typed: as_address(typed) for typed in ADDRESSES}
    mended = {typed: each and in_districts(each, DISTRICTS) for typed, each in read.items()}
    assert mended == ADDRESSES


def test_the_player_reads_the_vectors(chromium, tmp_path):
    script = game_for("chicago-mission").folder / "player/addresses.js"
    (tmp_path / "main.js").write_text(
        f'import {{ asAddress }} from "{script.as_posix()}";\nwindow.asAddress = asAddress;\n'
    )
    bundle, _ = bundled(model(mission()))
    bundle["city"]["districts"] = [{"letter": letter} for letter in DISTRICTS]
    with chromium.new_page() as page:
        data = json.dumps({"bundle": bundle})
        page.set_content(f'<script type="application/json" id="data">{data}</script>')
        page.add_script_tag(content=link(tmp_path / "main.js"))
        read = page.evaluate("(all) => all.map((typed) => asAddress(typed))", list(ADDRESSES))
    assert dict(zip(ADDRESSES, read, strict=True)) == ADDRESSES
