"""What a lesson needs to know of sympy before, and without, importing it."""

import sys
from typing import Any

from IPython.core.getipython import get_ipython


def is_sympy(value: object, kind: str) -> bool:
    """Whether it is an instance of the sympy class of this name."""
    return "sympy" in sys.modules and any(
        base.__name__ == kind and base.__module__.startswith("sympy.")
        for base in type(value).__mro__
    )


def as_in_a_textbook(expression: Any) -> str:
    from .drawing.maths import latex

    return latex(expression)


def install() -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        formatter = shell.display_formatter.formatters["text/latex"]
        for kind in ("sympy.core.basic.Basic", "sympy.matrices.matrixbase.MatrixBase"):
            formatter.for_type(kind, as_in_a_textbook)
