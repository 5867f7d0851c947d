"""The timeline as a winding track, and the overview of the suspects."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from casewright.games.crime_story.printed.template_set import TEMPLATES
from casewright.games.crime_story.printed.times import printed_time
from casewright.games.crime_story.resolved import CrimeStory, Timeline
from casewright.printing.art_window import is_restyled
from casewright.printing.options import PrintOptions, Size
from casewright.printing.printable import Document, Section

# More than this would make a space smaller than the marker.
MOST_SPACES_A_PAGE = 78
_LARGEST_CELL = 42
_MOST_LARGE_PORTRAITS = 6
# Millimetres of the page that are not the track's: at the sides, and above and below.
_SIDES, _ABOVE, _BELOW = 14, 31, 37


@dataclass(frozen=True)
class Space:
    time: str
    # "start", "end", "hour" or "plain"
    kind: str
    events: list[int]
    x: float = 0
    y: float = 0


def sheet_of(case: CrimeStory, options: PrintOptions) -> Document:
    t = case.catalogue.labels(TEMPLATES.folder)
    spaces = spaces_of(case.timeline, t)
    count = len(spaces)
    parts = math.ceil(count / MOST_SPACES_A_PAGE)
    a_page = math.ceil(count / parts)
    sections = []
    for part in range(parts):
        track = _track(spaces[part * a_page : (part + 1) * a_page], a_page, options.paper_mm[::-1])
        sections.append(
            Section(
                f"timeline-{part + 1}" if part else "timeline",
                "timeline.html",
                {
                    "title": case.title,
                    "part": part + 1,
                    "parts": parts,
                    "marker": not part,
                    **track,
                },
                landscape=True,
                fixed=True,
                sizes=(20, 18, 16, 14, 12),
                bookmark=None if part else t["timeline"],
                path=("timeline",),
            )
        )
    if case.suspects:
        drawn = any(each.image for each in case.suspects)
        large = (
            drawn and len(case.suspects) <= _MOST_LARGE_PORTRAITS and not is_restyled(case.design)
        )
        sections.append(
            Section(
                "suspects",
                "suspects.html",
                {"title": case.title, "suspects": case.suspects, "large_portraits": large},
                landscape=True,
                bookmark=t["suspects"],
                path=("suspects",),
            )
        )
    return Document("sheet.pdf", f"{case.title}: {t['timeline']}", TEMPLATES, sections)


def spaces_of(timeline: Timeline, t: Mapping[str, str]) -> list[Space]:
    events = defaultdict(list)
    for event in timeline.events:
        events[_space_of(timeline, timeline.elapsed(event.at))].append(event.card)
    last = _space_of(timeline, timeline.length)
    ends = {last: "end", 0: "start"}
    spaces = []
    for index in range(last + 1):
        time = timeline.clock(index * timeline.step)
        kind = ends.get(index, "hour" if time.endswith(":00") else "plain")
        spaces.append(Space(printed_time(time, t), kind, events[index]))
    return spaces


def _space_of(timeline: Timeline, elapsed: int) -> int:
    """Rounded up, as a draft may have times between spaces."""
    return math.ceil(elapsed / timeline.step)


def _track(unplaced: Sequence[Space], a_page: int, paper: Size) -> dict[str, object]:
    width, height = paper[0] - 2 * _SIDES, paper[1] - _ABOVE - _BELOW

    def cell_with(columns: int) -> float:
        return min(width / (columns + 0.4), height / math.ceil(a_page / columns), _LARGEST_CELL)

    columns = max(range(a_page, 0, -1), key=cell_with)
    rows, cell = math.ceil(a_page / columns), cell_with(columns)
    across = min(width / (columns + 0.4), cell * 1.3)
    down = min(height / rows, cell * 1.3)
    left = (paper[0] - across * (columns - 1)) / 2
    top = _ABOVE + (height - down * (rows - 1)) / 2

    spaces = []
    for place, space in enumerate(unplaced):
        row, column = divmod(place, columns)
        x = left + across * (columns - 1 - column if row % 2 else column)
        spaces.append(replace(space, x=round(x, 2), y=round(top + down * row, 2)))
    return {"spaces": spaces, "columns": columns, "radius": round(cell * 0.39, 2)}
