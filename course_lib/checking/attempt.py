"""Calling a learner's function, and putting whatever goes wrong into words."""

import copy
import dis
import inspect
import io
import linecache
import reprlib
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import is_dataclass
from numbers import Real
from typing import Any

import numpy as np

from .verdict import NotAttempted, NotYet

STILL_DOTS = "Put your code in place of the three dots, then run the cell again."
SYMBOL_IN_CODE = (
    " Short names such as g and t are the lesson's sympy symbols, not numbers. "
    "Each needs a number, or one of your function's arguments, in its place."
)


def short(value: Any) -> str:
    """A value as a learner would write it, whatever its size."""
    if value is None or isinstance(value, bool | np.bool_):
        return str(value)
    if isinstance(value, float | np.floating):
        number = round(float(value), 9) + 0  # 0, not -0 or 1e-16
        return f"{number:.4g}" if abs(number) < 1e4 else f"{number:.6g}"
    if is_dataclass(value) and not isinstance(value, type):
        return type(value).__name__.lower()
    if isinstance(value, np.ndarray):
        if value.size > 8:
            return f"an array of shape {value.shape}"
        return short(tuple(value) if value.ndim else value.item())
    if isinstance(value, list | tuple) and len(value) <= 6:
        inside = ", ".join(
            reprlib.repr(item) if is_nested(item) else short(item) for item in value
        )
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    if isinstance(value, list) and is_nested(value[0]) and len(value[0]) <= 3:
        # Most often a list of pairs in which a list of points was wanted.
        parts = (
            short(p) if isinstance(p, np.ndarray) else reprlib.repr(p) for p in value[0]
        )
        return f"[({', '.join(parts)}), ...]"
    return reprlib.repr(int(value) if isinstance(value, np.integer) else value)


def is_nested(value: Any) -> bool:
    return isinstance(value, list | tuple) and not all(
        isinstance(item, Real) for item in value
    )


def was_changed(before: Any, after: Any) -> bool:
    if is_dataclass(before):
        return any(map(was_changed, vars(before).values(), vars(after).values()))
    return isinstance(before, np.ndarray) and not np.array_equal(before, after)


class Attempt:
    """A learner's function. Calls are guarded, and `call` describes the last one."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = getattr(function, "__name__", "your function")
        self.call = self.printed = ""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        shown = [
            *map(short, arguments),
            *(f"{k}={short(v)}" for k, v in keywords.items()),
        ]
        self.call = f"{self.name}({', '.join(shown)})"
        lent = copy.deepcopy(arguments)
        names = self.argument_names(arguments, keywords)
        printed = io.StringIO()
        try:
            with (
                redirect_stdout(printed),
                redirect_stderr(printed),
                warnings.catch_warnings(action="ignore"),
            ):
                result = self.function(*lent, **keywords)
        except KeyboardInterrupt:
            raise
        except NotImplementedError:
            raise NotAttempted("Write your code, then run the cell again.") from None
        except BaseException as error:
            raise NotYet(f"{self.call} {self.describe(error)}") from None
        finally:
            self.printed = printed.getvalue()
        if result is ...:
            raise NotAttempted(STILL_DOTS)
        for name, before, after in zip(names + ["array"] * len(lent), arguments, lent):
            if was_changed(before, after):
                raise NotYet(
                    f"{self.call} changed the {name} that it was given. In a game, "
                    "that would change the real object. += and -= alter an array in "
                    "place; a = a + b makes a new one."
                )
        return result

    def argument_names(self, arguments: tuple[Any, ...], keywords: Any) -> list[str]:
        try:
            signature = inspect.signature(self.function)
        except ValueError:  # some built-in functions have none
            return []
        try:
            return list(signature.bind(*arguments, **keywords).arguments)
        except TypeError:
            raise NotYet(
                f"The checker calls {self.call}, which does not fit the arguments of "
                "your function. Keep the def line as the exercise gave it."
            ) from None

    def describe(self, error: BaseException) -> str:
        summary = traceback.format_exception_only(error)[-1].strip()[:200].rstrip(".")
        own_file = getattr(getattr(self.function, "__code__", None), "co_filename", "")
        lines = [
            line
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == own_file
        ]
        where = ""
        if lines:
            code = linecache.getline(own_file, lines[-1]).strip()[:100]
            where = f" on line {lines[-1]}" + (f" ({code})" if code else "")
        return f"stopped{where} with {summary}.{advice(error, summary)}"

    def is_blank(self) -> bool:
        """Whether its whole body is still `return ...`."""
        blank = steps(lambda: ...)
        return inspect.isfunction(self.function) and steps(self.function) == blank

    def is_unedited_bug(self) -> bool:
        """Whether this is still a copy of the lesson's `buggy_` function."""
        original = getattr(self.function, "__globals__", {}).get(f"buggy_{self.name}")
        return inspect.isfunction(original) and steps(original) == steps(self.function)


def steps(function: Any) -> list[Any]:
    """What a function does, without its name, comments, layout or docstring."""

    def of(code: Any) -> list[Any]:
        return [
            (
                step.opname,
                of(step.argval) if inspect.iscode(step.argval) else step.argval,
            )
            for step in dis.get_instructions(code)
        ]

    return of(function.__code__)


def advice(error: BaseException, summary: str) -> str:
    if isinstance(error, NameError):
        return (
            " Check the spelling, and that a cell in this notebook defines it "
            "and has been run."
        )
    if "expression to float" in summary or "truth value of Relational" in summary:
        return SYMBOL_IN_CODE
    if isinstance(error, ZeroDivisionError):
        return " Test for that case before you divide."
    if "math domain error" in summary or "expected a nonnegative" in summary:
        return " A negative number has no square root: test its sign first."
    if "object is not callable" in summary:
        return " A number is being called like a function. Is a * or a lambda missing?"
    if "operand type(s) for ^" in summary or "bitwise_xor" in summary:
        return " In Python a power is written **, not ^."
    return ""
