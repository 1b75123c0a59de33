"""Every lesson has the parts that a learner is promised."""

import ast
import re

import pytest
from helpers.in_process import EXERCISES, SOURCES, read_lesson, run_lesson, tagged
from helpers.support import ROOT

from course_tools.notebook.sources import read_source

FEWEST_EXERCISES = {"00_first_shot": 2}
FEWEST_FIGURES = {"00_first_shot": 1}


@pytest.mark.parametrize("lesson", SOURCES)
def test_parts(lesson):
    source, run = read_source(SOURCES[lesson]), run_lesson(lesson)
    exercises = [e for e in EXERCISES.values() if e.lesson == lesson]
    text = "\n".join(cell.source for cell in source.cells)
    assert len(tagged(source, "parameters")) == 1
    assert tagged(source, "predict")
    assert len(exercises) >= FEWEST_EXERCISES.get(lesson, 4)
    assert len(tagged(source, "hint")) == 2 * len(exercises)
    assert len(run.alts) - 2 >= FEWEST_FIGURES.get(lesson, 3)  # besides the two toys
    numbers = re.findall(r"### Exercise (\d+)", text)
    assert numbers == [str(n + 1) for n in range(len(exercises))]


@pytest.mark.parametrize("lesson", SOURCES)
def test_it_opens_on_a_toy(lesson):
    cells = read_source(SOURCES[lesson]).cells
    before = cells[: next(n for n, c in enumerate(cells) if "@explore" in c.source)]
    assert sum(cell.cell_type == "code" for cell in before) < 3
    assert sum(len(cell.source.split()) for cell in before) <= 250
    toy = next(iter(run_lesson(lesson).toys.values()))
    assert toy.fires and toy.sliders and (toy.grips or toy.camera.in_3d)


def lines_in_view(lesson):
    """How many lines of unfolded code draw, and how many there are."""
    drawing = total = 0
    for cell in read_lesson(SOURCES[lesson], solved=False).cells:
        if cell.cell_type == "code" and "jupyter" not in cell.metadata:
            for statement in ast.parse(cell.source).body:
                code = ast.unparse(statement)
                lines = statement.end_lineno - statement.lineno + 1
                total += lines
                drawing += lines * bool(re.search(r"\b(scene|axes|plt)\b", code))
    return drawing, total


def test_the_code_in_view_is_physics():
    counts = [lines_in_view(lesson) for lesson in SOURCES]
    assert max(drawing / total for drawing, total in counts) <= 0.25
    assert 0 < sum(d for d, _ in counts) / sum(total for _, total in counts) <= 0.15


PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/*/*.md")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_dead_link(page):
    folder = page.parent.parent if page.parent.name == "source" else page.parent
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (folder / link).exists()] == []
