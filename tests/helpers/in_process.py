"""Lessons run in this process, so that tests can reach their names and toys."""

import contextlib
import io
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from unittest import mock

from matplotlib import pyplot

from course_lib.lesson.checking import checker
from course_lib.lesson.checking.judge_files import course_judge
from course_lib.lesson.drawing import output, sheets, still
from course_lib.lesson.toys import explorer
from course_tools.editions.edition import make_edition
from course_tools.notebook import prose
from course_tools.notebook.sources import lesson_sources, load_lessons, read_source

pyplot.switch_backend("agg")

SOURCES = {path.stem: path for path in lesson_sources()}
CHECK = re.compile(r'^check\("(\w+)", \w+\)$', re.MULTILINE)


def read_lesson(path, *, solved):
    """Not yet executed, with either solutions or stubs in its exercises."""
    return make_edition(
        path.stem, read_source(path), "solutions" if solved else "learner"
    )


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


@dataclass(frozen=True)
class Exercise:
    lesson: str
    stub: str
    solution: str


EXERCISES = {
    CHECK.search(stub.source)[1]: Exercise(lesson, stub.source, solved.source)
    for lesson, path in SOURCES.items()
    for stub, solved in zip(
        tagged(read_lesson(path, solved=False), "exercise"),
        tagged(read_lesson(path, solved=True), "exercise"),
    )
}


@dataclass(frozen=True)
class Run:
    names: dict
    toys: dict
    alts: dict
    verdicts: dict
    untrue: list


@cache
def run_lesson(lesson, *settings, edition="learner"):
    """By default untouched, so that no exercise can lean on another's answer."""
    notebook = load_lessons([lesson], None, settings)[lesson]
    cells = make_edition(lesson, notebook, edition).cells
    if settings:
        return run_cells(cells)
    # Painting is half of the time, and test_execution.py paints these same pictures.
    with (
        mock.patch.object(still, "paint"),
        mock.patch.object(sheets, "still_of", return_value=output.Still(b"")),
    ):
        return run_cells(cells)


def run_cells(cells, folder=None):
    """In an empty folder, unless one is given, so that no lesson leans on a file."""
    names, untrue = {}, []
    explorer.toys.clear()
    with (
        tempfile.TemporaryDirectory() as empty,
        contextlib.chdir(folder or empty),
        contextlib.redirect_stdout(io.StringIO()),
        mock.patch.object(output, "display") as display,
        mock.patch.object(checker, "display", display),
        mock.patch("matplotlib.pyplot.show", lambda: pyplot.close("all")),
    ):
        for cell in cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
            else:
                asked = prose.expressions(cell.source)
                answers = {role: eval(code, names) for role, code in asked.items()}
                untrue += prose.broken_assumptions(cell.source, answers)
    notes = [call.kwargs["metadata"]["course_lib"] for call in display.call_args_list]
    alts = {note["figure"]: note["alt"] for note in notes if "figure" in note}
    verdicts = {n["exercise"]: n["verdict"] for n in notes if "verdict" in n}
    return Run(names, dict(explorer.toys), alts, verdicts, untrue)


# The only solutions that may call others, since their tasks say to.
BUILDS_ON = {"lob_time": ["point_on_road", "crossings"]}


def names_for(name):
    names = dict(run_lesson(EXERCISES[name].lesson).names)
    for earlier in BUILDS_ON.get(name, []):
        exec(CHECK.sub("", EXERCISES[earlier].solution), names)
    return names


def answer_from(name, code):
    names = names_for(name)
    exec(CHECK.sub("", code), names)
    return names[name]


def verdict_on(name, code):
    return checker.assess(answer_from(name, code), course_judge(name))
