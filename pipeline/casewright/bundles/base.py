"""What the bundles of all games share. The format is kept for ever: add fields, change none."""

import hashlib
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from casewright.looks.tokens import DEFAULT_LOOK, written
from casewright.model.design import Design
from casewright.model.details import span_ends
from casewright.model.evidence import Evidence
from casewright.model.prose import Link as TypedLink
from casewright.model.prose import ParsedProse
from casewright.model.resolved import Case
from casewright.source.images import probe_image
from casewright.source.pictures import ON_SCREEN, Target, prepare_picture
from casewright.source.project import FileRefused, Project

Item = TypeVar("Item")


def optional(description: str, default: object = None) -> Any:
    """A field that is left out of the JSON while it has its default."""
    return Field(default, description=description, exclude_if=lambda value: value == default)


class Part(BaseModel):
    # Unknown keys pass, in the schema too, so that today's readers open tomorrow's bundles.
    model_config = ConfigDict(extra="ignore", defer_build=True)


class Link(Part):
    """What some words in a text stand for."""

    kind: str = Field(description="What is linked. Show a kind that you do not know as plain text.")
    target: str | None = optional("The id of what it leads to. Left out if it leads nowhere.")
    name: str | None = optional("The name that players would look up.")
    mention: bool = optional("It only mentions its target: it gives and opens nothing.", False)


class Run(Part):
    """A stretch of text in one style."""

    text: str = Field(description="Plain text. A newline is a line break.")
    emphasis: bool = optional("It is emphasised.", False)
    bold: bool = optional("It is bold.", False)
    link: Link | None = optional("What these words stand for.")


class Prose(Part):
    """An author's text. Nothing in it is markup any more."""

    text: str = Field(description="The whole text, plain, with a blank line between paragraphs.")
    paragraphs: list[list[Run]] | None = optional(
        "The same text as paragraphs of runs. Left out for a single plain paragraph."
    )


class Needs(Part, Generic[Item]):
    """A condition on what players hold."""

    need: Literal["all", "any"] = Field(description="Whether all items and groups count, or one.")
    items: list[Item] = Field(description="Things to hold.")
    groups: "list[Needs[Item]]" = optional("Further conditions, each counting like an item.", [])


class Span(Part):
    """A range of whole numbers."""

    min: int = Field(description="The least.")
    max: int | None = Field(description="The most, or null if there is no limit.")


class Look(Part):
    """The look that the author chose."""

    name: str = Field(description="classic, noir or police. Show an unknown one as classic.")
    colours: dict[str, str] = optional("CSS colours that replace those of the look, by role.", {})


class Bundle(Part):
    """The keys that every bundle has."""

    format: Literal[1, 2] = Field(
        description="The version of the bundle format: 2 if the case has conditions, or else 1."
    )
    kind: str = Field(description="The game that it is for.")
    name: str = Field(description="The case's name, which is also that of its output folder.")
    title: str = Field(description="The title.")
    language: str = Field(description="The language of its text, as a BCP 47 tag.")
    author: str | None = Field(description="Who wrote it.")
    licence: str | None = Field(description="The terms on which others may use it.")
    subtitle: str | None = optional("A line below the title.")
    version: str | None = optional("Which release of the game this is.")
    credits: list[str] = optional("Who else had a part in it, one line each.", [])
    players: Span | None = optional("How many can play.")
    playing_time: Span | None = optional("How many minutes a game takes at the table.")
    content_note: str | None = optional("What players may want to know beforehand.")
    look: Look | None = optional("Left out unless the case names a look or has its own colours.")
    draft: bool = Field(description="Unfinished: a number or id may name nothing, or stand twice.")
    spoilers: bool = Field(description="False if answers, hints, story and evidence are left out.")


def needs(evidence: Evidence[Item]) -> dict[str, Any]:
    """The fields of the `Needs` that says the same."""
    return {
        "need": "all" if evidence.needs_all else "any",
        "items": [part for part in evidence.parts if not isinstance(part, Evidence)],
        "groups": [needs(part) for part in evidence.parts if isinstance(part, Evidence)],
    }


def _look(design: Design | None) -> Look | None:
    if design is None or not (design.look or design.colours):
        return None
    return Look(name=design.look or DEFAULT_LOOK, colours=written(design.colours))


def _span(span: str | None) -> Span | None:
    if span is None:
        return None
    least, most = span_ends(span)
    return Span(min=least, max=most)


def _link(link: TypedLink) -> Link:
    target = link.target
    # A false lead looks like any other name until players look it up.
    kind = target.kind if target.name is None else "name"
    return Link(kind=kind, target=target.ref, name=target.name, mention=link.mention)


class Bundler:
    """Turns one case's prose and pictures into their bundled form, and collects the pictures."""

    def __init__(
        self, name: str, project: Project, spoilers: bool = True, draft: bool = False
    ) -> None:
        self.name = name
        self.project = project
        self.spoilers = spoilers
        self.draft = draft
        # The files that travel with the bundle, by their path from its folder.
        self.images: dict[str, bytes] = {}
        self._image_names: dict[tuple[str, Target], str | None] = {}

    def head(self, case: Case, conditional: bool = False) -> dict[str, Any]:
        """The fields of `Bundle`. A reader of format 1 would play a `conditional` case wrongly."""
        return {
            "format": 2 if conditional else 1,
            "kind": case.kind,
            "name": self.name,
            "title": case.title,
            "language": case.language,
            "author": case.author,
            "licence": case.licence,
            "subtitle": case.subtitle,
            "version": case.version,
            "credits": list(case.credits),
            "players": _span(case.players),
            "playing_time": _span(case.playing_time),
            "content_note": case.content_note,
            "look": _look(case.design),
            "draft": self.draft,
            "spoilers": self.spoilers,
        }

    def prose(self, text: ParsedProse) -> Prose:
        paragraphs, plain = text.paragraphs, text.plain
        styled = any(run.emphasis or run.bold or run.link for runs in paragraphs for run in runs)
        if len(paragraphs) <= 1 and not styled:
            return Prose(text=plain)
        return Prose(
            text=plain,
            paragraphs=[
                [
                    Run(
                        text=run.text,
                        emphasis=run.emphasis,
                        bold=run.bold,
                        link=run.link and _link(run.link),
                    )
                    for run in runs
                ]
                for runs in paragraphs
            ],
        )

    def spoiler(self, text: ParsedProse | None) -> Prose | None:
        """Prose that the spoiler-free variant leaves out."""
        return self.prose(text) if text and self.spoilers else None

    def image(self, path: str | None, target: Target = ON_SCREEN) -> str | None:
        """The bundled name of the picture at a path from the project's folder."""
        if path is None:
            return None
        if (path, target) not in self._image_names:
            self._image_names[path, target] = self._collect(path, target)
        return self._image_names[path, target]

    def _collect(self, path: str, target: Target) -> str | None:
        try:
            extension = probe_image(self.project, path).format.replace("jpeg", "jpg")
            content = prepare_picture(self.project.read(path), target).content
        except FileRefused:
            return None  # Loading has reported it.
        name = f"images/{hashlib.sha256(content).hexdigest()[:16]}.{extension}"
        self.images[name] = content
        return name
