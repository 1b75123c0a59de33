"""The examples in the reference pages do what they show."""

import doctest
import re

import pytest
from helpers.in_process import run_cells
from helpers.support import ROOT
from nbformat.v4 import new_code_cell


@pytest.mark.parametrize("page", ["library.md", "engines.md"])
def test_examples(page):
    path = str(ROOT / "docs" / page)
    result = doctest.testfile(path, module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_toys_in_the_drawing_page_play():
    page = (ROOT / "docs" / "drawing.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    toys = run_cells(map(new_code_cell, blocks)).toys
    duel, marker, by_eye, by_code = toys.values()
    assert duel.drawing({"angle": 39}).result.startswith("Hit")
    assert "waiting for your landing_distance" in marker.drawing({}).caption
    speed = (9.8 * by_code.scenes[0]["distance"]) ** 0.5
    assert by_eye.film({"speed": speed}, True, [])["hits"] == [True]
