"""What makes a picture a place: the colour behind it, and what is scattered there."""

from dataclasses import dataclass

import numpy as np

from ...arguments import Vector

# Even in any number, and the same in every picture.
SCATTER = np.arange(1, 41)[:, np.newaxis] * (0.618, 0.4142) % 1


@dataclass(frozen=True)
class Sprinkle:
    glyph: str
    count: int
    heights: tuple[float, float] | None = (0.04, 0.96)
    """As shares of the picture's height, or None to stand on the ground."""

    def pixels(self, size: Vector, ground: float | None) -> Vector:
        across, up = SCATTER[: self.count].T
        if self.heights:
            return np.column_stack([across, np.interp(up, (0, 1), self.heights)]) * size
        if ground is None:
            return np.empty((0, 2))
        return np.column_stack([across * size[0], np.full(self.count, ground)])


@dataclass(frozen=True)
class Backdrop:
    color: str
    sprinkles: tuple[Sprinkle, ...] = ()
    ground: str = "ground"


CLOUDS, FAR_HILLS = Sprinkle("cloud", 4, (0.62, 0.92)), Sprinkle("far_hills", 3, None)
BACKDROPS = {
    "plain": Backdrop("sky"),
    "sky": Backdrop("sky", (CLOUDS, FAR_HILLS, Sprinkle("tuft", 16, None))),
    "grass": Backdrop("meadow", (Sprinkle("tuft", 30),)),
    "sea": Backdrop("sea", (Sprinkle("wave", 26),)),
    "space": Backdrop("dusk", (Sprinkle("star", 40),), ground="stone"),
    "indoors": Backdrop("plaster", (Sprinkle("bricks", 13),), ground="road"),
}
