"""A catalogue's text, ready to print or to fill in."""

from casewright.catalogue.message import ENGLISH, PLACEHOLDER, Message, placeholders


class Phrase(str):
    """A string whose `format` fills named placeholders and chooses the plural form by `n`.

    It knows no other syntax than `{name}`, so a translator's text cannot reach into the values.
    """

    language: str
    forms: tuple[str, ...]
    _names: list[str]

    @classmethod
    def of(cls, message: Message, language: str) -> "Phrase":
        """Take the message's translation into `language`, or else its English."""
        forms = message.forms or message.english
        phrase = cls(forms[-1])
        phrase.language = language if message.forms else ENGLISH
        phrase.forms = forms
        phrase._names = placeholders(message.english[-1])
        return phrase

    def format(self, *in_order: object, **named: object) -> str:
        """Authors' templates may also give the values in the order that the English has them."""
        values = dict(zip(self._names, in_order, strict=False)) | named
        if missing := [name for name in self._names if name not in values]:
            raise ValueError(f"The label “{self}” needs a value for `{missing[0]}`")
        text = str(self)
        if len(self.forms) > 1 and isinstance(count := values.get("n"), int):
            from casewright.catalogue.plurals import plural_form

            text = plural_form(self.forms, self.language, count)
        return _filled(text, values)

    def ordinal(self, number: int) -> str:
        """Fill `{number}` in the line of its ordinal category, as in `two: {number}nd`.

        The last line has no category and serves all other numbers.
        """
        *special, text = self.split("\n")
        if special:
            from casewright.catalogue.plurals import ordinal_category

            start = f"{ordinal_category(self.language, number)}:"
            text = next((line[len(start) :] for line in special if line.startswith(start)), text)
        return _filled(text.strip(), {"number": number})


def _filled(text: str, values: dict[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)
