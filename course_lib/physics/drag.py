"""Air, as a medium."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..arguments import (
    Frozen,
    Values,
    Vector,
    freeze,
    gravity_vector,
    not_negative,
    numbers,
    upward,
    vector,
    vectors,
)
from .flights import Flight
from .solver.drag_flight import TOLERANCE, Integration
from .solver.media import Medium, Pair, Shot, Sums, decay_shares


@dataclass(frozen=True, init=False, eq=False)
class Drag(Frozen):
    """Air that adds the acceleration −`linear`·u − `quadratic`·|u|·u.

    u is the velocity through the air: the shot's, less the `wind`.

    >>> Drag(quadratic=0.01, wind=(-5, 0))
    Drag(linear=0.0, quadratic=0.01, wind=array([-5.,  0.]))
    """

    linear: float
    quadratic: float
    wind: Vector | float

    def __init__(
        self, linear: float = 0, quadratic: float = 0, wind: ArrayLike = 0
    ) -> None:
        still_air = numbers(wind, "wind").tolist() == 0
        freeze(
            self,
            linear=not_negative(linear, "linear"),
            quadratic=not_negative(quadratic, "quadratic"),
            wind=0.0 if still_air else vector(wind, "wind"),
        )


def checked_drag(drag: object) -> Drag:
    if not isinstance(drag, Drag):
        raise ValueError(f"drag must be a Drag, such as Drag(linear=0.1), not {drag!r}")
    return drag


class Air(Medium):
    """Its own sums leave out quadratic drag, which depends on the shot."""

    crosswind = 0.0
    """Square to a wall that a ball slides on. It still adds to quadratic drag."""

    def __init__(self, gravity: Vector, drag: Drag) -> None:
        freeze(self, gravity=gravity, wind=vector(drag.wind, "wind", len(gravity)))
        self.linear, self.quadratic = drag.linear, drag.quadratic
        self.up, self.pull = upward(gravity), math.hypot(*gravity)

    def sums(self, time: Values) -> Pair:
        first, second = decay_shares(self.linear * time)
        return time * first, time**2 * second

    def rates(self, time: Values) -> Pair:
        return np.exp(-self.linear * time), self.sums(time)[0]

    def felt_by(self, velocity: Vector) -> Sums:
        return self.integration(velocity) if self.quadratic else self

    def integration(
        self, velocity: Vector, tolerance: float = TOLERANCE
    ) -> Integration:
        airspeed = velocity - self.wind
        climb = float(airspeed @ self.up)
        launch = complex(math.hypot(*(airspeed - climb * self.up).tolist()), climb)
        return Integration(
            launch, self.pull, self.linear, self.quadratic, self.crosswind, tolerance
        )

    def fly(self, position: Vector, velocity: Vector) -> Flight:
        return Shot(position, velocity, self)

    def drag_rate(self, velocity: Vector) -> float:
        return self.linear + self.quadratic * math.hypot(*(velocity - self.wind))

    def along(self, tangent: Vector) -> Self:
        felt, pull = super().along(tangent), float(self.gravity @ tangent)
        felt.up, felt.pull = -math.copysign(1, pull) * tangent, abs(pull)
        felt.crosswind = math.dist(self.wind, felt.wind)
        return felt


def fly_with_drag(
    position: ArrayLike, velocity: ArrayLike, drag: Drag, *, gravity: ArrayLike = 9.8
) -> Flight:
    """The flight from this `position` and `velocity` through the air of a `drag`.

    `gravity` is a strength towards -y, or a vector.

    >>> fly_with_drag((0, 0), (20, 20), Drag(quadratic=0.01)).position_at(2).round(1)
    array([32.6, 15.2])
    """
    position, velocity = vectors(position=position, velocity=velocity)
    air = Air(gravity_vector(gravity, len(position)), checked_drag(drag))
    return air.fly(position, velocity)
