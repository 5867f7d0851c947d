"""A limit on search that counts work, so that a verdict does not depend on the machine."""

DEFAULT_BUDGET = 5_000_000


class OutOfBudget(Exception):
    """The search must stop without an answer."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfBudget
