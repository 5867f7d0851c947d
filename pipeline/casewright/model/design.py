"""The keys under `design`."""

from typing import Annotated, ClassVar, Literal, TypeVar, get_args

from pydantic import BeforeValidator, Field

from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.model.colour import Colour
from casewright.model.entry import Entry
from casewright.model.invalid import Invalid
from casewright.model.scalars import FilePath, ImagePath, Many, Text, Whole, bare

LookName = Literal["classic", "noir", "police"]
Part = TypeVar("Part", bound=Entry)


def _read_look(typed: object) -> str:
    name = bare(typed).lower()
    if name not in get_args(LookName):
        guess = nearest(name[:80], get_args(LookName))
        hint = f"Did you mean {guess}?" if guess else f"Write {listed(get_args(LookName), 'or')}."
        raise Invalid(f"{quoted(typed)} is not one of the looks.", hint)
    return name


class Colours(Entry):
    """Colours that replace those of the look. Write a code in quotes, as in "#14283f"."""

    noun: ClassVar[str] = "set of colours"

    dark: Colour | None = Field(None, description="Backs, number plates and headings.")
    accent: Colour | None = Field(None, description="Ornaments, arrows and lettering on `dark`.")
    signal: Colour | None = Field(None, description="Conditions, events, warnings and solutions.")
    tint: Colour | None = Field(None, description="Pale grounds, as of maps and portraits.")
    text: Colour | None = Field(None, description="Running text.")


class Typefaces(Entry):
    """A font for each role: the name of a family, or of a file that is listed under `fonts`."""

    noun: ClassVar[str] = "set of typefaces"

    title: Text | None = Field(None, description="The case's title, and large headings.")
    heading: Text | None = Field(None, description="Smaller headings, numbers and addresses.")
    body: Text | None = Field(None, description="Running text.")
    label: Text | None = Field(None, description="Leads, instructions and small print.")
    typed: Text | None = Field(None, description="Whatever imitates a typewriter.")


class Design(Entry):
    """How a case looks, on paper and in the player."""

    look: Annotated[LookName, BeforeValidator(_read_look)] | None = Field(
        None, description="The look to start from. Left out, it is classic."
    )
    colours: Colours | None = Field(None, description="Colours that replace those of the look.")
    typefaces: Typefaces | None = Field(None, description="Fonts that replace those of the look.")
    logo: ImagePath | None = Field(None, description="A small picture for covers and guides.")
    back: ImagePath | None = Field(None, description="A picture that fills the backs of cards.")
    cover: ImagePath | None = Field(None, description="A picture for covers.")
    art_window: Annotated[int, Field(ge=15, le=75), Whole] | None = Field(
        None, description="The height of the pictures in a deck, in percent of a card's height."
    )
    stylesheet: FilePath | None = Field(None, description="A CSS file, applied after our own.")
    templates: FilePath | None = Field(
        None, description="A folder of Jinja templates that replace ours of the same name."
    )
    fonts: Many[FilePath] = Field(
        default_factory=list,
        description="Font files for `typefaces`, and for characters that our fonts lack.",
    )

    def over(self, setting: "Design") -> "Design":
        """Fills its gaps from the design of the case that it is set in, such as its city.

        One that names a look starts afresh. A cover, a stylesheet and templates are never taken.
        """
        if self.look:
            return self
        taken = {
            "look": setting.look,
            "colours": _over(self.colours, setting.colours),
            "typefaces": _over(self.typefaces, setting.typefaces),
            "logo": self.logo or setting.logo,
            "back": self.back or setting.back,
            "fonts": [*self.fonts, *(setting.fonts if setting.typefaces else ())],
        }
        return self.model_copy(update=taken)


def _over(own: Part | None, setting: Part | None) -> Part | None:
    if own is None or setting is None:
        return own or setting
    return setting.model_copy(update=own.model_dump(exclude_unset=True))
