"""Getting an answer from the learner, and reading it as numbers."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ..symbolic import is_sympy
from .attempt import Attempt
from .verdict import NotYet, sentences
from .wording import SYMBOL_IN_CODE, decimal_comma, short


def is_truth(value: object) -> bool:
    return isinstance(value, bool | np.bool_) or is_sympy(value, "BooleanAtom")


def as_numbers(value: Any, shape: tuple[int, ...], wanted: str) -> Any:
    """`value` as finite floats of this shape (-1 for any length), or a verdict."""
    asked = f"The task asks for {wanted}."
    if has_symbols(value):
        raise NotYet(sentences(asked, SYMBOL_IN_CODE))
    try:
        array = np.asarray(flattened(value))
        if array.dtype.kind == "c":
            raise NotYet(
                "That is a complex number, which is what ** makes of the square root "
                "of a negative one."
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
        raise NotYet(sentences(asked, "" if shape else decimal_comma(value))) from None
    if not np.isfinite(array).all():
        raise NotYet(
            "A nan or an inf is what numpy gives when there is no answer, as in "
            "dividing by zero or the square root of a negative number."
        )
    if (np.abs(array) > 1e9).any():
        raise NotYet("That is far too large.")
    return array if shape else float(array)


def has_symbols(value: object, depth: int = 2) -> bool:
    if isinstance(value, np.ndarray):
        value = list(value.flat[:6])
    if isinstance(value, list | tuple) and depth:
        return any(has_symbols(item, depth - 1) for item in value[:6])
    return bool(getattr(value, "free_symbols", None))


def flattened(value: Any, depth: int = 1) -> Any:
    """With each of sympy's row and column vectors as a plain list."""
    if is_sympy(value, "MatrixBase") and 1 in value.shape:
        return list(value)
    if isinstance(value, list | tuple) and depth:
        return [flattened(item, depth - 1) for item in value]
    return value


def ask(
    function: Any,
    arguments: Iterable[Any],
    wanted: str = "one number",
    shape: tuple[int, ...] = (),
    *,
    or_none: bool = False,
) -> Any:
    """Call the learner's function, and read what it returns as numbers."""
    result = given_function(function)(*arguments)
    if result is None and or_none:
        return None
    try:
        return as_numbers(result, shape, wanted)
    except NotYet as fault:
        raise fault.between(function.report, why_none(function)) from None


def ask_yes_or_no(function: Any, arguments: Iterable[Any]) -> bool:
    result = given_function(function)(*arguments)
    if not is_truth(result):
        asked = "The task asks for True or False."
        raise NotYet(sentences(function.report, asked, why_none(function)))
    return bool(result)


def why_none(function: Attempt) -> str:
    if function.result is not None:
        return ""
    if function.printed:
        return "It printed something, but only return hands an answer back."
    return "None comes from `return None`, or from an end with no return."


def given_function(answer: object) -> Attempt:
    if not isinstance(answer, Attempt):
        raise NotYet(
            f"The checker needs your function itself, but it got {short(answer)}. "
            "In the check line, write its name with no brackets after it."
        )
    return answer


def given_number(answer: object) -> float:
    value = given_value(answer)
    try:
        return as_numbers(value, (), "one number")
    except NotYet as fault:
        raise fault.between(f"Your answer is {short(value)}.", "") from None


def given_value(answer: object) -> Any:
    if isinstance(answer, Attempt):
        raise NotYet("Your answer is a function, but this task asks for a value.")
    return answer
