"""`make docs`: take the manual's screenshot of the studio, on a card that spoils nothing."""

import shutil
import tempfile
from pathlib import Path

from benchmarks.studio import studio_page

ROOT = Path(__file__).parent.parent

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        case = Path(shutil.copytree(ROOT / "cases/the-rhubarb-train", Path(folder, "case")))
        with studio_page(case, "/write/cards/1") as page:
            page.set_viewport_size({"width": 1440, "height": 900})
            page.screenshot(path=ROOT / "docs/images/studio.png")
