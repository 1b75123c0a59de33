"""The lengths that the lessons, the README and the timetables give."""

import re

import pytest
from helpers.in_process import SOURCES
from helpers.support import ROOT

from course_tools.notebook.sources import read_source

WORDS_A_MINUTE, TOY, ROUND, EXERCISE, PROJECT_STEP = 120, 2, 2, 5, 15
PROJECTS = ("12", "19")
UNREAD = {"hide-input", "hint", "solution", "engine", "on-paper"}


def minutes(lesson):
    """An estimate for the core, with no "Going further" and no time in Godot."""
    total, optional = 0, False
    for cell in read_source(SOURCES[lesson]).cells:
        tags = set(cell.metadata.get("tags", []))
        if "on-browser" in tags and "on-desktop" not in tags:
            continue
        for part in re.split(r"(?m)^(?=## )", cell.source):
            if part.startswith("## "):
                optional = part.startswith("## Going further")
            if not optional:
                total += 0 if tags & UNREAD else len(part.split()) / WORDS_A_MINUTE
                total += TOY * part.count("@explore(") + ROUND * part.count("= Round(")
        if "exercise" in tags and not optional:
            total += PROJECT_STEP if lesson.startswith(PROJECTS) else EXERCISE
    return 5 * round(total / 5)


@pytest.mark.parametrize("lesson", SOURCES)
def test_a_lesson_and_the_readme_state_its_length(lesson):
    stated = re.findall(r"[Aa]bout (\d+) minutes", SOURCES[lesson].read_text("utf-8"))
    readme = (ROOT / "README.md").read_text("utf-8")
    stated += re.findall(rf"{lesson}\.ipynb\) \| (\d+) \|", readme)
    assert stated == [str(minutes(lesson))] * 2


def test_the_workshop_leaves_time_for_each_lesson():
    page = (ROOT / "docs" / "teaching.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| (\d\d):(\d\d) to (\d\d):(\d\d) \| (\d\d)", page)
    assert len(rows) >= 6
    for *clock, number in rows:
        hour, minute, end_hour, end_minute = map(int, clock)
        lesson = next(name for name in SOURCES if name.startswith(number))
        assert 60 * (end_hour - hour) + end_minute - minute >= minutes(lesson), lesson
