"""An aiming problem: its checked arguments, the one equation, and the answer."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ...arguments import (
    LARGEST,
    SLACK,
    Frozen,
    Values,
    Vector,
    gravity_vector,
    length,
    not_negative,
    numbers,
    positive,
    upward,
    vector,
)
from ..drag import Air, Drag
from ..engine import Engine, Ticks
from ..flights import Flight, Followed, Motion, as_flight, column, is_followed
from .gaps import Gap, ParabolicGap, SampledGap, difference
from .media import Medium
from .roots import EARLIEST, LATEST
from .scanning import sample_times

Body = Followed | ArrayLike


class Default(float):
    """A number that the caller did not give."""


USUAL_GRAVITY = Default(9.8)


@dataclass(frozen=True, eq=False)
class Aim(Frozen):
    """One shot that hits, as the `aim_with_…` functions give it.

    velocity: at the muzzle, relative to the shooter. `speed` is its length.
    angle:    its elevation in radians, from -π/2 to π/2.
    time:     from when the shot leaves the muzzle until it hits.
    point:    where it meets the target.
    motion:   its flight in the world, from when it leaves the muzzle.

    >>> from course_lib import aim_with_speed
    >>> aim = aim_with_speed((0, 0), (-30, 0), 20)[0]
    >>> round(math.degrees(aim.angle)), round(math.degrees(aim.rotation))
    (24, 156)
    """

    velocity: Vector
    speed: float
    angle: float
    time: float
    point: Vector
    motion: Flight

    @property
    def rotation(self) -> float:
        """Radians from +x towards +y: what `launch` and a 2D sprite take."""
        return math.atan2(self.velocity[1], self.velocity[0])

    @property
    def yaw(self) -> float:
        """Radians from +x towards +z: which way a 3D turret turns, with y up."""
        x, _, z = [*self.velocity, 0][:3]
        return math.atan2(z, x)


class Problem:
    """What all ways of aiming share. `head_start` is barrel / speed."""

    def __init__(
        self,
        shooter: Body,
        target: Body,
        gravity: ArrayLike,
        engine: Engine | None,
        within: float | None,
        delay: float = 0,
        head_start: float = 0,
        drag: Drag | None = None,
    ) -> None:
        shooter, self.target = as_flights(shooter, target)
        self.medium = medium_from(gravity, engine, drag, len(shooter.position))
        self.up, self.head_start = upward(self.medium.gravity), head_start
        self.delay = not_negative(delay, "delay")
        if self.delay > shooter.duration * (1 + SLACK):
            raise ValueError("delay is longer than the shooter's flight")
        self.pivot = shooter.position + shooter.displacement(self.delay)
        self.carried = shooter.velocity_after(self.delay)
        if self.delay and isinstance(self.target, Motion):
            now, then = self.target, self.delay
            later = now.position_at(then), now.velocity_at(then), now.acceleration
            self.target, self.delay = Motion(*later), 0
        self.start = self.target.position - self.pivot

        # `limit` is a last time that counts. Without one, the search just gives up.
        self.limit = self.target.duration - self.delay
        if within is not None:
            self.limit = min(self.limit, positive(within, "within"))
        self.gap: Gap
        if type(self.medium) is Medium and isinstance(self.target, Motion):
            self.latest = min(self.limit, LATEST)
            self.gap = ParabolicGap(
                self.start.tolist(),
                difference(self.target.velocity, self.carried).tolist(),
                difference(self.target.acceleration, self.medium.gravity).tolist(),
                head_start,
                self.latest,
            )
        else:
            horizon = self.target.horizon if within is None else LATEST
            self.latest = min(self.limit, horizon)
            self.gap = SampledGap(self.needed, self.scale, self.sample_times)

    def way(self, time: Values) -> Vector:
        """From the pivot to the target, as seen from the moving air."""
        then = np.minimum(self.delay + time, self.target.duration)
        return (
            self.start
            + self.target.displacement(then)
            - self.medium.wind * column(time)
        )

    def closing(self, way: Vector, p: Values, q: Values) -> Vector:
        """The one equation: the muzzle velocity that goes this way, given P and Q."""
        medium = self.medium
        let_go = column(p) * (self.carried - medium.wind) + column(q) * medium.gravity
        return (way - let_go) / column(p + self.head_start)

    def needed(self, time: Values) -> Vector:
        return self.closing(self.way(time), *self.medium.sums(time))

    def scale(self, time: Values) -> Values:
        p, q = self.medium.sums(time)
        fall = math.hypot(*self.medium.gravity) * q / (p + self.head_start)
        return self.gap.speed(time) + fall + math.hypot(*self.carried) + 1 / LARGEST

    def sample_times(self, spacing: float = 0.02) -> Vector:
        # Other flights are rounded too coarsely to show their first picoseconds.
        earliest = EARLIEST if isinstance(self.target, Motion) else 1e-9
        latest = max(self.latest, 2 * earliest)
        corners = self.target.corners(self.delay, self.delay + latest) - self.delay
        return sample_times(earliest, latest, corners, spacing)

    def on_arrival(self) -> Gap:
        """A gap whose velocity is the shot's, in the world, as it hits."""
        gap, gravity = self.gap, self.medium.gravity
        if isinstance(gap, ParabolicGap):
            w = difference(np.array(gap.w), -self.carried).tolist()
            return replace(
                gap, w=w, a=difference(np.array(gap.a), -2 * gravity).tolist()
            )

        def arriving(time: Values) -> Vector:
            a, b = self.medium.smooth_rates(time)
            return column(a) * (gap.velocity(time) + self.carried) + column(b) * gravity

        def scale(time: Values) -> Values:
            a, b = self.medium.smooth_rates(time)
            return a * gap.scale(time) + b * math.hypot(*gravity) + 1 / LARGEST

        return replace(gap.giving(arriving), scale=scale)

    def aims(self, times: Iterable[float]) -> list[Aim]:
        """The shots with these flight times, less any that an engine would spoil."""
        aims = []
        for time in times:
            velocity = np.array(self.gap.velocity(time))
            speed = math.hypot(*velocity)
            if time > self.limit * (1 + 1e-12) or not speed < LARGEST:
                continue
            if speed <= self.gap.rounding * self.gap.scale(time):
                velocity[:] = 0
            if self.medium.obeys_sums(velocity + self.carried, time):
                aims.append(self.aim(velocity, time))
        return aims

    def aim(self, velocity: Vector, time: float) -> Aim:
        muzzle = self.pivot + velocity * self.head_start
        motion = self.medium.fly(muzzle, velocity + self.carried)
        point = self.target.position_at(min(self.delay + time, self.target.duration))
        velocity.flags.writeable = point.flags.writeable = False
        angle = elevation(velocity, self.up)
        return Aim(velocity, math.hypot(*velocity), angle, time, point, motion)


def elevation(velocity: Vector, up: Vector) -> float:
    climb = float(velocity @ up)
    return math.atan2(climb, length(velocity - climb * up))


def as_flights(shooter: Body, target: Body) -> tuple[Flight, Flight]:
    """A point becomes a flight that stays there. A bare 0 has the other's size."""
    bodies: dict[str, Body] = {"shooter": shooter, "target": target}
    size, flights = None, {}
    for name, body in bodies.items():
        if is_followed(body):
            flights[name] = as_flight(body, name)
            size = len(vector(flights[name].position, name, size))
        elif (point := numbers(body, name)).ndim:
            size = len(vector(point, name, size))
    first, second = (
        flights.get(name) or Motion(vector(body, name, size))
        for name, body in bodies.items()
    )
    return first, second


def medium_from(
    gravity: ArrayLike, engine: Engine | None, drag: Drag | None, size: int
) -> Medium:
    if engine is None:
        pull = gravity_vector(gravity, size)
        return Medium(pull) if drag is None else Air(pull, drag)
    if not isinstance(engine, Engine):
        raise ValueError(f"engine must be like engines.GODOT_3D, not {engine!r}")
    if gravity is not USUAL_GRAVITY:
        raise ValueError(
            "give gravity or engine, not both: use engine.replace(gravity=...)"
        )
    vector(engine.gravity, "engine", size)
    return Ticks(engine)
