"""The learner, solutions and homework editions: notebooks with folded help."""

from dataclasses import replace

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from course_tools.editions.edition import READ_ONLY, Cells, Edition, Request, Task, fold
from course_tools.notebook.cells import sources_tagged
from course_tools.notebook.prediction import read_prediction
from course_tools.notebook.stills import as_bytes, finished


def _to_do(task: Task) -> Cells:
    task.cell.source = task.exercise.stub(task.earlier_code)
    code = f"```python\n{task.exercise.solution}\n```"
    solution = "\n\n".join([code, *sources_tagged(task.helps, "solution")])
    return _with_help(task, [fold("Solution", solution)])


def _hinted(task: Task) -> Cells:
    task.cell.source = task.exercise.stub(task.earlier_code)
    return _with_help(task, [])


def _worked(task: Task) -> Cells:
    task.cell.source = task.exercise.solved
    return _with_help(task, sources_tagged(task.helps, "solution"))


def _with_help(task: Task, solution: list[str]) -> Cells:
    hints = enumerate(sources_tagged(task.helps, "hint"), 1)
    text = "\n\n".join([*(fold(f"Hint {n}", hint) for n, hint in hints), *solution])
    cell = new_markdown_cell(text, id=f"{task.cell.id}-help", metadata={**READ_ONLY})
    return [task.cell, cell] if text else [task.cell]


def _folded_prediction(text: str) -> str:
    question, options, after = read_prediction(text)
    folds = [
        fold(
            f"{option.letter}. {option.words}",
            f"**{'✓ Yes' if option.right else '✗ No'}.** {option.why}",
        )
        for option in options
    ]
    how = "*Choose an answer first, then click it.*"
    return "\n\n".join([f"**Predict.** {question}", how, *folds, *after])


def _file(name: str, notebook: NotebookNode, request: Request) -> bytes:
    return as_bytes(finished(notebook))


LEARNER = Edition(_to_do, _folded_prediction, _file)
SOLUTIONS = replace(LEARNER, exercise=_worked, solved=True)
HOMEWORK = replace(LEARNER, exercise=_hinted, has_solutions=False, asks_name=True)
