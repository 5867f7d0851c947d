"""A plain time-indexed CP-SAT model of Crime Story, to measure and cross-check `solve` against.

usage: python cpsat_baseline.py DECK.yaml [SECONDS]

It needs `ortools` and `ruamel.yaml`, and shares no code with Casewright. The deck must be a valid
one with its cards inline and no conditional arrows. It prints the verdict and the shortest length
as JSON. After SECONDS of search, it gives up as undecided.
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

from ortools.sat.python import cp_model
from ruamel.yaml import YAML

DAY = 24 * 60


def minutes(time: str) -> int:
    hours, rest = time.split(":")
    return int(hours) * 60 + int(rest)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


class DeckModel:
    def __init__(self, deck: dict[str, Any]) -> None:
        self.timeline = deck["timeline"]
        self.step = int(self.timeline.get("step", 15))
        self.spaces = range(self.space(self.timeline["end"]) + 1)
        self.cards = {int(card["number"]): card for card in deck["cards"]}
        self.model = model = cp_model.CpModel()
        self.held = {
            (card, at): model.new_bool_var("") for card in self.cards for at in self.spaces
        }
        # What can give each card on each space, and the leads that leave and reach each space.
        self.givers: dict[tuple[int, int], list[Any]] = {key: [] for key in self.held}
        self.leaving: list[list[Any]] = [[] for _ in self.spaces]
        self.arriving: list[list[Any]] = [[] for _ in self.spaces]
        self.give(int(deck.get("start", next(iter(self.cards)))), 0, model.new_constant(1))
        for event in listed(self.timeline.get("events")):
            self.give(int(event["card"]), self.space(event["at"]), model.new_constant(1))
        for source, card in self.cards.items():
            for lead in listed(card.get("leads")):
                self.add_lead(source, lead)
        for (number, at), givers in self.givers.items():
            before = self.held[number, at - 1] if at else 0
            model.add_max_equality(self.held[number, at], [before, *givers])
        evidence = [question["evidence"] for question in listed(deck["solution"]["questions"])]
        stops = [model.new_bool_var("") for _ in self.spaces]
        for at, stop in enumerate(stops):
            model.add(sum(self.leaving[at]) + stop == (sum(self.arriving[at]) if at else 1))
            model.add_implication(stop, self.met(evidence, at))
        model.minimize(sum(at * stop for at, stop in enumerate(stops)))

    def space(self, time: str) -> int:
        return (minutes(time) - minutes(self.timeline["start"])) % DAY // self.step

    def give(self, card: int, at: int, giver: Any) -> None:
        taken = [card]
        for number in taken:
            self.givers[number, at].append(giver)
            taken += {int(arrow) for arrow in listed(self.cards[number].get("arrows"))} - {*taken}

    def add_lead(self, source: int, lead: dict[str, Any]) -> None:
        card, duration = int(lead["card"]), int(lead["minutes"]) // self.step
        first = self.space(lead["from"]) if lead.get("from") else 0
        last = self.space(lead["until"]) if lead.get("until") else self.spaces[-1]
        for at in range(first, min(last, self.spaces[-1] - duration) + 1):
            follow = self.model.new_bool_var("")
            self.model.add_implication(follow, self.held[source, at])
            self.model.add_implication(follow, ~self.held[card, at])
            if lead.get("requires"):
                self.model.add_implication(follow, self.met(lead["requires"], at))
            self.leaving[at].append(follow)
            self.arriving[at + duration].append(follow)
            self.give(card, at + duration, follow)

    def met(self, evidence: Any, at: int) -> Any:
        """A variable that is true only if the evidence is held on this space."""
        if not isinstance(evidence, list | dict):
            return self.held[int(evidence), at]
        met = self.model.new_bool_var("")
        if isinstance(evidence, dict):
            options = [self.met(part, at) for part in listed(evidence["any"])]
            self.model.add_bool_or(options).only_enforce_if(met)
        else:
            self.model.add_bool_and(self.met(part, at) for part in evidence).only_enforce_if(met)
        return met


def solve(deck: dict[str, Any], seconds: float = math.inf) -> dict[str, object]:
    built = DeckModel(deck)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    status = solver.solve(built.model)
    if status == cp_model.OPTIMAL:
        return {"verdict": "solvable", "length": round(solver.objective_value) * built.step}
    verdict = "unsolvable" if status == cp_model.INFEASIBLE else "undecided"
    return {"verdict": verdict, "length": None}


if __name__ == "__main__":
    print(json.dumps(solve(YAML(typ="base").load(Path(sys.argv[1])), *map(float, sys.argv[2:]))))
