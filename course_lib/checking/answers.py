"""Getting an answer from the learner, and reading it as numbers."""

from collections.abc import Iterable, Sized
from typing import Any

import numpy as np
import sympy

from .attempt import SYMBOL_IN_CODE, Attempt, short
from .verdict import NotYet


def as_numbers(value: Any, shape: tuple[int, ...], wanted: str, source: str) -> Any:
    """`value` as finite floats of this shape (-1 for any length), or a verdict."""
    opening = f"{source} {short(value)}"
    items = value if isinstance(value, list | tuple) else [value]
    if any(getattr(item, "free_symbols", None) for item in items[:6]):
        raise NotYet(f"{opening}, but the task asks for {wanted}.{SYMBOL_IN_CODE}")
    try:
        array = np.asarray(value)
        if array.dtype.kind == "c":
            raise NotYet(
                f"{opening}, which is complex: it comes from the square root of a "
                "negative number. Test the sign first."
            )
        if value is None or array.dtype.kind not in "iufO" or array.size > 10_000:
            raise TypeError
        if array.dtype.kind == "O" and any(item is None for item in array.flat):
            raise TypeError
        array = array.astype(float)
        if array.size == 0 and shape[:1] == (-1,):
            array = array.reshape(0, *shape[1:])
        sizes = zip(array.shape, shape, strict=True)
        if any(want not in (size, -1) for size, want in sizes):
            raise TypeError
    except (TypeError, ValueError, OverflowError):
        raise NotYet(f"{opening}, but the task asks for {wanted}.") from None
    if not np.isfinite(array).all():
        raise NotYet(
            f"{opening}. A nan or an inf comes from the square root of a negative "
            "number, or from dividing by zero. Test for that case first."
        )
    if (np.abs(array) > 1e9).any():
        raise NotYet(f"{opening}, which is huge. Is it divided by almost zero?")
    return array if shape else float(array)


def ask(
    function: Any,
    arguments: Iterable[Any],
    wanted: str = "one number",
    shape: tuple[int, ...] = (),
    *,
    or_none: bool = False,
) -> Any:
    """Call the learner's function, and read what it returns as numbers."""
    result = call(function, arguments, wanted, or_none=or_none)
    if result is None:
        return None
    return as_numbers(result, shape, wanted, f"{function.call} returned")


def ask_for_shot(
    function: Any,
    arguments: Iterable[Any],
    wanted: str,
    shape: tuple[int, ...],
    possible: Sized,
    why_not: str,
) -> Any:
    """Like `ask`, where the answer must be None just when no shot is possible."""
    got = ask(function, arguments, f"{wanted}, or None", shape, or_none=True)
    if got is None and len(possible):
        raise returned_nothing(function, "There is a shot that works.")
    if got is not None and not len(possible):
        raise NotYet(f"{function.call} returned {short(got)}, not None. {why_not}")
    return got


def ask_yes_or_no(function: Any, arguments: Iterable[Any]) -> bool:
    result = call(function, arguments, "True or False")
    if not isinstance(result, bool | np.bool_ | sympy.logic.boolalg.BooleanAtom):
        raise NotYet(
            f"{function.call} returned {short(result)}, but the task asks for True "
            "or False."
        )
    return bool(result)


def call(
    function: Any, arguments: Iterable[Any], wanted: str, *, or_none: bool = False
) -> Any:
    if not isinstance(function, Attempt):
        raise NotYet(
            f"The checker needs your function itself, but it got {short(function)}. "
            "In the check line, write its name with no brackets after it."
        )
    result = function(*arguments)
    if result is None and not or_none:
        raise returned_nothing(function, f"The task asks for {wanted}.")
    return result


def returned_nothing(function: Attempt, but: str) -> NotYet:
    if function.printed:
        return NotYet(
            f"{function.call} printed something but returned None. {but} "
            "Use return, not print, to hand the answer back."
        )
    return NotYet(
        f"{function.call} returned None. {but} Is a return missing, or does one of "
        "your tests give up too soon?"
    )


def given_number(answer: Any) -> float:
    return as_numbers(given(answer), (), "one number", "Your answer is")


def given(answer: Any) -> Any:
    if isinstance(answer, Attempt):
        raise NotYet("Your answer is a function, but this task asks for a value.")
    return answer
