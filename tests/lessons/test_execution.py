"""Every lesson in a real kernel: untouched, and solved."""

import nbformat
import pytest
from helpers.in_process import EXERCISES, SOURCES, read_lesson, run_lesson
from helpers.support import ROOT

from course_tools.notebook.run import execute_all
from course_tools.notebook.stills import notes

pytestmark = pytest.mark.parametrize("lesson", SOURCES)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def run(lesson, solved):
    notebook = read_lesson(SOURCES[lesson], solved=solved)
    execute_all({lesson: notebook})
    shown = outputs(notebook)
    assert [out.text for out in shown if out.get("name") == "stderr"] == []
    assert not any("uses as a sympy symbol" in str(out.get("data")) for out in shown)
    verdicts = {
        n["exercise"]: n["verdict"] for n in map(notes, shown) if "verdict" in n
    }
    assert list(verdicts) == [n for n, e in EXERCISES.items() if e.lesson == lesson]
    return notebook, set(verdicts.values())


@pytest.mark.slow
def test_untouched_it_runs_clean_and_is_what_we_ship(lesson):
    notebook, verdicts = run(lesson, solved=False)
    assert verdicts == {"not attempted"}
    shipped = nbformat.read(ROOT / "notebooks" / f"{lesson}.ipynb", 4)
    assert [(cell.id, cell.source) for cell in shipped.cells] == [
        (cell.id, cell.source) for cell in notebook.cells
    ], "the notebook is older than its source: run `course build`"


def test_untouched_in_this_process_nothing_is_attempted(lesson):
    names = [name for name, one in EXERCISES.items() if one.lesson == lesson]
    assert run_lesson(lesson).verdicts == dict.fromkeys(names, "not attempted")


def test_solved_every_exercise_is_correct(lesson):
    assert run(lesson, solved=True)[1] == {"correct"}


def test_the_shipped_notebook_is_light_and_needs_no_kernel(lesson):
    path = ROOT / "notebooks" / f"{lesson}.ipynb"
    assert path.stat().st_size < 500_000
    assert "jupyter.widget" not in path.read_text(encoding="utf-8")
    cells = nbformat.read(path, 4).cells
    assert not any(cell.get("execution_count") for cell in cells), "they look run"
    figures = [out for out in outputs(nbformat.read(path, 4)) if "alt" in notes(out)]
    assert figures and all("image/png" in out.data for out in figures)
