"""The games of the two projects: the firing range, and the tower defence."""

from .games.firing_range import as_order, wave
from .games.scoreboard import play
from .games.tower_defence import defend, survey

__all__ = ["as_order", "defend", "play", "survey", "wave"]
