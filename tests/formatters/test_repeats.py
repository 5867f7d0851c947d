from pathlib import Path

from casewright.diagnostics import Diagnostic, Span
from casewright.formatters.as_text import render_diagnostics


def errors(count, message, file="city.yaml"):
    return [
        Diagnostic("schema", "error", message.format(n), Span(Path(file).absolute(), n + 1))
        for n in range(count)
    ]


def test_many_like_messages_are_counted_and_hide_no_other():
    text = render_diagnostics(
        errors(2000, '"Elm {}" is not an address.')
        + errors(10, "`minutes` must be at least 1, not -{}.")
        + errors(1, '"Oak" is not an address.', "case.yaml")
    )
    assert (text.count('"Elm'), text.count("`minutes`"), text.count('"Oak"')) == (5, 10, 1)
    assert "... and 1,995 more errors like this in city.yaml." in text
