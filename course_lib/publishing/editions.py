"""Turns the cells of a source into the cells of an edition."""

import html
import re
import textwrap
from itertools import takewhile
from string import ascii_uppercase

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from course_lib.publishing.cells import blaming, tagged
from course_lib.publishing.exercise import Exercise
from course_lib.publishing.messages import CourseError

OPTION = re.compile(r"^[-*] \[([ xX])\] +(.*)$", re.MULTILINE)
# Otherwise a double-click opens the cell's source, with the answer in it.
SEALED = {"editable": False}


def make_edition(name: str, notebook: NotebookNode, edition: str) -> NotebookNode:
    """Rewrite the notebook in place, and return it."""
    cells: list[NotebookNode] = []
    waiting = list(notebook.cells)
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
                if edition == "nbgrader":
                    cells += _graded(cell, exercise)
                elif edition == "solutions":
                    cells += _worked(cell, exercise, helps)
                else:
                    cells += _to_do(cell, exercise, helps, cells)
                continue
            # Either would hand learners a solution in plain view.
            if _is_help(cell):
                raise CourseError(
                    "hints and solutions must directly follow an exercise."
                )
            if cell.cell_type == "code" and "### BEGIN SOLUTION" in cell.source:
                raise CourseError("a cell with a solution needs the tag 'exercise'.")
            if tagged(cell, "predict"):
                cell.source = _prediction(cell.source)
                cell.metadata.update(SEALED)
            if tagged(cell, "hide-input"):
                cell.metadata.jupyter = {"source_hidden": True}
            if edition == "nbgrader":
                _mark(cell, cell.id, locked=True)
            cells.append(cell)
    notebook.cells = cells
    return notebook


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


def _to_do(
    cell: NotebookNode,
    exercise: Exercise,
    helps: list[NotebookNode],
    earlier: list[NotebookNode],
) -> list[NotebookNode]:
    cell.source = exercise.stub([c.source for c in earlier if c.cell_type == "code"])
    worked = "\n\n".join([f"```python\n{exercise.solution}\n```", *_explanation(helps)])
    return [cell, _help_cell(cell, [*_hints(helps), _fold("Solution", worked)])]


def _worked(
    cell: NotebookNode, exercise: Exercise, helps: list[NotebookNode]
) -> list[NotebookNode]:
    cell.source = exercise.solved
    parts = _hints(helps) + _explanation(helps)
    return [cell, _help_cell(cell, parts)] if parts else [cell]


def _graded(cell: NotebookNode, exercise: Exercise) -> list[NotebookNode]:
    cell.source = exercise.marked_solution
    test = new_code_cell(exercise.strict_check, id=f"{cell.id}-check")
    name = re.sub(r"[^\w-]", "_", exercise.name, flags=re.ASCII)
    _mark(cell, f"{name}-answer", solution=True)
    _mark(test, name, locked=True, grade=True, points=1)
    return [cell, test]


def _mark(cell: NotebookNode, grade_id: str, **roles: int) -> None:
    plain = dict.fromkeys(["grade", "solution", "locked", "task"], False)
    cell.metadata.nbgrader = {
        **plain,
        **roles,
        "grade_id": grade_id,
        "schema_version": 3,
    }


def _prediction(text: str) -> str:
    question, *rest = OPTION.split(text)
    marks, options, explanations = rest[::3], rest[1::3], rest[2::3]
    if not "".join(marks).strip():
        raise CourseError(
            "a prediction needs options written '- [ ] wrong' and '- [x] right'."
        )
    # Text that is not indented under the last option is not part of its explanation.
    explanations[-1], *after = re.split(r"\n(?=\S)", explanations[-1], maxsplit=1)
    folds = [
        _fold(
            f"{letter}. {option.strip()}",
            f"**{'✗ No' if mark == ' ' else '✓ Yes'}.** {textwrap.dedent(why).strip()}",
        )
        for letter, mark, option, why in zip(
            ascii_uppercase, marks, options, explanations
        )
    ]
    how = "*Choose an answer first, then click it.*"
    return "\n\n".join([f"**Predict.** {question.strip()}", how, *folds, *after])
