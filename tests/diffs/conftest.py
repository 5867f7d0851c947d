import pytest

from casewright.printing import engine
from casewright.printing.printed import PdfEngineMissing


@pytest.fixture
def no_pango(monkeypatch):
    def refuse():
        raise PdfEngineMissing("No Pango.")

    monkeypatch.setattr(engine, "load", refuse)
