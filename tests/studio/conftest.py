import pytest

from tests.support.cases import write


@pytest.fixture
def without_pango(tmp_path):
    """The environment of a computer on which importing WeasyPrint fails as it does there."""
    write(tmp_path / "stand-ins/weasyprint.py", "raise OSError('cannot load library')")
    return {"PYTHONPATH": str(tmp_path / "stand-ins")}
