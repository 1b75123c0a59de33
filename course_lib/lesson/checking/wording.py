"""Values and errors, in words that a learner can read."""

import dis
import linecache
import reprlib
import traceback
from dataclasses import is_dataclass
from numbers import Real
from typing import Any

import numpy as np

from ...reminders import RUN_ABOVE
from ..symbolic import is_sympy
from .guards import is_learners

SYMBOL_IN_CODE = (
    "Short names such as g and t are the lesson's sympy symbols, not numbers. "
    "Each needs a number, or one of your function's arguments, in its place."
)
NO_SUCH_VALUE = (
    "It asked for something that has no value, such as the square root of a negative "
    "number, or the acos of a number that rounding has taken just past 1. Either the "
    "formula is wrong, or this case needs a test first."
)
DOT_PRODUCT = "For a dot product, write a @ b, and not a * b."
DECIMAL_POINT = (
    "In Python a comma separates two numbers. For a decimal point, write a dot: "
    "1.5, not 1,5."
)
POWER = "In Python a power is written **, not ^."
NO_BRACKETS = "That is a value, not a function, so write it with no () after it."
# By a part of Python's own report.
ADVICE = {
    "NameError": "Check the spelling. If an earlier cell makes that name, it has not "
    f"been run since Python started: choose {RUN_ABOVE}, then run this cell again.",
    "expression to float": SYMBOL_IN_CODE,
    "truth value of Relational": SYMBOL_IN_CODE,
    "ZeroDivisionError": "If that can be zero, test for it before you divide.",
    "math domain error": NO_SUCH_VALUE,
    "ValueError: expected a ": NO_SUCH_VALUE,
    "object is not callable": "Round brackets after a value call it, as if it were a "
    "function. If you meant to multiply, write a * before them. If you meant to pick "
    "an item, use square brackets. If you are handing one function to another, give "
    "its name, and not its result.",
    "NoneType": "A value there is None, as from a function that has no answer to give. "
    "Test it with `is None` before you use it.",
    "rank-1 array": f"Each term for np.roots must be one number. {DOT_PRODUCT}",
    "inhomogeneous shape": f"That list mixes numbers with arrays. {DOT_PRODUCT}",
    "could not be broadcast": "Those two arrays have different numbers of items, "
    "as when one point is 2D and the other is 3D.",
    "multiply sequence by": "A tuple or a list cannot be scaled. Make it a vector "
    "first, with np.array.",
    "operand type(s) for ^": POWER,
    "bitwise_xor": POWER,
}


def short(value: Any, depth: int = 2) -> str:
    """A value as a learner would write it, whatever its size."""
    if value is None or isinstance(value, bool | np.bool_):
        return str(value)
    if isinstance(value, float | np.floating) or is_sympy(value, "Float"):
        number = round(float(value), 9) + 0  # 0, not -0 or 1e-16
        return f"{number:.4g}" if abs(number) < 1e4 else f"{number:.6g}"
    if is_dataclass(value) and not isinstance(value, type):
        return type(value).__name__.lower()
    if is_sympy(value, "MatrixBase"):
        if value.free_symbols or 1 not in value.shape:
            return f"a sympy Matrix of shape {value.shape}"
        return short(tuple(value), depth)
    if isinstance(value, np.ndarray):
        if value.size > 1000:
            return f"an array of shape {value.shape}"
        if not value.ndim:
            return short(value.item())
        return short(tuple(value) if value.ndim == 1 else list(value), depth)
    if isinstance(value, list | tuple) and depth >= 0:
        room = 6 if all(isinstance(item, Real) for item in value[:6]) else 2
        items = [short(item, depth - 1) for item in value[:room]]
        inside = ", ".join(items + ["..."] * (len(value) > room))
        in_brackets = isinstance(value, list) or len(value) < 2
        return f"[{inside}]" if in_brackets else f"({inside})"
    return reprlib.repr(int(value) if isinstance(value, np.integer) else value)


def summary(error: BaseException) -> str:
    return traceback.format_exception_only(error)[-1].strip()[:200].rstrip(".")


def advice(error: BaseException) -> str:
    if "object is not callable" in summary(error) and passed_nothing(error):
        return NO_BRACKETS
    return next((tip for sign, tip in ADVICE.items() if sign in summary(error)), "")


def passed_nothing(error: BaseException) -> bool:
    """Whether the step that failed was a call with empty brackets."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    return last is not None and any(
        (step.offset, step.opname, step.arg) == (last.tb_lasti, "CALL", 0)
        for step in dis.get_instructions(last.tb_frame.f_code)
    )


def decimal_comma(value: object) -> str:
    """Python reads 2,54 as a pair, and a whole number in it gives that away."""
    if isinstance(value, tuple) and len(value) > 1 and int in map(type, value):
        return DECIMAL_POINT
    return ""


def file_of(function: object) -> str | None:
    return getattr(getattr(function, "__code__", None), "co_filename", None)


def whereabouts(error: BaseException, function: object) -> str:
    """Which line of the cell that holds this function was running, if any."""
    file = file_of(function)
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == file and line
    ]
    if not (file and lines):
        return ""
    if code := linecache.getline(file, lines[-1]).strip()[:100]:
        return f"It was on line {lines[-1]} ({code})."
    return f"It was on line {lines[-1]}."


def in_helper(error: BaseException, function: object) -> str:
    """Which line of another cell was running, if this function had called into one."""
    steps = [
        step for step in traceback.walk_tb(error.__traceback__) if is_learners(step[0])
    ]
    if not steps or steps[-1][0].f_code.co_filename == file_of(function):
        return ""
    frame, line = steps[-1]
    name = frame.f_code.co_qualname.partition(".")[0]
    if code := linecache.getline(frame.f_code.co_filename, line).strip()[:100]:
        return f"Inside {name}, it was on line {line} ({code})."
    return f"Inside {name}, it was on line {line}."
