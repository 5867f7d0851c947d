"""Seeded playthroughs by simple players, and what they add up to."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import median_low
from typing import Generic, TypeVar

from casewright.reports.model import Cell, Section, Table, Tile
from casewright.reports.wording import percent

Item = TypeVar("Item")
Step = TypeVar("Step")

_Z_95 = 1.96
# Several times the effort of a game of full size. A case with longer games gets fewer of them.
_EFFORT_A_GAME = 2_500
_FEWEST_RUNS = 10


@dataclass(frozen=True)
class Policy:
    """A way to choose. It sees only the open leads and the turn on which each was found."""

    name: str
    title: str
    description: str
    prefers_newest: bool

    def choose(self, options: Sequence[tuple[int, Step]], dice: Random) -> Step:
        if self.prefers_newest:
            newest = max(turn for turn, _ in options)
            options = [option for option in options if option[0] == newest]
        # Only random() is promised to give the same numbers in every version of Python.
        return options[int(dice.random() * len(options))][1]


POLICIES = (
    Policy("random", "At random", "takes any open lead, each as likely as the next", False),
    Policy(
        "newest-first",
        "Newest lead first",
        "stays on a trail: it takes one of the leads that it found last, and goes back to older "
        "ones only when none of those is open",
        True,
    ),
)


@dataclass(frozen=True)
class Playthrough(Generic[Item, Step]):
    route: Sequence[Step]
    read: frozenset[Item]
    answered: Sequence[bool]
    # It ran out of leads with time left.
    stranded: bool
    # About how many leads were looked at to play it.
    effort: int = 0


def margin(runs: int) -> float:
    """The most that a share can differ from either end of its 95% Wilson interval."""
    shares = (hundredths / 100 for hundredths in range(51))
    spread = _Z_95**2 / runs
    return max(
        (spread * (0.5 - share) + math.sqrt(spread * share * (1 - share) + spread**2 / 4))
        / (1 + spread)
        for share in shares
    )


class Sample(Generic[Item, Step]):
    def __init__(
        self, play: Callable[[Policy, Random], Playthrough[Item, Step]], seed: int, runs: int
    ) -> None:
        if runs < 1:
            raise ValueError("A sample needs at least one run")
        self.games: dict[Policy, list[Playthrough[Item, Step]]] = {each: [] for each in POLICIES}
        dice = {policy: Random(f"{policy.name} {seed}") for policy in POLICIES}
        self.seed, self.runs, effort_left = seed, 0, runs * len(POLICIES) * _EFFORT_A_GAME
        while self.runs < runs and (effort_left > 0 or self.runs < _FEWEST_RUNS):
            self.runs += 1
            for policy, games in self.games.items():
                games.append(play(policy, dice[policy]))
                effort_left -= games[-1].effort
        self._cut_short = self.runs < runs
        self.everything = [game for games in self.games.values() for game in games]
        self._times_read = Counter(key for game in self.everything for key in game.read)

    def share(self, policy: Policy, counts: Callable[[Playthrough[Item, Step]], bool]) -> float:
        return sum(map(counts, self.games[policy])) / self.runs

    def solved(self, policy: Policy) -> float:
        return self.share(policy, lambda game: all(game.answered))

    def stranded(self, policy: Policy) -> float:
        return self.share(policy, lambda game: game.stranded)

    def answered(self, policy: Policy) -> list[float]:
        columns = zip(*(game.answered for game in self.games[policy]), strict=True)
        return [sum(column) / self.runs for column in columns]

    def read(self, key: Item) -> float:
        """The share of all games, whatever their policy, in which this was read."""
        return self._times_read[key] / len(self.everything)

    def typical_words(self, words: Mapping[Item, int]) -> int:
        return median_low(sum(map(words.__getitem__, game.read)) for game in self.everything)

    def figures(self) -> dict[str, object]:
        return {
            "seed": self.seed,
            "runs": self.runs,
            "margin": round(margin(self.runs), 4),
            "policies": [
                {
                    "name": policy.name,
                    "solved": round(self.solved(policy), 4),
                    "questions": [round(share, 4) for share in self.answered(policy)],
                    "out_of_leads": round(self.stranded(policy), 4),
                }
                for policy in POLICIES
            ],
        }

    def _overall(self) -> list[float]:
        columns = zip(*map(self.answered, POLICIES), strict=True)
        return [sum(column) / len(column) for column in columns]

    def tile(self) -> Tile:
        shares = self._overall()
        return Tile(f"{sum(shares):.1f} of {len(shares)}", "answered by simulated players")

    def sentence(self) -> str:
        shares = self._overall()
        opening = "Simulated players, who follow leads without understanding them,"
        if len(shares) == 1:
            return f"{opening} answer the question in {percent(shares[0])} of games."
        sentence = f"{opening} answer {sum(shares):.1f} of the {len(shares)} questions on average."
        if max(shares) - min(shares) <= 2 * margin(self.runs):
            return sentence
        hardest, easiest = shares.index(min(shares)), shares.index(max(shares))
        return (
            f"{sentence} They find question {easiest + 1} most often ({percent(max(shares))}) "
            f"and question {hardest + 1} least often ({percent(min(shares))})."
        )

    def section(self, asks: Sequence[str], setting: str) -> Section:
        def bars(shares: Sequence[float]) -> list[Cell]:
            return [Cell(percent(share), bar=share) for share in shares]

        by_question = zip(asks, *map(self.answered, POLICIES), strict=True)
        rows = [
            [Cell(f"Question {number}", ask), *bars(shares)]
            for number, (ask, *shares) in enumerate(by_question, 1)
        ]
        if len(asks) > 1:
            rows.append([Cell("All questions"), *bars([self.solved(each) for each in POLICIES])])
        players = " ".join(f"“{policy.title}” {policy.description}." for policy in POLICIES)
        return Section(
            "simulation",
            "Simulated games",
            ["sampled"],
            [
                f"The share of games that end with a question's evidence in hand. {setting} "
                "These players cannot tell a good lead from a bad one, so use the figures to "
                "compare questions and drafts, not to predict a real table.",
                Table(["Evidence found for", *(policy.title for policy in POLICIES)], rows),
                f"{players} Games for each: {self.runs:,}, with seed {self.seed}. Each share is "
                f"good to ±{margin(self.runs) * 100:.1f} percentage points, at 95% confidence."
                + " These games are so long that fewer were played than asked for."
                * self._cut_short,
            ],
        )
