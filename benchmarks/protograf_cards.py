"""Like cards with protograf: `python protograf_cards.py` in a folder with deck.json.

Nine poker cards to an A4 sheet with crop marks. Fronts have a number, a title, wrapped text and
leads; backs have a ground, a dial, the number and the case's title.
"""

import json
from pathlib import Path

import protograf as pg

deck = json.loads(Path("deck.json").read_text(encoding="utf-8"))
rows = [
    [
        card["number"],
        card["title"],
        card["text"],
        "<br>".join(
            f"{lead['text']} <b>{lead['minutes']} min, card {lead['card']}</b>"
            for lead in card.get("leads", [])
        )
        or " ",
    ]
    for card in deck["cards"]
]
pg.Create(filename="cards.pdf", paper="A4", margin=0.9)
pg.Data(data_list=[["NUMBER", "TITLE", "TEXT", "LEADS"], *rows])
pg.Deck(cards=len(rows), width=6.35, height=8.89, grid_marks=True)
pg.Card(
    "*",
    pg.rectangle(x=0.4, y=0.4, width=1, height=0.7, fill="#15283f"),
    pg.text(text=pg.T("{{ NUMBER }}"), x=0.9, y=0.9, font_size=11, stroke="white"),
    pg.text(text=pg.T("{{ TITLE }}"), x=1.6, y=0.9, font_size=11, align="left"),
    pg.text(text=pg.T("{{ TEXT }}"), x=0.4, y=1.3, width=5.5, height=4.4, font_size=9, wrap=True),
    pg.rectangle(x=0.4, y=5.9, width=5.5, height=2.6, fill="#e8edf3"),
    pg.text(text=pg.T("{{ LEADS }}"), x=0.5, y=6, width=5.3, height=2.4, font_size=8, html=True),
)
pg.CardBack(
    "*",
    pg.rectangle(x=0, y=0, width=6.35, height=8.89, fill="#15283f"),
    pg.circle(cx=3.175, cy=3.8, radius=1.8, fill="#faf5e6", stroke="#e9ad45"),
    pg.text(text=pg.T("{{ NUMBER }}"), x=3.175, y=4.2, font_size=32),
    pg.text(text=deck["title"], x=3.175, y=7.6, font_size=11, stroke="#e9ad45"),
)
pg.Save()
