import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.model.prose import Run, links_in, parse_prose, plain_text, unclosed_links

PIECES = ["*", "**", "\\", "[[", "]]", "[", "]", "|", "?", "\n", "\n\n", " ", "a", "Я", "."]


def test_emphasis_bold_and_paragraphs():
    assert parse_prose("*a* **b**\n\n***c***\nd") == (
        (Run("a", emphasis=True), Run(" "), Run("b", bold=True)),
        (Run("c", emphasis=True, bold=True), Run("\nd")),
    )


@pytest.mark.parametrize(
    "text",
    [
        "3. Mai",
        "- Hello",
        "Kolleg*innen und Leser*innen",
        "2 * 3 * 4",
        "<b>{{ x }}</b>",
        "C:\\new",
        "* * *",
        "[[a]]",
    ],
)
def test_nothing_else_is_markup(text):
    assert parse_prose(text) == ((Run(text),),)


def test_escapes():
    assert plain_text(r"\*a\* \[\[b]] \\", links=True) == "*a* [[b]] \\"


def test_links():
    text = "See [[Opal\nFinch|her]], [[? clue 1]] and [[nobody."
    assert [(link.target, link.mention) for link in links_in(text)] == [
        ("Opal Finch", False),
        ("clue 1", True),
    ]
    assert list(unclosed_links(text)) == [text.index("[[nobody")]
    assert plain_text(text, links=True) == "See her, clue 1 and [[nobody."


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_letter_is_lost_and_printed_links_are_checked(text):
    assert [each for each in plain_text(text) if each.isalpha()] == [
        each for each in text if each.isalpha()
    ]
    printed = {run.link for runs in parse_prose(text, True) for run in runs if run.link}
    assert printed <= set(links_in(text))
