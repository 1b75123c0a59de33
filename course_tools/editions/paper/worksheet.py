"""The worksheet edition: a lesson to print and write on, with no answers in it."""

import ast
import itertools
import re
from dataclasses import replace

from nbformat import NotebookNode

from course_tools.editions.edition import Files, Request
from course_tools.editions.paper import abridging, answer_key
from course_tools.editions.paper.page import PAPER, index_of_pages, page
from course_tools.editions.paper.typesetting import Typesetter, listing
from course_tools.notebook.cells import code_cells, language, tagged, title
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.prediction import read_prediction

# Side by side, so that the folder to hand out does not hold the key.
SHEETS, KEYS = "for_students", "answer_key"
HOW_TO_PRINT = "<p>Open a worksheet and print it. It fits both A4 and Letter paper.</p>"
TOP = """<header lang="en">
<p class="blanks"><span>Name</span><span>Date</span></p>
<p class="how">Tick each prediction before you read on, and write your answers on the
lines. Where the text says to run, drag or fire, read the picture: a toy is shown at the
settings under it.</p>
</header>"""
HEADING = re.compile(r"<h[2-6]>")
LETTERS_BY_HAND = 64  # to a ruled line
WORKING_LINES = 4
MEND = "Cross out the fault in the code above, and write here what takes its place."


def _worksheet(name: str, notebook: NotebookNode, request: Request) -> bytes:
    setter, numbers = Typesetter(name), itertools.count(1)
    cells = [cell for cell in notebook.cells if not answer_key.is_for_key(cell)]
    judging = _judging(notebook)
    done = since_question = ""
    for cell in cells:
        if tagged(cell, "exercise"):
            before, task = _split_off_task(since_question)
            room = _room(Exercise(cell.metadata.unabridged), cell.source)
            done += f'{before}<section class="exercise">{task}{room}</section>\n'
            since_question = ""
        elif tagged(cell, "predict"):
            since_question += _prediction(cell.source, next(numbers), setter)
        elif cell.cell_type == "markdown":
            since_question += setter.text(cell.source)
        elif cell.cell_type == "code" and not abridging.waits_for_learner(cell):
            code = abridging.without_drawing(cell, notebook)
            if not tagged(cell, "parameters"):
                code = abridging.without_machinery(code, judging)
            since_question += listing(code) + "".join(map(setter.output, cell.outputs))
    heading, body = title(name, notebook), done + since_question
    return page(
        heading, language(notebook), body, request, request.out / SHEETS, top=TOP
    )


def _keys_and_index(request: Request) -> Files:
    keys = {
        request.out / KEYS / f"{name}_key.html": answer_key.key_page(name, one, request)
        for name, one in request.lessons.items()
    }
    return keys | index_of_pages(request, request.out / SHEETS, HOW_TO_PRINT)


def _judging(notebook: NotebookNode) -> set[str]:
    code = [c for c in code_cells(notebook) if not answer_key.is_for_key(c)]
    exercises = [Exercise(c.metadata.unabridged) for c in code if tagged(c, "exercise")]
    shown = [cell.source for cell in code if not tagged(cell, "exercise")]
    shown += [exercise.solution for exercise in exercises]
    return abridging.judging_names([e.judge for e in exercises if e.judge], shown)


def _prediction(source: str, number: int, setter: Typesetter) -> str:
    question, options, after = read_prediction(source)
    ticks = "".join(
        f"<li><b>{option.letter}</b> {setter.words(option.words)}</li>"
        for option in options
    )
    asked = setter.text(f"**Prediction {number}.** {question}")
    return (
        f'<section class="prediction">{asked}<ul class="options">{ticks}</ul></section>'
        f"{setter.text(''.join(after))}"
    )


def _split_off_task(html: str) -> tuple[str, str]:
    """The task runs from the last heading. One with none has only the room to write."""
    starts = [found.start() for found in HEADING.finditer(html)]
    start = starts[-1] if starts else len(html)
    return html[:start], html[start:]


def _room(exercise: Exercise, stub: str) -> str:
    """The code that is given, with ruled lines in place of each solution."""
    parts, start = [], 0
    blank = "return ..." in stub
    faulty = set() if blank else {line.strip() for line in stub.split("\n")}
    for begin, end in exercise.blocks:
        parts.append(_given(exercise, start, begin))
        solution = [line.strip() for line in exercise.lines[begin + 1 : end]]
        new = [line for line in solution if len(line) > 2 and line not in faulty]
        lines = sum(1 + len(line) // LETTERS_BY_HAND for line in new)
        if exercise.function_around(begin):
            parts.append(_ruled(lines + 2, "" if blank else MEND))
        else:
            parts.append(_ruled(max(lines, WORKING_LINES), "Working"))
            parts += [
                f'<div class="rule result"><code>{name} =</code></div>'
                for name in exercise.answers(begin, end)
            ]
        start = end + 1
    parts.append(_given(exercise, start, exercise.check_line))
    return f'<div class="room">{"".join(parts)}</div>'


def _given(exercise: Exercise, start: int, end: int) -> str:
    judge = exercise.judge.id if isinstance(exercise.judge, ast.Name) else None
    hidden = {
        number
        for statement in exercise.tree.body
        if isinstance(statement, ast.FunctionDef) and statement.name == judge
        for number in range(statement.lineno - 1, statement.end_lineno or 0)
    }
    lines = [exercise.lines[n] for n in range(start, end) if n not in hidden]
    return listing("\n".join(lines).strip("\n"))


def _ruled(lines: int, label: str = "") -> str:
    first = f'<div class="rule"><small>{label}</small></div>'
    return first + '<div class="rule"></div>' * (lines - 1)


WORKSHEET = replace(
    PAPER,
    exercise=answer_key.unsolved,
    prediction=lambda text: text,
    content=_worksheet,
    has_solutions=False,
    place=SHEETS + "/{name}.html",
    after=_keys_and_index,
)
