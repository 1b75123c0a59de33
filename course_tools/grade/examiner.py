"""Runs inside a kernel: a student's statements, and the instructor's judges."""

import linecache
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from itertools import count
from typing import Any

import matplotlib

from course_lib.lesson.checking.checker import assess
from course_lib.lesson.checking.guards import FirstLines
from course_lib.lesson.checking.judge_files import course_judge
from course_lib.lesson.checking.verdict import NotAttempted, NotYet
from course_lib.lesson.checking.wording import summary
from course_lib.lesson.drawing.output import draw_nothing
from course_tools.grade.magics import stand_in_shell
from course_tools.grade.replies import Reply, Trouble

Names = dict[str, Any]
file_numbers = count(1)
# Given up when the memory is full, so that there is room to say so.
spare_memory = bytearray(32 * 2**20)
TROUBLES: dict[Trouble, tuple[type[BaseException], ...]] = {
    Trouble.MEMORY: (MemoryError,),
    Trouble.NOT_HERE: (ModuleNotFoundError, OSError, EOFError),
    Trouble.UNKNOWN_NAME: (NameError, AttributeError, ImportError, SyntaxError),
}


class Examiner:
    """The student's names and the instructor's are kept apart."""

    def __init__(self, patience: float, exercises: list[str]) -> None:
        draw_nothing()
        matplotlib.use("agg")
        self.patience = patience
        self.student, self.instructor = _new_names(), _new_names()
        self.judges_names: dict[str, Names] = {}
        self.right_answers: dict[str, Names] = {}
        self.results: list[object] = ["", "", ""]
        # Found now, before the student's code can change the folder or its files.
        self.judges = {}
        for exercise in exercises:
            with suppress(ValueError):  # it may have a judge in a cell
                self.judges[exercise] = course_judge(exercise)

    def prepare(self, code: str) -> None:
        with suppress(BaseException):  # a judge that needs it gives no verdict
            _run(code, self.instructor)

    def remember(self, exercise: str) -> None:
        """Later cells may use again a name that this exercise's judge needs."""
        self.judges_names[exercise] = dict(self.instructor)

    def run(self, code: str, shown_as: int | None) -> Reply:
        try:
            value = _run(code, self.student, "exec" if shown_as is None else "eval")
        except BaseException as error:
            if type(error) is not NotImplementedError:  # that is nbgrader's blank
                return _failure("ran", error)
            value = None
        if value is not None:
            self.results = [value, *self.results[:2]]
            self.student.update(zip(["_", "__", "___"], self.results))
            self.student[f"_{shown_as}"] = value
            self.student["Out"] = {**self.student.get("Out", {}), shown_as: value}
        return Reply("ran")

    def assess(
        self,
        exercise: str,
        answer: str,
        judge: str | None,
        names: Sequence[str],
        at_check: bool,
    ) -> Reply:
        now = {name: self.student[name] for name in names if name in self.student}
        if exercise in self.right_answers:
            # A stub or an older try must not spoil the exercises that build on this.
            is_a_try = any(v is ... or hasattr(v, "__code__") for v in now.values())
            if at_check or is_a_try:
                self.student.update(self.right_answers[exercise])
            return Reply("correct")
        with _quietly():
            try:
                judging = Watched(self._judge(exercise, judge))
            except Exception as error:
                return Reply("no verdict", summary(error))
            try:
                verdict = assess(eval(answer, self.student), judging, self.patience)
            except (NameError, NotImplementedError):
                return Reply("not attempted")
            except BaseException as error:
                return _failure("not yet", error)
        if verdict.status == "correct":
            self.right_answers[exercise] = now
        reply = Reply(verdict.status, verdict.message[:300])
        refused = verdict.status == "not yet" or isinstance(judging.error, MemoryError)
        if verdict.timed_out:
            reply = Reply("not yet", "", Trouble.TIME, self.patience)
        elif refused and judging.error and _trouble(judging.error):
            reply = _failure("not yet", judging.error)
        return reply._replace(said=verdict.message, mistake=verdict.mistake)

    def _judge(self, exercise: str, judge: str | None) -> Callable[[Any], object]:
        self.instructor.clear()
        self.instructor.update(self.judges_names.get(exercise, {}))
        in_cell = judge and eval(judge, self.instructor)
        return in_cell or self.judges.get(exercise) or course_judge(exercise)


class Watched:
    """A judge that keeps the first of the errors behind a refusal."""

    def __init__(self, judge: Callable[[Any], object]) -> None:
        self.judge = judge
        self.error: BaseException | None = None

    def __call__(self, answer: object) -> object:
        try:
            return self.judge(answer)
        except BaseException as error:
            # The checker puts an error into words by raising one of its own.
            self.error = error
            while isinstance(self.error, NotYet | NotAttempted):
                self.error = self.error.__context__
            raise

    def __getattr__(self, name: str) -> object:
        return getattr(self.judge, name)


def _trouble(error: BaseException) -> Trouble | None:
    return next((one for one in TROUBLES if isinstance(error, TROUBLES[one])), None)


def _failure(status: str, error: BaseException) -> Reply:
    if isinstance(error, MemoryError):
        spare_memory.clear()
    return Reply(status, summary(error), _trouble(error))


def _new_names() -> Names:
    names: Names = {"__name__": "__main__", "display": lambda *_, **__: None}
    shell = stand_in_shell(names)
    names.update(get_ipython=lambda: shell, exit=sys.exit, quit=sys.exit)
    return names


def _run(code: str, names: Names, mode: str = "exec") -> object:
    file = f"<statement {next(file_numbers)}>"
    # The checker reads a function's text when it explains a fault.
    linecache.cache[file] = len(code), None, code.splitlines(keepends=True), file
    with _quietly():
        return eval(compile(code, file, mode), names)


@contextmanager
def _quietly() -> Iterator[None]:
    with redirect_stdout(FirstLines()), redirect_stderr(FirstLines()):
        yield
