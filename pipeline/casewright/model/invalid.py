"""How a field refuses a value."""

from casewright.diagnostics import KeyPath


class Invalid(ValueError):
    """A value of the wrong form. `at` leads from the field to the part that is wrong."""

    def __init__(self, message: str, hint: str, at: KeyPath = ()) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.at = at


class InvalidPrefix(Invalid):
    """A refused value that others start with, as addresses do with their district's letter.

    Those others are refused for the same reason, and get no message of their own.
    """


class NeedsKey(Invalid):
    """An entry lacks all of `keys`. That is not reported if one is there, but unreadable."""

    def __init__(self, message: str, hint: str, keys: tuple[str, ...]) -> None:
        super().__init__(message, hint)
        self.keys = keys
