"""The resolve stage of a Black Stories box."""

from casewright.games.black_stories import model
from casewright.games.black_stories.resolved import Box, Card, Case, Suspect
from casewright.model.names import Ref
from casewright.model.resolver import OwnFiles, Resolver


def resolve_box(box: model.Box, files: OwnFiles) -> Box:
    resolver = Resolver(files)
    cases = resolver.entries(Case, box.cases, ("cases",))
    cards = resolver.entries(Card, box.cards, ("cards",))
    for case in cases:
        resolver.define(Ref.to("symbol", case.symbol), (*case.path, "symbol"))
    for card in cards:
        resolver.define(Ref.to("card", card.number), (*card.path, "number"))
        for index, symbol in enumerate(card.symbols):
            resolver.use(Ref.to("symbol", symbol), (*card.path, "symbols", index), "symbol")
    suspects = resolver.entries(Suspect, box.suspects, ("suspects",))
    return resolver.case(Box, box, cases=cases, suspects=suspects, cards=cards)
