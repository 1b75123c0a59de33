"""What was stored with format version 1 still works.

The notebooks in format_1 came from that version's `course copy`. All but lesson 00
have had their outputs cleared, to keep them small.
"""

import json
from pathlib import Path

import nbformat
import pytest
from helpers.in_process import run_cells, run_lesson

HERE = Path(__file__).parent / "format_1"
FIGURES = json.loads((HERE / "figures.json").read_bytes())


@pytest.mark.parametrize("path", sorted(HERE.glob("*.ipynb")), ids=lambda p: p.stem)
def test_a_learners_notebook_runs_and_its_explorer_answers(path):
    run = run_cells(nbformat.read(path, 4).cells)
    assert list(run.alts) == FIGURES[path.stem].split()
    (toy,) = run.toys.values()
    said = set()
    for end in ("low", "high"):
        values = {name: getattr(each, end) for name, each in toy.ranges.items()}
        drawn = toy.drawing(values)
        camera = toy.camera_for(drawn)
        for mark in drawn.marks:
            pixels = camera.to_pixels(mark.points)
            assert ((pixels >= 0) & (pixels <= camera.size)).all(), (end, mark.label)
        said.add(toy.film(values, fired=True)["frames"][-1]["words"])
    assert len(said) == 2 and "⚠" not in str(said)


@pytest.mark.parametrize("lesson", FIGURES)
def test_every_figure_keeps_its_name(lesson):
    assert set(FIGURES[lesson].split()) <= run_lesson(lesson).alts.keys()
