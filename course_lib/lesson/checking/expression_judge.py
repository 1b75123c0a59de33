"""Judging a sympy expression by its values, so that every equivalent form passes."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython

from ..symbolic import is_sympy
from .answers import given_value, is_truth
from .cases import Case, Span, seeded
from .diagnosis import Formula, Mistake, fits, naming
from .verdict import Judge, NotYet, sentences
from .wording import decimal_comma, short

SPELLINGS = {"Deltat": "dt", "deltat": "dt", "Δt": "dt", "θ": "theta"}
USE_EQ = (
    "In sympy, a == b is at once True or False, and leaves nothing to solve. "
    "Write an equation as sp.Eq(a, b)."
)


@dataclass(frozen=True, kw_only=True)
class Expression(Judge):
    right: Formula
    symbols: Mapping[str, Span]
    """In the order in which `right` and the mistakes take them."""
    mistakes: Sequence[Mistake] = ()
    praise: str = ""

    def __call__(self, answer: object) -> str:
        expression = self.read(given_value(answer))
        points = seeded(8, *self.symbols.values())
        got = [self.value(expression, point) for point in points]
        wanted = [self.right(*point) for point in points]
        wrong = [n for n in range(len(points)) if not same(got[n], wanted[n])]
        if not wrong:
            return self.praise
        first = wrong[0]
        at = ", ".join(f"{s} = {n:g}" for s, n in zip(self.symbols, points[first]))
        yours, right = got[first], short(wanted[first])
        facts = (
            f"With {at}, your expression gives {short(yours.real)}; the right one "
            f"gives {right}."
            if yours.imag == 0 and math.isfinite(yours.real)
            else f"With {at}, your expression has no real value; the right one gives "
            f"{right}."
        )
        used = {plain(symbol.name) for symbol in expression.free_symbols}
        missing = [name for name in self.symbols if plain(name) not in used]
        known = naming(
            why
            for formula, why in self.mistakes
            if fits(formula, points, got.__getitem__, same)
        )
        # A missing pair of brackets shows once sympy has put the factors in order.
        as_read = f"Sympy reads your answer as {short(expression)}."
        why = overwritten(missing) or known or unused(missing)
        raise NotYet(facts if why else sentences(facts, as_read)).because(why)

    def read(self, answer: Any) -> Any:
        names = ", ".join(self.symbols)
        inner = unwrapped(answer)
        if not is_sympy(inner, "Expr") or inner.is_Matrix:
            asked = f"The task asks for one sympy expression in {names}."
            raise NotYet(
                sentences(f"Your answer is {short(answer)}.", asked, tip(inner))
            )
        expression = inner.doit()
        allowed = set(map(plain, self.symbols))

        def strangers() -> list[str]:
            used = (symbol.name for symbol in expression.free_symbols)
            return sorted(name for name in used if plain(name) not in allowed)

        if strangers():
            expression = expression.expand()  # they may cancel
        if extra := ", ".join(strangers()).replace(r"\Delta t", "dt"):
            raise NotYet(f"Your expression contains {extra}. It may use only {names}.")
        return expression

    def value(self, expression: Any, point: Case) -> complex:
        numbers = dict(zip(map(plain, self.symbols), point))
        values = {s: numbers[plain(s.name)] for s in expression.free_symbols}
        try:
            return complex(expression.subs(values))
        except TypeError:
            return complex(math.nan)


def overwritten(missing: Sequence[str]) -> str:
    """With a number in a symbol's place, the right formula can look like a mistake."""
    names = getattr(get_ipython(), "user_ns", {})
    lost = ", ".join(
        f"{name} = {short(names[name])}"
        for name in missing
        if isinstance(names.get(name), Real)
    )
    return lost and (
        f"In this notebook {lost} now, so your formula cannot use that as a symbol. "
        "Give your own numbers longer names, run the cell that makes the symbols "
        "again, and then the cells from there to here."
    )


def unused(missing: Sequence[str]) -> str:
    listed = ", ".join(missing)
    return listed and (
        f"Your answer does not change with {listed}. If your formula does use "
        f"{listed}, another cell may have put a number in its place: run the cell "
        "that makes the symbols again."
    )


def plain(name: str) -> str:
    """So that a symbol of the learner's own, such as v0 or dt, is the lesson's."""
    letters = re.sub(r"[\\_{} ]", "", name)
    return SPELLINGS.get(letters, letters)


def unwrapped(answer: Any) -> Any:
    """The expression in a list, set or dict of one solution, or in an equation."""
    for _ in range(2):
        if isinstance(answer, dict):
            answer = list(answer.values())
        is_list = isinstance(answer, list | tuple) or is_sympy(answer, "FiniteSet")
        if is_list and len(answer) == 1:
            (answer,) = answer
    if is_sympy(answer, "Equality"):
        return answer.lhs if answer.rhs.is_Symbol else answer.rhs
    return answer


def tip(answer: object) -> str:
    if isinstance(answer, list) and answer:
        return "Pick one item of the list."
    if isinstance(answer, list):
        return sentences("sp.solve gives [] when it finds no solution.", USE_EQ)
    return USE_EQ if is_truth(answer) else decimal_comma(answer)


def same(got: complex, value: object) -> bool:
    return isinstance(value, int | float) and bool(np.isclose(got, value, 1e-5, 1e-9))
