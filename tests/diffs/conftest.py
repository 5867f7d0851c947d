import pytest

from casewright.printing import engine
from casewright.printing.printed import PdfEngineMissing


@pytest.fixture
def no_pango(monkeypatch, private_cache, shared_cache):
    """Also leaves the shared cache, whose pages would make the engine needless."""

    def refuse():
        raise PdfEngineMissing("No Pango.")

    monkeypatch.setattr(engine, "load", refuse)
    monkeypatch.setenv("CASEWRIGHT_CACHE_DIR", str(private_cache))
