"""The teaching parts of a lesson: figures, toys, replays and the checker.

In a notebook, importing this also tidies sympy's output, and adds reminders for
a skipped cell and for an overwritten sympy symbol or parameter.
"""

from .checking import reminders
from .checking.checker import check
from .checking.yours import Yours
from .drawing import maths
from .drawing.controls import Handle, Slider
from .drawing.explorer import explore
from .drawing.figures import figure, graph
from .drawing.replay import replay
from .publishing.files import data_file

__all__ = [
    "Handle",
    "Slider",
    "Yours",
    "check",
    "data_file",
    "explore",
    "figure",
    "graph",
    "replay",
]

maths.install()
reminders.install()
