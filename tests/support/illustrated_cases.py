"""Small cases with every kind of picture, table and document. Their art is drawn by `write_art`."""

from tests.support.cases import box, deck, mission, write

TIMETABLE = """\
Train | Leaves | Fare
---
Milwaukee | 9:30 | $1.20
Gary | 11:05 | 45¢
No trains on Sunday"""


def _drawing(width, height):
    """A red frame, so that cropping shows, round a harbour with a sun in its left corner."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<path d="M0 0h{width}v{height}H0z" fill="#9fb8c8"/>'
        f'<path d="M0 {height}v-30h30v-25h14v15h20v-34h12v44H{width}v30z" fill="#2c3e50"/>'
        '<circle cx="18" cy="18" r="10" fill="#ffff00"/>'
        f'<path d="M0 0h{width}v{height}H0z" fill="none" stroke="#ff0000" stroke-width="4"/></svg>'
    )


def write_art(root):
    write(root / "wide.svg", _drawing(150, 100))
    write(root / "tall.svg", _drawing(100, 140))
    return root


def illustrated_deck():
    data = deck()
    cards = data["cards"]
    cards[0] |= {"image": "wide.svg", "fit": "full", "focus": "0 0"}
    cards[1] |= {"image": "wide.svg", "caption": "The tent, as on [[card 1]].", "alt": "A tent."}
    cards[2] = {"number": 3, "image": "tall.svg", "alt": "A *seed* list."}
    cards[3] |= {"title": "Departures", "table": TIMETABLE}
    cards[4] |= {"image": "tall.svg", "focus": "50 0"}
    return data


def illustrated_box():
    data = box()
    data["cards"][0] |= {"image": "wide.svg", "caption": "The harbour."}
    data["cases"][0] |= {"image": "wide.svg"}
    data["suspects"][0] |= {"image": "wide.svg", "focus": "0 0"}
    return data


def illustrated_mission():
    data = mission()
    data["articles"][2]["text"] += " Take " + ", ".join(f"[[clue {n}]]" for n in range(2, 8))
    data["clues"] = [
        {"number": 1, "image": "tall.svg", "alt": "A five-pointed mark."},
        {
            "number": 2,
            "title": "A letter from the hotel",
            "form": "letter",
            "letterhead": "[[?Hotel Marlin]]\nRooms by the night or the week",
            "date": "Chicago, 3 May 1926",
            "to": "Dear Miss Finch,",
            "text": "Your bird has *not* been seen here.\n\nPlease stop sending seed.",
            "signed": "O. Vance",
        },
        {
            "number": 3,
            "form": "telegram",
            "letterhead": "Lakeside Wire Company",
            "date": "4 May, 9:12",
            "to": "Finch, Northside",
            "text": "Bird safe stop says terrible things stop bring crackers",
            "signed": "Bly",
        },
        {
            "number": 4,
            "form": "receipt",
            "letterhead": "[[?Star Laundry]]\nWe call and deliver",
            "date": "No. 4471, 3 May",
            "table": "12 sheets | 0.96\n4 towels | 0.12\n---\n**Total** | **1.08**",
            "stamp": "Paid",
        },
        {
            "number": 5,
            "form": "photograph",
            "image": "tall.svg",
            "caption": "The harbour, last summer.",
        },
        {
            "number": 6,
            "title": "Noise at the station",
            "form": "report",
            "size": "page",
            "letterhead": "Lakeside Police\nSecond precinct",
            "date": "4 May 1926",
            "to": "The captain",
            "text": "A porter heard a basket swear at the times below. Nobody was arrested.",
            "image": "wide.svg",
            "table": TIMETABLE,
            "signed": "Sgt. Kowal",
            "stamp": "Filed",
        },
        {"number": 7, "form": "telegram", "size": "half", "text": "Never mind stop found it"},
    ]
    news = "The harbour master said that he had never seen such a thing in all his years. " * 2
    data["newspapers"][0] |= {
        "text": f"**Fog on the lake**\n\n{news}\n\n**New cranes**\n\n{news}",
        "pictures": [
            {"image": "wide.svg", "caption": "Before the fog."},
            {"image": "tall.svg", "focus": "50 100", "alt": "Two cranes."},
        ],
        "advertisements": [
            {"title": "Whiter than snow", "text": "We wash for all hotels. [[Star Laundry]]"},
            {"title": "Lost", "text": "One parrot. Answers back."},
        ],
    }
    return data
