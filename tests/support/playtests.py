"""Edits of the kind that an author makes between two playtests."""

_NAMING = ("number", "card", "arrows", "requires", "evidence")


def renumbered_deck(value, key=""):
    """The same deck, with card N called 20 - N."""
    if isinstance(value, dict):
        return {at: renumbered_deck(each, at) for at, each in value.items()}
    if isinstance(value, list):
        return [renumbered_deck(each, key) for each in value]
    return 20 - value if key in _NAMING else value
