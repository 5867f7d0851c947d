"""New values, written as an author would type them and as any YAML reader takes them."""

import json
import re
from dataclasses import dataclass
from typing import Any

STEP = "  "
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")
# Other programs would take these for numbers, times or nothing, if they stood bare.
_LOOKS_TYPED = re.compile(r"[-+.]?[0-9][0-9:._eE+-]*|~|null|Null|NULL|<<|")
_NOT_PLAIN = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`–—•.]|:(?: |$)| #|^[a-z_]+:|\b[A-Z]:\\""")
_NOT_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n"}
_LONGEST_SHORT_ITEM = 30


def escaped(text: str) -> str:
    """Returns a text as it stands between double quotes."""
    return "".join(_ESCAPES.get(sign) or _visible(sign) for sign in text)


def _visible(sign: str) -> str:
    if sign.isprintable():
        return sign
    return f"\\u{ord(sign):04x}" if ord(sign) <= 0xFFFF else f"\\U{ord(sign):08x}"


def is_plain(text: str, in_brackets: bool) -> bool:
    """Says whether a text needs no quotes."""
    if _WHOLE.fullmatch(text):
        return True
    if _LOOKS_TYPED.fullmatch(text) or _NOT_PLAIN.search(text) or not text.isprintable():
        return False
    return not (in_brackets and _NOT_IN_BRACKETS.search(text))


@dataclass(frozen=True)
class Style:
    is_json: bool = False
    # A `|` block would swallow a comment that is indented below it.
    blocks: bool = True

    def key(self, name: str) -> str:
        return json.dumps(name, ensure_ascii=False) if self.is_json else self.inline(name, True)

    def inline(self, value: Any, in_brackets: bool) -> str:
        """Returns a value on one line."""
        if isinstance(value, dict):
            pairs = (f"{self.key(key)}: {self.inline(each, True)}" for key, each in value.items())
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, list):
            return f"[{', '.join(self.inline(each, True) for each in value)}]"
        if value is None:
            return "null" if self.is_json else ""
        if self.is_json:
            is_bare = _WHOLE.fullmatch(value) or value in ("true", "false")
            return str(value) if is_bare else json.dumps(value, ensure_ascii=False)
        if is_plain(value, in_brackets):
            return str(value)
        if value.isprintable() and ('"' in value or "\\" in value):
            return "'" + str(value).replace("'", "''") + "'"
        return f'"{escaped(value)}"'

    def block(self, value: Any, indent: str, is_item: bool) -> tuple[str, str]:
        """Returns what follows a key or dash at `indent` on its line, and the lines below it."""
        inner = indent + STEP
        lines = value.split("\n") if isinstance(value, str) else []
        if len(lines) > 1 and self.blocks and all(map(str.isprintable, lines)):
            return "|", "".join(f"\n{inner}{line}" if line else "\n" for line in lines)
        if not isinstance(value, dict | list) or _is_short(value):
            return self.inline(value, False), ""
        if isinstance(value, dict):
            body = "".join(self.pair(key, each, inner) for key, each in value.items())
        else:
            body = "".join(self.item(each, inner) for each in value)
        if not is_item:
            return "", "\n" + body[:-1]
        first, line_end, rest = body[len(inner) : -1].partition("\n")
        return first, line_end + rest

    def pair(self, key: str, value: Any, indent: str) -> str:
        head, body = self.block(value, indent, is_item=False)
        return f"{indent}{self.key(key)}: {head}".rstrip(" ") + f"{body}\n"

    def item(self, value: Any, indent: str) -> str:
        head, body = self.block(value, indent, is_item=True)
        return f"{indent}- {head}".rstrip(" ") + f"{body}\n"


def _is_short(value: Any) -> bool:
    """Evidence and lists of short words read best in brackets."""
    if isinstance(value, dict):
        return not value or (list(value) == ["any"] and _is_short(value["any"]))
    if isinstance(value, list):
        return all(map(_is_short, value))
    return isinstance(value, str) and len(value) < _LONGEST_SHORT_ITEM and "\n" not in value
