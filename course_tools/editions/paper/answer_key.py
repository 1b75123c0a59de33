"""The teacher's key to a worksheet."""

import itertools
import re
from html import escape

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from course_tools.editions.edition import Cells, Request, Task
from course_tools.editions.paper.page import page
from course_tools.editions.paper.typesetting import Typesetter, listing
from course_tools.notebook.cells import language, sources_tagged, tagged, title
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.prediction import read_prediction

HEADING = re.compile(r"^##+ +(.*)", re.MULTILINE)
WORK_OUT = """\
# The solution of {name}
from course_tools.editions.paper.values import show_value as _show_value
_show_value({solution!r}, {answer!r}, globals())"""


def is_for_key(cell: NotebookNode) -> bool:
    return any(tagged(cell, tag) for tag in ["value", "hint", "solution"])


def unsolved(task: Task) -> Cells:
    """The lesson runs unsolved, so no later picture can give an answer away."""
    cell, exercise = task.cell, task.exercise
    code = WORK_OUT.format(
        name=exercise.name, solution=exercise.solution, answer=exercise.answer
    )
    value = new_code_cell(code, id=f"{cell.id}-value", metadata={"tags": ["value"]})
    cell.metadata.unabridged = cell.source
    cell.source = exercise.stub(task.earlier_code)
    return [cell, value, *task.helps]


def key_page(name: str, notebook: NotebookNode, request: Request) -> bytes:
    setter, numbers = Typesetter(name), itertools.count(1)
    entries: list[str] = []
    headings: list[str] = []
    for at, cell in enumerate(notebook.cells):
        if tagged(cell, "predict"):
            entries.append(_prediction(cell.source, next(numbers), setter))
        elif tagged(cell, "exercise"):
            exercise = Exercise(cell.metadata.unabridged)
            heading = headings[-1] if headings else f"Exercise `{exercise.name}`"
            helps = list(itertools.takewhile(is_for_key, notebook.cells[at + 1 :]))
            entries.append(_exercise(heading, exercise, helps, setter))
            headings = []
        elif cell.cell_type == "markdown":
            headings += HEADING.findall(cell.source)
    heading = f"Answer key: {title(name, notebook)}"
    body = "".join(f'<section class="entry">{entry}</section>\n' for entry in entries)
    body = body or "<p>This lesson has no predictions or exercises.</p>"
    body = f"<h1>{escape(heading)}</h1>\n{body}"
    return page(heading, language(notebook), body, request, None)


def _prediction(source: str, number: int, setter: Typesetter) -> str:
    question, options, _ = read_prediction(source)
    parts = [f"<h3>Prediction {number}</h3>", setter.text(question)]
    for option in sorted(options, key=lambda option: not option.right):
        kind, mark = ("answer", "✓") if option.right else ("aside", "✗")
        parts.append(
            f'<div class="{kind}"><p><b>{mark} {option.letter}. '
            f"{setter.words(option.words)}</b></p>{setter.text(option.why)}</div>"
        )
    return "".join(parts)


def _exercise(
    heading: str, exercise: Exercise, helps: list[NotebookNode], setter: Typesetter
) -> str:
    worked_out, *texts = helps
    parts = [setter.text(f"### {heading}")]
    if value := "".join(map(setter.output, worked_out.outputs)):
        parts.append(f'<div class="answer value"><b>Answer</b>{value}</div>')
    parts.append(listing(exercise.solution))
    parts += map(setter.text, sources_tagged(texts, "solution"))
    parts += [
        f'<div class="aside"><p><b>Hint {number}.</b></p>{setter.text(hint)}</div>'
        for number, hint in enumerate(sources_tagged(texts, "hint"), 1)
    ]
    return "".join(parts)
