"""Limits on a learner's code: how long it may run, and how much it may print."""

import dis
import io
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

MOST_LINES, MOST_LETTERS = 8, 400
LIBRARIES = sys.stdlib_module_names | {"course_lib", "mpmath", "numpy", "sympy"}
# Python 3.11 reports no lines from a one-line `while True: pass`, which is just this.
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class FirstLines(io.StringIO):
    """Keeps the start of what is printed, however much follows."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_LETTERS + 1 - self.tell())])
        return len(text)

    def kept(self) -> str:
        printed = self.getvalue()
        lines = printed[:MOST_LETTERS].splitlines(keepends=True)
        start = "".join(lines[:MOST_LINES])
        return start if start == printed else f"{start.rstrip()}\n...\n"


class OutOfTime(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""

    def __init__(self, when_dropped: Callable[[FrameType], None]) -> None:
        self.when_dropped = when_dropped

    def __del__(self) -> None:
        self.when_dropped(sys._getframe(1))


class Interrupted(KeyboardInterrupt):
    """Stops the cell, and Run All, with a message in place of a traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def is_learners(frame: FrameType) -> bool:
    """Whether it runs code from any cell, or from a file of the learner's own."""
    return str(frame.f_globals.get("__name__")).partition(".")[0] not in LIBRARIES


def run_within(seconds: float, call: Callable[[], object]) -> object:
    """Raises OutOfTime if the call takes longer.

    Interrupt cannot stop code that a widget started, and a browser has no signals or
    threads. So this reads the clock at every call, and at each of the learner's lines.
    """
    if sys.gettrace():  # a debugger may pause for as long as it likes
        return call()
    deadline, running = time.monotonic() + seconds, True

    def watch(frame: FrameType, event: str, argument: object) -> Any:
        if time.monotonic() > deadline:
            raise OutOfTime(watch_again)
        if event == "call":
            if not is_learners(frame):
                return None
            frame.f_trace_opcodes = JUMP_TO_ITSELF in frame.f_code.co_code
        return watch

    def watch_again(frame: FrameType) -> None:
        """Python drops a tracer that raises, and a bare `except:` may then loop on."""
        if running:
            frame.f_trace = watch
            sys.settrace(watch)

    sys.settrace(watch)
    try:
        return call()
    finally:
        running = False
        sys.settrace(None)
