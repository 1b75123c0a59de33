"""Cells that, once they have run, hold both a worksheet and its key."""

import ast

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from course_tools.editions.layouts import Cells, Layout, Task, read_prediction
from course_tools.notebook.cells import tagged

WORK_OUT = """\
# The solution of {name}
from course_tools.editions.paper.values import show_value as _show_value
_show_value({solution!r}, {answer!r}, globals())"""


def is_for_key(cell: NotebookNode) -> bool:
    return any(tagged(cell, tag) for tag in ["value", "hint", "solution"])


def _exercise(task: Task) -> Cells:
    """The lesson runs unsolved, so no later picture can give an answer away."""
    cell, exercise = task.cell, task.exercise
    code = WORK_OUT.format(
        name=exercise.name,
        solution=exercise.solution,
        answer=ast.unparse(exercise.answer) if exercise.answer else "None",
    )
    value = new_code_cell(code, id=f"{cell.id}-value", metadata={"tags": ["value"]})
    cell.metadata.unabridged = cell.source
    cell.source = exercise.stub(task.earlier_code)
    return [cell, value, *task.helps]


def _prediction(text: str) -> str:
    read_prediction(text)  # a fault in it should stop the build before lessons run
    return text


QUESTIONS = Layout(_exercise, _prediction)
