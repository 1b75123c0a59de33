"""The editions that must hold no answers."""

import pytest
from helpers.in_process import SOURCES

from course_tools.editions.edition import make_edition
from course_tools.notebook.cells import code_cells, tagged
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.saved import NAME_CELL
from course_tools.notebook.sources import load_lessons


def edition(lesson, name):
    return make_edition(lesson, load_lessons([lesson], None, [])[lesson], name)


@pytest.mark.parametrize("lesson", SOURCES)
def test_homework_has_hints_and_checks_but_no_line_that_solves_an_exercise(lesson):
    source, homework = (
        load_lessons([lesson], None, [])[lesson],
        edition(lesson, "homework"),
    )
    text = "\n".join(cell.source for cell in homework.cells)
    assert homework.cells[0].source == NAME_CELL and "<summary>Hint 1" in text
    assert "<summary>Solution" not in text and "<summary>GDScript" not in text
    for cell in code_cells(source):
        if tagged(cell, "exercise"):
            exercise = Exercise(cell.source)
            assert f'"{exercise.name}"' in text
            for begin, end in exercise.blocks:
                block = "\n".join(exercise.lines[begin + 1 : end]).strip()
                assert block not in text, exercise.name


@pytest.mark.slow
def test_spoilers_and_the_games_solutions_stay_out(course, write_lesson, tmp_path):
    source = write_lesson("1", ":tags: [spoiler]\nprint('forty-two')")
    for name, page in {
        "learner": "30_own.ipynb",
        "homework": "30_own.ipynb",
        "worksheet": "for_students/30_own.html",
    }.items():
        course("build", "--source", source, "--edition", name, "--out", tmp_path / name)
        text = (tmp_path / name / page).read_text("utf-8")
        has_solutions = (tmp_path / name / "godot" / "solutions").exists()
        assert ("forty-two" in text) == has_solutions == (name == "learner")
    assert (tmp_path / "homework" / "godot" / "yours" / "jump.gd").exists()
