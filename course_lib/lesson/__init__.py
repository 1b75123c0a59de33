"""The teaching parts of a lesson: figures, toys, replays and the checker.

In a notebook, importing this also tidies sympy's output, and adds reminders for
a skipped cell and for an overwritten sympy symbol or parameter.
"""

from .. import reminders
from ..files import data_file
from . import symbolic
from .checking.checker import check
from .drawing.figures import figure, graph
from .drawing.replay import replay
from .toys.controls import Handle, Slider
from .toys.explorer import explore
from .toys.rounds import Round
from .toys.yours import Yours

__all__ = [
    "Handle",
    "Round",
    "Slider",
    "Yours",
    "check",
    "data_file",
    "explore",
    "figure",
    "graph",
    "replay",
]

symbolic.install()
reminders.install()
