"""What an edition is, and how the cells of a source become its cells."""

import html
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from itertools import starmap, takewhile
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from course_tools.editions import EDITIONS
from course_tools.messages import CourseError
from course_tools.notebook.cells import blaming, tagged
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.listings import read_listings
from course_tools.notebook.prediction import read_prediction
from course_tools.notebook.saved import NAME_CELL

# Otherwise a double-click opens the cell's source, with the answer in it.
READ_ONLY = {"editable": False}
MEDIA = ("desktop", "browser", "paper")

Cells = list[NotebookNode]
Files = dict[Path, bytes]


@dataclass(frozen=True)
class Request:
    """What one build has been asked for."""

    lessons: dict[str, NotebookNode]
    out: Path
    source: Path | None
    pyodide: Path | None


@dataclass(frozen=True)
class Task:
    """An exercise, with its hints and solutions, and the code before it."""

    cell: NotebookNode
    exercise: Exercise
    helps: Cells
    earlier_code: list[str]


@dataclass(frozen=True)
class Edition:
    exercise: Callable[[Task], Cells]
    prediction: Callable[[str], str]
    content: Callable[[str, NotebookNode, Request], bytes]
    """Of a lesson's file, once the lesson has run."""
    has_solutions: bool = True
    """If not, engine code and cells tagged `spoiler` are left out too."""
    asks_name: bool = False
    place: str = "{name}.ipynb"
    """Of that file, within the output folder."""
    medium: str = "desktop"
    """Cells tagged for other media only, as by `on-paper`, are left out."""
    setup: str = ""
    """Code that each kernel runs first."""
    solved: bool = False
    """Whether every check must pass."""
    before: Callable[[Request], Files] = lambda request: {}
    after: Callable[[Request], Files] = lambda request: {}
    """Files that belong to no one lesson, made before and after the lessons run."""


def edition_named(name: str) -> Edition:
    return pkgutil.resolve_name(f"{__package__}.{EDITIONS[name]}")


def make_edition(name: str, notebook: NotebookNode, edition_name: str) -> NotebookNode:
    """Rewrite the notebook in place, and return it."""
    edition = edition_named(edition_name)
    cells: Cells = []
    waiting = [cell for cell in notebook.cells if _belongs(cell, edition)]
    exercises = set()
    while waiting:
        cell = waiting.pop(0)
        with blaming(name, cell):
            if tagged(cell, "exercise"):
                exercise = Exercise(cell.source)
                if exercise.name in exercises:
                    raise CourseError(f"two exercises are called '{exercise.name}'.")
                exercises.add(exercise.name)
                helps = list(takewhile(_is_help, waiting))
                del waiting[: len(helps)]
                earlier = [each.source for each in cells if each.cell_type == "code"]
                cells += edition.exercise(Task(cell, exercise, helps, earlier))
                continue
            # Either would hand learners a solution in plain view.
            if _is_help(cell):
                raise CourseError(
                    "hints and solutions must directly follow an exercise."
                )
            if cell.cell_type == "code" and "### BEGIN SOLUTION" in cell.source:
                raise CourseError("a cell with a solution needs the tag 'exercise'.")
            if tagged(cell, "engine"):
                cell.source = "\n\n".join(starmap(fold, read_listings(cell.source)))
                cell.metadata.update(READ_ONLY)
            if tagged(cell, "predict"):
                read_prediction(cell.source)  # a fault stops the build before it runs
                cell.source = edition.prediction(cell.source)
                cell.metadata.update(READ_ONLY)
            if tagged(cell, "hide-input"):
                cell.metadata.jupyter = {"source_hidden": True}
            cells.append(cell)
    if edition.asks_name:
        cells.insert(0, new_code_cell(NAME_CELL, id="student"))
    notebook.cells = cells
    return notebook


def fold(summary: str, body: str) -> str:
    summary = html.escape(summary, quote=False)
    return f"<details>\n<summary>{summary}</summary>\n\n{body.strip()}\n\n</details>"


def _belongs(cell: NotebookNode, edition: Edition) -> bool:
    gives_away = tagged(cell, "spoiler") or tagged(cell, "engine")
    if gives_away and not edition.has_solutions:
        return False
    wanted = [each for each in MEDIA if tagged(cell, f"on-{each}")]
    return not wanted or edition.medium in wanted


def _is_help(cell: NotebookNode) -> bool:
    return tagged(cell, "hint") or tagged(cell, "solution")
