"""Assembles a document's sections into pages."""

from casewright.printing.assembly import Assembled, Assembly, Results
from casewright.printing.jobs import Job
from casewright.printing.options import PrintOptions, Size
from casewright.printing.pdf_file import Page
from casewright.printing.printable import Document, Face, Scramble, Section
from casewright.printing.rendered import POINTS_A_MM, Bookmark, digest
from casewright.printing.templating import Templates


def assemble_document(document: Document, templates: Templates, results: Results) -> Assembly:
    options, template_set = templates.options, document.template_set

    def job_of(section: Section, **more: object) -> Job:
        face = Face(
            section.template,
            section.context,
            section.sizes,
            flows=not section.fixed,
            path=section.path,
        )
        return templates.job(template_set, face, _size(section, options), False, **more)

    jobs = {each.id: job_of(each) for each in document.sections if not each.lists_pages}
    yield list(jobs.values())

    counts = [
        1 if each.lists_pages else max(1, len(results[jobs[each.id]].pages))
        for each in document.sections
    ]
    slots = _slots(document, counts, padding=0)
    if options.booklet and document.booklet and len(slots) % 4 < 2:
        slots = _slots(document, counts, padding=2)
    first_pages = {
        each.id: page for page, (each, page_index) in enumerate(slots, 1) if page_index == 0
    }

    for section in document.sections:
        if section.lists_pages:
            jobs[section.id] = job_of(section, first_pages=first_pages)
    overlays = []
    for number, (section, page_index) in enumerate(slots, 1):
        over: list[Face | Scramble] = [] if page_index is None else [*section.over]
        if page_index is None and document.filler:
            over.append(Face(document.filler))
        if page_index is not None and section.numbered and document.folio:
            over.append(Face(document.folio, {"page": number, "right": number % 2 == 1}))
        if options.draft and (page_index is not None or document.filler):
            over.append(Face("draft.html"))
        size = _size(section, options)
        overlays.append(
            [
                (
                    templates.layer(template_set, each, size, False),
                    isinstance(each, Face) and each.multiply,
                )
                for each in over
            ]
        )
    yield [*jobs.values(), *(job for row in overlays for job, _ in row)]

    pages = []
    for (section, page_index), row in zip(slots, overlays, strict=True):
        width, height = (side * POINTS_A_MM for side in _size(section, options))
        page = Page(width, height, () if page_index is None else (section.id,))
        if page_index == 0 and section.bookmark:
            page.bookmarks.append(Bookmark(0, section.bookmark, height))
        if page_index is not None and (forms := results[jobs[section.id]].pages):
            page.draw(forms[page_index])
            page.bookmarks += forms[page_index].bookmarks
        for job, multiply in row:
            for overlay in results[job].pages:
                page.draw(overlay, multiply)
        pages.append(page)
    parts = {
        id_: digest(" ".join(form.name for form in results[job].pages).encode())
        for id_, job in jobs.items()
    }
    return Assembled(pages, parts)


def _slots(document: Document, counts: list[int], padding: int) -> list[tuple[Section, int | None]]:
    """Lists each page as its section and its index there, which is None for an inserted page."""
    slots: list[tuple[Section, int | None]] = []
    for section, count in zip(document.sections, counts, strict=True):
        if section.starts_right and len(slots) % 2:
            slots.append((slots[-1][0], None))
        if section.ends_right and (len(slots) + count) % 2 == 0:
            slots.append((section, None))
        if section.padded_before:
            slots += [(section, None)] * padding
        slots += [(section, page_index) for page_index in range(count)]
    if document.pad_to_even and len(slots) % 2:
        slots.append((slots[-1][0], None))
    return slots


def _size(section: Section, options: PrintOptions) -> Size:
    width, height = section.size or options.paper_mm
    return (max(width, height), min(width, height)) if section.landscape else (width, height)
