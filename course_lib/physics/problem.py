"""An aiming problem: its checked arguments, the gap to close, and the answer."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arguments import (
    LARGEST,
    Vector,
    gravity_vector,
    numbers,
    upward,
    vector,
)
from .motion import Flight, Motion
from .roots import TOUCHING, sign_changes, zeros
from .scanning import HORIZON, scan
from .ticking import Engine

Body = Motion | ArrayLike
ROUNDING = 1e-14


class Default(float):
    """A number that the caller did not give."""


USUAL_GRAVITY = Default(9.8)


@dataclass(frozen=True, eq=False)
class Aim:
    """One shot that hits."""

    velocity: Vector
    """At the muzzle, relative to the shooter."""
    speed: float
    angle: float
    """The elevation in radians, from -π/2 to π/2."""
    time: float
    point: Vector
    """Where the shot meets the target."""
    motion: Flight
    """The flight, in the world."""


@dataclass(frozen=True)
class Gap:
    """The way from a shot that is merely let go to the target: d + w·T + a·T²/2.

    To close it in time T, the muzzle must add the velocity gap / T. Coordinates
    are plain floats, which are much quicker than tiny arrays in a root search.
    """

    d: list[float]
    w: list[float]
    a: list[float]

    def velocity(self, time: float) -> list[float]:
        return [d / time + w + a * time / 2 for d, w, a in zip(self.d, self.w, self.a)]

    def speed(self, time: float) -> float:
        return math.hypot(*self.velocity(time))

    def scale(self, time: float) -> float:
        """How big the terms of the velocity are, which sets its rounding error."""
        d, w, a = (math.hypot(*part) for part in (self.d, self.w, self.a))
        return d / time + w + a * time / 2 or 1.0

    def squared(self) -> list[float]:
        """The squared length as a polynomial in T, constant term first."""
        terms = np.array([self.d, self.w, self.a])
        (dd, dw, da), (_, ww, wa), (_, _, aa) = (terms @ terms.T).tolist()
        return [dd, 2 * dw, ww + da, wa, aa / 4]

    def turning_times(self) -> list[float]:
        """When the speed needed is least or greatest: the slope of gap² / T² is 0."""
        return sign_changes([(n - 2) * c for n, c in enumerate(self.squared())])

    def split(self, up: Vector) -> tuple["Gap", "Gap"]:
        """The part along the ground, and the height."""
        terms = np.array([self.d, self.w, self.a])
        heights = terms @ up
        level = [difference(term, h * up).tolist() for term, h in zip(terms, heights)]
        return Gap(*level), Gap(*([h] for h in heights.tolist()))

    def times_at_speed(self, speed: float) -> list[float]:
        def error(time: float) -> float:
            return self.speed(time) / speed - 1

        if not any(self.d + self.a) and abs(error(1)) <= TOUCHING:
            raise undetermined("time", "this speed")
        return zeros(error, self.turning_times())


class Problem:
    """The checked arguments that all ways of aiming share."""

    def __init__(
        self,
        shooter: Body,
        target: Body,
        gravity: ArrayLike,
        engine: Engine | None = None,
    ) -> None:
        self.shooter, self.target = as_motions(shooter, target)
        size = len(self.shooter.position)
        if engine is None:
            self.gravity = gravity_vector(gravity, size)
        else:
            self.gravity = engine_gravity(engine, gravity, size)
        self.up = upward(self.gravity)
        self.gap = Gap(
            (self.target.position - self.shooter.position).tolist(),
            difference(self.target.velocity, self.shooter.velocity).tolist(),
            difference(self.target.acceleration, self.gravity).tolist(),
        )

    def aim(self, time: float) -> Aim:
        velocity = np.array(self.gap.velocity(time))
        if self.gap.speed(time) <= ROUNDING * self.gap.scale(time):
            velocity[:] = 0
        in_world = velocity + self.shooter.velocity
        motion = Motion(self.shooter.position, in_world, self.gravity)
        return self.describe(velocity, time, motion)

    def velocity_needed(
        self, time: Vector, p: Vector, q: Vector, wind: Vector | float = 0
    ) -> Vector:
        """At the muzzle, for a shot that moves by P·velocity + Q·gravity in the air."""
        time, p, q = time[..., np.newaxis], p[..., np.newaxis], q[..., np.newaxis]
        target = self.target
        drift = (target.velocity - wind + target.acceleration * time / 2) * time
        gap = target.position - self.shooter.position + drift - q * self.gravity
        return gap / p + (wind - self.shooter.velocity)

    def shots_at_speed(
        self,
        speed: float,
        sums: Callable[[Vector], tuple[Vector, Vector]],
        wind: Vector | float = 0,
    ) -> list[tuple[float, Vector]]:
        """Each flight time with its muzzle velocity, where `sums` gives P and Q."""

        def velocity(time: Vector) -> Vector:
            return self.velocity_needed(time, *sums(time), wind)

        def error(time: Vector) -> Vector:
            return np.hypot.reduce(velocity(time), axis=-1) / speed - 1

        if (np.abs(error(np.array([0.01, 1, HORIZON]))) <= TOUCHING).all():
            raise undetermined("time", "this speed")
        return [(time, velocity(np.asarray(time))) for time in scan(error)]

    def aims_in(self, engine: Engine, shots: list[tuple[float, Vector]]) -> list[Aim]:
        """Those of the shots that the engine's speed cap leaves alone."""
        aims = []
        for time, velocity in shots:
            if math.hypot(*velocity) < LARGEST:
                in_world = velocity + self.shooter.velocity
                flight = engine.motion(self.shooter.position, in_world)
                if not flight._is_capped_by(time):
                    aims.append(self.describe(velocity, time, flight))
        return aims

    def describe(self, velocity: Vector, time: float, motion: Flight) -> Aim:
        climb = float(velocity @ self.up)
        angle = math.atan2(climb, math.hypot(*(velocity - climb * self.up)))
        point = self.target.position_at(time)
        point.flags.writeable = False
        speed = math.hypot(*velocity)
        return Aim(vector(velocity, "velocity"), speed, angle, time, point, motion)


def as_motions(shooter: Body, target: Body) -> tuple[Motion, Motion]:
    size = None
    for name, body in ("shooter", shooter), ("target", target):
        position = body.position if isinstance(body, Motion) else body
        if numbers(position, name).ndim:
            size = len(vector(position, name, size))

    def as_motion(body: Body, name: str) -> Motion:
        return body if isinstance(body, Motion) else Motion(vector(body, name, size))

    return as_motion(shooter, "shooter"), as_motion(target, "target")


def engine_gravity(engine: Engine, gravity: ArrayLike, size: int) -> Vector:
    if not isinstance(engine, Engine):
        raise ValueError(f"engine must be like engines.GODOT_3D, not {engine!r}")
    if gravity is not USUAL_GRAVITY:
        raise ValueError(
            "give gravity or engine, not both: use engine.replace(gravity=...)"
        )
    return vector(engine.gravity, "engine", size)


def difference(first: Vector, second: Vector) -> Vector:
    """first − second, or exactly 0 where only rounding error would be left."""
    result = first - second
    return result * (math.hypot(*result) > ROUNDING * math.hypot(*first))


def undetermined(unknown: str, given: str) -> ValueError:
    return ValueError(
        f"endlessly many shots hit this target with {given}: "
        f"the {unknown} is not determined. Use aim_with_time to choose one"
    )
