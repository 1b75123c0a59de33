"""An index keeps what earlier builds listed, whichever release made them."""

import tarfile

import pytest
from bs4 import BeautifulSoup
from helpers.support import ROOT

from course_tools.editions.index_page import figure_entry, index_page


def entries(page):
    found = BeautifulSoup(page, "html.parser").select("li, figure")
    return {entry.a["href"]: entry for entry in found}


@pytest.mark.parametrize(
    ("format", "folder", "file"),
    [
        ("format_1", "figures", "21_throw-distance.png"),
        ("format_1", "html", "30_tower.html"),
        ("format_2", "figures", "30_dropping-drop.png"),
        ("format_2", "build/html", "30_dropping.html"),
    ],
)
def test_an_entry_lasts_as_long_as_its_file(tmp_path, format, folder, file):
    with tarfile.open(ROOT / "tests/released" / format / "folders.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    folder, new = tmp_path / folder, "40_a & é-new.png"
    index = folder / "index.html"
    before = entries(index.read_bytes()) if index.exists() else {}
    (folder / new).touch()
    index.write_bytes(index_page(folder, figure_entry(new, '<a href="x">', "", "en")))
    after = entries(index_page(folder, {}))
    assert list(after) == [file, "40_a%20%26%20%C3%A9-new.png"]
    assert all(after[link] == entry for link, entry in before.items())
    (folder / file).unlink()
    assert list(entries(index_page(folder, {}))) == list(after)[1:]
