import pytest

from tests.support.cases import deck
from tests.support.pdf import print_case


@pytest.fixture
def one_card(tmp_path):
    """Prints just the first card of a deck, changed as given, with files from `tmp_path`."""

    def run(design=None, memo=None, project=None, **changes):
        data = deck()
        data["cards"][0] |= changes
        data["design"] = design
        return print_case(
            data, tmp_path, "cards.pdf", memo, project=project, layout="single", cards=("1",)
        )

    return run
