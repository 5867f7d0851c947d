"""The same sources give the same bytes, however and wherever the work is done."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from casewright.source.project import Project
from tests.support.cases import deck, write
from tests.support.pdf import DictMemo, pdf_objects, print_case


def illustrated(folder, colour="green"):
    folder.mkdir(exist_ok=True)
    Image.new("RGBA", (600, 300), colour).save(folder / "scene.png")
    data = deck()
    for card in data["cards"][1:]:
        card["image"] = "scene.png"
    return data


@pytest.fixture(scope="module")
def cold(tmp_path_factory):
    folder, memo = tmp_path_factory.mktemp("cold"), DictMemo()
    return print_case(illustrated(folder), folder, memo=memo), memo


def test_workers_in_another_folder_give_the_same_bytes_and_note_the_files(cold, tmp_path):
    project = Project(tmp_path)
    assert print_case(illustrated(tmp_path), tmp_path, None, DictMemo(), 3, project) == cold[0]
    assert list(project.used) == ["scene.png"]


def test_the_memo_gives_the_same_bytes_and_notes_the_files(cold, tmp_path):
    memo, project = DictMemo(cold[1]), Project(tmp_path)
    memo.put = None
    assert print_case(illustrated(tmp_path), tmp_path, memo=memo, project=project) == cold[0]
    assert list(project.used) == ["scene.png"]


def test_an_edit_lays_out_one_face_and_changes_one_page(cold, tmp_path):
    data, memo = illustrated(tmp_path), DictMemo(cold[1])
    data["cards"][2]["text"] = "Seeds everywhere."
    data["cards"].reverse()
    edited = print_case(data | {"start": 1}, tmp_path, memo=memo)
    assert len(memo) == len(cold[1]) + 1
    assert edited == print_case(data | {"start": 1}, tmp_path, memo=DictMemo())
    before, after = cold[0].parts["cards.pdf"], edited.parts["cards.pdf"]
    assert [card for card in before if before[card] != after[card]] == ["3"]
    pages = zip(cold[0].pages["cards.pdf"], edited.pages["cards.pdf"], strict=True)
    assert [old != new for old, new in pages] == [True, False, False, False]


def test_a_changed_image_is_not_taken_from_the_memo(cold, tmp_path):
    data = illustrated(tmp_path, "red")
    changed = print_case(data, tmp_path, "cards.pdf", DictMemo(cold[1]))
    assert changed.files["cards.pdf"] != cold[0].files["cards.pdf"]
    assert changed == print_case(data, tmp_path, "cards.pdf", DictMemo())


def test_a_damaged_memo_changes_nothing(cold, tmp_path):
    harms = [lambda value: value[:-9], lambda _: b"[1]\n", lambda value: value[:-20] + b"x" * 20]
    memo = DictMemo(
        {key: harms[index % 3](value) for index, (key, value) in enumerate(cold[1].items())}
    )
    assert print_case(illustrated(tmp_path), tmp_path, memo=memo) == cold[0]


def test_styles_taken_over_from_other_cards_change_nothing(cold, tmp_path):
    write(tmp_path / "empty.css", "")
    data = illustrated(tmp_path) | {"design": {"stylesheet": "empty.css"}}
    assert print_case(data, tmp_path, memo=DictMemo()).files == cold[0].files


def test_an_image_on_many_cards_is_stored_once(cold):
    objects = [each for each in pdf_objects(cold[0].files["cards.pdf"]) if isinstance(each, dict)]
    assert sum("/SMask" in each and each.get("/Subtype") == "/Image" for each in objects) == 1


def test_a_system_without_fonts_gives_the_same_bytes(cold, project):
    write(project / "case.yaml", illustrated(project))
    settings = {"FONTCONFIG_FILE": str(write(project / "fonts.conf", "<fontconfig/>"))}
    script = "import sys; from casewright.cli import main; sys.exit(main(sys.argv[1:]))"
    words = ["build", "case.yaml", "--only", "pdf", "--out", "out"]
    environment = os.environ | settings | {"TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7"}
    done = subprocess.run(
        [sys.executable, "-c", script, *words], env=environment, capture_output=True
    )
    assert (done.returncode, b"Warning" in done.stderr) == (0, False)
    for name, content in cold[0].files.items():
        assert (project / "out/project" / name).read_bytes() == content


def test_without_pango_there_is_one_line_of_advice():
    script = """
import cffi
def absent(*arguments): raise OSError("cannot load library")
cffi.FFI.dlopen = absent
from casewright.printing.options import PrintOptions
from casewright.printing.render import PdfEngineMissing, calibration_sheet
try:
    calibration_sheet(PrintOptions(), "en")
except PdfEngineMissing as missing:
    raise SystemExit(str(missing))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == ""
    assert done.stderr.startswith("Printing needs the Pango") and done.stderr.count("\n") == 1
