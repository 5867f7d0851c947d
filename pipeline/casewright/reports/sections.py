"""The parts of a report that read alike in every game with a clock and questions."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from casewright.proof.solution import Found, Proof
from casewright.reports.graph import Graph
from casewright.reports.model import (
    Basis,
    Cell,
    Lane,
    Section,
    Stretch,
    Table,
    Tile,
    Tone,
    long_table,
)
from casewright.reports.questions import ChokePoint, QuestionAnalysis
from casewright.reports.simulation import Sample
from casewright.reports.wording import capital, named, percent, verb

Item = TypeVar("Item")
Step = TypeVar("Step")

MORE_BUDGET = "A larger --budget may settle it."


@dataclass(frozen=True)
class Terms(Generic[Item]):
    """The words that one game uses in the shared sections."""

    noun: str
    asks: Sequence[str]
    titles: Mapping[Item, str]
    # A time since the start as a point on the clock, and as a length.
    clock: Callable[[int], str]
    span: Callable[[int], str]
    limit: int


class CommonSections(Generic[Item, Step]):
    def __init__(
        self,
        proofs: QuestionAnalysis[Item, Step],
        sample: Sample[Item, Step],
        terms: Terms[Item],
        avoidable: Sequence[Item],
    ) -> None:
        """`avoidable` is what players choose to read, which is where they can choke."""
        self.proofs, self.sample, self.terms = proofs, sample, terms
        self.chokes, self.unsure = proofs.choke_points(avoidable)
        # For each piece of evidence, the numbers of the questions that name it.
        self.evidence: dict[Item, tuple[int, ...]] = {}
        for number, question in enumerate(proofs.questions, 1):
            for item in dict.fromkeys(item for _, item in question.items()):
                self.evidence[item] = (*self.evidence.get(item, ()), number)

    @property
    def slack(self) -> int | None:
        length = self.proofs.solution.length
        return None if length is None else self.terms.limit - length

    def cell(self, item: Item, note: str = "") -> Cell:
        return Cell(f"{item} {self.terms.titles[item]}".strip(), note, node=str(item))

    def read_cell(self, item: Item) -> Cell:
        return Cell(percent(self.sample.read(item)), bar=self.sample.read(item))

    def failure(self) -> str:
        """The opening of the report on a case with no known solution."""
        proofs = self.proofs
        if not proofs.solution.proved:
            return (
                "It is not known whether this case can be solved: the search ran out of budget "
                f"with no route and no proof. {MORE_BUDGET}"
            )
        verdicts = [found.verdict for found in proofs.earliest]
        if lost := [number for number, each in enumerate(verdicts, 1) if each == "unsolvable"]:
            why = f"Nobody can gather the evidence for {named('question', lost)} in time."
        elif "undecided" in verdicts:
            why = "No single game gathers the evidence for all questions."
        else:
            why = "Each question can be answered, but not all of them in one game."
        return f"This case cannot be solved yet. {why}"

    def reasons_section(self, solve: Callable[[], Proof]) -> list[Section]:
        """What `solve` says about a case that is unsolvable."""
        if self.proofs.solution.verdict != "unsolvable":
            return []
        texts = (text for finding in solve().findings for text in (finding.message, finding.hint))
        blocks = [re.sub(r"`(\w+)`", r"“\1”", text) for text in texts if text]
        return [Section("reasons", "Why it cannot be solved", ["proved"], blocks)]

    def tiles(self) -> list[Tile]:
        proofs, span = self.proofs, self.terms.span
        if proofs.solution.length is None or self.slack is None:
            tone: Tone = "bad" if proofs.solution.proved else "doubt"
            return [
                Tile(
                    capital(proofs.solution.verdict),
                    "as it stands" if proofs.solution.proved else "within the budget",
                    tone,
                ),
                Tile(f"{len(proofs.covered)} of {len(proofs.questions)}", "answered on one route"),
            ]
        proved = proofs.solution.proved
        return [
            Tile(span(proofs.solution.length), "shortest solve" if proved else "best solve found"),
            Tile(span(self.slack), "to spare" if proved else "to spare, or more"),
        ]

    def _covered(self) -> str:
        return named("question", [index + 1 for index in self.proofs.covered])

    def route_intro(self) -> str:
        proofs = self.proofs
        if proofs.solution.route is None:
            if not proofs.covered:
                return "No route to any question is known, so there is none to show."
            lack = "exists" if proofs.solution.proved else "is known"
            return f"No route to all questions {lack}. This one answers {self._covered()}."
        if not proofs.route:
            return "The evidence for every question is in hand at the start."
        if proofs.solution.proved:
            return "No route to all questions is shorter than this one, though others may equal it."
        return f"This route answers all questions, but a shorter one may exist. {MORE_BUDGET}"

    def graph_section(self, graph: Graph) -> Section:
        partial = self.proofs.solution.route is None and bool(self.proofs.route)
        note = [f"The route marked here answers only {self._covered()}."] * partial
        return Section("graph", "What leads to what", [], [*note, graph])

    def basis(self, *searches: Found[Step]) -> list[Basis]:
        return ["proved" if all(found.proved for found in searches) else "undecided"]

    def answers_at(self, step: int) -> str:
        numbers = range(1, len(self.terms.asks) + 1)
        answered = [number for number in numbers if self.proofs.answered_at(number - 1) == step]
        return capital(named("question", answered)) if answered else ""

    def question_lanes(self) -> list[Lane]:
        lanes = []
        for index, ask in enumerate(self.terms.asks):
            if (step := self.proofs.answered_at(index)) is not None:
                time = self.proofs.moments[step].time
                bar = Stretch(0, time, self.terms.clock(time), ask, "reach")
                lanes.append(Lane(f"Question {index + 1}", [bar]))
        return lanes

    def spare_stretch(self) -> list[Stretch]:
        end, limit = self.proofs.moments[-1].time, self.terms.limit
        left = f"{self.terms.span(limit - end)} to spare"
        return [Stretch(end, limit, left if limit - end > limit / 7 else "", left, "spare")] * (
            end < limit
        )

    def questions_section(self, name_step: Callable[[Step], object]) -> Section:
        proofs, terms = self.proofs, self.terms
        rows = []
        for index, (ask, found) in enumerate(zip(terms.asks, proofs.earliest, strict=True)):
            if found.route is None or found.length is None:
                earliest = Cell("never", tone="bad") if found.proved else Cell("undecided")
                way = ""
            else:
                note = "" if found.proved else "or sooner"
                earliest = Cell(terms.clock(found.length), note, found.length / (terms.limit or 1))
                way = ", ".join(str(name_step(step)) for step in found.route) or "no move"
            rows.append([Cell(f"Question {index + 1}", ask), earliest, Cell(way)])
        intro = "How soon players can hold a question's evidence if they go for that one alone."
        table = Table(["Question", "Earliest", f"{capital(terms.noun)}s to read, in order"], rows)
        return Section(
            "questions", "Earliest answers", self.basis(*proofs.earliest), [intro, table]
        )

    def _role(self, point: ChokePoint[Item]) -> str:
        if not point.questions:
            return "all questions in one game"
        if len(point.questions) == len(self.terms.asks) > 2:
            return "every question"
        return named("question", point.questions)

    def _part(self, point: ChokePoint[Item]) -> str:
        """A choke point is evidence only for the questions that name it."""
        citing = self.evidence.get(point.item, ())
        cited = [number for number in point.questions or citing if number in citing]
        if not cited:
            return "a step on the way"
        if cited == point.questions:
            return "evidence"
        others = len(cited) < len(point.questions)
        return f"evidence for {named('question', cited)}" + ", else a step on the way" * others

    def choke_sentence(self) -> list[str]:
        if not self.chokes:
            return []
        count, noun = len(self.chokes), self.terms.noun
        opening = f"Players cannot do without {count} of the {noun}s"
        widest = max(self.chokes, key=lambda point: len(point.questions))
        if len(widest.questions) < 2:
            return [f"{opening}."]
        title = self.terms.titles[widest.item]
        name = f"{noun} {widest.item}" + f" ({title})" * bool(title)
        return [f"{opening}: those who miss {name} lose {self._role(widest)}."]

    def choke_section(self, herrings: Sequence[Item]) -> Section:
        noun = self.terms.noun
        blocks: list[str | Table] = [
            f"A choke point is {'an' if noun[0] in 'aeiou' else 'a'} {noun} that players must "
            "choose to read: no game answers the question in time without it. Make the way there "
            "tempting, or add a second way to the same evidence."
        ]
        rows = [
            [
                self.cell(point.item),
                Cell(self._role(point)),
                Cell("time to be passed" if point.item in herrings else self._part(point)),
                self.read_cell(point.item),
            ]
            for point in sorted(self.chokes, key=lambda point: -len(point.questions))
        ]
        if rows:
            blocks.append(
                long_table([capital(noun), "Needed for", "It is", "Read in simulated games"], rows)
            )
        elif not self.unsure:
            known = any(found.route is not None for found in self.proofs.earliest)
            blocks.append(
                "There is none." if known else "No question has a known route to look at."
            )
        if self.unsure:
            them = verb(len(self.unsure), "it is", "they are")
            blocks.append(
                f"For {named(noun, self.unsure)}, the search could not tell whether {them} needed "
                f"for further questions. {MORE_BUDGET}"
            )
        searches = [self.proofs.solution, *self.proofs.earliest]
        open_ends = self.unsure or any(found.verdict == "undecided" for found in searches)
        return Section("chokes", "Choke points", ["undecided" if open_ends else "proved"], blocks)

    def facts(self, item: Item) -> list[str]:
        """What the graph says about a node when it is picked."""
        facts = []
        if item in self.evidence:
            facts.append(f"Evidence for {named('question', self.evidence[item])}.")
        facts += [f"Choke point for {self._role(one)}." for one in self.chokes if one.item == item]
        return [*facts, f"Read in {percent(self.sample.read(item))} of simulated games."]

    def lengths(self, words: Mapping[Item, int]) -> Table:
        rows = [
            [self.cell(item), Cell(f"{count:,}"), self.read_cell(item)]
            for item, count in sorted(words.items(), key=lambda each: -each[1])
        ]
        head = ["Text", "Words", "Read in simulated games"]
        return Table(head, rows, "Every text, longest first", folded=True)

    def readings(
        self, words: Mapping[Item, int], reachable: Mapping[Item, bool | None]
    ) -> list[dict[str, object]]:
        return [
            {
                "id": item,
                "words": count,
                "reachable": reachable[item],
                "read": round(self.sample.read(item), 4),
            }
            for item, count in words.items()
        ]

    def figures(self, step_data: Callable[[Step], dict[str, object]]) -> dict[str, object]:
        proofs, solution = self.proofs, self.proofs.solution
        walkthrough = [
            {
                **step_data(step),
                "at": moment.time,
                "answers": [
                    index + 1
                    for index in range(len(proofs.questions))
                    if proofs.answered_at(index) == number
                ],
            }
            for number, (step, moment) in enumerate(
                zip(proofs.route, proofs.moments[1:], strict=True), 1
            )
        ]
        questions = zip(self.terms.asks, proofs.earliest, strict=True)
        return {
            "verdict": solution.verdict,
            "length": solution.length,
            "optimal": solution.route is not None and solution.proved,
            "limit": self.terms.limit,
            "slack": self.slack,
            "walkthrough": walkthrough,
            "questions": [
                {
                    "ask": ask,
                    "verdict": found.verdict,
                    "earliest": found.length,
                    "optimal": found.route is not None and found.proved,
                    "route": [step_data(step) for step in found.route or ()],
                }
                for ask, found in questions
            ],
            "choke_points": [{"id": one.item, "questions": one.questions} for one in self.chokes],
            "choke_points_undecided": self.unsure,
            "simulation": self.sample.figures(),
        }
