"""What the instructor's source says about a lesson, and which lesson a notebook is."""

import ast
import copy
from collections.abc import Iterable, Mapping
from contextlib import suppress

from nbformat import NotebookNode

from course_tools.folders import older
from course_tools.messages import CourseError
from course_tools.notebook.cells import blaming, code_cells, tagged, text_of
from course_tools.notebook.code import names_set, statements
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.parameters import apply_settings, changes_in, defaults
from course_tools.notebook.saved import Saved


class Scheme:
    """A lesson's marking scheme."""

    def __init__(self, lesson: str, source: NotebookNode) -> None:
        self.lesson, self.source = lesson, source
        self.exercises: dict[str, Exercise] = {}
        self.given: set[str] = set()
        """The statements outside the exercises."""
        self.solved: list[str | Exercise] = []
        for cell in code_cells(source):
            code = list(map(ast.unparse, statements(cell.source)))
            if tagged(cell, "exercise"):
                with blaming(lesson, cell):
                    exercise = Exercise(cell.source)
                self.exercises[exercise.name] = exercise
                self.solved += [*code[:-1], exercise]
            else:
                self.given.update(code)
                self.solved += code
        self.has_judges_in_cells = any(one.judge for one in self.exercises.values())

    def as_built(self, notebook: Saved) -> list["Scheme"]:
        """With the --set values of this copy, which judges in its cells may use.

        There are two if nothing tells whether a value is the build's or the student's.
        """
        if not self.has_judges_in_cells:
            return [self]
        noted = notebook.metadata.get("course_lib", {}).get("settings")
        if type(noted) is not dict:
            noted = older.announced_settings(notebook.text)
        if noted:
            return [self._with(noted)]
        if older.opens_as_written(text_of(self.source), notebook.text):
            return [self]
        as_typed = self._with(older.typed_settings(notebook))
        return [self, as_typed] if changes_in(as_typed.source) else [self]

    def _with(self, values: Mapping[str, object]) -> "Scheme":
        source = copy.deepcopy(self.source)
        known = [name for name in defaults(self.lesson, source) if name in values]
        with suppress(CourseError):  # as when a student has put in a formula
            settings = [f"{name}={values[name]}" for name in known]
            apply_settings({self.lesson: source}, settings)
        return Scheme(self.lesson, source)


def recognise(notebook: Saved, schemes: Iterable[Scheme]) -> list[Scheme]:
    """The lessons in a notebook: one, unless several were pasted together."""
    body = [each for cell in notebook.cells for each in statements(cell.code)]
    code, checked = set(map(ast.unparse, body)), set(notebook.checked)
    names = {name for statement in body for name in names_set(statement)}
    schemes = [scheme for scheme in schemes if scheme.exercises]
    foreign = checked.difference(*(scheme.exercises for scheme in schemes))

    def likeness(scheme: Scheme) -> tuple[float, float]:
        """The shares of its exercises, and of its other code, that are here."""
        present = [
            name in checked or not names.isdisjoint(exercise.names)
            for name, exercise in scheme.exercises.items()
        ]
        shared = len(scheme.given & code) / (len(scheme.given) or 1)
        return sum(present) / len(present), shared

    found: list[Scheme] = []
    for scheme in sorted(schemes, key=lambda one: sum(likeness(one)), reverse=True):
        exercises, other_code = likeness(scheme)
        own = checked.intersection(scheme.exercises)
        alike = other_code > 0.6 or (exercises >= 0.5 and not checked)
        if len(own) > len(foreign) or (alike and (own or not foreign) and not found):
            found.append(scheme)
            checked -= own
    return found
