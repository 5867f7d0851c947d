"""The fast backend, which holds all our shortcuts through WeasyPrint's private parts.

It is imported only under the version that it was tested with. `public_api` does the same work
without the shortcuts, and docs/development/performance.md says what each of them saves.
"""

import copy
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import pydyf
import pyphen
from weasyprint import CSS, DEFAULT_OPTIONS, HTML, Page
from weasyprint.css import StyleFor, declaration_precedence, find_stylesheets
from weasyprint.css.counters import CounterStyle
from weasyprint.css.targets import TargetCollector
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA_COUNTER_STYLE, UA_STYLESHEET
from weasyprint.images import get_image_from_uri
from weasyprint.layout import LayoutContext, initialize_page_maker, inline, preferred
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.page import make_all_pages
from weasyprint.pdf import D50, D65, _use_references
from weasyprint.pdf.fonts import Font, build_fonts_dictionary
from weasyprint.pdf.stream import Stream
from weasyprint.text.ffi import ffi, fontconfig, gobject, harfbuzz, harfbuzz_subset, pangoft2
from weasyprint.text.fonts import FontConfiguration, get_hb_object_data

from casewright.printing.engine.font_files import bundled_files, fontconfig_rules, register_fonts
from casewright.printing.engine.hyphenation import lazy_dictionaries
from casewright.printing.engine.pdf_objects import POINTS_A_PIXEL, add_page, in_points, take_objects
from casewright.printing.engine.public_api import Backend, Fonts
from casewright.printing.options import BLEED, Size
from casewright.printing.rendered import POINTS_A_MM, RenderedJob, digest

# WeasyPrint does not declare these functions.
ffi.cdef(
    """
    FcConfig * FcConfigCreate (void);
    hb_blob_t * hb_blob_create (const char *, unsigned int, int, void *, void *);
    hb_face_t * hb_face_create (hb_blob_t *, unsigned int);
    void hb_set_add (hb_set_t *, hb_codepoint_t);
    """,
    override=True,
)

_PIXELS_OF_GRACE = 1.2
# The layout of other kinds of box writes to their styles, which so cannot be used again.
_PLAIN_DISPLAYS = {"block", "inline", "flow", "flow-root", "none", "list-item"}
_IN_THE_PAGE = {declaration_precedence("author", important) for important in (False, True)}
_COPY_THE_DATA = 0
_NOT_KEPT = {"hb_font", "hb_face", "file_content", "name", "widths", "to_unicode", "missing"}


class FastBackend(Backend):
    def __init__(self, folder: Path) -> None:
        self.fonts = _OwnFonts(folder)
        # Computed styles by their parent and declarations.
        self._styles: dict[Any, Any] = {}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        with super().in_use():
            original = inline.trailing_whitespace_size
            added = lazy_dictionaries().keys() - pyphen.hdcache.keys()
            try:
                inline.trailing_whitespace_size = _room_at_line_end
                pyphen.hdcache.update({path: lazy_dictionaries()[path] for path in added})
                yield
            finally:
                inline.trailing_whitespace_size = original
                for path in added:
                    pyphen.hdcache.pop(path, None)

    def first_page(
        self,
        html: HTML,
        sheets: list[CSS],
        counters: CounterStyle,
        images: dict[str, Any],
        customised: bool,
    ) -> Page:
        # An author's design may use features whose layout changes the styles.
        known = {} if customised else self._styles
        return _lay_out_single_page(html, sheets, self.fonts, counters, images, known)

    def paint(self, pages: list[Page], size: Size, rendered: RenderedJob) -> None:
        _paint(pages, size, rendered)


def _room_at_line_end(context: Any, box: Any) -> float:
    """Lets a line stick out by a hair rather than break too early.

    Pango fits a line with its last space, against which a comma is kerned. Without that space the
    line can be a hair too wide, and WeasyPrint would go back to a break before the last bold word.
    """
    return float(preferred.trailing_whitespace_size(context, box)) + _PIXELS_OF_GRACE


class _OwnFonts(Fonts):
    """Holds our fonts and those in a folder, without scanning any directory."""

    def __init__(self, folder: Path) -> None:
        self.declared = []
        self._config = ffi.gc(fontconfig.FcConfigCreate(), fontconfig.FcConfigDestroy)
        fontconfig.FcConfigParseAndLoadFromMemory(self._config, fontconfig_rules().encode(), True)
        register_fonts(partial(fontconfig.FcConfigAppFontAddFile, self._config), folder)
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        font_map = ffi.cast("PangoFcFontMap *", self.font_map)
        pangoft2.pango_fc_font_map_set_config(font_map, self._config)
        self._folder = folder
        self.strut_layouts: dict[Any, Any] = {}
        self.font_features: dict[Any, Any] = {}


class _Styles(StyleFor):  # type: ignore[misc]
    """Takes over the styles of earlier pages, as computing them is a third of a layout."""

    def __init__(self, known: dict[Any, Any], *arguments: Any) -> None:
        self._known = known
        super().__init__(*arguments)

    def set_computed_styles(
        self, element: Any, parent: Any, root: Any = None, pseudo_type: Any = None, **more: Any
    ) -> None:
        styles = self._computed_styles
        above = styles.get((parent, None))
        cascaded = self._cascaded_styles.get((element, pseudo_type), {})
        if pseudo_type in ("before", "after") and "content" not in cascaded:
            return
        # A stylesheet's values last, and stand for themselves. An attribute's are parsed anew.
        values = (
            (name, repr(value) if weight[0] in _IN_THE_PAGE else id(value))
            for name, (value, weight) in cascaded.items()
        )
        key = (id(above), pseudo_type, *values)
        if (style := self._known.get(key)) is not None:
            styles[element, pseudo_type] = style
            return
        super().set_computed_styles(element, parent, root, pseudo_type, **more)
        style = styles[element, pseudo_type]
        plain = _PLAIN_DISPLAYS.issuperset(style["display"]) and not style["anchor"]
        if plain and (above is None or hasattr(above, "is_known")):
            style.is_known = True
            self._known[key] = style


def _lay_out_single_page(
    html: HTML,
    stylesheets: list[CSS],
    fonts: FontConfiguration,
    counters: CounterStyle,
    images: dict[str, Any],
    known: dict[Any, Any],
) -> Page:
    """Lays out the first page only, without margin boxes or footnotes."""
    counters.update(UA_COUNTER_STYLE)
    inner = find_stylesheets(
        html.wrapper_element, "print", html.url_fetcher, html.base_url, fonts, counters, {}, [], []
    )
    sheets = [
        (UA_STYLESHEET, "user agent", None),
        *((sheet, "author", None) for sheet in inner),
        *((sheet, "user", None) for sheet in stylesheets),
    ]
    targets = TargetCollector()
    styles = _Styles(known, html, sheets, False, fonts, targets)
    load_image = partial(
        get_image_from_uri, cache=images, url_fetcher=html.url_fetcher, options=DEFAULT_OPTIONS
    )
    context = LayoutContext(styles, load_image, fonts, counters, targets)
    root = build_formatting_structure(
        html.etree_element,
        styles,
        context.get_image_from_uri,
        html.base_url,
        targets,
        counters,
        context.footnotes,
    )
    initialize_page_maker(context, root)
    page = next(make_all_pages(context, root, html, []))
    page.children = page.children[:1]
    layout_backgrounds(page, context.get_image_from_uri)
    return Page(page)


def _paint(pages: list[Page], size: Size, rendered: RenderedJob) -> None:
    width, height = in_points(size)
    bleed = BLEED * POINTS_A_MM
    # WeasyPrint cuts background pictures off at this box.
    area = [
        each / POINTS_A_PIXEL for each in (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    ]
    fonts: dict[Any, Any] = {}
    images: dict[str, Any] = {}
    pdf, lab_spaces = pydyf.PDF(), _lab_spaces()
    pdf.add_object(lab_spaces)
    forms = []
    for page in pages:
        kinds = ("ExtGState", "XObject", "Pattern", "Shading")
        resources = pydyf.Dictionary({kind: pydyf.Dictionary() for kind in kinds})
        resources["ColorSpace"] = lab_spaces.reference
        box = pydyf.Array([-bleed, -bleed, width + bleed, height + bleed])
        extra = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Resources": resources}
        form = Stream(fonts, area, resources, images, None, {}, None, extra=extra, compress=True)
        form.transform(d=-1, f=height)
        page.paint(form, POINTS_A_PIXEL)
        forms.append(form)

    for page, form in zip(pages, forms, strict=True):
        resources = form.extra["Resources"]
        resources["Font"] = pydyf.Dictionary(
            {font.hash: f"@font-{font.hash}@" for font in fonts.values()}
        )
        _use_references(pdf, resources, images, {})
        form.extra["Resources"] = pydyf.Dictionary(
            {kind: entries for kind, entries in resources.items() if entries}
        )
        pdf.add_object(form)
        add_page(rendered, take_objects(pdf, form.reference, rendered), page, size)
    for font in fonts.values():
        _note_font(font, rendered)


def _lab_spaces() -> pydyf.Dictionary:
    limits = pydyf.Array((-125, 125, -125, 125))
    return pydyf.Dictionary(
        {
            name: pydyf.Array(
                ("/Lab", pydyf.Dictionary({"WhitePoint": pydyf.Array(white), "Range": limits}))
            )
            for name, white in (("lab-d50", D50), ("lab-d65", D65))
        }
    )


def _note_font(font: Font, rendered: RenderedJob) -> None:
    content = font.file_content
    file = next((name for name, own in bundled_files().items() if own == content), None)
    if file is None:
        file = digest(content)
        rendered.font_files[file] = content
    rendered.fonts[font.hash] = {
        "file": file,
        "name": font.name.decode(),
        "facts": {key: value for key, value in vars(font).items() if key not in _NOT_KEPT},
        "glyphs": [[id_, font.widths.get(id_, 0), text] for id_, text in font.to_unicode.items()],
        "missing": list(font.missing.values()),
    }


def embedded_fonts(results: Iterable[RenderedJob]) -> dict[str, bytes]:
    """Embeds each font once, as the object `font-NAME`, however many jobs were set in it.

    WeasyPrint keeps a font's own glyph numbers, so the glyphs of all jobs can simply be united.
    """
    fonts: dict[str, _UnitedFont] = {}
    for rendered in results:
        for name, note in rendered.fonts.items():
            if name not in fonts:
                fonts[name] = _UnitedFont(note, {**bundled_files(), **rendered.font_files})
            fonts[name].unite(note)
    pdf, embedded = pydyf.PDF(), RenderedJob()
    options = {"hinting": False, "pdf_version": "1.7"}
    for name, reference in build_fonts_dictionary(pdf, fonts, True, True, options).items():
        embedded.objects[f"font-{name}"] = embedded.objects[take_objects(pdf, reference, embedded)]
    return embedded.objects


class _UnitedFont(Font):  # type: ignore[misc]
    def __init__(self, note: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
        for name, value in copy.deepcopy(note["facts"]).items():
            setattr(self, name, value)
        self.name = note["name"].encode()
        self.file_content = content = files[note["file"]]
        blob = harfbuzz.hb_blob_create(content, len(content), _COPY_THE_DATA, ffi.NULL, ffi.NULL)
        self.hb_face = ffi.gc(harfbuzz.hb_face_create(blob, self.index), harfbuzz.hb_face_destroy)
        harfbuzz.hb_blob_destroy(blob)
        self.widths: dict[int, int] = {}
        self.to_unicode: dict[int, str] = {}
        self.missing: dict[int, int] = {}

    def _harfbuzz_subset(self, to_unicode: Mapping[int, str], hinting: bool) -> None:
        """Subsets as WeasyPrint does, but spares cffi the parsing of several C types."""
        subset = harfbuzz_subset
        request = ffi.gc(subset.hb_subset_input_create_or_fail(), subset.hb_subset_input_destroy)
        for glyph in to_unicode:
            harfbuzz.hb_set_add(subset.hb_subset_input_glyph_set(request), glyph)
        dropped = subset.hb_subset_input_set(request, subset.HB_SUBSET_SETS_DROP_TABLE_TAG)
        for table in (b"GDEF", b"GPOS", b"GSUB", b"SVG "):
            harfbuzz.hb_set_add(dropped, harfbuzz.hb_tag_from_string(table, -1))
        subset.hb_subset_input_set_flags(
            request,
            subset.HB_SUBSET_FLAGS_RETAIN_GIDS
            | subset.HB_SUBSET_FLAGS_DESUBROUTINIZE
            | subset.HB_SUBSET_FLAGS_NO_HINTING
            | subset.HB_SUBSET_FLAGS_NOTDEF_OUTLINE,
        )
        face = ffi.gc(subset.hb_subset_or_fail(self.hb_face, request), harfbuzz.hb_face_destroy)
        if face:
            self.file_content = get_hb_object_data(face) or self.file_content

    def unite(self, note: Mapping[str, Any]) -> None:
        for glyph, width, text in note["glyphs"]:
            self.widths.setdefault(glyph, width)
            # Where characters share a glyph, as spaces do, the plainest stands for all.
            known = self.to_unicode.get(glyph)
            self.to_unicode[glyph] = min(known, text) if known and text else known or text
        self.missing.update({glyph: glyph for glyph in note["missing"]})
