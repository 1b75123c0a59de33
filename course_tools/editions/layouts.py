"""Turns the cells of a source into the cells of an edition."""

import html
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from string import ascii_uppercase

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from course_tools.messages import CourseError
from course_tools.notebook.cells import blaming, tagged
from course_tools.notebook.exercise import Exercise

OPTION = re.compile(r"^[-*] \[([ xX])\] +(.*)$", re.MULTILINE)
# Otherwise a double-click opens the cell's source, with the answer in it.
SEALED = {"editable": False}
MEDIA = ("desktop", "browser", "paper")

Cells = list[NotebookNode]


@dataclass(frozen=True)
class Task:
    """An exercise, with its hints and solutions, and the cells before it."""

    cell: NotebookNode
    exercise: Exercise
    helps: Cells
    earlier: Cells

    @property
    def earlier_code(self) -> list[str]:
        return [cell.source for cell in self.earlier if cell.cell_type == "code"]


@dataclass(frozen=True)
class Layout:
    """What becomes of each kind of cell."""

    exercise: Callable[[Task], Cells]
    prediction: Callable[[str], str]
    other: Callable[[NotebookNode], None] = lambda cell: None


def rewrite(name: str, notebook: NotebookNode, layout: Layout, medium: str) -> None:
    cells: Cells = []
    waiting = [cell for cell in notebook.cells if _belongs(cell, medium)]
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
                cells += layout.exercise(Task(cell, exercise, helps, cells))
                continue
            # Either would hand learners a solution in plain view.
            if _is_help(cell):
                raise CourseError(
                    "hints and solutions must directly follow an exercise."
                )
            if cell.cell_type == "code" and "### BEGIN SOLUTION" in cell.source:
                raise CourseError("a cell with a solution needs the tag 'exercise'.")
            if tagged(cell, "predict"):
                cell.source = layout.prediction(cell.source)
                cell.metadata.update(SEALED)
            if tagged(cell, "hide-input"):
                cell.metadata.jupyter = {"source_hidden": True}
            layout.other(cell)
            cells.append(cell)
    notebook.cells = cells


def _belongs(cell: NotebookNode, medium: str) -> bool:
    wanted = [each for each in MEDIA if tagged(cell, f"on-{each}")]
    return not wanted or medium in wanted


def _is_help(cell: NotebookNode) -> bool:
    return tagged(cell, "hint") or tagged(cell, "solution")


def _fold(summary: str, body: str) -> str:
    summary = html.escape(summary, quote=False)
    return f"<details>\n<summary>{summary}</summary>\n\n{body.strip()}\n\n</details>"


def _hints(helps: list[NotebookNode]) -> list[str]:
    hints = [cell.source for cell in helps if tagged(cell, "hint")]
    return [_fold(f"Hint {number}", hint) for number, hint in enumerate(hints, 1)]


def _explanation(helps: list[NotebookNode]) -> list[str]:
    return [cell.source for cell in helps if tagged(cell, "solution")]


def _help_cell(exercise_cell: NotebookNode, parts: list[str]) -> NotebookNode:
    text = "\n\n".join(parts)
    return new_markdown_cell(text, id=f"{exercise_cell.id}-help", metadata={**SEALED})


def to_do(task: Task) -> Cells:
    task.cell.source = task.exercise.stub(task.earlier_code)
    code = f"```python\n{task.exercise.solution}\n```"
    solution = _fold("Solution", "\n\n".join([code, *_explanation(task.helps)]))
    return [task.cell, _help_cell(task.cell, [*_hints(task.helps), solution])]


def worked(task: Task) -> Cells:
    task.cell.source = task.exercise.solved
    parts = _hints(task.helps) + _explanation(task.helps)
    return [task.cell, _help_cell(task.cell, parts)] if parts else [task.cell]


def graded(task: Task) -> Cells:
    cell, exercise = task.cell, task.exercise
    cell.source = exercise.marked_solution
    test = new_code_cell(exercise.strict_check, id=f"{cell.id}-check")
    name = re.sub(r"[^\w-]", "_", exercise.name, flags=re.ASCII)
    _mark(cell, f"{name}-answer", solution=True)
    if faulty := exercise.faulty_start(task.earlier_code):
        cell.metadata.faulty = faulty
    _mark(test, name, locked=True, grade=True, points=1)
    return [cell, test]


def put_bugs_back(notebook: NotebookNode) -> None:
    """Once the solutions have run. nbgrader would empty a solution cell, but it leaves
    alone a cell with no role."""
    for cell in notebook.cells:
        if faulty := cell.metadata.pop("faulty", None):
            cell.source = faulty
            cell.metadata.deletable = cell.metadata.nbgrader.solution = False


def lock(cell: NotebookNode) -> None:
    _mark(cell, cell.id, locked=not tagged(cell, "parameters"))


def _mark(cell: NotebookNode, grade_id: str, **roles: int) -> None:
    plain = dict.fromkeys(["grade", "solution", "locked", "task"], False)
    cell.metadata.nbgrader = {
        **plain,
        **roles,
        "grade_id": grade_id,
        "schema_version": 3,
    }


@dataclass(frozen=True)
class Option:
    letter: str
    right: bool
    words: str
    why: str


def read_prediction(text: str) -> tuple[str, list[Option], list[str]]:
    """Its question, its options, and any text after them."""
    question, *rest = OPTION.split(text)
    marks, options, explanations = rest[::3], rest[1::3], rest[2::3]
    if not "".join(marks).strip():
        raise CourseError(
            "a prediction needs options written '- [ ] wrong' and '- [x] right'."
        )
    # Text that is not indented under the last option is not part of its explanation.
    explanations[-1], *after = re.split(r"\n(?=\S)", explanations[-1], maxsplit=1)
    read = [
        Option(letter, mark != " ", option.strip(), textwrap.dedent(why).strip())
        for letter, mark, option, why in zip(
            ascii_uppercase, marks, options, explanations
        )
    ]
    return question.strip(), read, after


def folded_prediction(text: str) -> str:
    question, options, after = read_prediction(text)
    folds = [
        _fold(
            f"{option.letter}. {option.words}",
            f"**{'✓ Yes' if option.right else '✗ No'}.** {option.why}",
        )
        for option in options
    ]
    how = "*Choose an answer first, then click it.*"
    return "\n\n".join([f"**Predict.** {question}", how, *folds, *after])
