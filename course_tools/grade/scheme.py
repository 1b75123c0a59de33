"""What the instructor's source says about a lesson, and which lesson a notebook is."""

import ast
import copy
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from nbformat import NotebookNode

from course_tools.messages import CourseError
from course_tools.notebook.cells import blaming, tagged
from course_tools.notebook.code import names_set, statements
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.parameters import (
    announced_settings,
    apply_settings,
    changes_in,
    defaults,
    opens_as_written,
)
from course_tools.notebook.saved import Saved


@dataclass(frozen=True)
class Question:
    """The instructor's check line, taken apart."""

    name: str
    answer: str
    judge: str | None
    names: tuple[str, ...]
    """Those in `answer` that the student has to set."""


class AnswerKey:
    def __init__(self, lesson: str, source: NotebookNode) -> None:
        self.lesson, self.source = lesson, source
        self.questions: dict[str, Question] = {}
        self.given: set[str] = set()
        """The statements outside the exercises."""
        self.solved: list[str | Question] = []
        for cell in (cell for cell in source.cells if cell.cell_type == "code"):
            code = list(map(ast.unparse, statements(cell.source)))
            if tagged(cell, "exercise"):
                with blaming(lesson, cell):
                    question = _question(Exercise(cell.source))
                self.questions[question.name] = question
                self.solved += [*code[:-1], question]
            else:
                self.given.update(code)
                self.solved += code

    @property
    def has_own_judges(self) -> bool:
        return any(question.judge for question in self.questions.values())

    def as_built(self, notebook: Saved) -> list["AnswerKey"]:
        """With the --set values of this copy, which the lesson's own judges may use.

        There are two if nothing tells whether a value is the build's or the student's.
        """
        if not self.has_own_judges:
            return [self]
        noted = notebook.metadata.get("course_lib", {}).get("settings")
        if (
            settings := noted
            if type(noted) is dict
            else announced_settings(notebook.text)
        ):
            return [self._with(settings)]
        if opens_as_written(self.source, notebook.text):
            return [self]
        as_typed = self._with(_first_values(notebook))
        return [self, as_typed] if changes_in(as_typed.source) else [self]

    def _with(self, values: Mapping[str, object]) -> "AnswerKey":
        source = copy.deepcopy(self.source)
        known = [name for name in defaults(self.lesson, source) if name in values]
        with suppress(CourseError):  # as when a student has put in a formula
            settings = [f"{name}={values[name]}" for name in known]
            apply_settings({self.lesson: source}, settings)
        return AnswerKey(self.lesson, source)


def _first_values(notebook: Saved) -> dict[str, str]:
    values: dict[str, str] = {}
    for cell in notebook.cells:
        for statement in statements(cell.code):
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    values.setdefault(name, ast.unparse(value))
    return values


def _question(exercise: Exercise) -> Question:
    if (answer := exercise.answer) is None:
        raise CourseError('an exercise must end with check("its_name", answer).')
    used = {node.id for node in ast.walk(answer) if isinstance(node, ast.Name)}
    return Question(
        exercise.name,
        ast.unparse(answer),
        ast.unparse(exercise.judge) if exercise.judge else None,
        tuple(sorted(used.intersection(names_set(exercise.tree)) or used)),
    )


def recognise(notebook: Saved, keys: Iterable[AnswerKey]) -> list[AnswerKey]:
    """The lessons in a notebook: one, unless several were pasted together."""
    body = [each for cell in notebook.cells for each in statements(cell.code)]
    code, checked = set(map(ast.unparse, body)), set(notebook.checked)
    names = {name for statement in body for name in names_set(statement)}
    keys = [key for key in keys if key.questions]
    foreign = checked.difference(*(key.questions for key in keys))

    def likeness(key: AnswerKey) -> tuple[float, float]:
        """The shares of its exercises, and of its other code, that are here."""
        present = [
            name in checked or not names.isdisjoint(question.names)
            for name, question in key.questions.items()
        ]
        return sum(present) / len(present), len(key.given & code) / (
            len(key.given) or 1
        )

    found: list[AnswerKey] = []
    for key in sorted(keys, key=lambda key: sum(likeness(key)), reverse=True):
        exercises, other_code = likeness(key)
        own = checked.intersection(key.questions)
        alike = other_code > 0.6 or (exercises >= 0.5 and not checked)
        if len(own) > len(foreign) or (alike and (own or not foreign) and not found):
            found.append(key)
            checked -= own
    return found
