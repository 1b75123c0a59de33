"""What a shot flies through: a vacuum here, and air or a game engine in its subclasses.

In all of them a shot moves through the medium by P·velocity + Q·gravity, and then has
the velocity a·velocity + b·gravity. P and Q are its *sums*; a and b are their *rates*.
"""

import math
from copy import copy
from dataclasses import dataclass, field
from typing import Protocol, Self

import numpy as np

from ...arguments import Frozen, Values, Vector, freeze
from ..flights import Flight, Motion, column

Pair = tuple[Values, Values]

SERIES = [1 / math.factorial(n) for n in range(11, 1, -1)]


class Sums(Protocol):
    def sums(self, time: Values) -> Pair: ...

    def rates(self, time: Values) -> Pair: ...


class Medium(Frozen):
    """A vacuum."""

    gravity: Vector
    wind: Vector
    tick = 0.0
    kept = 1.0
    """The share of its velocity that a shot keeps in a tick."""

    def __init__(self, gravity: Vector) -> None:
        freeze(self, gravity=gravity, wind=np.zeros(len(gravity)))

    def sums(self, time: Values) -> Pair:
        return time, time * time / 2

    def rates(self, time: Values) -> Pair:
        return 1.0, time

    def smooth_rates(self, time: Values) -> Pair:
        """The rates, with no jump from one tick to the next."""
        return self.rates(time)

    def felt_by(self, velocity: Vector) -> Sums:
        """The sums of one shot, which under quadratic drag or a cap are its own."""
        return self

    def fly(self, position: Vector, velocity: Vector) -> Flight:
        return Motion(position, velocity, self.gravity)

    def obeys_sums(self, velocity: Vector, time: float) -> bool:
        """Whether a shot that was aimed with the sums really flies by them."""
        return True

    def drag_rate(self, velocity: Vector) -> float:
        return 0.0

    def acceleration(self, velocity: Vector) -> Vector:
        return self.gravity - self.drag_rate(velocity) * (velocity - self.wind)

    def along(self, tangent: Vector) -> Self:
        """What a ball feels of it, on a smooth wall that runs this way."""
        felt = copy(self)
        gravity, wind = (tangent * (tangent @ v) for v in (self.gravity, self.wind))
        freeze(felt, gravity=gravity, wind=wind)
        return felt

    def climb_to(self, height: float) -> tuple[float, float]:
        """The upward speed that peaks at this height, and the time of the peak."""
        pull = math.hypot(*self.gravity)
        climb = math.sqrt(2 * pull * height)
        return climb, climb / pull


@dataclass(frozen=True, init=False, eq=False)
class Shot(Flight):
    """A flight through air or in an engine, from time 0 on."""

    position: Vector
    velocity: Vector
    medium: Medium = field(repr=False)
    _own: Sums = field(repr=False)

    def __init__(self, position: Vector, velocity: Vector, medium: Medium) -> None:
        own = medium.felt_by(velocity)
        freeze(self, position=position, velocity=velocity, medium=medium, _own=own)

    def displacement(self, time: Values) -> Vector:
        return self._mix(*self._own.sums(time)) + self.medium.wind * column(time)

    def velocity_after(self, time: Values) -> Vector:
        return self._mix(*self._own.rates(time)) + self.medium.wind

    @property
    def gravity(self) -> Vector:
        return self.medium.gravity

    def _mix(self, of_velocity: Values, of_gravity: Values) -> Vector:
        airspeed = self.velocity - self.medium.wind
        return column(of_velocity) * airspeed + column(of_gravity) * self.gravity


def decay_shares(x: Values) -> Pair:
    """(1 − e⁻ˣ)/x and (x − 1 + e⁻ˣ)/x²: P/t and Q/t² under linear drag x/t."""

    # Near 0 the formulas would leave only rounding error, so a series takes over.
    def near_zero(x: Values) -> Pair:
        series = x * 0
        for coefficient in SERIES:
            series = coefficient - x * series
        return 1 - x * series, series

    def elsewhere(x: Values) -> Pair:
        first = -np.expm1(-x) / x
        return first, (1 - first) / x

    if isinstance(x, float):
        return near_zero(x) if x < 0.1 else elsewhere(x)
    small, large = near_zero(np.minimum(x, 0.1)), elsewhere(np.maximum(x, 0.1))
    return np.where(x < 0.1, small[0], large[0]), np.where(x < 0.1, small[1], large[1])
