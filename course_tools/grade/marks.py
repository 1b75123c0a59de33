"""A notebook's marks, from what came of each step. A doubt is never a zero."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from course_tools.grade.replies import Reply, Trouble
from course_tools.grade.scheme import Scheme
from course_tools.grade.steps import Assess, Run, Step
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.parameters import changes_in
from course_tools.notebook.saved import Saved

# Of all the tries at an exercise in a notebook, the one latest in this list counts.
VERDICTS = ["not attempted", "not yet", "no verdict", "correct"]
MOST_ERRORS = 3

ERROR = "Cell {cell} stopped with {error}."
CELL_TROUBLES: dict[str | None, str] = {
    Trouble.TIME: "A statement in cell {cell} ran for {seconds} s, and was left out.",
    Trouble.CRASH: "A statement in cell {cell} crashed Python, and was left out.",
    Trouble.MEMORY: "A statement in cell {cell} filled the memory, and was left out.",
    Trouble.NOT_HERE: ERROR,
}
ANSWER_TROUBLES: dict[str | None, str] = {
    Trouble.TIME: "{exercise} gave no answer in {seconds} s.",
    Trouble.CRASH: "{exercise} crashed Python.",
    Trouble.MEMORY: "{exercise} filled the memory.",
    Trouble.NOT_HERE: "{exercise} stopped with {error}.",
}
NOT_MARKED = "{exercise} was not marked. {cause}"
NO_VERDICT = "Its judge gave no verdict: {message}"
ONCE_PASSED = (
    'Its saved check says "Correct", but it does not pass when the notebook runs from '
    "the top, with the usual names and judge."
)
NO_ANSWER = "No cell sets {names}."
SETTINGS = "It was judged with the settings of this copy: {changes}."

Outcomes = list[tuple[Step, Reply]]


class Try(NamedTuple):
    """The try at an exercise that counts, for the student to read."""

    code: str = ""
    message: str = ""
    mistake: str = ""
    failed: bool = False
    """Whether its cell stops with an error, before the check is reached."""


@dataclass
class Marks:
    verdicts: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    tries: dict[str, Try] = field(default_factory=dict)

    def point(self, exercise: str) -> int | None:
        verdict = self.verdicts.get(exercise, "no verdict")
        return None if verdict == "no verdict" else int(verdict == "correct")

    @property
    def total(self) -> int:
        return sum(self.point(exercise) or 0 for exercise in self.verdicts)

    @property
    def unjudged(self) -> list[str]:
        return [name for name in self.verdicts if self.point(name) is None]

    @property
    def attempted(self) -> bool:
        return set(self.verdicts.values()) != {"not attempted"}

    @property
    def rank(self) -> tuple[int, int, bool]:
        return self.total, len(self.unjudged), self.attempted


def marks_from(outcomes: Outcomes, notebook: Saved, scheme: Scheme) -> Marks:
    marks = Marks()
    for name, exercise in scheme.exercises.items():
        passed = any(cell.passed(name) for cell in notebook.cells)
        verdict, note = _best_try(outcomes, exercise, passed)
        if verdict in ("not attempted", "not yet") and any(
            cell.passed(name, for_certain=True) for cell in notebook.cells
        ):
            verdict, note = (
                "no verdict",
                NOT_MARKED.format(exercise=name, cause=ONCE_PASSED),
            )
        marks.verdicts[name] = verdict
        marks.tries[name] = _shown_try(outcomes, exercise, verdict, notebook)
        if note:
            marks.notes.append(note)
    remarks = [
        _cause(step, reply, False) for step, reply in outcomes if _stopped(reply)
    ]
    if marks.total < len(marks.verdicts):
        remarks += _errors(outcomes)[:MOST_ERRORS]
    said = " ".join(marks.notes)
    marks.notes += [remark for remark in dict.fromkeys(remarks) if remark not in said]
    if changes := changes_in(scheme.source):
        marks.notes.append(SETTINGS.format(changes=changes))
    return marks


class Doubts:
    """Which names may lack the value that they had for the student, and why."""

    def __init__(self) -> None:
        self.set_by: dict[str, Run] = {}
        self.causes: dict[str, str] = {}

    def follow(self, step: Run, cause: str) -> None:
        """`cause` is empty if nothing kept this step itself from running as it did."""
        cause = cause or self.about(step.uses)
        names = set(step.sets)
        if cause:
            for used in self._reached_from(step.uses) & self.set_by.keys():
                self.causes |= dict.fromkeys(self.set_by[used].sets_when_called, cause)
            if "*" in names:
                self.causes = dict.fromkeys(self.causes, cause)
        else:
            names.discard("*")
        self.set_by |= dict.fromkeys(names, step)
        self.causes |= dict.fromkeys(names, cause)

    def about(self, names: Iterable[str]) -> str:
        if_never_set = self.causes.get("*", "")
        reached = sorted(self._reached_from(names))
        return next(
            filter(None, (self.causes.get(n, if_never_set) for n in reached)), ""
        )

    def _reached_from(self, names: Iterable[str]) -> set[str]:
        """A function looks its helpers up when it is called, so they may come later."""
        reached, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += self.set_by[name].uses if name in self.set_by else []
        return reached


def _best_try(outcomes: Outcomes, exercise: Exercise, passed: bool) -> tuple[str, str]:
    """Its verdict and a note. `passed` is whether the student's own check passed it."""
    doubts, tries, is_set = Doubts(), [("not attempted", "")], False
    for step, reply in outcomes:
        if isinstance(step, Run):
            doubts.follow(step, step.doubt or _cause(step, reply, passed))
        elif step.exercise == exercise.name:
            if reply.status == "correct":
                return "correct", ""
            is_set = is_set or step.version > 0
            cause = doubts.about(exercise.names) or _cause(step, reply, passed)
            if reply.status == "no verdict":
                cause = cause or NO_VERDICT.format(message=reply.message)
            tries.append(("no verdict" if cause else reply.status, cause))
    verdict, cause = max(tries, key=lambda one: VERDICTS.index(one[0]))
    if cause:
        return verdict, NOT_MARKED.format(exercise=exercise.name, cause=cause)
    return verdict, "" if is_set else NO_ANSWER.format(names=", ".join(exercise.names))


def _shown_try(
    outcomes: Outcomes, exercise: Exercise, verdict: str, notebook: Saved
) -> Try:
    """The first try that is right, or else the last one that got this verdict."""
    code = {cell.number: cell.code for cell in notebook.cells}
    shown, cell = Try(message=NO_ANSWER.format(names=", ".join(exercise.names))), 0
    for step, reply in outcomes:
        if isinstance(step, Run):
            if not (step.given or step.sets.isdisjoint(exercise.names)):
                cell = step.cell
        elif step.exercise == exercise.name and verdict in (reply.status, "no verdict"):
            own = [each for each in outcomes if getattr(each[0], "cell", None) == cell]
            if verdict == "correct":
                return Try(code.get(cell, ""), reply.said)
            if errors := _errors(own):
                shown = Try(code[cell], errors[0] + _syntax_fault(code[cell]), "", True)
            else:
                message = reply.said or reply.message or shown.message
                shown = Try(code.get(cell, ""), message, reply.mistake)
    return shown


def _syntax_fault(code: str) -> str:
    try:
        ast.parse(TransformerManager().transform_cell(code))
    except (SyntaxError, ValueError) as error:
        return f" Python says: {error}.".replace("<unknown>, ", "")
    return ""


def _stopped(reply: Reply) -> bool:
    return reply.trouble in (Trouble.TIME, Trouble.CRASH, Trouble.MEMORY)


def _cause(step: Step, reply: Reply, passed: bool) -> str:
    """Why the step failed, unless it did not or the fault is the student's."""
    trouble, facts = reply.trouble, {"error": reply.message, "seconds": reply.seconds}
    if trouble == Trouble.UNKNOWN_NAME and passed:
        trouble = Trouble.NOT_HERE
    if isinstance(step, Assess):
        return ANSWER_TROUBLES.get(trouble, "").format(exercise=step.exercise, **facts)
    return CELL_TROUBLES.get(trouble, "").format(cell=step.cell, **facts)


def _errors(outcomes: Outcomes) -> list[str]:
    """The first in each of the student's own cells."""
    errors: dict[int, str] = {}
    for step, reply in outcomes:
        if isinstance(step, Run) and not step.given:
            raised = reply.message and ERROR.format(cell=step.cell, error=reply.message)
            if (
                error := step.error
                or step.doubt
                or _cause(step, reply, False)
                or raised
            ):
                errors.setdefault(step.cell, error)
    return list(errors.values())
