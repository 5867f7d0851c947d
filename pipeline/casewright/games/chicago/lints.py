"""The rules that only Chicago has."""

from casewright.diagnostics import Rule

AMBIGUOUS_REFERENCE = Rule(
    "ambiguous-reference", "error", "A linked name stands at several addresses."
)
ADDRESS_NOT_IN_DIRECTORY = Rule(
    "address-not-in-directory", "error", "An article's address has no entry in the directory."
)
ADDRESS_MISMATCH = Rule(
    "address-mismatch", "error", "The directory puts an article's `who` at another address."
)
ADDRESS_OFF_MAP = Rule("address-off-map", "error", "The map has no such district or house.")
FALSE_LEAD_LISTED = Rule("false-lead-listed", "error", "A false lead's name is in the directory.")
MISSING_ARTICLE = Rule(
    "missing-article", "warning", "A link or an expert leads to an address with no article."
)
UNUSED_NEWSPAPER = Rule("unused-newspaper", "warning", "Nobody is told to take this newspaper.")
UNLINKED_NAME = Rule("unlinked-name", "warning", "A directory name stands in prose without a link.")
EXPERT_SHARES_ADDRESS = Rule(
    "expert-shares-address", "warning", "Journalists cannot visit someone at an expert's address."
)
UNREACHABLE_RATING = Rule("unreachable-rating", "warning", "No player can score this rating.")
EMPTY_DIRECTORY = Rule("empty-directory", "warning", "The directory lists nobody.")
UNPLACED_HOUSE = Rule("unplaced-house", "warning", "Your own map lacks or hides an address.")
UNPLACED_NAME = Rule(
    "unplaced-name", "warning", "The map has no place for your name of a street, park or water."
)
REVEALING_SUPPLEMENT = Rule(
    "revealing-supplement", "warning", "Most of a mission's own directory entries matter."
)
HIDDEN_ADDRESS = Rule(
    "hidden-address", "warning", "A link's words do not tell players which house it means."
)
MAP_ONLY_LISTED = Rule(
    "map-only-listed", "warning", "The directory lists someone at a `map_only` address."
)
PROSE_ADDRESS_OFF_MAP = Rule(
    "prose-address-off-map", "warning", "Plain prose gives an address that the map lacks."
)
