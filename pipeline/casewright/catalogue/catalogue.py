"""The words of one language, with an author's own laid over them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from casewright.catalogue.files import GAMES, shipped_languages, shipped_messages
from casewright.catalogue.languages import alphabet_of
from casewright.catalogue.message import ENGLISH, Message
from casewright.catalogue.phrase import Phrase


@dataclass(frozen=True)
class Catalogue:
    """Looks a key up in the overlay, then in the language, then in English.

    `language` is any BCP 47 tag: `de-CH` finds the German words. It is cheap to make, hash and
    pickle, and reads no file until it is asked. A method's `folder` is any folder of a game, and
    adds that game's words to the shared ones.
    """

    language: str
    # Only their keys and forms count, and a later one wins.
    overlay: tuple[Message, ...] = ()

    def __getitem__(self, key: str) -> Phrase:
        return Phrase.of(_messages(self, key.partition(".")[0])[key], self.language)

    def labels(self, folder: Path) -> Mapping[str, Phrase]:
        """Return the printed labels by their short names, which templates know as `t`."""
        return self._section("print", folder)

    def player_words(self, folder: Path) -> dict[str, str | dict[str, str]]:
        """Return the words of `play.html`. One with plural forms maps categories to texts."""
        from casewright.catalogue.plurals import forms_by_category

        words: dict[str, str | dict[str, str]] = {}
        for name, phrase in self._section("player", folder).items():
            words[name] = str(phrase)
            if len(set(phrase.forms)) > 1:
                words[name] = forms_by_category(phrase.forms, phrase.language, self.language)
        return words

    def messages(self, folder: Path) -> list[Message]:
        """Return all that a translator of the game needs. One without forms shows in English."""
        game = _game_of(folder)
        return [
            message
            for section in ("language", "map", "player", "print")
            for message in _messages(self, section).values()
            if message.key.split(".")[1:-1] in ([], [game])
        ]

    def _section(self, section: str, folder: Path) -> dict[str, Phrase]:
        return {
            name: Phrase.of(message, self.language)
            for scope in (section, f"{section}.{_game_of(folder)}")
            for key, message in _messages(self, section).items()
            if key == f"{scope}.{(name := key.rpartition('.')[2])}"
        }


def _game_of(folder: Path) -> str:
    return folder.relative_to(GAMES).parts[0] if GAMES in folder.parents else ""


@lru_cache(maxsize=64)
def _messages(catalogue: Catalogue, section: str) -> Mapping[str, Message]:
    tag = f"{catalogue.language.lower()}-"
    tags = [each for each in shipped_languages() if tag.startswith(f"{each.lower()}-")]
    english = shipped_messages(ENGLISH, f"{section}.")
    forms = {key: each.english for key, each in english.items() if ENGLISH in tags}
    if alphabet := alphabet_of(catalogue.language):
        forms["language.alphabet"] = (alphabet,)
    layers = [shipped_messages(each, f"{section}.").values() for each in sorted(tags, key=len)]
    for layer in (*layers, catalogue.overlay):
        forms |= {each.key: each.forms for each in layer if each.forms}
    return {key: each._replace(forms=forms.get(key, ())) for key, each in english.items()}
