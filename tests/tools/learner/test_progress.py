"""`course progress`, and the lesson that `course start` opens."""

import json
import os
import shutil
from pathlib import Path

import nbformat
import pytest
from helpers.support import ROOT, save_in_jupyterlab

from course_tools.learner.progress import saved_last
from course_tools.notebook.run import execute_all

MINE = Path("my_lessons")
DROP, THROW = MINE / "20_drop.ipynb", MINE / "21_throw.ipynb"


@pytest.fixture(scope="module")
def begun(built, sources):
    """Lesson 20, run with its first exercise solved."""
    text = (built / DROP.name).read_text("utf-8")
    solved = text.replace("return ...", "return sqrt(height / 4.9)")
    notebook = nbformat.reads(solved, 4)
    execute_all({DROP.stem: notebook}, sources)
    notebook.metadata.course_lib["copy"] = True
    return nbformat.writes(notebook)


@pytest.fixture(autouse=True)
def copied(course, small_course):
    course("copy")


def test_a_fresh_copy_has_nothing_done_and_nothing_saved(course):
    said = course("progress")
    assert "20_drop  0 of 3" in said and f"Next: drop_time, in {DROP}" in said
    assert saved_last(MINE) is None


def test_a_verdict_counts_until_its_code_is_changed(course, begun):
    DROP.write_text(begun.replace("/ 4.9)", "/ 4.9)  # mine"), "utf-8")
    said = course("progress")
    assert "1 of 3" in said and "Next: speed" in said
    DROP.write_text(begun.replace("/ 4.9)", "/ 5)"), "utf-8")
    assert "0 of 3  Run drop_time again" in course("progress")


def test_copies_are_one_lesson_and_a_deleted_exercise_is_still_to_do(course, begun):
    notebook = json.loads(begun)
    del notebook["cells"][-2:]
    DROP.write_text(json.dumps(notebook))
    assert "1 of 3" in course("progress")
    course("copy", "--fresh", "20")
    said = course("progress")
    assert said.count(" of 3") == 1 and "1 of 3" in said and f"in {DROP}" in said


def test_an_instructors_lesson_and_a_damaged_file(course, begun):
    own = begun.replace('check(\\"', 'check(\\"my_').replace(
        'e": "drop', 'e": "my_drop'
    )
    (MINE / "30_own.ipynb").write_text(own, "utf-8")
    DROP.write_text(begun[:300], "utf-8")
    said = course("progress")
    assert "20_drop.ipynb cannot be read" in said and "30_own   0 of 3" in said


def test_a_folder_without_lessons_is_refused(refused):
    assert "absent holds no notebooks" in refused("progress", "absent")


def test_copying_a_lesson_is_not_saving_it(course):
    for time, path in enumerate([DROP, THROW], 1):
        save_in_jupyterlab(path)
        os.utime(path, (time, time))
    assert saved_last(MINE) == THROW
    THROW.unlink()
    course("copy", "--fresh", "20")
    shutil.copy(ROOT / "tests/released/format_1/00_first_shot.ipynb", MINE)
    (MINE / "damaged.ipynb").write_text("{")
    assert saved_last(MINE) == DROP
