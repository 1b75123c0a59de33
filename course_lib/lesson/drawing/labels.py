"""Finding a free spot for each label, beside the thing that it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...arguments import Vector
from .camera import Camera
from .marks import SIDES, Mark
from .props import GLYPHS
from .style import PENS

# In pixels.
TEXT_HEIGHT, CELL, NEAR = 16, 4, 5
COMPASS = [(0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)]
WAYS = np.array(COMPASS * 3)
LENGTHS = np.hypot(*WAYS.T)[:, np.newaxis]
GAPS = np.repeat([NEAR, 30, 56], len(COMPASS))[:, np.newaxis]
WAY_COSTS = 0.1 * np.arange(len(WAYS)) + (GAPS[:, 0] - NEAR) / 4
SHARES = np.array([0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.1])
HANDLE = np.array([(-16, -16), (16, 16)])
FORBIDDEN = 1e4


@dataclass(frozen=True, eq=False)
class Label:
    words: str
    color: str
    point: Vector
    """In the world, on the thing that it names."""
    offset: Vector
    """In pixels, from there to the middle of the words."""
    half: Vector
    leader: Vector | None
    """In pixels from `point`, the ends of a line to words that stand far off."""

    def box(self, camera: Camera) -> Vector:
        middle = camera.to_pixels(self.point) + self.offset
        return np.array([middle - self.half, middle + self.half])


def half_size(words: str, camera: Camera) -> Vector:
    lines = 1 + words.count("\n")
    return np.array([camera.measure(words), TEXT_HEIGHT * lines]) / 2


def note_box(note: str, camera: Camera) -> Vector:
    half = half_size(note, camera) * (1.15, 1)  # it is bold
    middle = np.array([camera.width / 2, camera.height - 5 - half[1]])
    return middle + np.outer((-1, 1), half)


class Labeller:
    """Remembers its choices, so that labels hold still from frame to frame."""

    def __init__(self, camera: Camera, handles: Sequence[Vector] = ()) -> None:
        self.camera, self.handles = camera, handles
        self.choices: dict[str, tuple[int, int]] = {}
        self.strain = 0.0
        """How poor the spots were that it has had to take."""
        self.ticks: list[Label] = []
        # On a small floor, bare numbers give way to those that name their axis.
        for mark in sorted(camera.floor, key=lambda mark: "=" not in mark.label):
            if mark.side:
                tick = Spots(mark, camera).label(0, COMPASS.index(SIDES[mark.side]))
                low, high = tick.box(camera) + [(-2, 1), (2, -1)]
                taken = (other.box(camera) for other in self.ticks)
                if not any(((low < b) & (high > a)).all() for a, b in taken):
                    self.ticks.append(tick)

    def place(self, marks: Sequence[Mark], note: str, search: bool) -> list[Label]:
        """Without `search`, which is slow, labels that have a spot already keep it."""
        camera, crowd = self.camera, None
        named = {m.label: m for m in marks[::-1] if m.label and m.kind != "text"}
        texts = [mark for mark in marks if mark.kind == "text" and mark.label]
        labels, seen = self.ticks.copy(), set()
        for mark in [*texts, *sorted(named.values(), key=lambda m: len(m.points))]:
            spots = Spots(mark, camera)
            if not len(spots.points):
                continue
            key = f"{mark.kind}{mark.color}{re.sub('[-−.0-9]', '', mark.label)}"
            while key in seen:
                key += "'"
            seen.add(key)
            before = self.choices.get(key)
            if before and before[0] >= len(spots.points):
                before = None
            if search or not before:
                crowd = crowd or Crowd(marks, camera, self.handles)
                taken = [label.box(camera) for label in labels]
                costs = spots.costs(
                    crowd, taken + [note_box(note, camera)] * bool(note)
                )
                if before and not mark.side:
                    costs[before] -= 12
                self.choices[key] = divmod(int(costs.argmin()), costs.shape[1])
                self.strain += costs.min()
            labels.append(spots.label(*self.choices[key]))
        return labels


class Spots:
    """Where a label could go: by one of a few points, in one of the WAYS."""

    def __init__(self, mark: Mark, camera: Camera) -> None:
        self.mark, self.camera, self.half = mark, camera, half_size(mark.label, camera)
        points, body = mark.points, HANDLE / 8
        if mark.kind == "glyph":
            body = GLYPHS[mark.glyph].corners * mark.radius(camera.scale)
        elif mark.kind != "text":
            points = evenly(points, camera)
        pixels = camera.to_pixels(points)
        points = points[((pixels >= 0) & (pixels <= camera.size)).all(axis=1)]
        if len(points) > len(SHARES):
            points = points[(SHARES * len(points)).astype(int)]
        self.points = points
        self.rims = (body[0] + body[1] + WAYS * (body[1] - body[0]) / LENGTHS**0.5) / 2
        self.offsets = self.rims + WAYS * (GAPS / LENGTHS + self.half)

    def costs(self, crowd: "Crowd", taken: list[Vector]) -> Vector:
        """A row for each point, and a column for each way."""
        side, pixels = self.mark.side, self.camera.to_pixels(self.points)[:, np.newaxis]
        low, high = pixels + self.offsets - self.half, pixels + self.offsets + self.half
        costs = 0.35 * np.arange(len(pixels))[:, np.newaxis] + WAY_COSTS
        if side:
            costs += 3 * np.hypot(*(WAYS - SIDES[side]).T)
        costs += crowd.within(low - 1, high + 1) * (0.1 if side else 1)
        # Where other lines run close by, it would not be clear which one is meant.
        costs += crowd.within(pixels - 12, pixels + 12) / 6
        costs += FORBIDDEN * ((low < 1) | (high > self.camera.size - 1)).any(axis=-1)
        if taken:
            corners, opposites = np.stack(taken, axis=1)[:, :, np.newaxis, np.newaxis]
            covers = (low - (4, 0) < opposites) & (high + (4, 0) > corners)
            costs += 2 * FORBIDDEN * covers.all(axis=-1).any(axis=0)
        return costs

    def label(self, point: int, way: int) -> Label:
        mark, offset, leader = self.mark, self.offsets[way], None
        if GAPS[way] > NEAR:
            leader = np.array([self.rims[way], offset - WAYS[way] * self.half])
        color = mark.color if mark.color in PENS else "ink"
        return Label(mark.label, color, self.points[point], offset, self.half, leader)


def evenly(points: Vector, camera: Camera) -> Vector:
    """The same line, with a point in every cell that it crosses."""
    steps = np.hypot(*np.diff(camera.to_pixels(points), axis=0).T)
    along = np.concatenate([[0], steps.cumsum()])
    stops = np.linspace(0, along[-1], min(int(along[-1] / CELL) + 2, 3000))
    return np.column_stack([np.interp(stops, along, column) for column in points.T])


class Crowd:
    """How much is drawn in any box, from a table of running sums."""

    def __init__(
        self, marks: Sequence[Mark], camera: Camera, handles: Sequence[Vector]
    ) -> None:
        self.last = (camera.size // CELL).astype(int) + 1
        grid = np.zeros(self.last + 2)
        bodies = [camera.to_pixels(handle) + HANDLE for handle in handles]
        for mark in marks:
            if mark.kind == "glyph":
                body = GLYPHS[mark.glyph].corners * mark.radius(camera.scale)
                bodies += list(camera.to_pixels(mark.points)[:, None] + body)
            elif mark.color in ("stone", "wood"):
                bodies.append(np.sort(camera.to_pixels(mark.points), axis=0)[[0, -1]])
            elif mark.kind == "line" and not mark.faint:
                x, y = self.cells(camera.to_pixels(evenly(mark.points, camera))).T
                grid[x + 1, y + 1] += 3
        for (x0, y0), (x1, y1) in self.cells(np.reshape(bodies, (-1, 2, 2))).tolist():
            grid[x0 + 1 : x1 + 2, y0 + 1 : y1 + 2] += 2
        self.sums = grid.cumsum(axis=0).cumsum(axis=1)

    def cells(self, pixels: Vector) -> np.ndarray:
        return np.minimum(np.maximum(pixels / CELL, 0), self.last).astype(int)

    def within(self, low: Vector, high: Vector) -> Vector:
        (x0, y0), (x1, y1), sums = self.cells(low).T, self.cells(high).T + 1, self.sums
        return (sums[x1, y1] - sums[x0, y1] - sums[x1, y0] + sums[x0, y0]).T
