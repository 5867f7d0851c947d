"""A limit on search that counts work, so that a verdict does not depend on the machine."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

DEFAULT_BUDGET = 20_000_000
# For work that is bounded by the size of the case, and is no search.
UNLIMITED = 1 << 62
_FIRST_TURN = 50_000

Item = TypeVar("Item")


class OutOfBudget(Exception):
    """The search must stop without an answer."""


class Budget:
    """Steps left. A step is about one look at one lead or link."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfBudget

    @contextmanager
    def share(self, steps: int) -> Iterator["Budget"]:
        """A part of this budget. Running out of it ends only the `with` block."""
        granted = max(0, min(steps, self.left))
        part = Budget(granted)
        try:
            yield part
        except OutOfBudget:
            pass
        finally:
            self.left -= granted - part.left


def in_turns(questions: list[Item], settle: Callable[[Item, Budget], bool], budget: Budget) -> None:
    """Settle what can be settled, with growing shares, so that one hard question starves none."""
    steps = _FIRST_TURN
    while questions and budget.left > 0:
        still_open = []
        for question in questions:
            if budget.left <= 0:
                return
            settled = False
            with budget.share(steps) as part:
                settled = settle(question, part)
            if not settled:
                still_open.append(question)
        questions, steps = still_open, steps * 6


def side_budget(steps: int) -> Budget:
    """The verdict may take a whole budget. All else that is proved shares this on top."""
    return Budget(steps // 4)


def reasons_budget(steps: int) -> Budget:
    """Reasons and mends change no verdict, so they are not worth a long wait."""
    return Budget(steps // 25)
