"""Language tags (BCP 47), and the facts about a language that need no translator."""

import re

_TAG = re.compile(
    r"(?P<language>[a-z]{2,3}(?:-[a-z]{3}){0,3})(?P<script>-[a-z]{4})?"
    r"(?P<region>-(?:[a-z]{2}|[0-9]{3}))?(?P<rest>(?:-(?:[a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*"
    r"(?:-[0-9a-wyz](?:-[a-z0-9]{2,8})+)*(?:-x(?:-[a-z0-9]{1,8})+)?)"
)
_RIGHT_TO_LEFT = re.compile(
    "ar|arc|ary|arz|azb|bal|ckb|dv|fa|glk|he|iw|ji|ks|lrc|mzn|nqo|pnb|prs|ps|rhg|sd|syr|ug|ur|yi"
)
_RIGHT_TO_LEFT_SCRIPTS = re.compile("-(Adlm|Arab|Aran|Hebr|Mand|Nkoo|Rohg|Samr|Syrc|Thaa)")
_LATIN = "abcdefghijklmnopqrstuvwxyz"
# A letter that is not listed sorts with its base letter, as é does with e.
_ALPHABETS = {
    "be": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "bg": "абвгдежзийклмнопрстуфхцчшщъьюя",
    "cs": "abcčdefghijklmnopqrřsštuvwxyzž",
    "el": "αβγδεζηθικλμνξοπρστυφχψω",
    "et": "abcdefghijklmnopqrsšzžtuvwõäöüxy",
    "hu": "abcdefghijklmnoöpqrstuüvwxyz",
    "is": "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö",
    "lt": "abcčdefghiyjklmnopqrsštuvwxzž",
    "lv": "abcčdefgģhijkķlļmnņopqrsštuvwxyzž",
    "mk": "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
    "ro": "aăâbcdefghiîjklmnopqrsștțuvwxyz",
    "sk": "aäbcčdefghijklmnoôpqrsštuvwxyzž",
    "sr": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "tr": "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    **dict.fromkeys(("bs", "hr", "sl", "sr-Latn"), "abcčćdđefghijklmnopqrsštuvwxyzž"),
    **dict.fromkeys(("da", "nb", "nn", "no"), _LATIN + "æøå"),
    **dict.fromkeys(("fi", "sv"), _LATIN + "åäö"),
    **dict.fromkeys(("ca", "nl", "pt"), _LATIN),
}


def language_tag(typed: str) -> str | None:
    """Return a well-formed tag in its usual spelling, as pt-BR for pt_br, or else None."""
    if not (tag := _TAG.fullmatch(typed.lower().replace("_", "-"))):
        return None
    script, region = (tag["script"] or "").title(), (tag["region"] or "").upper()
    return f"{tag['language']}{script}{region}{tag['rest']}"


def broader_tags(language: str) -> list[str]:
    """Return the tag and each shorter one that covers it, as pt-BR and pt."""
    parts = language.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def is_right_to_left(language: str) -> bool:
    tag = _TAG.fullmatch(language.lower())
    if tag and tag["script"]:
        return bool(_RIGHT_TO_LEFT_SCRIPTS.fullmatch(tag["script"].title()))
    return bool(_RIGHT_TO_LEFT.fullmatch(language.partition("-")[0]))


def alphabet_of(language: str) -> str | None:
    """Return its letters in order with spaces between them, or None if a translator must say."""
    known = (_ALPHABETS[tag] for tag in broader_tags(language) if tag in _ALPHABETS)
    return " ".join(next(known, "")) or None
