"""Fills templates, ours or the author's, and so makes jobs."""

import re
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import PurePosixPath
from types import SimpleNamespace

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.exceptions import SecurityError

from casewright.cache.memo import Memo
from casewright.catalogue.catalogue import Catalogue
from casewright.diagnostics import Finding, KeyPath
from casewright.diagnostics.lints import BAD_DESIGN
from casewright.looks.tokens import Tokens
from casewright.printing import markup, pictures_and_tables
from casewright.printing.image_ratio import image_ratio
from casewright.printing.jobs import Job, PageJob, ScrambleJob
from casewright.printing.options import PrintOptions, Size
from casewright.printing.overrides import TEMPLATES_KEY, Overrides
from casewright.printing.printable import Face, Scramble, TemplateSet, our_file
from casewright.printing.sandbox import LONGEST_OUTPUT, Sandbox, bounded_work
from casewright.source.project import Project

_MARK = re.compile(r'data-at="([^"]*)"')
_CLASS_PATH = re.compile(r"'[\w.]*\.(\w+) object'")
_FUNCTIONS: tuple[Callable[..., object], ...] = (
    markup.at,
    markup.words,
    markup.prose,
    markup.picture,
    markup.asset,
    pictures_and_tables.artwork,
    pictures_and_tables.caption_of,
    pictures_and_tables.table_of,
)


# Shared by all the cases of a run, also one without a cache.
_COMPILED: dict[str, bytes] = {}


class _Compiled(BytecodeCache):
    """Caches our compiled templates, since compiling them would be a tenth of a rebuild."""

    def __init__(self, memo: Memo) -> None:
        self._memo = memo

    def load_bytecode(self, bucket: Bucket) -> None:
        key = f"template {bucket.key} {bucket.checksum}"
        if code := _COMPILED.get(key) or self._memo.get(key):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        key = f"template {bucket.key} {bucket.checksum}"
        _COMPILED[key] = bucket.bytecode_to_string()
        self._memo.put(key, _COMPILED[key])


@dataclass(frozen=True)
class PlacedJob:
    """A job with the key paths of its marks, which place its problems in the author's file."""

    job: Job
    marks: tuple[KeyPath, ...] = ()
    path: KeyPath = ()
    on_card: bool = False


class Templates:
    def __init__(
        self,
        catalogue: Catalogue,
        options: PrintOptions,
        tokens: Tokens,
        project: Project,
        folder: str | None,
        memo: Memo,
    ) -> None:
        self.catalogue = catalogue
        self.options = options
        self.findings: list[Finding] = []
        # Every job made so far, in the order of the pages.
        self.placed_jobs: list[PlacedJob] = []
        self._tokens = tokens
        self._project = project
        self.overrides = Overrides(project, folder)
        self._compiled = _Compiled(memo)
        self._broken = False
        self._sandboxes: dict[tuple[TemplateSet, bool], Sandbox] = {}
        self._layers: dict[tuple[TemplateSet, Size, str], Job] = {}

    def job(
        self,
        template_set: TemplateSet,
        face: Face,
        size: Size,
        on_card: bool = False,
        **more: object,
    ) -> Job:
        context = {"width": size[0], "height": size[1], **face.context, **more}
        marks: dict[str, int] = {}
        body, overridden = self._filled(template_set, face.template, context)
        body = _MARK.sub(lambda match: f'data-at="{marks.setdefault(match[1], len(marks))}"', body)
        options = self.options
        # A card is the same on any paper, and so is remembered across a change of paper.
        paper = f" paper-{options.paper}" * (not on_card)
        classes = f"{options.theme} {options.card_size}{paper} {self._tokens.classes}"
        html = (
            f'<!DOCTYPE html><html lang="{self.catalogue.language}" class="{classes}">'
            f'<body class="{PurePosixPath(face.template).stem}">{body}'
        )
        job = PageJob(html, template_set, size, not face.flows, face.sizes, overridden, on_card)
        self.placed_jobs.append(
            PlacedJob(job, tuple(map(markup.marked_path, marks)), face.path, on_card)
        )
        return job

    def layer(
        self,
        template_set: TemplateSet,
        layer: Face | Scramble,
        size: Size,
        on_card: bool = True,
        **more: object,
    ) -> Job:
        """Makes the job of a layer that many cards share, once for all of them."""
        if isinstance(layer, Scramble):
            return ScrambleJob(layer, size, str(self.catalogue["language.common_letters"]))
        key = (template_set, size, repr((layer, more)))
        if key not in self._layers:
            self._layers[key] = self.job(template_set, layer, size, on_card, **more)
        return self._layers[key]

    def _filled(
        self, template_set: TemplateSet, name: str, context: Mapping[str, object]
    ) -> tuple[str, bool]:
        """Returns the HTML, and whether the author's templates had a part in it."""
        ours = self._render(template_set, name, context, with_authors=False)
        parts = sorted(self._sandbox(template_set, with_authors=False).parts_of(name))
        if not self._broken and any(self.overrides.source(part) is not None for part in parts):
            try:
                theirs = self._render(template_set, name, context, with_authors=True)
            except Exception as error:
                # Whatever a template raises is its author's mistake. Ours take over for a draft.
                self._broken = True
                self.findings.append(_template_finding(name, error))
            else:
                self.overrides.compare(name, ours, theirs)
                return self.overrides.with_local_urls(theirs), True
        return ours, False

    def _render(
        self,
        template_set: TemplateSet,
        name: str,
        context: Mapping[str, object],
        with_authors: bool,
    ) -> str:
        sandbox = self._sandbox(template_set, with_authors)
        with bounded_work() if with_authors else nullcontext():
            parts, length = [], 0
            for part in sandbox.get_template(name).generate(context):
                parts.append(part)
                length += len(part)
                if with_authors and length > LONGEST_OUTPUT:
                    raise SecurityError("It gives too much text")
        return "".join(parts)

    def _sandbox(self, template_set: TemplateSet, with_authors: bool) -> Sandbox:
        def source(name: str) -> str | None:
            if with_authors and (theirs := self.overrides.source(name)) is not None:
                return theirs.decode("utf-8-sig")
            file = our_file(name, template_set.folder, self._tokens.name)
            return file.read_text(encoding="utf-8") if file else None

        if (template_set, with_authors) not in self._sandboxes:
            sandbox = Sandbox(
                loader=FunctionLoader(source),
                autoescape=True,
                undefined=StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
                optimized=False,
                bytecode_cache=None if with_authors else self._compiled,
            )
            sandbox.globals.update(
                {function.__name__: function for function in _FUNCTIONS},
                t=SimpleNamespace(**self.catalogue.labels(template_set.folder)),
                image_ratio=lambda path: image_ratio(self._project, path),
                language=self.catalogue.language,
                options=self.options,
                look=self._tokens.for_templates(),
                **(template_set.context(self._tokens) if template_set.context else {}),
            )
            self._sandboxes[template_set, with_authors] = sandbox
        return self._sandboxes[template_set, with_authors]


def _template_finding(name: str, error: Exception) -> Finding:
    reason = _CLASS_PATH.sub(r"this \1", str(error)).rstrip(".")[:200] or type(error).__name__
    if isinstance(error, TemplateSyntaxError):
        name = f"{error.name or name}, line {error.lineno},"
        reason = str(error.message).rstrip(".")
    elif isinstance(error, TemplateNotFound):
        reason = f"its folder has no {error.name}"
    elif isinstance(error, UnicodeDecodeError):
        reason = "it is not saved as UTF-8"
    message = f"The template {name} cannot be used: {reason[0].lower()}{reason[1:]}."
    return Finding(BAD_DESIGN, TEMPLATES_KEY, message, "Mend it, or delete it to use our own.")
