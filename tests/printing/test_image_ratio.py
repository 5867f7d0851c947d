import pytest
from PIL import Image

from casewright.printing.image_ratio import image_ratio
from casewright.source.project import Project
from tests.support.cases import write


@pytest.mark.parametrize(
    ("attributes", "ratio"),
    [('viewBox="-5,-5 40 10"', 0.25), ('width="20mm" height="30mm"', 1.5), ("", 1)],
)
def test_a_drawing(tmp_path, attributes, ratio):
    write(tmp_path / "map.svg", f"<svg {attributes}/>")
    assert image_ratio(Project(tmp_path), "map.svg") == ratio


@pytest.mark.parametrize(("orientation", "ratio"), [(1, 0.5), (6, 2)])
def test_a_photograph_is_measured_as_it_was_held(tmp_path, orientation, ratio):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.new("RGB", (40, 20)).save(tmp_path / "map.jpg", exif=exif)
    assert image_ratio(Project(tmp_path), "map.jpg") == ratio
