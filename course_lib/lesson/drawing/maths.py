"""Printing sympy's results in the order that a person would write them."""

import re
from typing import Any

import sympy
from sympy.printing.latex import LatexPrinter

TIMES = ("t", "T", r"\Delta t")
UNKNOWNS = ("T", "u")


def time_rank(factor: Any) -> int:
    """0 for most factors, and the place in TIMES, from 1, for a power of a time."""
    name = getattr(factor.as_base_exp()[0], "name", "")
    return TIMES.index(name) + 1 if name in TIMES else 0


def is_root(factor: Any) -> bool:
    return factor.is_Pow and factor.exp in (sympy.S.Half, -sympy.S.Half)


class Textbook(LatexPrinter):
    def _as_ordered_terms(self, expr: Any, order: Any = None) -> list[Any]:
        """Up in powers of time, with minuses and then square roots last."""

        def place(term: Any) -> tuple[Any, ...]:
            factors = sympy.Mul.make_args(term)
            power = sum(f.as_base_exp()[1] for f in factors if time_rank(f))
            return any(map(is_root, factors)), power, term.could_extract_minus_sign()

        return sorted(super()._as_ordered_terms(expr, order), key=place)

    def _print_Mul(self, expr: Any) -> str:
        """One root sign, not three; and times late, as in s T cos θ."""
        if all(map(is_root, expr.args)):
            return rf"\sqrt{{{self._print(expr**2)}}}"
        number, rest = expr.as_coeff_Mul()
        factors = list(rest.as_ordered_factors())
        plain = all(f.is_polynomial() or f.is_Function for f in factors)
        if not (number.is_Rational and plain and any(map(time_rank, factors))):
            return super()._print_Mul(expr)
        factors.sort(key=lambda f: (f.is_Function or f.is_Add, time_rank(f)))
        top = [str(abs(number.p))] * (abs(number.p) != 1)
        top += [self._bracketed(factor) for factor in factors]
        text = r"\,".join(top)
        text = text if number.q == 1 else rf"\frac{{{text}}}{{{number.q}}}"
        return f"- {text}" if number < 0 else text

    def _print_Equality(self, equation: Any) -> str:
        """A polynomial that equals 0 goes down in powers of its unknown."""
        unknowns = [s for s in equation.free_symbols if s.name in UNKNOWNS]
        single = equation.rhs == 0 and len(unknowns) == 1
        if not (single and equation.lhs.is_polynomial(*unknowns)):
            return self._print_Relational(equation)
        terms = []
        for (power,), factor in sympy.Poly(equation.lhs, *unknowns).terms():
            parts = [part for part in (factor, unknowns[0] ** power) if part != 1]
            text = r"\,".join(map(self._bracketed, parts)) or "1"
            terms.append(text.replace(r"-1\,", "- "))
        return " + ".join(terms).replace("+ -", "-") + " = 0"

    def _print_Function(self, expr: Any, exp: str | None = None) -> str:
        """v(t) keeps its brackets, and so does sin(h), which is not sinh."""
        if not isinstance(expr, sympy.core.function.AppliedUndef):
            return re.sub(r" ?\{h\}$", "(h)", super()._print_Function(expr, exp))
        text = rf"{expr.name}({', '.join(map(self._print, expr.args))})"
        return f"{text}^{{{exp}}}" if exp else text

    def _bracketed(self, factor: Any) -> str:
        text = self._print(factor)
        return rf"\left({text}\right)" if factor.is_Add else text


def latex(expression: Any) -> str:
    settings = {"inv_trig_style": "full", "fold_func_brackets": True}
    return rf"$\displaystyle {Textbook(settings).doprint(expression)}$"
