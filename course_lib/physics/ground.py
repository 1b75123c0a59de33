"""The top of a flight, and where it comes down. All contact is found as it is here."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arguments import Vector, direction, number, numbers, upward, vector
from .flights import Flight, Followed, Motion, as_flight
from .solver.media import Shot
from .solver.roots import crossing
from .solver.scanning import sample_times

Measure = Callable[[float], float]


def apex(motion: Followed, *, up: ArrayLike | None = None) -> Vector:
    """The highest position of a flight, `motion`, from time 0 on.

    `up` is against gravity unless given. A `Motion`'s gravity is its whole
    acceleration, so give `up` if that has wind or thrust in it.

    >>> apex(Motion((0, 0), (10, 10), (-2, -9.8)), up=(0, 1)).round(2)
    array([9.16, 5.1 ])
    """
    flight = as_flight(motion, "motion")
    up = up_for(flight, up)
    if isinstance(flight, Motion):
        climb, pull = flight.velocity @ up, -flight.acceleration @ up
        if pull < 0 or pull == 0 < climb:
            raise ValueError("motion climbs for ever, so it has no apex")
        return flight.position_at(climb / pull if climb > 0 else 0)

    for times in stages(flight):
        heights = flight.displacement(times) @ up
        climbs = flight.velocity_after(times) @ up
        if climbs[-1] < 0 and falls_for_good(flight, up):
            break
    level = heights - heights.max()
    peaks = turns_near_zero(times, level, climbs) & (climbs[:-1] > 0)
    rate = partial(climb_rate, flight, up)
    tops = [crossing(rate, *times[i : i + 2].tolist()) for i in np.flatnonzero(peaks)]
    tops = sorted([times[heights.argmax()], *tops])
    highs = flight.displacement(np.array(tops)) @ up
    top = tops[np.argmax(highs >= highs.max() * (1 - 1e-12))]
    if top == times[-1] < flight.duration and climbs[-1] > 0:
        raise ValueError(f"motion is still climbing after {top:g} s: it has no apex")
    return flight.position_at(top)


def climb_rate(flight: Flight, up: Vector, time: float) -> float:
    return float(flight.velocity_after(time) @ up)


def falls_for_good(flight: Flight, up: Vector) -> bool:
    still_air = isinstance(flight, Shot) and flight.medium.wind @ up <= 0
    return bool(still_air and flight.gravity @ up <= 0)


def landing_time(
    motion: Followed, ground: ArrayLike = 0, *, up: ArrayLike | None = None
) -> float | None:
    """When a flight, `motion`, first comes down to the ground; None if it never does.

    `ground` is a y, or a point on a floor that lies square to `up`. `up` is against
    gravity unless given, as for `apex`. A `Motion` is followed for ever, a function
    for a minute, and any other flight for an hour.

    >>> landing_time(Motion((0, 20), (5, 0), (0, -10)))
    2.0
    """
    flight = as_flight(motion, "motion")
    floor, up = floor_and_up(flight, ground, up)
    start = float((flight.position - floor) @ up)
    if isinstance(flight, Motion):
        return fall_time(
            start, float(flight.velocity @ up), float(-flight.gravity @ up)
        )

    def height(time: float) -> float:
        return start + float(flight.displacement(time) @ up)

    climb = partial(climb_rate, flight, up)
    for times in stages(flight):
        heights = start + flight.displacement(times) @ up
        # A bounce, or the end of a route, only touches the ground.
        touching = abs(heights) < 1e-10 * np.maximum.accumulate(abs(heights))
        heights[touching] = 0
        climbs = flight.velocity_after(times) @ up
        for i in np.flatnonzero(suspects(times, heights, climbs)):
            time = descent(height, climb, *times[i : i + 2].tolist())
            if time is not None or (heights[i] > 0 and touching[i + 1]):
                return time or times[i + 1].item()
    return None


def stages(flight: Flight) -> Iterator[Vector]:
    """Ever longer samples: most flights need not be worked out for a whole hour."""
    last = min(flight.horizon, flight.duration)
    for latest in [*(time for time in (5.0, 60.0) if time < last), last]:
        yield sample_times(0, latest, flight.corners(0, latest))


def suspects(times: Vector, heights: Vector, climbs: Vector) -> NDArray[np.bool_]:
    """The stretches between samples in which a height may come down to 0."""
    sinks = (heights[..., :-1] > 0) & (heights[..., 1:] <= 0)
    return sinks | turns_near_zero(times, heights, climbs)


def turns_near_zero(
    times: Vector, heights: Vector, climbs: Vector
) -> NDArray[np.bool_]:
    before, after = climbs[..., :-1], climbs[..., 1:]
    reach = 2 * np.maximum(abs(before), abs(after)) * np.diff(times)
    nearest = np.minimum(abs(heights[..., :-1]), abs(heights[..., 1:]))
    return (np.sign(before) * np.sign(after) < 0) & (nearest <= reach)


def descent(height: Measure, climb: Measure, early: float, late: float) -> float | None:
    """When a height that turns at most once comes down to 0, if it does."""
    cuts = [early, late]
    climbs = climb(early), climb(late)
    if min(climbs) < 0 < max(climbs):
        cuts.insert(1, crossing(climb, early, late))
    for (first, above), (second, below) in pairwise((t, height(t)) for t in cuts):
        if above > 0 >= below:
            return crossing(height, first, second) if below else second
    return None


def up_for(flight: Flight, up: ArrayLike | None) -> Vector:
    if up is None:
        return upward(flight.gravity)
    return direction(up, "up", len(flight.position))


def floor_and_up(
    flight: Flight, ground: ArrayLike, up: ArrayLike | None = None
) -> tuple[Vector, Vector]:
    """A point on the ground, and the ground's upward normal."""
    size, normal = len(flight.position), up_for(flight, up)
    z_is_up = up is None and not normal[:2].any()
    if numbers(ground, "ground").ndim or z_is_up:
        return vector(ground, "ground", size), normal
    axis = np.eye(size)[1 if up is None else abs(normal).argmax()]
    if up is None:
        normal = upward(flight.gravity * axis)
    return axis * number(ground, "ground"), normal


def fall_time(height: float, climb: float, pull: float) -> float | None:
    """The t > 0 at which height + climb·t − pull·t²/2 comes down through 0."""
    impact_squared = climb**2 + 2 * pull * height
    if impact_squared < 0:
        return None
    impact = math.sqrt(impact_squared)
    # Two forms of one root: each is used where it subtracts nothing.
    if climb < 0:
        time = 2 * height / (impact - climb)
    elif pull > 0:
        time = (climb + impact) / pull
    else:
        return None
    return time if time > 0 else None
