"""The page that says how to print, assemble and play."""

from casewright.games.chicago.passage_labels import lettered
from casewright.games.chicago.printed.clues import prints_face_up
from casewright.games.chicago.printed.house_style import template_set, wording
from casewright.games.chicago.resolved import City, Mission
from casewright.printing.guide import guide
from casewright.printing.hints import HINTS_FILE
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document

_PLAY = ("play_start", "play_visit", "play_article", "play_passage", "play_end", "play_score")


def mission_guide(case: Mission, options: PrintOptions) -> Document:
    t = wording(case.catalogue)
    sides = t["file_one_sided" if options.one_sided else f"file_flip_{options.flip}"]
    cards = t["file_single"] if options.layout == "single" else sides
    loose = cards if case.clues else sides
    files = [
        ("book.pdf", f"{t['file_book']} {_binding(case, options)}"),
        ("handouts.pdf", f"{t['file_handouts']} {loose}"),
        ("answers.pdf", f"{t['file_answers']} {sides}"),
        *[(HINTS_FILE, f"{t['file_hints']} {cards}")] * any(each.hints for each in case.questions),
        *[("supplement.pdf", f"{t['file_supplement']} {t['file_one_sided']}")]
        * bool(case.directory),
        *_city_files(case, options),
    ]
    face_up = options.layout == "fronts" or any(prints_face_up(it, options) for it in case.clues)
    steps = {
        "assemble_check_backs": bool(case.clues) and options.layout == "duplex",
        "assemble_book": not options.booklet,
        "assemble_booklet": options.booklet,
        "assemble_pieces": True,
        "assemble_strip": bool(lettered(case)),
        "assemble_fold_clues": bool(case.clues) and options.layout == "fold",
        "assemble_clues": bool(case.clues) and not face_up,
        "assemble_clue_fronts": bool(case.clues) and face_up,
        "assemble_large_clues": any(each.size not in (None, "card") for each in case.clues),
        "assemble_answers": True,
        "assemble_no_glue": bool(case.clues) and options.layout == "duplex",
        "assemble_supplement": bool(case.directory),
        "assemble_city": case.city.own_file is not None,
    }
    return _guide(case, options, files, [step for step, applies in steps.items() if applies])


def city_guide(case: City, options: PrintOptions) -> Document:
    binding = "assemble_booklet" if options.booklet else "assemble_directory"
    steps = [binding, "assemble_map", "assemble_mission"]
    return _guide(case, options, _city_files(case, options), steps)


def play_steps(case: Mission | City) -> list[str]:
    t = wording(case.catalogue)
    has_passages = isinstance(case, Mission) and bool(case.passages)
    return [t[rule] for rule in _PLAY if has_passages or rule != "play_passage"]


def _guide(
    case: Mission | City, options: PrintOptions, files: list[tuple[str, str]], steps: list[str]
) -> Document:
    t = wording(case.catalogue)
    assemble, play = [t[step] for step in steps], play_steps(case)
    return guide(
        case, options, template_set("guide.css"), files, assemble, play, legend="levels.html"
    )


def _city_files(case: Mission | City, options: PrintOptions) -> list[tuple[str, str]]:
    t = wording(case.catalogue)
    return [
        ("directory.pdf", f"{t['file_directory']} {_binding(case, options)}"),
        ("map.pdf", f"{t['file_map']} {t['file_one_sided']}"),
    ]


def _binding(case: Mission | City, options: PrintOptions) -> str:
    return wording(case.catalogue)[
        f"file_booklet_{options.flip}" if options.booklet else "file_flip_long"
    ]
