"""Small valid cases as plain data, to be changed by a test and then written or validated."""

from pathlib import Path

from benchmarks.generators import as_yaml, generated_box
from casewright.games.registry import game_for


def deck():
    """Shortest solve: 45 minutes, by cards 3 and 4."""
    return {
        "kind": "crime-story",
        "title": "The Prize Marrow",
        "timeline": {
            "start": "09:00",
            "end": "10:30",
            "step": 15,
            "events": [{"at": "09:30", "card": 5}],
        },
        "suspects": [{"name": "Edna Pruitt", "about": "Came second last year."}],
        "cards": [
            {
                "number": 1,
                "title": "The show tent",
                "text": "The winning marrow has been *hollowed out*.",
                "arrows": [2],
                "leads": [
                    {"text": "Search the compost", "card": 3, "minutes": 15},
                    {
                        "text": "Ask the steward",
                        "card": 4,
                        "minutes": 30,
                        "from": "09:15",
                        "until": "09:45",
                        "requires": [2],
                    },
                ],
            },
            {"number": 2, "text": "A melon scoop lies under the table."},
            {"number": 3, "text": "No seeds anywhere."},
            {"number": 4, "text": "Only the tea stall has a scoop."},
            {"number": 5, "text": "The tea stall announces marrow cake, by Edna."},
        ],
        "solution": {
            "questions": [{"ask": "Who did it?", "answer": "Edna Pruitt", "evidence": [4, 5]}],
            "story": "Edna baked her rival's chances.",
        },
    }


def city():
    return {
        "kind": "chicago-city",
        "title": "Lakeside",
        "districts": [
            {"letter": "C", "name": "Downtown", "houses": 12},
            {"letter": "N", "name": "Northside", "houses": 12},
        ],
        "directory": [
            {"name": "Opal Finch", "address": "N3", "sort_as": "Finch, Opal", "aliases": ["Opal"]},
            {"name": "Gus Tanner", "address": "N9", "sort_as": "Tanner, Gus"},
            {"name": "Hotel Marlin", "address": "C7", "category": "Hotels"},
            {"name": "Star Laundry", "address": "C2", "category": "Laundries"},
        ],
        "experts": [{"name": "Ida Rusk", "address": "C11", "about": "Knows every porter."}],
    }


def mission():
    """Shortest solve: 4 visits of 5, by N3, C7, C8 and C2."""
    return {
        "kind": "chicago-mission",
        "number": 1,
        "title": "The Lost Parrot",
        "city": city(),
        "time_crunch": {"day": "Tuesday", "division": 2},
        "intro": "The parrot of [[Opal Finch]] is gone. Take [[newspaper 1]].",
        "false_leads": ["Captain Bly"],
        "articles": [
            {
                "address": "N3",
                "who": "Opal Finch",
                "text": "She took it to [[Hotel Marlin|the hotel]] to meet [[Captain Bly]].",
            },
            {"address": "C7", "text": "You are shown out. Try [[C8|next door]].", "negative": 1},
            {"address": "C8", "map_only": True, "text": "A boy found this. Take [[clue 1]]."},
            {
                "address": "C2",
                "deduced_from": ["clue 1", "newspaper 1"],
                "text": "A basket of sheets is swearing.",
            },
            {"address": "C11", "text": "Ask who collects the sheets."},
        ],
        "clues": [{"number": 1, "title": "A tag", "text": "It bears a five-pointed mark."}],
        "newspapers": [{"number": 1, "title": "Lake Courier", "text": "We wash for all hotels."}],
        "questions": [
            {
                "ask": "Where is the parrot?",
                "answer": "In the wash",
                "points": 5,
                "evidence": ["C2"],
            }
        ],
        "ratings": [{"from": 0, "text": "Try again."}, {"from": 5, "text": "Front page."}],
    }


def box():
    return generated_box(seed=1)


def authored(data):
    return game_for(data["kind"]).model.model_validate(data)


def model(data, files=None):
    """The resolved case."""
    return game_for(data["kind"]).resolve(authored(data), files or {})


def write(path: Path, content) -> Path:
    """Write data as YAML, or text or bytes as they are."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = as_yaml(content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def details():
    """The keys that make any case a product."""
    return {
        "subtitle": "A <b>small</b> mystery",
        "version": "1.10",
        "credits": ["Art: Mara Quill", "Editing: Tom Reed"],
        "players": "1-6",
        "playing_time": "60-90",
        "content_note": "Somebody goes hungry.",
    }
