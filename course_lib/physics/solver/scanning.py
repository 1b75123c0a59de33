"""Finding flight times where there is no polynomial to say where to look."""

import math
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...arguments import Values, Vector
from ..flights import HOUR
from .roots import LATEST, MOST_ROUNDS, TOUCHING, zeros

GOLDEN_CUT = (3 - math.sqrt(5)) / 2

Curve = Callable[[Values], Values]
Sample = tuple[float, float]


@cache
def grid(spacing: float) -> Vector:
    """Times from a microsecond on, each later than the last by this share."""
    first, last = (math.log(time / HOUR) / spacing for time in (1e-6, LATEST))
    return HOUR * np.exp(spacing * np.arange(math.floor(first), last))


def with_corners(times: Vector, corners: Vector) -> Vector:
    """The times, and the corners with a time just either side, to show their slopes."""
    if not len(corners):
        return times
    extra = np.outer(corners, [1 - 1e-7, 1, 1 + 1e-7]).ravel()
    inside = np.sort(np.append(times[1:-1], extra))
    inside = inside[(inside > times[0]) & (inside < times[-1] * (1 - 1e-10))]
    apart = np.diff(inside, prepend=times[0]) > 1e-13 * inside
    return np.concatenate([times[:1], inside[apart], times[-1:]])


def sample_times(
    earliest: float, latest: float, corners: Vector, spacing: float = 0.02
) -> Vector:
    inside = grid(spacing)[: grid(spacing).searchsorted(latest * (1 - 1e-6))]
    return with_corners(np.concatenate([[earliest], inside, [latest]]), corners)


def scan(f: Curve, times: Vector) -> list[float]:
    """The times at which f is 0, from its values at these samples.

    Two roots between the same samples, as near the edge of range, show as a dip
    towards 0, so each dip is searched too.
    """
    values = np.asarray(f(times))
    sides = np.sign(values) * (np.abs(values) > TOUCHING)
    changes = np.flatnonzero(np.diff(sides))
    cuts = {*times[changes].tolist(), *times[changes + 1].tolist()}
    for side, curve in (1, f), (-1, lambda time: -f(time)):
        for early, best, late in dips(times, side * values, floor=0):
            if early[1] > TOUCHING and best[1] >= -TOUCHING:
                bottom = bottom_of(curve, early, best, late, 0)
                cuts |= {early[0], bottom, late[0]}
    return zeros(lambda time: float(f(time)), cuts, times[0].item(), times[-1].item())


def dips(
    times: Vector, values: Vector, floor: float
) -> Iterator[tuple[Sample, Sample, Sample]]:
    """Each three samples with the lowest in the middle, that may hide the floor."""
    three = [(times[i : i - 2 or None], values[i : i - 2 or None]) for i in range(3)]
    (_, before), (_, middle), (_, after) = three
    lowest = (middle < before) & (middle <= after)
    for i in np.flatnonzero(lowest & may_reach(floor, *three)):
        early, best, late = zip(times[i : i + 3].tolist(), values[i : i + 3].tolist())
        yield early, best, late


def may_reach(floor: float, *three: tuple[Values, Values]) -> NDArray[np.bool_]:
    """False if either slope of a dip, carried well on, stays above the floor."""
    (t0, before), (t1, middle), (t2, after) = three
    ratio = (t2 - t1) / (t1 - t0)
    drop = np.maximum((before - middle) * ratio, (after - middle) / ratio)
    return middle - TOUCHING - 4 * drop < floor


def bottom_of(
    f: Curve, early: Sample, best: Sample, late: Sample, floor: float | None = None
) -> float:
    """A golden-section search. It stops once it is clear whether f passes a `floor`."""
    for _ in range(MOST_ROUNDS):
        farther = early if best[0] - early[0] > late[0] - best[0] else late
        if abs(farther[0] - best[0]) < 2e-15 * best[0]:
            break
        if floor is not None and (
            best[1] < floor - TOUCHING or not may_reach(floor, early, best, late)
        ):
            break
        time = best[0] + GOLDEN_CUT * (farther[0] - best[0])
        first, second = sorted([best, (time, float(f(time)))])
        if first[1] < second[1]:
            best, late = first, second
        else:
            early, best = first, second
    return best[0]
