"""What every picture comes down to: lines, areas, glyphs and words."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ...arguments import Vector, numbers, one_of
from .props import GLYPHS
from .style import PENS

Kind = Literal["line", "area", "glyph", "text"]
SIDES = {"above": (0, 1), "below": (0, -1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True, eq=False)
class Mark:
    kind: Kind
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


def pen(color: str) -> str:
    return one_of(color, "color", PENS)


def checked(
    kind: Kind,
    points: ArrayLike,
    color: str,
    label: str = "",
    directions: ArrayLike | None = None,
    **more: Any,
) -> Mark:
    """A mark from what a lesson gave, which may have no points."""
    rows, along = np.atleast_2d(numbers(points, "points")), None
    if rows.size and (rows.ndim != 2 or rows.shape[1] not in (2, 3)):
        raise ValueError("points must be rows of 2 or 3 coordinates")
    if rows.size and directions is not None:
        along = np.atleast_2d(numbers(directions, "directions"))
        if along.shape not in (rows.shape, rows[:1].shape):
            raise ValueError(
                "give one direction, or one for each point, of the same size"
            )
        along = np.broadcast_to(along, rows.shape)
    return Mark(kind, rows, pen(color), str(label), directions=along, **more)
