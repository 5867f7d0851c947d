"""The page that says how to print, assemble and play."""

from casewright.games.chicago.city import City
from casewright.games.chicago.mission import Mission
from casewright.games.chicago.printed.house_style import has_backs, look, wording
from casewright.printing.guide import guide
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document

_PLAY = ("play_start", "play_visit", "play_article", "play_end", "play_score")


def mission_guide(case: Mission, options: PrintOptions) -> Document:
    t = wording(case.language)
    sides = t["file_two_sided" if has_backs(options) else "file_one_sided"]
    files = [
        ("book.pdf", f"{t['file_book']} {_binding(case, options)}"),
        ("handouts.pdf", f"{t['file_handouts']} {sides}"),
        ("answers.pdf", f"{t['file_answers']} {sides}"),
        *_city_files(case, options),
    ]
    steps = ["assemble_book", "assemble_pieces", *["assemble_clues"] * bool(case.clues)]
    assemble = [t[step] for step in (*steps, "assemble_answers")]
    if case.city.own_file is not None:
        assemble.append(t["assemble_city"])
    play = [t[step] for step in _PLAY]
    return guide(
        case, options, look("guide_levels.css"), files, assemble, play, legend="levels.html"
    )


def city_guide(case: City, options: PrintOptions) -> Document:
    t = wording(case.language)
    assemble = [t["assemble_directory"], t["assemble_map"], t["assemble_mission"]]
    play = [t[step] for step in _PLAY]
    files = _city_files(case, options)
    return guide(
        case, options, look("guide_levels.css"), files, assemble, play, legend="levels.html"
    )


def _city_files(case: Mission | City, options: PrintOptions) -> list[tuple[str, str]]:
    t = wording(case.language)
    return [
        ("directory.pdf", f"{t['file_directory']} {_binding(case, options)}"),
        ("map.pdf", f"{t['file_map']} {t['file_one_sided']}"),
    ]


def _binding(case: Mission | City, options: PrintOptions) -> str:
    return wording(case.language)[
        f"file_booklet_{options.flip}" if options.booklet else "file_bound"
    ]
