"""Flights: things that can say where they are, and how fast they go, at any time."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from ..arguments import (
    SLACK,
    Frozen,
    Values,
    Vector,
    freeze,
    gravity_vector,
    length,
    numbers,
    point_list,
    positive,
    radians_within,
    vector,
    vectors,
)

HOUR = 3600.0
RESOLUTION = 0.01


class Flight(Frozen, ABC):
    """Each kind gives `displacement` and `velocity_after`, which trust their times."""

    position: Vector
    """Where it is at time 0."""
    duration = math.inf
    horizon = HOUR
    """How far ahead it is searched, unless the caller says."""

    def position_at(self, t: ArrayLike) -> Vector:
        """The position at a time, or a row for each of an array of times."""
        return self.position + self.displacement(self._checked(t))

    def velocity_at(self, t: ArrayLike) -> Vector:
        """The velocity at a time, or a row for each of an array of times."""
        return self.velocity_after(self._checked(t))

    @abstractmethod
    def displacement(self, time: Values) -> Vector: ...

    @abstractmethod
    def velocity_after(self, time: Values) -> Vector: ...

    @property
    def gravity(self) -> Vector:
        return np.zeros_like(self.position)

    def corners(self, early: float, late: float) -> Vector:
        """The times between these two that a search must not step over."""
        return np.empty(0)

    def _checked(self, t: ArrayLike) -> Vector:
        time = numbers(t, "t")
        if (time < -1e-12).any():
            raise ValueError("t cannot be negative: this flight starts at 0")
        if (time > self.duration * (1 + SLACK)).any():
            raise ValueError(f"t must be from 0 to the duration, {self.duration:g}")
        return time.clip(0, self.duration)


@dataclass(frozen=True, init=False, eq=False)
class Motion(Flight):
    """A flight with constant acceleration: a projectile, a target or a shooter.

    `position`, `velocity` and `acceleration` are as they are at time 0. Each has 2 or
    3 coordinates, and 0 stands for the zero vector.

    >>> Motion((30, 0), velocity=(-2, 0)).position_at(5)
    array([20.,  0.])
    """

    position: Vector
    velocity: Vector
    acceleration: Vector

    def __init__(
        self, position: ArrayLike, velocity: ArrayLike = 0, acceleration: ArrayLike = 0
    ) -> None:
        p, v, a = vectors(
            position=position, velocity=velocity, acceleration=acceleration
        )
        freeze(self, position=p, velocity=v, acceleration=a)

    def displacement(self, time: Values) -> Vector:
        t = column(time)
        return self.velocity * t + self.acceleration * t**2 / 2

    def velocity_after(self, time: Values) -> Vector:
        return self.velocity + self.acceleration * column(time)

    @property
    def gravity(self) -> Vector:
        return self.acceleration

    def _checked(self, t: ArrayLike) -> Vector:
        return numbers(t, "t")


def launch(
    speed: float, angle: float, *, origin: ArrayLike = (0, 0), gravity: ArrayLike = 9.8
) -> Motion:
    """A shot at this `speed` in the x-y plane, `angle` radians from +x towards +y.

    It starts at `origin`. `gravity` is a strength towards -y, or a vector. To fire an
    `Aim`, give its `rotation`: its `angle` does not say left from right.

    >>> launch(20, math.radians(30)).position_at(1).round(2)
    array([17.32,  5.1 ])
    """
    muzzle = vector(origin, "origin", 2 if np.isscalar(origin) else None)
    speed, angle = positive(speed, "speed"), radians_within(angle, 2 * math.pi, "2π")
    velocity = [speed * math.cos(angle), speed * math.sin(angle), 0]
    size = len(muzzle)
    return Motion(muzzle, velocity[:size], gravity_vector(gravity, size))


@dataclass(frozen=True, init=False, eq=False)
class Route(Flight):
    """A flight from each of the `points` to the next, at a steady `speed`.

    It is at the first at time 0, and stays at the last. At most 100,000 points.

    >>> Route([(0, 0), (10, 0), (10, 5)], speed=2).position_at([1, 6, 99])
    array([[ 2.,  0.],
           [10.,  2.],
           [10.,  5.]])
    """

    points: Vector
    speed: float
    times: Vector = field(repr=False)
    """When it is at each point."""
    _velocities: Vector = field(repr=False)

    def __init__(self, points: ArrayLike, speed: float) -> None:
        rows, speed = point_list(points, fewest=1), positive(speed, "speed")
        legs = np.diff(rows, axis=0)
        spans = length(legs) / speed
        freeze(
            self,
            points=rows,
            speed=speed,
            position=rows[0].copy(),
            times=np.append(0, spans.cumsum()),
            _velocities=np.vstack([legs / column(spans), 0 * rows[0]]),
        )

    def displacement(self, time: Values) -> Vector:
        leg = self.times.searchsorted(time, "right") - 1
        along = self._velocities[leg] * column(time - self.times[leg])
        return self.points[leg] - self.position + along

    def velocity_after(self, time: Values) -> Vector:
        return self._velocities.take(self.times.searchsorted(time, "right") - 1, 0)

    def corners(self, early: float, late: float) -> Vector:
        return between(self.times, early, late)


Trace = Callable[[float], ArrayLike]


class Traced(Flight):
    """A caller's function from one time to a point, as a flight."""

    horizon = 60.0

    def __init__(self, trace: Trace, name: str, duration: float = math.inf) -> None:
        self.trace, self.name, self.duration = trace, name, duration
        self.position = vector(trace(0.0), f"{name} at 0 s")

    def displacement(self, time: Values) -> Vector:
        times, size = np.ravel(time).tolist(), len(self.position)
        # Copied at once, as a function may hand back the same list each time.
        points = [copy(self.trace(t)) for t in times]
        try:
            rows = numbers(points, self.name).reshape(len(times), size)
        except ValueError:  # one by one is slow, but names the time
            named = (f"{self.name} at {t:g} s" for t in times)
            rows = np.array([vector(*each, size) for each in zip(points, named)])
        return rows.reshape(*np.shape(time), size) - self.position

    def velocity_after(self, time: Values) -> Vector:
        step = np.where(time + 2e-5 > self.duration, -1e-5, 1e-5)
        now, soon, later = (self.displacement(time + n * step) for n in range(3))
        return (4 * (soon - now) - (later - now)) / column(2 * step)

    def corners(self, early: float, late: float) -> Vector:
        if late - early > HOUR * (1 + SLACK):
            raise ValueError(f"within may be at most {HOUR:g} s for a function")
        return np.arange(early // RESOLUTION + 1, late / RESOLUTION) * RESOLUTION


Followed = Flight | Trace


def as_flight(value: object, name: str) -> Flight:
    """Ours as it is; a function, or anything else with `position_at`, wrapped."""
    if isinstance(value, Flight):
        return value
    if isinstance(value, type):
        raise ValueError(f"{name} must be a flight, not the class {value.__name__}")
    if hasattr(value, "position_at"):
        duration = getattr(value, "duration", math.inf)
        return Traced(value.position_at, name, duration)
    if callable(value):
        return Traced(value, name)
    raise ValueError(
        f"{name} must be a flight, such as a Motion, not {type(value).__name__}"
    )


def is_followed(value: object) -> bool:
    return hasattr(value, "position_at") or callable(value)


def require_motion(motion: object) -> None:
    if not isinstance(motion, Motion):
        raise ValueError(f"motion must be a Motion, not {type(motion).__name__}")


def column(values: Values) -> Vector:
    return np.asarray(values)[..., np.newaxis]


def between(times: Vector, early: float, late: float) -> Vector:
    return times[times.searchsorted(early, "right") : times.searchsorted(late)]
