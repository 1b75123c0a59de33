"""Making cases, comparing answers with right ones, and naming known mistakes."""

import math
import random
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any

import numpy as np
import sympy

from ..drawing.scene import Scene
from .answers import given, given_number
from .attempt import Attempt, short
from .verdict import NotYet


def seeded(count: int, *ranges: tuple[float, float]) -> list[tuple[float, ...]]:
    """The same ordinary cases every time, in numbers that are easy to retype."""
    dice = random.Random(repr(ranges))
    return [
        tuple(round(low + dice.random() * (high - low), 1) for low, high in ranges)
        for _ in range(count)
    ]


def arrays(*values: Any) -> tuple[Any, ...]:
    """The arguments, with each tuple made a float array."""
    return tuple(np.array(v, float) if isinstance(v, tuple) else v for v in values)


def close(first: Any, second: Any, tolerance: float = 1e-4) -> bool:
    return np.shape(first) == np.shape(second) and bool(
        np.allclose(first, second, rtol=tolerance, atol=tolerance / 100)
    )


def diagnose(got: Any, mistakes: Mapping[str, Any], otherwise: str = "") -> str:
    """The explanation of the first known wrong answer that matches."""
    matches = (why for why, wrong in mistakes.items() if close(got, wrong, 2e-3))
    return next(matches, otherwise)


def compare(
    function: Attempt,
    got: Any,
    right: Any,
    mistakes: Mapping[str, Any],
    otherwise: str = "",
    scene: Scene | None = None,
    **stage: Any,
) -> None:
    if close(got, right):
        return
    if any(close(got, np.round(right, places), 1e-9) for places in (2, 3)):
        return  # rounded, as the examples in the tasks are
    if close(got, np.round(right, 1), 1e-9):
        otherwise = "It looks rounded: return it with all its digits."
    if short(got) == short(right):
        otherwise, mistakes = "It is off only in later digits: do not round.", {}
    why = diagnose(got, mistakes, otherwise)
    message = f"{function.call} returned {short(got)}, but it should be {short(right)}."
    raise NotYet(f"{message} {why}".strip(), scene, **stage)


def judge_number(
    answer: Any, right: float, within: float, mistakes: Mapping[str, float], nudge: str
) -> None:
    """Judge a worked-out number without giving the right one away."""
    got = given_number(answer)
    if abs(got - right) > within:
        known = (why for why, wrong in mistakes.items() if abs(got - wrong) <= within)
        if abs(got - right) < 2 * within + 0.01 * abs(right):
            nudge = "It is close, though. Keep more digits."
        size = "big" if got > right else "small"
        raise NotYet(f"{short(got)} is too {size}. {next(known, nudge)}")


def judge_expression(
    answer: Any,
    right: Callable[..., float],
    symbols: Mapping[str, tuple[float, float]],
    mistakes: Mapping[str, Callable[..., float]],
    nudge: str,
    counts: Container[str] = (),
) -> None:
    """Compare by value at seeded points, so that every equivalent form passes."""
    answer, names = given(answer), as_typed(symbols)
    if isinstance(answer, list | tuple) and len(answer) == 1:
        answer = answer[0]
    if isinstance(answer, sympy.Equality):
        answer = answer.lhs if answer.rhs.is_Symbol else answer.rhs
    if not isinstance(answer, sympy.Expr) or answer.is_Matrix:
        tip = " Pick one item of the list." if isinstance(answer, list) else ""
        raise NotYet(
            f"Your answer is {short(answer)}, but the task asks for one sympy "
            f"expression in {names}.{tip}"
        )
    used = {symbol.name for symbol in answer.free_symbols}
    if extra := sorted(used - set(symbols)):
        raise NotYet(
            f"Your expression still contains {as_typed(extra)}. "
            f"It should use only {names}."
        )
    points = [
        tuple(round(n) if name in counts else n for name, n in zip(symbols, point))
        for point in seeded(6, *symbols.values())
    ]
    evaluated = answer.doit()

    def value(point: tuple[float, ...]) -> complex:
        numbers = dict(zip(symbols, point))
        try:
            return complex(
                evaluated.subs({s: numbers[s.name] for s in evaluated.free_symbols})
            )
        except TypeError:
            return math.nan

    got = [value(point) for point in points]
    wanted = [right(*point) for point in points]
    if close(got, wanted, 1e-6):
        return
    if missing := [name for name in symbols if name not in used]:
        nudge = f"It should depend on the symbol {as_typed(missing[:1])}. {nudge}"
    known = {why: [f(*point) for point in points] for why, f in mistakes.items()}
    worst = int(np.argmax(np.abs(np.subtract(got, wanted))))
    at = as_typed(f"{name} = {n:g}" for name, n in zip(symbols, points[worst]))
    yours = short(got[worst].real) if got[worst].imag == 0 else "no real number"
    raise NotYet(
        f"With {at}, your expression gives {yours}; the right one gives "
        f"{short(wanted[worst])}. {diagnose(got, known, nudge)}"
    )


def as_typed(symbols: Iterable[str]) -> str:
    return ", ".join(symbols).replace(r"\Delta t", "dt")
