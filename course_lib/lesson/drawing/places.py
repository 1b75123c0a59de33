"""Where the things in a toy are at any time, and what stands in their way."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from ...arguments import Vector, numbers
from ...physics.flights import Followed, Motion, Route, as_flight, is_followed
from ...physics.ground import landing_time
from ...physics.solver.media import Shot

Place = Followed | ArrayLike
Track = Callable[[Vector], Vector]

ROWS_PER_SECOND = 60


def track(place: Place, start: float = 0, stop: float = math.inf) -> Track:
    """Where it is at an array of times. It leaves at `start`, and flies `stop` s."""
    if is_followed(place):
        flight = as_flight(place, "a place")
        last = min(stop, flight.duration)
        return lambda times: flight.position_at(np.clip(times - start, 0, last))
    rows = np.atleast_2d(numbers(place, "a place"))
    if rows.ndim != 2 or rows.shape[1] not in (2, 3):
        raise ValueError("a place must be a point, a flight, or rows of points")
    clock = start + np.arange(len(rows)) / ROWS_PER_SECOND
    return lambda times: np.stack([np.interp(times, clock, c) for c in rows.T], axis=-1)


def moves(place: Place) -> bool:
    return is_followed(place) or numbers(place, "a place").ndim > 1


def running_time(place: Place) -> float:
    """When it has no farther to go, which may be never."""
    if isinstance(place, Route):
        return float(place.times[-1])
    if is_followed(place):
        return getattr(place, "duration", math.inf)
    return (len(np.atleast_2d(numbers(place, "a place"))) - 1) / ROWS_PER_SECOND


@dataclass
class Scenery:
    ground: float | None
    up: int = 1
    """The sign of y that points away from the ground."""
    walls: list[Vector] = field(default_factory=list)
    """Two opposite corners of each."""

    def landing(self, place: Place) -> float:
        """When a falling thing comes down to the ground, which may be never."""
        if self.ground is None or not isinstance(place, Motion | Shot):
            return math.inf
        up = self.up * np.eye(len(place.position))[1]
        return landing_time(place, self.ground, up=up) or math.inf

    def track(self, place: Place) -> Track:
        """A prop or a target stays where it lands."""
        return track(place, stop=self.landing(place))

    def sinking(self, path: Vector) -> float:
        """After how many steps, with a fraction, a path goes into the ground."""
        if self.ground is None:
            return math.inf
        heights = self.up * (path[:, 1] - self.ground)
        before, after = heights[:-1], heights[1:]
        for step in np.flatnonzero((before >= 0) & (after < 0))[:1]:
            return step + before[step] / (before[step] - after[step])
        return math.inf

    def blocking(self, path: Vector) -> float:
        """After how many steps, with a fraction, a path goes into a wall."""
        return min((entering(path, wall) for wall in self.walls), default=math.inf)


def entering(path: Vector, corners: Vector) -> float:
    steps = np.diff(path[:, :2], axis=0)
    steps[steps == 0] = 1e-30
    shares = np.sort((corners[:, np.newaxis] - path[:-1, :2]) / steps, axis=0)
    inside, out = shares[0].max(axis=1), shares[1].min(axis=1)
    for step in np.flatnonzero((inside <= out) & (inside <= 1) & (out > 1e-9))[:1]:
        return step + max(inside[step], 0)
    return math.inf
