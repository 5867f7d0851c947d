"""An author may have copied any one template of a release, so each must work beside today's."""

import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest

from casewright.cache.memo import NoMemo
from casewright.looks.tokens import tokens_of
from casewright.printing.options import PrintOptions
from casewright.printing.templating import Templates
from casewright.source.project import Project
from tests.support.cases import box, city, deck, mission, model
from tests.support.pdf import print_case

RELEASED = Path(__file__).parents[1] / "fixtures/templates-1"


def atlas():
    districts = [{"letter": letter, "name": "Ward", "houses": 280} for letter in "CN"]
    return city() | {"districts": districts}


@pytest.mark.parametrize(
    ("game", "makers"),
    [("crime-story", [deck]), ("black-stories", [box]), ("chicago", [mission, atlas])],
)
def test_each_released_template_still_fills_its_pages(tmp_path, monkeypatch, game, makers):
    pages, job = {}, Templates.job

    def noting(self, template_set, face, *more, **named):
        pages.setdefault(face.template, (template_set, face, more, named))
        return job(self, template_set, face, *more, **named)

    # Layout is slow, so the case is printed once, and only its templates are filled again.
    with monkeypatch.context() as patch:
        patch.setattr(Templates, "job", noting)
        for make in makers:
            print_case(make(), tmp_path, draft=True)
    # Counting a template's steps makes it ten times slower to compile.
    monkeypatch.setattr("casewright.printing.templating.bounded_work", nullcontext)
    case, project = model(makers[0]()), Project(tmp_path)
    tokens = tokens_of(case.design, next(iter(pages.values()))[0].folder, project)
    faults, unused = [], []
    for file in [*(RELEASED / game).iterdir(), *(RELEASED / "all-games").iterdir()]:
        folder = f"{file.parent.name}-{file.stem}"
        (tmp_path / folder).mkdir()
        shutil.copy(file, tmp_path / folder)
        templates = Templates(case.catalogue, PrintOptions(), tokens, project, folder, NoMemo())
        # A file that is no page itself is a part of others.
        chosen = [pages[file.name]] if file.name in pages else pages.values()
        jobs = [templates.job(its, face, *more, **named) for its, face, more, named in chosen]
        faults += [(file.name, each.message) for each in templates.findings]
        if file.parent.name == game and not any(each.overridden for each in jobs):
            unused.append(file.name)
    assert (faults, unused) == ([], [])
