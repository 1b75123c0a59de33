"""Runs inside a kernel: a student's statements, and the instructor's judges."""

import linecache
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from itertools import count
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from course_lib import arena, lesson
from course_lib.lesson.checking.checker import assess
from course_lib.lesson.checking.guards import FirstLines
from course_lib.lesson.checking.judge_files import course_judge
from course_lib.lesson.checking.verdict import NotAttempted, NotYet
from course_lib.lesson.checking.wording import summary
from course_lib.lesson.drawing.camera import Stage
from course_lib.lesson.drawing.scene import Scene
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
    """Its methods answer in JSON. The two notebooks' names are kept apart."""

    def __init__(self, patience: float) -> None:
        _draw_nothing()
        self.patience = patience
        self.student, self.instructor = _new_names(), _new_names()
        self.judges_names: dict[str, Names] = {}
        self.right_answers: dict[str, Names] = {}
        self.results: list[object] = ["", "", ""]

    def prepare(self, code: str) -> None:
        with suppress(BaseException):  # a judge that needs it gives no verdict
            _run(code, self.instructor)

    def remember(self, exercise: str) -> None:
        """Later cells may use again a name that this exercise's judge needs."""
        self.judges_names[exercise] = dict(self.instructor)

    def run(self, code: str, shown_as: int | None) -> str:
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
        return Reply("ran").as_json()

    def assess(
        self,
        exercise: str,
        answer: str,
        judge: str | None,
        names: Sequence[str],
        at_check: bool,
    ) -> str:
        now = {name: self.student[name] for name in names if name in self.student}
        if exercise in self.right_answers:
            # A stub or an older try must not spoil the exercises that build on this.
            if at_check or any(v is ... or _is_function(v) for v in now.values()):
                self.student.update(self.right_answers[exercise])
            return Reply("correct").as_json()
        with _quietly():
            try:
                judging = Watched(self._judge(exercise, judge))
            except Exception as error:
                return Reply("no verdict", summary(error)).as_json()
            try:
                verdict = assess(eval(answer, self.student), judging, self.patience)
            except (NameError, NotImplementedError):
                return Reply("not attempted").as_json()
            except BaseException as error:
                return _failure("not yet", error)
        if verdict.status == "correct":
            self.right_answers[exercise] = now
        if verdict.timed_out:
            return Reply("not yet", "", Trouble.TIME, self.patience).as_json()
        refused = verdict.status == "not yet" or isinstance(judging.error, MemoryError)
        if refused and judging.error and _trouble(judging.error):
            return _failure("not yet", judging.error)
        return Reply(verdict.status, verdict.message[:300]).as_json()

    def _judge(self, exercise: str, judge: str | None) -> Callable[[Any], object]:
        if judge is None:
            return course_judge(exercise)
        self.instructor.clear()
        self.instructor.update(self.judges_names[exercise])
        return eval(judge, self.instructor) or course_judge(exercise)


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


def _failure(status: str, error: BaseException) -> str:
    if isinstance(error, MemoryError):
        spare_memory.clear()
    return Reply(status, summary(error), _trouble(error)).as_json()


def _is_function(value: object) -> bool:
    return hasattr(value, "__code__")


def _new_names() -> Names:
    names: Names = {"__name__": "__main__", "display": _nothing}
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


def _nothing(*_: object, **__: object) -> None:
    pass


def _draw_nothing() -> None:
    """A figure's block still runs, as later cells may use the names that it sets."""

    @contextmanager
    def figure(
        name: str, alt: str, *, panels: Sequence[str] = (), **stage: Any
    ) -> Iterator[object]:
        scenes = [Scene(Stage(**stage).ground) for _ in panels or [name]]
        yield scenes if panels else scenes[0]

    @contextmanager
    def graph(name: str, alt: str, *, x: str, y: Sequence[str]) -> Iterator[object]:
        one = isinstance(y, str)
        row = Figure().subplots(1, 1 if one else len(y), squeeze=False)[0]
        yield row[0] if one else row

    def toy(*_: object, **__: object) -> Callable[[object], object]:
        return lambda draw: draw

    matplotlib.use("agg")
    vars(lesson).update(
        figure=figure, graph=graph, explore=toy, replay=toy, check=_nothing
    )
    vars(arena).update(play=_nothing, defend=_nothing)
