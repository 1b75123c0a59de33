"""Limits on a learner's code: how long it may run, and how much it may print."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

MOST_LINES, MOST_LETTERS = 8, 400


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


class Interrupted(KeyboardInterrupt):
    """Stops the cell, and Run All, with a message in place of a traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


@contextmanager
def time_limit(seconds: float, file: str | None) -> Iterator[None]:
    """Stop the code in this file. Interrupt cannot, if a widget started it."""
    deadline = time.monotonic() + seconds

    def watch(frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != file:
            return None
        if time.monotonic() > deadline:
            raise OutOfTime
        return watch

    debugger = sys.gettrace()
    if not debugger:
        sys.settrace(watch)
    try:
        yield
    finally:
        if not debugger:
            sys.settrace(None)
