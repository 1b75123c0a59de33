"""Fitting marks into a picture at equal scale, and flattening 3D ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from ..physics.arguments import Vector
from .scene import Mark

# In pixels.
WIDTH, TALLEST, SHORTEST = 720, 330, 130
LEFT, RIGHT, BOTTOM, TOP, GUTTER, PADDING = 74, 14, 48, 8, 18, 24

TURN, TILT = math.radians(24), math.radians(21)
FLATTEN = np.array(
    [
        [math.cos(TURN), -math.sin(TURN) * math.sin(TILT)],
        [0, math.cos(TILT)],
        [-math.sin(TURN), -math.cos(TURN) * math.sin(TILT)],
    ]
)


@dataclass(frozen=True)
class Stage:
    """The options that `figure`, `explore` and `replay` share."""

    x: str = "distance (m)"
    y: str = "height (m)"
    ground: float | None = 0
    y_down: bool = False
    view: ArrayLike | None = None
    """Points that must be in the picture, besides what is drawn."""


class Camera:
    """The fixed window on the world that takes in all the given marks."""

    def __init__(self, stage: Stage, marks: Sequence[Mark], panels: int = 1) -> None:
        self.stage = stage
        groups = [mark.points for mark in marks]
        if stage.view is not None:
            groups.append(np.atleast_2d(np.asarray(stage.view, float)))
        if len({group.shape[1] for group in groups}) > 1:
            raise ValueError("a picture cannot mix 2D and 3D points")
        points = np.concatenate(groups or [np.zeros((1, 2))])
        self.in_3d = points.shape[1] == 3
        self.floor = floor_marks(points) if self.in_3d else []
        if self.in_3d:
            points = np.concatenate([points, *(m.points for m in self.floor)]) @ FLATTEN
        elif stage.ground is not None:
            points = np.vstack([points, (points[0, 0], stage.ground)])

        self.left, self.bottom = (RIGHT, TOP) if self.in_3d else (LEFT, BOTTOM)
        self.width = (WIDTH - self.left - RIGHT - GUTTER * (panels - 1)) / panels
        low, high = points.min(axis=0), points.max(axis=0)
        span = np.maximum(high - low, 1e-3 * (high - low).max() or 1)
        tallest = TALLEST + (BOTTOM if self.in_3d else 0)
        padding = np.array([7 if self.in_3d else 2, 2]) * PADDING
        self.scale = ((np.array([self.width, tallest]) - padding) / span).min()
        self.height = max(round(span[1] * self.scale + padding[1]), SHORTEST)
        half = np.array([self.width, self.height]) / self.scale / 2
        middle = (low + high) / 2
        if stage.ground is not None and not self.in_3d:
            spare = half[1] - span[1] / 2 - PADDING / self.scale
            middle[1] += -spare if stage.y_down else spare  # as sky, not as soil
        self.low, self.high = middle - half, middle + half

    def flatten(self, marks: Sequence[Mark]) -> list[Mark]:
        """The marks in 2D. Paths in 3D get a shadow, so that depth can be judged."""
        if not self.in_3d:
            return list(marks)
        shadows = [
            Mark("line", mark.points * (1, 0, 1), mark.color, faint=True)
            for mark in marks
            if mark.kind == "line" and len(mark.points) > 5
        ]
        return [
            replace(
                mark,
                points=mark.points @ FLATTEN,
                directions=None
                if mark.directions is None
                else mark.directions @ FLATTEN,
            )
            for mark in [*shadows, *marks]
        ]

    def to_pixels(self, points: Vector) -> Vector:
        across, up = ((points - self.low) * self.scale).T
        down = up if self.stage.y_down else self.height - up
        return np.column_stack([self.left + across, TOP + down])

    def from_pixels(self, right: float, down: float) -> Vector:
        up = down - TOP if self.stage.y_down else self.height - (down - TOP)
        return self.low + np.array([right - self.left, up]) / self.scale

    def screen_angles(self, directions: Vector) -> Vector:
        """Degrees anticlockwise on the screen."""
        flip = -1 if self.stage.y_down else 1
        return np.degrees(np.arctan2(flip * directions[:, 1], directions[:, 0]))


def floor_marks(points: Vector) -> list[Mark]:
    """The axes of a 3D picture: a ruled floor and a pole for heights."""
    low, high = np.minimum(points.min(axis=0), 0), np.maximum(points.max(axis=0), 0)
    ticks = MaxNLocator(7, steps=[1, 2, 5, 10]).tick_values(0, (high - low).max() or 1)
    step = ticks[1] - ticks[0]
    first, last = np.floor(low / step + 0.05), np.ceil(high / step - 0.05)
    xs, ys, zs = (np.arange(a, max(b, a + 1) + 1) * step for a, b in zip(first, last))
    ys = ys[ys > 0]

    def rule(*ends: tuple[float, float, float]) -> Mark:
        return Mark("line", np.array(ends), "ink", faint=True)

    def words(point: tuple[float, float, float], text: str, side: str) -> Mark:
        return Mark("text", np.array([point]), "grey", words=text, side=side)

    def named(axis: str, value: float, values: Vector) -> str:
        return f"{axis} = {value + 0:g} m" if value == values[-1] else f"{value + 0:g}"

    return [
        *(rule((x, 0, zs[0]), (x, 0, zs[-1])) for x in xs),
        *(rule((xs[0], 0, z), (xs[-1], 0, z)) for z in zs),
        *(rule((xs[0], 0, zs[0]), (xs[0], y, zs[0])) for y in ys[-1:]),
        *(words((x, 0, zs[-1]), named("x", x, xs), "below") for x in xs),
        *(words((xs[-1], 0, z), named("z", z, zs[::-1]), "right") for z in zs[:-1]),
        *(words((xs[0], y, zs[0]), named("y", y, ys), "left") for y in ys),
    ]
