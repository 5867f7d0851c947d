"""Which articles, passages and clues a Reporter cannot get to, and why."""

from collections import defaultdict
from collections.abc import Iterator

from casewright.diagnostics import Finding, KeyPath, Related, lints
from casewright.diagnostics.wording import counted, listed
from casewright.games.chicago.addresses import Address
from casewright.games.chicago.proofs.solver import MissionSolver
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget, in_turns
from casewright.proof.causes import Reason, first_causes, first_few, lacking
from casewright.proof.verdicts import reachability_undecided

_STEPS_FOR_A_LENGTH = 20_000


class CutOff:
    """The articles, passages and clues that nothing leads to, however long players go on."""

    def __init__(self, solver: MissionSolver) -> None:
        self._play = play = solver.play
        self.paths = {reading.ref: reading.path for reading in play.mission.readings}
        self.readable = solver.unhurried.within_reach()
        self._barred_by: dict[Ref, list[Ref]] = {
            source: [] for source in solver.sources if source not in self.readable
        }
        for source, bars in self._barred_by.items():
            article = play.articles.get(source)
            if article and article.deduced_from:
                bars += lacking(article.deduced_from, self.readable)
            if passage := play.passages.get(source):
                bars += lacking(Evidence((passage.address, passage.requires)), self.readable)
            for target in play.opens[source] + play.gives[source]:
                if target in self._barred_by and target != source:
                    self._barred_by[target].append(source)
        self._behind: dict[Ref, list[Ref]] = defaultdict(list)
        for source, bars in self._barred_by.items():
            for bar in bars:
                self._behind[bar].append(source)
        unlinked = [source for source, bars in self._barred_by.items() if not bars]
        explained = first_causes(unlinked, self._behind)
        self._circular = [
            source
            for source in self._barred_by
            if source not in explained and self._is_circular(source)
        ]
        self._causes = first_causes(unlinked + self._circular, self._behind)
        self._mentions = self._find_mentions() if unlinked else {}

    def _find_mentions(self) -> dict[Ref | None, KeyPath]:
        return {
            link.target.ref: text.path
            for reading in reversed(self._play.mission.readings)
            if reading.ref in self.readable
            for text in reading.texts
            for link in text.links
            if link.mention
        }

    def cause(self, source: Ref) -> Ref:
        """The article, passage or clue where the trouble starts."""
        return self._causes.get(source, source)

    def _is_circular(self, source: Ref) -> bool:
        """Whether this is a passage of a readable article that stands in its own way."""
        passage = self._play.passages.get(source)
        if passage is None or passage.address not in self.readable:
            return False
        behind = first_causes([source], self._behind)
        return all(bar in behind for bar in self._barred_by[source])

    def reason(self, source: Ref) -> Reason:
        mission = self._play.mission
        bars = first_few([mission.label(each) for each in dict.fromkeys(self._barred_by[source])])
        if source in self._circular:
            return Reason(
                f"it requires {listed(bars)}, which players could get only by reading it first",
                "Change its `requires`, or give players that evidence somewhere else as well.",
            )
        if source not in self._causes:
            clause = f"it lies behind {listed(bars)}, in a ring that nothing leads into"
            return Reason(clause, "Link to one of them from a text that players read.")
        if bars:
            clause = f"it lies behind {listed(bars)}, which players never get to"
            return Reason(clause, f"Mend {mission.label(self._causes[source])} first.")
        if path := self._mentions.get(source):
            return Reason(
                "it is only mentioned, and a link with `?` gives and opens nothing",
                "Remove the `?` where players are meant to get it, or add another link.",
                (Related(path, "only mentioned here"),),
            )
        if not isinstance(source, Address):
            hint = f"Write [[{mission.written(source)}]] where players are to take it."
            return Reason("no text gives it", hint)
        return Reason(
            "no link leads there, and it has no `deduced_from`",
            f"Link to [[{source}]] or a name there, or add `deduced_from` if players work it out.",
        )


def check_reach(reporter: MissionSolver, budget: Budget, reasons: Budget) -> Iterator[Finding]:
    can_read: dict[Ref, bool | None] = {}
    at_start = reporter.play.start().read

    def settle(source: Ref, part: Budget) -> bool:
        can_read[source] = reporter.can_read(source, part)
        return can_read[source] is not None

    sources = [source for source in reporter.sources if source not in at_start]
    near = reporter.within_reach()
    can_read |= {source: None if source in near else False for source in sources}
    in_turns([source for source in sources if source in near], settle, budget)
    if all(can_read.values()):
        return
    cut_off = CutOff(reporter)
    for source, is_read in can_read.items():
        path, name = cut_off.paths[source], reporter.play.mission.in_words(source)
        if is_read is None:
            yield reachability_undecided(path, name)
        elif not is_read:
            too_far = source in cut_off.readable
            reason = _too_far(reporter, source, reasons) if too_far else cut_off.reason(source)
            message = f"No playthrough gets to {name}: {reason.clause}."
            yield Finding(lints.UNREACHABLE, path, message, reason.hint, reason.related)


def _too_far(reporter: MissionSolver, source: Ref, budget: Budget) -> Reason:
    unhurried, allowed = reporter.unhurried, reporter.horizon
    with budget.share(_STEPS_FOR_A_LENGTH) as part:
        found = unhurried.shortest(part, Evidence((source,)))
        part.left -= len(found.route or ()) * len(reporter.sources) // 4
    if found.proved and found.length:
        visits = counted(found.length, "visit")
    else:
        fewest = max(unhurried.graph.soonest[source], allowed + 1)
        visits = f"at least {counted(fewest, 'visit')}"
    sooner = "Link to it from a text that players read sooner"
    if passage := reporter.play.passages.get(source):
        sooner = f"Let players get to {passage.address} and to what it requires sooner"
        if found.proved and (found.route or ()).count(passage.address) > 1:
            visits += f", with a return to {passage.address}"
    return Reason(
        f"it takes {visits}, and the Time Crunch allows {allowed}",
        f"{sooner}, or move the Time Crunch later.",
        (Related(("time_crunch",), f"allows {counted(allowed, 'visit')}"),),
    )
