"""The plural and ordinal rules of any language, from Babel."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from gettext import c2py

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

from casewright.catalogue.message import ENGLISH

# Every plural category that a game can count to has a member among these.
_SAMPLES = range(200)


@cache
def _locale(language: str) -> Locale:
    """Only the first subtag counts, and a language that Babel lacks has English's rules."""
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(language.partition("-")[0])
    return Locale(ENGLISH)


def plural_header(language: str) -> str:
    """Return the value of a PO file's `Plural-Forms` header."""
    return get_plural(_locale(language)).plural_forms


def plural_count(language: str) -> int:
    return get_plural(_locale(language)).num_plurals


@cache
def _form_index(language: str) -> Callable[[int], int]:
    return c2py(get_plural(_locale(language)).plural_expr)


def plural_form(forms: Sequence[str], language: str, number: int) -> str:
    return forms[min(_form_index(language)(abs(number)), len(forms) - 1)]


def ordinal_category(language: str, number: int) -> str:
    return _locale(language).ordinal_form(number)


def forms_by_category(forms: Sequence[str], language: str, page_language: str) -> dict[str, str]:
    """Key the forms as a browser's `Intl.PluralRules` does. `other` serves all that are left out.

    The two languages differ where English stands in. A category for which English has no one
    form, such as the Russian one of 1 and 21, then gets the plural.
    """
    found = {
        category: chosen.pop()
        for category, numbers in _categories(page_language).items()
        if len(chosen := {plural_form(forms, language, number) for number in numbers}) == 1
    }
    other = found.get("other", forms[-1])
    return {category: form for category, form in found.items() if form != other} | {"other": other}


@cache
def _categories(language: str) -> dict[str, list[int]]:
    category_of = _locale(language).plural_form
    members: dict[str, list[int]] = {}
    for number in _SAMPLES:
        members.setdefault(category_of(number), []).append(number)
    return members
