"""What every picture comes down to: lines, areas, glyphs and words."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..physics.arguments import Vector
from .props import GLYPHS

SIDES = {"above": (0, 1), "below": (0, -1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True, eq=False)
class Mark:
    kind: Literal["line", "area", "glyph", "text"]
    points: Vector
    color: str
    label: str = ""
    faint: bool = False
    glyph: str = ""
    """The prop or marker that stands at each point."""
    directions: Vector | None = None
    size: float | None = None
    """A glyph's width in the world, if not its usual width on the screen."""
    zoom: float = 1
    tip: float = 0
    """Radians by which a glyph has fallen over, clockwise."""
    side: str | None = None
    """Where its label should go."""
    trail_of: Vector | None = None
    """The whole path, if this line is the part of it that a shot has flown."""

    def radius(self, scale: float) -> float:
        """Half of a glyph's width, in pixels."""
        width = GLYPHS[self.glyph].pixels if self.size is None else self.size * scale
        return self.zoom * width / 2

    def extent(self) -> Vector:
        """The points that a picture must take in to show it."""
        if self.size is None or self.points.shape[1] == 3:
            return self.points
        corners = GLYPHS[self.glyph].corners * self.size / 2
        return (self.points[:, np.newaxis] + corners).reshape(-1, 2)
