"""An author's text in Markdown that GitHub and GitLab render."""

import re

from casewright.formatters.common import printable


def escaped(text: object) -> str:
    """Escapes text so that it makes no markup, link, emoji or mention, in a table too."""
    line = printable(" ".join(str(text).split()))
    line = line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    line = re.sub(r"[\\`*_\[\]{|~$!]", r"\\\g<0>", line)
    # At the start of a list item, these would begin a heading or another list.
    line = re.sub(r"^(\d*)([.)](?= |$)|(?<!\d)[#+-])", r"\1\\\2", line)
    # Mentions, issue links, emoji and bare URLs are found after unescaping; a comment parts them.
    return re.sub(r"[@#](?=[\w\\])|:(?=//|[\w\\+-]+:)|(?i:www)(?=\.)", r"\g<0><!-- -->", line)
