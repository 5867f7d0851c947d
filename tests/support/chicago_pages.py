"""Prints Chicago cases and reads the pages back. Lengths are millimetres from the top left."""

from pathlib import Path

import pypdfium2

from casewright.games.registry import game_for
from casewright.printing.options import PrintOptions
from casewright.printing.render import render
from casewright.source.project import Project
from tests.support.cases import model
from tests.support.pdf import SHARED_MEMO

MM = 25.4 / 72


def squeezed(text):
    """Only letters and digits, so that line breaks, hyphens and capitals do not matter."""
    return "".join(filter(str.isalnum, text)).casefold()


def numbered_words(stem, count):
    """Prose in which every word is different, so that none can be lost unnoticed."""
    words = [f"{stem}{number}x" for number in range(count)]
    return "\n\n".join(" ".join(words[start : start + 40]) for start in range(0, count, 40))


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (side * MM for side in page.get_size())
        self._text = page.get_textpage()
        self.text = self._text.get_text_range()
        self.words = self.text.split()

    def __contains__(self, text):
        return squeezed(text) in squeezed(self.text)

    def places(self, words):
        """The middle of each place where these words stand."""
        search, found = self._text.search(words, match_case=True, match_whole_word=True), []
        while hit := search.get_next():
            first, last = (self._text.get_charbox(i) for i in (hit[0], hit[0] + hit[1] - 1))
            x = (first[0] + first[2] + last[0] + last[2]) / 4
            found.append((x * MM, self.height - (first[1] + first[3]) / 2 * MM))
        return found

    def picture(self):
        """One pixel is a tenth of a millimetre."""
        return self.page.render(scale=10 * MM).to_pil().convert("RGB")


class Pdf(list):
    def __init__(self, content):
        self.document = pypdfium2.PdfDocument(content)
        super().__init__(Page(page) for page in self.document)

    def pages_with(self, text):
        """Counted from 1, so that odd pages lie on the right."""
        return [number for number, page in enumerate(self, 1) if text in page]

    def lacks(self, text):
        everything = squeezed("".join(page.text for page in self))
        return [word for word in text.split() if squeezed(word) not in everything]

    @property
    def bookmarks(self):
        return [mark.get_title() for mark in self.document.get_toc()]


def printables(data, **options):
    case = model(data)
    return game_for(case.kind).printables(case, PrintOptions(**options))


def printed(data, *names, root=Path(__file__).parent, **options):
    """The named PDFs by their stems. Printing them must find no fault."""
    chosen = [each for each in printables(data, **options) if Path(each.name).stem in names]
    result = render(model(data), chosen, PrintOptions(**options), Project(root), SHARED_MEMO)
    assert result.findings == []
    return {Path(name).stem: Pdf(content) for name, content in result.files.items()}
