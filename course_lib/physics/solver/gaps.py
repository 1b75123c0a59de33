"""The gap between a shot that is merely let go and its target, as time goes on.

To close it in time T the muzzle must add the velocity gap / P, and P is T in a vacuum.
A barrel is a head start: it adds its length / speed to P. Both kinds of gap say what
velocity is needed at any time, and find the times at which that velocity suits a gun.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...arguments import Values, Vector, length
from ..flights import column
from .roots import EARLIEST, LATEST, TOUCHING, sign_changes, turning_times, zeros
from .scanning import Curve, bottom_of, dips, scan

ROUNDING = 1e-14
# A quartic is 0 at five times only if it is 0 always.
FIVE_TIMES = (0.01, 0.3, 1.0, 7.0, 100.0)


@dataclass(frozen=True)
class ParabolicGap:
    """d + w·T + a·T²/2, as in lesson 08: a vacuum, and a target that is a `Motion`.

    Coordinates are plain floats, which are much quicker than tiny arrays in a search.
    """

    d: list[float]
    w: list[float]
    a: list[float]
    head_start: float = 0
    latest: float = LATEST
    rounding = ROUNDING

    def velocity(self, time: Values) -> list[Values]:
        p = time + self.head_start
        share, terms = time / p, zip(self.d, self.w, self.a)
        return [d / p + (w + a * time / 2) * share for d, w, a in terms]

    def speed(self, time: Values) -> Values:
        return math.hypot(*self.velocity(time))

    def climb(self, time: Values) -> Values:
        return self.velocity(time)[0]

    def scale(self, time: Values) -> Values:
        """How big the terms of the velocity are, which sets its rounding error."""
        d, w, a = (math.hypot(*part) for part in (self.d, self.w, self.a))
        return d / (time + self.head_start) + w + a * time / 2 or 1.0

    def split(self, up: Vector) -> tuple["ParabolicGap", "ParabolicGap"]:
        """The part along the ground, and the height."""
        terms = np.array([self.d, self.w, self.a])
        heights = column(terms @ up)
        d, w, a = (difference(term, h * up).tolist() for term, h in zip(terms, heights))
        level = replace(self, d=d, w=w, a=a)
        d, w, a = heights.tolist()
        return level, replace(self, d=d, w=w, a=a)

    def squared(self) -> list[float]:
        """The squared length as a quartic in T, constant term first."""
        terms = np.array([self.d, self.w, self.a])
        (dd, dw, da), (_, ww, wa), (_, _, aa) = (terms @ terms.T).tolist()
        return [dd, 2 * dw, ww + da, wa, aa / 4]

    def turning_times(self) -> list[float]:
        """When the speed needed is least or greatest: the slope of gap² / P² is 0."""
        c, lead = [*self.squared(), 0], self.head_start
        slope = [(n - 2) * c[n] + lead * (n + 1) * c[n + 1] for n in range(5)]
        return [time for time in sign_changes(slope) if time < self.latest]

    def cuts_for_angle(self, up: Vector, angle: float) -> list[float]:
        level, height = self.split(up)
        quartic = [
            rise * math.cos(angle) ** 2 - run * math.sin(angle) ** 2
            for rise, run in zip(height.squared(), level.squared())
        ]
        # The error can fade towards either end of time. More cuts keep roots in view.
        return [*turning_times(quartic), *(10.0**power for power in range(-10, 11, 2))]

    @property
    def times(self) -> list[float]:
        return [EARLIEST, *self.turning_times(), *FIVE_TIMES, self.latest]

    def is_always_zero(self, error: Curve) -> bool:
        return all(math.fabs(error(time)) <= TOUCHING for time in FIVE_TIMES)

    def zeros_of(self, error: Curve, cuts: Iterable[float] = ()) -> list[float]:
        """Between two turning times the speed needed passes any value at most once."""
        cuts = cuts or self.turning_times()
        return zeros(lambda time: float(error(time)), cuts, latest=self.latest)


@dataclass(frozen=True)
class SampledGap:
    """Any other gap. With no polynomial, it is looked at at many `times`."""

    needed: Callable[[Values], Vector]
    scale: Curve
    sample_times: Callable[[], Vector]
    rounding = TOUCHING

    @cached_property
    def times(self) -> Vector:
        return self.sample_times()

    @cached_property
    def sampled(self) -> Vector:
        return self.needed(self.times)

    def velocity(self, time: Values) -> Vector:
        all_times = isinstance(time, np.ndarray) and time is self.times
        return self.sampled if all_times else self.needed(time)

    def speed(self, time: Values) -> Values:
        return length(self.velocity(time))

    def climb(self, time: Values) -> Values:
        return self.velocity(time)[..., 0]

    def split(self, up: Vector) -> tuple["SampledGap", "SampledGap"]:
        def height(time: Values) -> Vector:
            return column(self.velocity(time) @ up)

        def level(time: Values) -> Vector:
            velocity = self.velocity(time)
            return difference(velocity, column(velocity @ up) * up)

        return self.giving(level), self.giving(height)

    def giving(self, needed: Callable[[Values], Vector]) -> "SampledGap":
        return replace(self, needed=needed, sample_times=lambda: self.times)

    def turning_times(self) -> list[float]:
        """When the speed needed dips low enough to be the least."""
        speeds = np.asarray(self.speed(self.times))
        return [
            bottom_of(self.speed, early, best, late)
            for early, best, late in dips(self.times, speeds, floor=speeds.min())
            if max(early[1], late[1]) > best[1] * (1 + TOUCHING)
        ]

    def cuts_for_angle(self, up: Vector, angle: float) -> list[float]:
        return []

    def is_always_zero(self, error: Curve) -> bool:
        # The first is a quick way out, and tells 0 from an error that starts near 0.
        tried = max(self.times[len(self.times) // 2].item(), 1e-3), self.times
        return all(np.all(np.abs(error(at)) <= TOUCHING) for at in tried)

    def zeros_of(self, error: Curve, cuts: Iterable[float] = ()) -> list[float]:
        # The error also changes sign where a target jumps past the shot.
        return [
            time for time in scan(error, self.times) if math.fabs(error(time)) < 1e-5
        ]


Gap = ParabolicGap | SampledGap


def difference(first: Vector, second: Vector) -> Vector:
    """first − second, or exactly 0 where only rounding error would be left."""
    result = first - second
    return result * (length(result) > ROUNDING * length(first))[..., np.newaxis]
