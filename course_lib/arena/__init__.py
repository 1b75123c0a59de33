"""The games of the two projects: the firing range, and the tower defence."""

from .towers.view import defend, survey
from .turret.view import play
from .turret.world import as_order, wave

__all__ = ["as_order", "defend", "play", "survey", "wave"]
