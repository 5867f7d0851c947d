"""A cold read: each text beside what players surely know when they first meet it."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, Literal

from casewright.diagnostics import Fix, KeyPath, Playthrough, lints
from casewright.diagnostics.edits import Set
from casewright.model.prose import ParsedProse
from casewright.proof.budget import Budget
from casewright.proof.continuity import Continuity, Item, Step
from casewright.proof.continuity_claims import Claim, check_claims
from casewright.proof.continuity_readings import FirstReading, FirstReadings


@dataclass(frozen=True)
class Named:
    """An entry that players read."""

    # As in report.json, as shown to the writer, and as written in a claim.
    id: int | str
    label: str
    written: int | str
    title: str

    @property
    def anchor(self) -> str:
        return "read-" + re.sub(r"\s", "-", str(self.id))

    @property
    def typed(self) -> str:
        """How it is typed inside a list of YAML."""
        is_plain = re.fullmatch(r"[\w -]+", str(self.written)) and self.written != "null"
        return str(self.written) if is_plain else json.dumps(self.written, ensure_ascii=False)


@dataclass(frozen=True)
class Wording(Generic[Item]):
    """What a game says of one of its entries."""

    name: Named
    text: ParsedProse
    # Further lines that players read with it, such as its leads.
    lines: Sequence[str] = ()
    # The entries that its text names in a link without handing them over.
    mentions: Sequence[Item] = ()
    takes_claims: bool = True


@dataclass(frozen=True)
class Figure:
    """A time since the start, and how the game's clock shows it."""

    value: int
    text: str
    proved: bool


@dataclass(frozen=True)
class Verdict:
    """What has become of one of the entry's claims."""

    key: str
    outcome: Literal["proved", "broken", "undecided"]
    message: str = ""
    playthrough: Playthrough | None = None


@dataclass(frozen=True)
class ColdRead:
    name: Named
    path: KeyPath
    text: ParsedProse
    lines: Sequence[str]
    at_start: bool
    # What players hold from the start, and what else they are proved to hold by then.
    opening: Sequence[Named]
    surely_held: Sequence[Named]
    # Held on every route that was seen, but not proved.
    undecided: Sequence[Named]
    # Named in its text, though some route gets here without it.
    mentioned_unread: Sequence[Named]
    earliest: Figure
    latest: Figure
    # The route that gets here knowing least: its steps, and what it holds beyond what is sure.
    steps: Sequence[str]
    also_held: Sequence[Named]
    least_proved: bool
    playthrough: Playthrough
    verdicts: Sequence[Verdict]
    takes_claims: bool
    # Claims that are proved and not yet written. Each title is the line of YAML.
    suggestions: Sequence[Fix]

    def as_data(self) -> dict[str, Any]:
        """For a page that shows it. `play` is the fragment for play.html."""
        data = asdict(self)
        data.update(text=self.text.plain, play=self.playthrough.fragment)
        for verdict, shown in zip(self.verdicts, data["verdicts"], strict=True):
            shown["play"] = verdict.playthrough and verdict.playthrough.fragment
        return data


@dataclass(frozen=True)
class ColdReads:
    """The block of a report that shows them, in the order in which players can meet them."""

    reads: Sequence[ColdRead]

    def with_holdings(self, readings: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """The `readings` of report.json, with what is surely held at each that can be reached."""
        reads = {read.name.id: read for read in self.reads}
        for reading in readings:
            if read := reads.get(reading["id"]):
                sure = [each.id for each in (*read.opening, *read.surely_held)]
                undecided = [each.id for each in read.undecided]
            elif reading["reachable"] is not False:
                sure = [read.name.id for read in self.reads if read.at_start]
                undecided = [it["id"] for it in readings if it["id"] not in (*sure, reading["id"])]
            else:
                continue
            reading |= {"surely_held": sure, "surely_held_undecided": undecided}
        return readings


@dataclass
class ColdReader(Generic[Item, Step]):
    """Makes the cold reads of one case. What it finds for one entry speeds up the next."""

    continuity: Continuity[Item, Step]
    claims: Sequence[Claim[Item, Step]]
    wordings: Mapping[Item, Wording[Item]]
    clock: Callable[[int], str]
    step_text: Callable[[Sequence[Step], int], str]
    budget: int
    # Whether its entries can claim a `when`.
    has_times: bool = False

    def __post_init__(self) -> None:
        self._readings = FirstReadings(self.continuity)

    def read_all(self) -> ColdReads:
        reads = self._read(list(self.wordings), self.budget)
        return ColdReads(sorted(reads, key=lambda it: (it.earliest.value, len(it.surely_held))))

    def read_one(self, entry: KeyPath | int | str) -> ColdRead | None:
        """The entry at this path of keys, or of this number or id. None if no route reaches it."""
        entries = self.continuity.story.entries
        chosen = [
            item
            for item, wording in self.wordings.items()
            if entry in (entries[item].path, wording.name.id, wording.name.written)
        ]
        # Someone is waiting for it.
        return next(iter(self._read(chosen, self.budget // 20)), None)

    def _read(self, entries: list[Item], steps: int) -> list[ColdRead]:
        readings = self._readings.of(entries, Budget(steps // 4))
        claims = [claim for claim in self.claims if claim.entry in readings]
        verdicts: dict[Item, list[Verdict]] = {entry: [] for entry in readings}
        findings = check_claims(self.continuity, claims, steps)
        for claim in claims:
            own = (each for each in findings if each.path[: len(claim.path)] == claim.path)
            verdict = Verdict(str(claim.path[-1]), "proved")
            for finding in own:
                is_broken = finding.rule == lints.CONTINUITY
                verdict = Verdict(
                    verdict.key,
                    "broken" if is_broken else "undecided",
                    finding.message.replace("`", ""),
                    finding.playthrough,
                )
            verdicts[claim.entry].append(verdict)
        return [self._cold_read(entry, each, verdicts[entry]) for entry, each in readings.items()]

    def _cold_read(
        self, entry: Item, reading: FirstReading[Item, Step], verdicts: list[Verdict]
    ) -> ColdRead:
        story, opening, least = self.continuity.story, self.continuity.opening, reading.least
        wording, path = self.wordings[entry], story.entries[entry].path

        def named(items: Sequence[Item] | frozenset[Item]) -> list[Named]:
            ordered = items if isinstance(items, Sequence) else filter(items.__contains__, order)
            return [self.wordings[item].name for item in ordered if item != entry]

        order = list(self.wordings)
        surely = [item for item in reading.surely_held if item not in opening]
        unsure = frozenset(order).difference(reading.surely_held, reading.undecided)
        claimed = {verdict.key for verdict in verdicts}
        earlier = named([item for item in surely if item not in story.brings(entry)])
        suggestions = []
        if earlier and "assumes" not in claimed:
            typed = f"assumes: [{', '.join(each.typed for each in earlier)}]"
            edit = Set((*path, "assumes"), [each.written for each in earlier])
            suggestions.append(Fix(typed, (edit,)))
        if self.has_times and "when" not in claimed and (times := self._proved_times(reading)):
            typed = ", ".join(f'{key}: "{time}"' for key, time in times.items())
            suggestions.append(Fix(f"when: {{{typed}}}", (Set((*path, "when"), times),)))
        return ColdRead(
            name=wording.name,
            path=path,
            text=wording.text,
            lines=wording.lines,
            at_start=entry in opening,
            opening=named(opening),
            surely_held=named(surely),
            undecided=named(reading.undecided),
            mentioned_unread=named(unsure.intersection(wording.mentions)),
            earliest=Figure(
                reading.earliest, self.clock(reading.earliest), reading.earliest_proved
            ),
            latest=Figure(reading.latest, self.clock(reading.latest), reading.latest_proved),
            steps=[self.step_text(least.route, index) for index in range(len(least.route))],
            also_held=named(least.held & unsure),
            least_proved=reading.least_proved,
            playthrough=story.playthrough(least.route),
            verdicts=verdicts,
            takes_claims=wording.takes_claims,
            suggestions=suggestions,
        )

    def _proved_times(self, reading: FirstReading[Item, Step]) -> dict[str, str]:
        times = {
            "from": (reading.earliest, reading.earliest_proved),
            "until": (reading.latest, reading.latest_proved),
        }
        return {key: self.clock(time) for key, (time, proved) in times.items() if proved and time}
