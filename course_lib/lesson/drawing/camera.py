"""Fitting marks into a picture at equal scale, and flattening 3D ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from ...arguments import Vector, numbers, one_of
from .backdrop import BACKDROPS
from .fonts import USUAL_FONT, is_wide
from .marks import Mark

# In pixels.
WIDTH, TALLEST, SHORTEST = 720, 330, 130
LEFT, RIGHT, BOTTOM, TOP, GUTTER, PADDING, LINE = 62, 14, 44, 6, 18, 26, 17

TURN, TILT = math.radians(20), math.radians(20)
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
    backdrop: str | None = None

    def as_place(self) -> "Stage":
        """What is played or watched on a ground has a sky, unless it says otherwise."""
        usual = "plain" if self.ground is None else "sky"
        return replace(self, backdrop=self.backdrop or usual)


class Camera:
    """The window on the world that takes in all the given marks."""

    def __init__(
        self,
        stage: Stage,
        marks: Sequence[Mark],
        panels: int = 1,
        height: int | None = None,
        sheet: float = WIDTH,
        font: str = USUAL_FONT,
        left: float = LEFT,
    ) -> None:
        self.stage, self.sheet, self.font = stage, sheet, font
        backdrop = one_of(stage.backdrop or "plain", "backdrop", BACKDROPS)
        self.backdrop = BACKDROPS[backdrop]
        groups = [mark.extent() for mark in marks]
        if stage.view is not None:
            groups.append(np.atleast_2d(numbers(stage.view, "view")))
        if len({group.shape[1] for group in groups}) > 1:
            raise ValueError("a picture cannot mix 2D and 3D points")
        points = np.concatenate(groups or [np.zeros((1, 2))])
        self.in_3d = points.shape[1] == 3
        self.floor = floor_marks(points) if self.in_3d else []
        if self.in_3d:
            points = np.concatenate([points, *(mark.points for mark in self.floor)])
        elif stage.ground is not None:
            points = np.vstack([points, (points[0, 0], stage.ground)])
        self.points, flat = points, self.flatten(points)

        self.left: float = RIGHT if self.in_3d else left
        self.bottom = TOP if self.in_3d else BOTTOM
        self.bottom += LINE * stage.x.count("\n") + 5 * any(map(is_wide, stage.x))
        self.width = (sheet - self.left - RIGHT - GUTTER * (panels - 1)) / panels
        low, high = flat.min(axis=0), flat.max(axis=0)
        span = np.maximum(high - low, 1e-3 * (high - low).max() or 1)
        tallest = height or max(TALLEST * sheet / WIDTH, 240) + self.in_3d * (
            BOTTOM - TOP
        )
        self.padding = np.array([7 if self.in_3d else 2, 2]) * PADDING
        self.scale = float((((self.width, tallest) - self.padding) / span).min())
        self.height = height or max(round(span[1] * self.scale + 2 * PADDING), SHORTEST)
        half = np.array([self.width, self.height]) / self.scale / 2
        middle = (low + high) / 2
        if stage.ground is not None and not self.in_3d:
            spare = half[1] - span[1] / 2 - PADDING / self.scale
            middle[1] += -spare if stage.y_down else spare  # as sky, not as soil
        self.middle, self.low, self.high = middle, middle - half, middle + half
        self.size = np.array([self.width, self.height])
        self.flip = np.array([1, -1 if stage.y_down else 1])

    def flatten(self, points: Vector) -> Vector:
        if points.shape[-1] != (3 if self.in_3d else 2):
            raise ValueError("a picture cannot mix 2D and 3D points")
        return points @ FLATTEN if self.in_3d else points

    def to_pixels(self, points: Vector) -> Vector:
        """Right and up from the window's lower left corner."""
        offsets = self.flatten(points) - self.middle
        return offsets * self.scale * self.flip + self.size / 2

    def from_pixels(self, pixels: Vector) -> Vector:
        return self.middle + (pixels - self.size / 2) * self.flip / self.scale

    @cached_property
    def scatter(self) -> dict[str, Vector]:
        """The pixels at which each glyph of the backdrop stands."""
        ground = None if self.in_3d else self.stage.ground
        if ground is not None:
            ground = self.to_pixels(np.array([0, ground]))[1]
        sprinkles = self.backdrop.sprinkles
        return {each.glyph: each.pixels(self.size, ground) for each in sprinkles}

    @cached_property
    def ticks(self) -> list[dict[float, str]]:
        """The numbers along each axis."""
        found = []
        for low, high, count in zip(self.low, self.high, self.size // (70, 42)):
            locator = MaxNLocator(int(count) + 1, steps=[1, 2, 5, 10])
            values = [float(v) for v in locator.tick_values(low, high)]
            found.append({v: as_number(v) for v in values if low <= v <= high})
        return found


def as_number(value: float) -> str:
    return f"{round(value, 9) + 0:g}".replace("-", "−")


def floor_marks(points: Vector) -> list[Mark]:
    """The axes of a 3D picture: a ruled floor and a pole for heights."""
    low, high = np.minimum(points.min(axis=0), 0), np.maximum(points.max(axis=0), 0)
    ticks = MaxNLocator(8, steps=[1, 2, 5, 10]).tick_values(0, (high - low).max() or 1)
    step = ticks[1] - ticks[0]
    first, last = np.floor(low / step + 0.05), np.ceil(high / step - 0.05)
    xs, ys, zs = (np.arange(a, max(b, a + 1) + 1) * step for a, b in zip(first, last))
    ys = ys[ys > 0]
    (x0, x1), (z0, z1) = xs[[0, -1]], zs[[0, -1]]

    def rule(*ends: tuple[float, float, float]) -> Mark:
        return Mark("line", np.array(ends), "ink", faint=True)

    def tick(
        axis: str, point: tuple[float, float, float], at: float, side: str
    ) -> Mark:
        value = point["xyz".index(axis)]
        words = f"{axis} = {as_number(value)} m" if value == at else as_number(value)
        return Mark("text", np.array([point]), "grey", words, side=side)

    outline = np.array([(x0, 0, z0), (x1, 0, z0), (x1, 0, z1), (x0, 0, z1)])
    return [
        Mark("area", outline, "ground"),
        *(rule((x, 0, z0), (x, 0, z1)) for x in xs),
        *(rule((x0, 0, z), (x1, 0, z)) for z in zs),
        *(rule((x0, 0, z1), (x0, y, z1)) for y in ys[-1:]),
        *(tick("x", (x, 0, z1), x1, "below") for x in xs),
        *(tick("z", (x1, 0, z), z0, "right") for z in zs[-2::-1][::-2]),
        *(tick("y", (x0, y, z1), ys[-1], "left") for y in ys),
    ]
