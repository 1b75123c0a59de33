"""The firing range of the turret lesson."""

from .games.firing_range import as_order, wave
from .games.scoreboard import play

__all__ = ["as_order", "play", "wave"]
