import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.model.prose import ParsedProse, Run, links_in, unclosed_links

PIECES = ["*", "**", "\\", "[[", "]]", "[", "]", "|", "?", "\n", "\n\n", " ", "a", "Я", "."]


def parsed(text, links=False):
    return ParsedProse(text, (), tuple(links_in(text)) if links else ())


def test_emphasis_bold_and_paragraphs():
    assert parsed("*a* **b**\n\n***c***\nd").paragraphs == (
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
    assert parsed(text).paragraphs == ((Run(text),),)


def test_escapes():
    assert parsed(r"\*a\* \[\[b]] \\", links=True).plain == "*a* [[b]] \\"


def test_links():
    text = "See [[Opal\nFinch|her]], [[? clue 1]] and [[nobody."
    assert [(link.typed, link.mention) for link in links_in(text)] == [
        ("Opal Finch", False),
        ("clue 1", True),
    ]
    assert list(unclosed_links(text)) == [text.index("[[nobody")]
    assert parsed(text, links=True).plain == "See her, clue 1 and [[nobody."


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_letter_is_lost_and_printed_links_are_checked(text):
    assert [each for each in parsed(text).plain if each.isalpha()] == [
        each for each in text if each.isalpha()
    ]
    printed = {run.link for runs in parsed(text, True).paragraphs for run in runs if run.link}
    assert printed <= set(links_in(text))
