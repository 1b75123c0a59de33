"""Marks one notebook, in a kernel of its own."""

import ast
import asyncio
import json
from contextlib import suppress
from pathlib import Path

from jupyter_core.utils import ensure_async
from nbclient import NotebookClient
from nbformat.v4 import new_notebook

from course_lib.lesson.checking.attempt import PATIENCE
from course_tools.grade.marks import Marks, marks_from
from course_tools.grade.replies import Reply, Trouble
from course_tools.grade.scheme import Scheme
from course_tools.grade.steps import Run, Step, steps_for
from course_tools.messages import CourseError
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.run import CELL_SECONDS, evaluate, fresh_kernel
from course_tools.notebook.saved import Saved

MOST_STARTS, MOST_STOPS = 3, 20
# The check's own limit stops a call of an answer. This is for what that cannot stop.
JUDGING_SECONDS = 600
# Imports are most of a notebook's time, and are quicker without garbage collection.
SETUP = """import gc, json; gc.disable()
from course_tools.grade.examiner import Examiner
it = Examiner({patience}, {exercises}); gc.freeze(); gc.enable()"""

NOT_REACHED = Reply("not attempted")

NOT_RUN = "It was not marked, as Python could not be started for it: {reason}"
GAVE_UP = "It hung or crashed {times} times, so the rest of it was not marked."


class Marking:
    def __init__(
        self, notebook: Saved, scheme: Scheme, source: Path | None, timeout: int | None
    ) -> None:
        self.notebook, self.scheme, self.source = notebook, scheme, source
        self.timeout = timeout
        self.steps = steps_for(notebook, scheme)
        self.replies: dict[int, Reply] = {}
        self.left_out: dict[Step, Reply] = {}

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
                    note = NOT_RUN.format(reason=str(error) or "timeout")
                    return Marks(
                        dict.fromkeys(self.scheme.exercises, "no verdict"), [note]
                    )
        right = {k: v for k, v in self._marks().verdicts.items() if v == "correct"}
        verdicts = dict.fromkeys(self.scheme.exercises, "no verdict") | right
        return Marks(verdicts, [GAVE_UP.format(times=MOST_STOPS)])

    def _setup(self) -> str:
        patience = self.timeout or PATIENCE
        lines = [SETUP.format(patience=patience, exercises=[*self.scheme.exercises])]
        for part in self.scheme.solved if self.scheme.has_judges_in_cells else []:
            if isinstance(part, Exercise):
                lines.append(f"it.remember({part.name!r})")
            else:
                lines.append(f"it.prepare({part!r})")
        return "\n".join(lines)

    async def _run_through(self) -> bool:
        patience = max(CELL_SECONDS, 2 * (self.timeout or JUDGING_SECONDS))
        kernel = fresh_kernel(new_notebook(), self.source, self._setup(), patience)
        async with kernel as client:
            for index, step in enumerate(self.steps):
                if step in self.left_out or not (call := self._call(step)):
                    continue
                usual = PATIENCE if isinstance(step, Run) else JUDGING_SECONDS
                seconds = self.timeout or usual
                if not (reply := await _ask(client, call, seconds)):
                    trouble = Trouble.TIME if await _is_alive(client) else Trouble.CRASH
                    self.left_out[step] = Reply("stopped", "", trouble, seconds)
                    return False
                self.replies[index] = reply
                if reply.trouble in (Trouble.TIME, Trouble.MEMORY):
                    self.left_out[step] = reply
                if reply.trouble == Trouble.MEMORY:
                    # What it filled may still be held, and would fail the next steps.
                    return False
        return True

    def _call(self, step: Step) -> str | None:
        if isinstance(step, Run):
            return step.code and f"it.run({step.code!r}, {step.shown_as})"
        asked = self.scheme.exercises[step.exercise]
        judge = ast.unparse(asked.judge) if asked.judge else None
        arguments = asked.name, asked.answer, judge, asked.names, step.at_check
        return f"it.assess{arguments!r}"

    def _marks(self) -> Marks:
        outcomes = [
            (step, self.left_out.get(step) or self.replies.get(index, NOT_REACHED))
            for index, step in enumerate(self.steps)
        ]
        return marks_from(outcomes, self.notebook, self.scheme)


async def _ask(client: NotebookClient, call: str, seconds: float) -> Reply | None:
    """None if the kernel hangs or dies."""
    asking = asyncio.ensure_future(evaluate(client, "marking", f"json.dumps({call})"))
    try:
        with suppress(TimeoutError, CourseError):
            async with asyncio.timeout(seconds):
                while await _is_alive(client):
                    if (await asyncio.wait([asking], timeout=0.2))[0]:
                        return Reply(*json.loads(asking.result()))
        return None
    finally:
        asking.cancel()


async def _is_alive(client: NotebookClient) -> bool:
    return await ensure_async(client.km.is_alive()) if client.km else False
