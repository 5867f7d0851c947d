import pytest

from tests.support.cases import deck
from tests.support.pdf import DictMemo, print_case

# Saves drawing the same back in every test.
SHARED_MEMO = DictMemo()


@pytest.fixture
def one_card(tmp_path):
    """Prints just the first card of a deck, changed as given, with files from `tmp_path`."""

    def run(design=None, memo=None, project=None, **changes):
        memo = SHARED_MEMO if memo is None else memo
        data = deck()
        data["cards"][0] |= changes
        data["design"] = design
        return print_case(
            data, tmp_path, "cards.pdf", memo, project=project, layout="single", cards=("1",)
        )

    return run
