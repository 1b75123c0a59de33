"""Every lesson has the parts that a learner is promised."""

import re

import pytest
from in_process import EXERCISES, SOURCES, run_lesson, tagged
from support import ROOT

from course_lib.publishing.sources import read_source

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
    assert run.explorers
    assert len(run.alts) - len(run.explorers) >= FEWEST_FIGURES.get(lesson, 3)
    assert "lambdify" in text and "| Symptom | Cause | Cure |" in text
    numbers = re.findall(r"### Exercise (\d+)", text)
    assert numbers == [str(n + 1) for n in range(len(exercises))]


PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/*/*.md")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_dead_link(page):
    folder = page.parent.parent if page.parent.name == "source" else page.parent
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (folder / link).exists()] == []
