"""Runs in a lesson's kernel, to work out the values for the answer key."""

from collections.abc import Mapping
from numbers import Integral, Real

import numpy as np
import sympy
from IPython.display import display
from IPython.utils.capture import capture_output

# A solution may build on earlier ones, which the lesson itself must never see.
_solved: dict[str, object] = {}
_lesson_then: dict[str, object] = {}


def show_value(solution: str, answer: str, lesson: Mapping[str, object]) -> None:
    names = dict(lesson) | {
        name: value
        for name, value in _solved.items()
        if lesson.get(name) is _lesson_then[name]
    }
    before = dict(names)
    with capture_output():
        exec(solution, names)
        value = eval(answer, names)
    for name in names:
        if name not in before or names[name] is not before[name]:
            _solved[name], _lesson_then[name] = names[name], lesson.get(name)
    if isinstance(value, sympy.Basic | sympy.MatrixBase):
        display(value)
    elif not callable(value):
        print(_rounded(value))


def _rounded(value: object) -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_rounded, value))})"
    if isinstance(value, Real) and not isinstance(value, Integral):
        return np.format_float_positional(float(value), 6, fractional=False, trim="-")
    return str(value)
