"""Adds, changes or removes an entry in the catalogues of all languages.

  python -m tools.words print.chicago.hint --note "Heads a hint." en=Hint de=Tipp ru=Подсказка
  python -m tools.words player.tries --note "..." en="{n} try" en="{n} tries" de=... de=...
  python -m tools.words print.chicago.hint --remove
  python -m tools.words --add-language fr
  python -m tools.words

Give a language once for each of its plural forms. What is not given stays as it is. With no
arguments, every catalogue is sorted and takes its keys, English and notes from en.po.
"""

import argparse
import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.pofile import escape

from casewright.catalogue.faults import faults
from casewright.catalogue.files import LOCALE, read_po
from casewright.catalogue.message import ENGLISH, Message, placeholders
from casewright.catalogue.plurals import plural_count, plural_header

Catalogues = dict[str, dict[str, Message]]

_KEY = re.compile(r"(input|language|map|player|print)(\.[\w-]+){1,2}")
_HEADER = """\
# {about}
# Change entries with `python -m tools.words`.
msgid ""
msgstr ""
"Project-Id-Version: Casewright\\n"
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plurals}\\n"
"""


def read_catalogues(folder: Path) -> Catalogues:
    files = sorted(folder.glob("*.po"))
    return {ENGLISH: {}} | {file.stem: {each.key: each for each in read_po(file)} for file in files}


def po_text(catalogues: Catalogues, language: str) -> str:
    """The text has no dates, line numbers or wrapped strings, so that git merges it well."""
    about = "Casewright's words, model-translated from en.po."
    if language == ENGLISH:
        about = "Casewright's words in English. Each msgid is the text, so no msgstr is filled."
    tag, plurals = language.replace("-", "_"), plural_header(language)
    entries = [_HEADER.format(about=about, language=tag, plurals=plurals)]
    for key, source in sorted(catalogues[ENGLISH].items()):
        forms = catalogues[language].get(key, source).forms
        entries.append("\n".join(_entry(source._replace(forms=forms), language)) + "\n")
    return "\n".join(entries)


def _entry(message: Message, language: str) -> Iterator[str]:
    notes = textwrap.wrap(message.note, 96, break_on_hyphens=False, break_long_words=False)
    yield from (f"#. {line}" for line in notes)
    if placeholders(message.english[-1]):
        yield "#, python-brace-format"
    yield f"msgctxt {escape(message.key)}"
    yield f"msgid {escape(message.english[0])}"
    if len(message.english) == 1:
        yield f"msgstr {escape(message.forms[0] if message.forms else '')}"
    else:
        yield f"msgid_plural {escape(message.english[1])}"
        for index, form in enumerate(message.forms or [""] * plural_count(language)):
            yield f"msgstr[{index}] {escape(form)}"


def change(catalogues: Catalogues, key: str, note: str | None, texts: Iterable[str]) -> None:
    given: dict[str, tuple[str, ...]] = {}
    for language, _, text in (each.partition("=") for each in texts):
        if language not in catalogues:
            raise ValueError(f"write LANGUAGE=TEXT, with one of {', '.join(catalogues)}")
        given[language] = (*given.get(language, ()), text.replace("\\n", "\n"))
    old = catalogues[ENGLISH].get(key, Message(key, ()))
    source = Message(key, given.pop(ENGLISH, old.english), (), note or old.note)
    if not _KEY.fullmatch(key):
        raise ValueError("a key reads like print.NAME, player.GAME.NAME or input.GROUP.NAME")
    if not (source.english and all(source.english) and source.note):
        raise ValueError("a new entry needs en=TEXT and a --note for translators")
    catalogues[ENGLISH][key] = source
    for language, messages in catalogues.items():
        if language in given:
            messages[key] = source._replace(forms=tuple(filter(None, given[language])))
        forms = source.english if language == ENGLISH else messages.get(key, source).forms
        if forms and (fault := next(faults(source, forms, language), None)):
            raise ValueError(fault)
        if not forms and not key.startswith("input."):
            print(f"{key} is still untranslated in {language}.")
        elif language not in (ENGLISH, *given) and forms and source.english != old.english:
            print(f"The English changed, but {language} still has {forms[-1]!r}.")


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.words", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("key", nargs="?")
    parser.add_argument("texts", nargs="*", metavar="LANGUAGE=TEXT")
    parser.add_argument("--note", help="where the text shows, and what its placeholders hold")
    parser.add_argument("--remove", action="store_true", help="remove the entry")
    parser.add_argument("--add-language", metavar="TAG", help="start an empty catalogue")
    parser.add_argument("--folder", type=Path, default=LOCALE, help="a game's own locale folder")
    arguments = parser.parse_intermixed_args(words)
    catalogues = read_catalogues(arguments.folder)
    if arguments.add_language:
        catalogues.setdefault(arguments.add_language, {})
    if arguments.remove:
        if not catalogues[ENGLISH].pop(arguments.key, None):
            parser.error(f"there is no entry {arguments.key}")
    elif arguments.key:
        try:
            change(catalogues, arguments.key, arguments.note, arguments.texts)
        except ValueError as error:
            parser.error(str(error))
    arguments.folder.mkdir(exist_ok=True)
    for language in catalogues:
        (arguments.folder / f"{language}.po").write_bytes(po_text(catalogues, language).encode())


if __name__ == "__main__":
    main()
