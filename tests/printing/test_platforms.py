"""Fonts and libraries on Windows and macOS, simulated."""

import ctypes.util
import os
import sys
import tempfile
from types import SimpleNamespace

import pytest

from casewright.printing import engine
from casewright.printing.engine import font_files
from casewright.printing.printed import PdfEngineMissing
from tests.support.cases import write
from tests.support.pdf import DictMemo, found


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Registers fonts with a fontconfig that reads paths as Windows-1252, and gives the paths."""

    def register(installed, temporary, short_names=None):
        def short_path(path, buffer, size):
            buffer.value = str((short_names or {}).get(path, ""))
            return len(buffer.value)

        def add_file(path):
            opened.append(path.decode("cp1252"))
            return os.path.isfile(opened[-1])  # noqa: PTH113

        opened, kernel = [], SimpleNamespace(GetShortPathNameW=short_path)
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        monkeypatch.setattr(font_files, "sys", SimpleNamespace(platform="win32"))
        monkeypatch.setattr(font_files.locale, "getencoding", lambda: "cp1252")
        monkeypatch.setattr(font_files, "bundled_files", lambda: {"a.ttf": b"font"})
        monkeypatch.setattr(font_files, "FOLDER", write(tmp_path / installed / "a.ttf", "").parent)
        (tmp_path / temporary).mkdir()
        font_files.register_fonts(add_file, tmp_path / temporary)
        return [os.path.relpath(each, tmp_path) for each in opened]

    return register


def test_windows_gets_font_paths_in_its_code_page(windows):
    assert windows("Jürgen", "temp") == ["Jürgen/a.ttf"]


def test_a_path_outside_the_code_page_goes_by_its_short_name(windows, tmp_path):
    short = {str(tmp_path / "Юра/a.ttf"): write(tmp_path / "7A1F~1/a.ttf", "")}
    assert windows("Юра", "temp", short) == ["7A1F~1/a.ttf"]


def test_without_a_short_name_the_fonts_are_copied(windows):
    assert windows("Юра", "temp") == ["temp/a.ttf"]


def test_fonts_that_cannot_be_opened_stop_printing_with_advice(windows):
    with pytest.raises(PdfEngineMissing, match="variable TMP to a folder"):
        windows("Юра", "Юра-temp")


def test_a_font_that_cannot_be_deleted_is_left_for_a_later_run(one_card, tmp_path, monkeypatch):
    def unlink(path, **more):
        if "own-" in str(path):
            raise PermissionError(13, "The file is in use")
        delete(path, **more)

    delete, temporary = os.unlink, write(tmp_path / "temp/other.txt", "").parent
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    write(tmp_path / "a.ttf", font_files.bundled_files()["PTMono-Regular.ttf"])
    with monkeypatch.context() as locked:
        locked.setattr(os, "unlink", unlink)
        assert found(one_card({"fonts": ["a.ttf"]}, DictMemo())) == []
    (left,) = temporary.glob("casewright-*")
    for each in temporary.iterdir():
        os.utime(each, (0, 0))
    with engine.scratch_folder():
        assert not left.exists()
    assert [each.name for each in temporary.iterdir()] == ["other.txt"]


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """A Mac whose Python finds no library itself. Gives Homebrew's Pango and a way to load."""

    def load(import_weasyprint):
        monkeypatch.setattr(engine, "importlib", SimpleNamespace(import_module=import_weasyprint))
        engine.load()

    monkeypatch.setattr(
        engine, "sys", SimpleNamespace(platform="darwin", modules={}, prefix="/python")
    )
    monkeypatch.setattr(engine, "_MAC_PREFIXES", (str(tmp_path),))
    monkeypatch.setattr(ctypes.util, "find_library", lambda name: None)
    monkeypatch.delenv("HOMEBREW_PREFIX", raising=False)
    return write(tmp_path / "lib/libpango-1.0.dylib", "no library"), load


def open_pango(name):
    import cffi

    cffi.FFI().dlopen("pango-1.0")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows words the error differently.")
def test_homebrews_pango_is_tried_and_not_called_missing(mac):
    library, load = mac
    with pytest.raises(PdfEngineMissing, match="this Python cannot load it") as missing:
        load(open_pango)
    assert str(library) in str(missing.value.__cause__)
    assert ctypes.util.find_library("pango-1.0") is None


def test_a_mac_without_pango_is_told_how_to_install_it(mac):
    library, load = mac
    library.unlink()
    with pytest.raises(PdfEngineMissing, match="brew install"):
        load(open_pango)
