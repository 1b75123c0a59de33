"""The teacher's key to a worksheet."""

import itertools
import re
from html import escape

from nbformat import NotebookNode

from course_tools.editions.layouts import read_prediction
from course_tools.editions.paper.page import page
from course_tools.editions.paper.questions import is_for_key
from course_tools.editions.paper.typesetting import Typesetter, listing
from course_tools.editions.request import Order
from course_tools.notebook.cells import tagged, title
from course_tools.notebook.exercise import Exercise

EXERCISE_HEADING = re.compile(r"^#+ +(Exercise.*)", re.MULTILINE)


def answer_key(name: str, notebook: NotebookNode, order: Order) -> bytes:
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
            headings += EXERCISE_HEADING.findall(cell.source)
    heading = f"Answer key: {title(name, notebook)}"
    body = "".join(f'<section class="entry">{entry}</section>\n' for entry in entries)
    body = body or "<p>This lesson has no predictions or exercises.</p>"
    return page(heading, f"<h1>{escape(heading)}</h1>\n{body}", order, None)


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
    parts += [setter.text(cell.source) for cell in texts if tagged(cell, "solution")]
    hints = [cell.source for cell in texts if tagged(cell, "hint")]
    parts += [
        f'<div class="aside"><p><b>Hint {number}.</b></p>{setter.text(hint)}</div>'
        for number, hint in enumerate(hints, 1)
    ]
    return "".join(parts)
