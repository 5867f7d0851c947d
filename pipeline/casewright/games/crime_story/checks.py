"""Faults of a deck that show without playing it."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.diagnostics import Finding, Fix, KeyPath, Related
from casewright.diagnostics.edits import ReplaceText, Set
from casewright.diagnostics.lints import UNKNOWN_REFERENCE
from casewright.games.crime_story.lints import (
    LEAD_NEVER_OPEN,
    OFF_TIMELINE,
    TWELVE_HOUR_CLOCK,
    UNKNOWN_MENTION,
)
from casewright.games.crime_story.resolved import CrimeStory, Timeline
from casewright.games.crime_story.resolver import UNCLOSED
from casewright.model.clock import DAY, duration_text, time_text
from casewright.model.id_checks import UnknownNames, duplicate_names
from casewright.model.ids import is_id
from casewright.model.names import Place, Ref

_START, _END, _STEP = ("timeline", "start"), ("timeline", "end"), ("timeline", "step")
_HALF_A_DAY = DAY // 2
_WORKING_DAY = 8 * 60
_SUBJECTS = {
    "start": "The case starts with",
    "event": "This event gives",
    "arrow": "This arrow points to",
    "condition": "This arrow requires",
    "claim": "This claim names",
    "route": "This saved route names",
    "lead": "This lead gives",
    "requires": "This lead requires",
}


def check_deck(case: CrimeStory) -> Iterator[Finding]:
    yield from duplicate_names("card", case.cards)
    yield from _unknown_cards(case)
    yield from _off_timeline(case)
    yield from _backward_frames(case)
    yield from _twelve_hour_clock(case)


def _unknown_cards(case: CrimeStory) -> Iterator[Finding]:
    unknown = UnknownNames("card", case.cards)
    provisional = {str(card.number) for card in case.cards if card.provisional}
    for ref, place in case.names.undefined():
        if ref == UNCLOSED:
            message = "These brackets are not closed, so they print as they are."
            hint = "Close them with ]], or write \\[\\[ if they are meant to print."
            yield Finding(UNKNOWN_MENTION, place.path, message, hint, within=place.within)
        elif place.role == "mention":
            yield _unknown_mention(unknown, ref, place)
        # A saved route through a number that no card has is held to the rules of play instead.
        elif place.role != "route" or is_id(ref.key) or ref.key in provisional:
            subject = _SUBJECTS.get(place.role)
            subject = subject or f"The evidence of question {int(place.path[2]) + 1} names"
            message = f"{subject} {ref}, but the deck has no such card."
            yield unknown.finding(UNKNOWN_REFERENCE, ref, place, message)


def _unknown_mention(unknown: UnknownNames, ref: Ref, place: Place) -> Finding:
    message = "These brackets name no card, so they print as they are."
    finding = unknown.finding(UNKNOWN_MENTION, ref, place, message)
    if finding.fixes or not place.within:
        return finding
    start = place.within[0]
    return replace(
        finding,
        hint="Put a card's id or number in them, or write \\[\\[ if they are meant to print.",
        fixes=(Fix("Print the brackets", (ReplaceText(place.path, start, start + 2, "\\[\\["),)),),
    )


def _times(case: CrimeStory) -> Iterator[tuple[KeyPath, int]]:
    yield _END, case.timeline.end
    for event in case.timeline.events:
        yield (*event.path, "at"), event.at
    for card in case.cards:
        for frame in filter(None, (*card.leads, card.when)):
            for key, time in (("from", frame.opens), ("until", frame.until)):
                if time is not None:
                    yield (*frame.path, key), time


def _off_timeline(case: CrimeStory) -> Iterator[Finding]:
    timeline = case.timeline
    yield from _odd_durations(case)
    if timeline.length == 0:
        message = "The timeline ends at the time it starts."
        hint = "Set `end` to a later time, less than 24 hours after `start`."
        yield Finding(OFF_TIMELINE, _END, message, hint, relies_on=(_START,))
        return
    times = list(_times(case))
    slips = {timeline.elapsed(time) % timeline.step for _, time in times}
    if len(times) > 2 and len(slips) == 1 and (slip := slips.pop()):
        # All other times agree with each other, so the start is the one mistake.
        early, late = timeline.clock(slip - timeline.step), timeline.clock(slip)
        message = f"A start at {timeline.clock(0)} puts all other times between two spaces."
        hint = f"Start at {early} or {late}."
        yield Finding(
            OFF_TIMELINE,
            _START,
            message,
            hint,
            relies_on=(_END, _STEP),
            fixes=_choices(_START, early, late),
        )
        return
    for path, time in times:
        if finding := _odd_time(timeline, path, time):
            yield finding


def _backward_frames(case: CrimeStory) -> Iterator[Finding]:
    timeline = case.timeline
    for lead in (lead for card in case.cards for lead in card.leads):
        if lead.opens is None or lead.until is None:
            continue
        if timeline.elapsed(lead.until) < timeline.elapsed(lead.opens) <= timeline.length:
            opens, until = time_text(lead.opens), time_text(lead.until)
            yield Finding(
                LEAD_NEVER_OPEN,
                (*lead.path, "from"),
                f"This lead is never open: `from` {opens} is later than `until` {until}.",
                f"Swap them, so that it is open from {until} until {opens}, or correct one.",
                (Related((*lead.path, "until"), "it closes here"),),
                relies_on=(_START, _END),
            )


def _twelve_hour_clock(case: CrimeStory) -> Iterator[Finding]:
    timeline = case.timeline
    meant = timeline.length - _HALF_A_DAY
    playable = sum(lead.minutes for card in case.cards for lead in card.leads)
    looks_so = 60 <= timeline.end < timeline.start < _HALF_A_DAY + 60 and 0 < meant <= _WORKING_DAY
    if looks_so and playable < timeline.length:
        yield Finding(
            TWELVE_HOUR_CLOCK,
            _END,
            f"The timeline runs for {duration_text(timeline.length)}, until "
            f"{time_text(timeline.end)} the next day. All leads together cannot fill that.",
            f"If you mean the afternoon, write {timeline.clock(meant)}.",
            relies_on=(_START, ("cards", "*", "leads", "*", "minutes")),
            fixes=_choices(_END, timeline.clock(meant)),
        )


def _choices(path: KeyPath, *values: str | int) -> tuple[Fix, ...]:
    return tuple(Fix(f"Set `{path[-1]}` to {each}", (Set(path, each),)) for each in values if each)


def _odd_time(timeline: Timeline, path: KeyPath, time: int) -> Finding | None:
    elapsed, step = timeline.elapsed(time), timeline.step
    if elapsed > timeline.length:
        after = elapsed - timeline.length <= DAY - elapsed
        side, edge = ("after the end", _END) if after else ("before the start", _START)
        return Finding(
            OFF_TIMELINE,
            path,
            f"{time_text(time)} is not on the timeline: it lies {side}.",
            f"Choose a time from {timeline.clock(0)} to {timeline.clock(timeline.length)}.",
            (Related(edge, "it ends here" if after else "it starts here"),),
            relies_on=(_START, _END),
        )
    if slip := elapsed % step:
        early, late = timeline.clock(elapsed - slip), timeline.clock(elapsed - slip + step)
        return Finding(
            OFF_TIMELINE,
            path,
            f"{time_text(time)} falls between two spaces, which are {step} minutes apart.",
            f"Write {early} or {late}.",
            relies_on=(_START, _STEP),
            fixes=_choices(path, early, late),
        )
    if elapsed == 0 and path[-1] == "at":
        return Finding(
            OFF_TIMELINE,
            path,
            "This event is on the first space, where the marker never lands.",
            f"Move it to {timeline.clock(step)} or later, or give the start card an arrow to it.",
            relies_on=(_START,),
        )
    return None


def _odd_durations(case: CrimeStory) -> Iterator[Finding]:
    step = case.timeline.step
    for card in case.cards:
        for lead in card.leads:
            if slip := lead.minutes % step:
                below, above = lead.minutes - slip, lead.minutes - slip + step
                yield Finding(
                    OFF_TIMELINE,
                    (*lead.path, "minutes"),
                    f"{lead.minutes} minutes would leave the marker between two spaces.",
                    f"Write {below} or {above}." if below else f"Write {above}.",
                    (Related(_STEP, f"a space is {step} minutes"),),
                    relies_on=(_STEP,),
                    fixes=_choices((*lead.path, "minutes"), below, above),
                )
