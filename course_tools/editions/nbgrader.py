"""The nbgrader edition: an assignment for each lesson, with no help in it."""

import re

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from course_tools.editions.edition import Cells, Edition, Request, Task
from course_tools.editions.notebooks import LEARNER
from course_tools.notebook.cells import tagged


def _graded(task: Task) -> Cells:
    cell, exercise = task.cell, task.exercise
    cell.source = exercise.marked_solution
    test = new_code_cell(exercise.strict_check, id=f"{cell.id}-check")
    name = re.sub(r"[^\w-]", "_", exercise.name, flags=re.ASCII)
    _give_roles(cell, f"{name}-answer", solution=True)
    if faulty := exercise.faulty_start(task.earlier_code):
        cell.metadata.faulty = faulty
    _give_roles(test, name, locked=True, grade=True, points=1)
    return [cell, test]


def _file(name: str, notebook: NotebookNode, request: Request) -> bytes:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
        if not (tagged(cell, "exercise") or cell.id.endswith("-check")):
            _give_roles(cell, cell.id, locked=not tagged(cell, "parameters"))
        # nbgrader would empty a solution cell, but it leaves alone a cell with no role.
        if faulty := cell.metadata.pop("faulty", None):
            cell.source = faulty
            cell.metadata.deletable = cell.metadata.nbgrader.solution = False
    return LEARNER.content(name, notebook, request)


def _give_roles(cell: NotebookNode, grade_id: str, **roles: int) -> None:
    plain = dict.fromkeys(["grade", "solution", "locked", "task"], False)
    cell.metadata.nbgrader = {
        **plain,
        **roles,
        "grade_id": grade_id,
        "schema_version": 3,
    }


ASSIGNMENT = Edition(
    _graded,
    LEARNER.prediction,
    _file,
    has_solutions=False,
    place="source/{name}/{name}.ipynb",
)
