"""Marks one notebook, in a kernel of its own."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from jupyter_core.utils import ensure_async
from nbclient import NotebookClient
from nbformat.v4 import new_notebook

from course_lib.grading.answer_key import AnswerKey, Question
from course_lib.grading.saved import Saved
from course_lib.grading.steps import Assess, Run, Step, steps_for
from course_lib.publishing.execution import CELL_SECONDS, evaluate, fresh_kernel
from course_lib.publishing.messages import CourseError
from course_lib.publishing.parameters import changes_in

# Of all the tries at an exercise in a notebook, the one latest in this list counts.
VERDICTS = ["not attempted", "not yet", "no verdict", "correct"]
MOST_STARTS, MOST_STOPS, MOST_ERRORS = 3, 20, 3
# Imports are most of a notebook's time, and are quicker without garbage collection.
SETUP = """import gc; gc.disable()
from course_lib.grading.examiner import Examiner
it = Examiner(); gc.freeze(); gc.enable()"""

SLOW_ANSWER = "{exercise} gave no answer in {seconds} s."
FATAL_ANSWER = "{exercise} crashed Python."
SLOW_CELL = "A statement in cell {cell} ran for {seconds} s, and was left out."
FATAL_CELL = "A statement in cell {cell} crashed Python, and was left out."
NOT_PYTHON = "Cell {cell} is not valid Python."
ERROR = "Cell {cell} stopped with {error}."
NO_VERDICT = "{exercise} was not marked, as its judge gave no verdict: {message}"
NO_ANSWER = "No cell sets {names}."
SETTINGS = "It was judged with the settings that it announces: {changes}."
NOT_RUN = "It was not marked, as Python could not be started for it: {reason}"
GAVE_UP = "It hung or crashed {times} times, so the rest of it was not marked."


@dataclass
class Marks:
    verdicts: dict[str, str] = field(default_factory=dict)
    """An exercise that could not be marked is missing, or has no verdict."""
    notes: list[str] = field(default_factory=list)

    def point(self, exercise: str) -> int | None:
        verdict = self.verdicts.get(exercise, "no verdict")
        return None if verdict == "no verdict" else int(verdict == "correct")

    @property
    def total(self) -> int:
        return sum(self.point(exercise) or 0 for exercise in self.verdicts)

    @property
    def attempted(self) -> bool:
        return set(self.verdicts.values()) != {"not attempted"}


class Marking:
    def __init__(
        self, notebook: Saved, key: AnswerKey, source: Path | None, seconds: int
    ) -> None:
        self.key, self.source, self.seconds = key.as_built(notebook), source, seconds
        self.steps = steps_for(notebook, self.key)
        self.replies: dict[int, tuple[str, str]] = {}
        self.left_out: dict[Step, str] = {}

    async def marks(self) -> Marks:
        """After a hang or a crash, a new kernel goes through it without that step."""
        failed_starts = 0
        while len(self.left_out) < MOST_STOPS:
            try:
                if await self._run_through():
                    return self._marks()
            except (CourseError, OSError) as error:
                # Kernels that start together can pick the same port.
                if (failed_starts := failed_starts + 1) == MOST_STARTS:
                    return Marks(notes=[NOT_RUN.format(reason=str(error) or "timeout")])
        right = {k: v for k, v in self._marks().verdicts.items() if v == "correct"}
        return Marks(right, [GAVE_UP.format(times=MOST_STOPS)])

    def _setup(self) -> str:
        lines = [SETUP]
        for part in self.key.solved if self.key.has_own_judges else []:
            if isinstance(part, Question):
                lines.append(f"it.remember({part.name!r})")
            else:
                lines.append(f"it.prepare({part!r})")
        return "\n".join(lines)

    async def _run_through(self) -> bool:
        patience = max(CELL_SECONDS, 2 * self.seconds)
        kernel = fresh_kernel(new_notebook(), self.source, self._setup(), patience)
        async with kernel as client:
            for index, step in enumerate(self.steps):
                if step in self.left_out or not (call := self._call(step)):
                    continue
                if not (reply := await self._ask(client, call)):
                    self.left_out[step] = self._stopped(step, await _is_alive(client))
                    return False
                self.replies[index] = reply
        return True

    def _call(self, step: Step) -> str | None:
        if isinstance(step, Run):
            return step.code and f"it.run({step.code!r})"
        asked = self.key.questions[step.exercise]
        arguments = asked.name, asked.answer, asked.judge, asked.names, step.at_check
        return f"it.assess{arguments!r}"

    async def _ask(self, client: NotebookClient, call: str) -> tuple[str, str] | None:
        """None if the kernel hangs or dies."""
        asking = asyncio.ensure_future(evaluate(client, "marking", call))
        try:
            with suppress(TimeoutError, CourseError):
                async with asyncio.timeout(self.seconds):
                    while await _is_alive(client):
                        if (await asyncio.wait([asking], timeout=0.2))[0]:
                            status, message = json.loads(asking.result())
                            return status, message
            return None
        finally:
            asking.cancel()

    def _stopped(self, step: Step, alive: bool) -> str:
        if isinstance(step, Run):
            note = SLOW_CELL if alive else FATAL_CELL
            return note.format(cell=step.cell, seconds=self.seconds)
        note = SLOW_ANSWER if alive else FATAL_ANSWER
        return note.format(exercise=step.exercise, seconds=self.seconds)

    def _marks(self) -> Marks:
        marks = Marks(notes=list(dict.fromkeys(self.left_out.values())))
        for name, question in self.key.questions.items():
            places = {
                index: step
                for index, step in enumerate(self.steps)
                if isinstance(step, Assess) and step.exercise == name
            }
            tries = [self.replies.get(index, ("not yet", "")) for index in places]
            verdict, message = max(
                [("not attempted", ""), *tries], key=lambda one: VERDICTS.index(one[0])
            )
            marks.verdicts[name] = verdict
            if verdict == "no verdict":
                marks.notes.append(NO_VERDICT.format(exercise=name, message=message))
            elif verdict != "correct" and not any(s.version for s in places.values()):
                names = ", ".join(question.names)
                marks.notes.append(NO_ANSWER.format(names=names))
        if marks.total < len(marks.verdicts):
            marks.notes += self._errors()[:MOST_ERRORS]
        if changes := changes_in(self.key.source):
            marks.notes.append(SETTINGS.format(changes=changes))
        return marks

    def _errors(self) -> list[str]:
        """The first in each of the student's own cells."""
        errors: dict[int, str] = {}
        for index, step in enumerate(self.steps):
            if isinstance(step, Run) and not step.given:
                if step.code is None:
                    errors[step.cell] = NOT_PYTHON.format(cell=step.cell)
                elif error := self.replies.get(index, ("", ""))[1]:
                    note = ERROR.format(cell=step.cell, error=error)
                    errors.setdefault(step.cell, note)
        return list(errors.values())


async def _is_alive(client: NotebookClient) -> bool:
    return await ensure_async(client.km.is_alive()) if client.km else False
