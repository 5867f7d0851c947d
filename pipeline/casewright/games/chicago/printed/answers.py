"""The answers, between a cover sheet and their envelope.

Nothing secret is cut: the sheets are folded together under the cover, which stays outside.
"""

from casewright.games.chicago.play import LARGEST_TIME_BONUS
from casewright.games.chicago.printed.answer_sheets import deal_answers
from casewright.games.chicago.printed.envelopes import envelope_for
from casewright.games.chicago.printed.house_style import has_backs, template_set, wording
from casewright.games.chicago.resolved import Mission
from casewright.printing.markup import prose, words
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document, Section

# Several sheets folded twice are thicker than a card.
_EASE = 7.0


def answers(case: Mission, options: PrintOptions) -> Document:
    t, backs = wording(case.catalogue), has_backs(options)
    shared = {
        "number": case.number,
        "case_number": t["case_number"].format(number=case.number),
        "title": words(case.title, ("title",)),
    }
    ratings = sorted(enumerate(case.ratings), key=lambda pair: pair[1].lowest)
    rows = [
        (
            index + 1,
            prose(question.ask, ("questions", index, "ask")),
            prose(question.answer, ("questions", index, "answer")),
            question.points,
        )
        for index, question in enumerate(case.questions)
    ]
    closing = {
        "total": sum(question.points for question in case.questions),
        "bonus": LARGEST_TIME_BONUS,
        "story": case.story and prose(case.story, ("story",)),
        "ratings": [
            (scores, prose(rating.text, ("ratings", index, "text")))
            for scores, (index, rating) in zip(
                _score_ranges([rating.lowest for _, rating in ratings]), ratings, strict=True
            )
        ],
    }
    type_size, shares = deal_answers(case.questions, options)
    sheets = [
        Section(
            f"answers-{number}" if number > 1 else "answers",
            "answers.html",
            shared
            | {"questions": rows[share], "is_last": number == len(shares)}
            | (closing if number == len(shares) else {"ratings": [], "story": None}),
            landscape=not backs,
            sizes=(type_size,),
            starts_right=backs,
        )
        for number, share in enumerate(shares, 1)
    ]
    width, height = options.paper_mm
    net = envelope_for((height / 2, width / 2), _EASE)
    sections = [
        Section("wrapper", "wrapper.html", shared, fixed=True, sizes=(16, 12, 9, 7)),
        *sheets,
        Section(
            "envelope",
            "answer_envelope.html",
            shared | {"net": net},
            fixed=True,
            sizes=(18, 14, 11, 9, 7),
            starts_right=backs,
        ),
    ]
    title = f"{case.title}: {t['answers']}"
    return Document("answers.pdf", title, template_set("handouts.css", "answers.css"), sections)


def _score_ranges(lowest: list[int]) -> list[str]:
    """The first rating also takes every score below it."""

    def signed(score: int) -> str:
        return str(score).replace("-", "−")

    ranges = []
    for index, start in enumerate(lowest):
        if index == len(lowest) - 1:
            ranges.append(f"{signed(start)}+" if index else "")
            continue
        end = lowest[index + 1] - 1
        if index == 0:
            ranges.append(f"≤ {signed(end)}")
        else:
            dash = " … " if start < 0 else "–"
            ranges.append(signed(start) + (dash + signed(end)) * (end > start))
    return ranges
