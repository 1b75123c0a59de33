"""Bounces: off one wall, by Logo heading, over terrain, and round a box."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ..arguments import (
    SLACK,
    Values,
    Vector,
    direction,
    freeze,
    number,
    one_of,
    positive,
    share,
    vector,
    vectors,
)
from .flights import Flight, Motion, between, column, require_motion
from .ground import fall_time
from .solver.ball import MOST_BOUNCES, Ball, too_many_bounces
from .solver.media import Medium, Shot
from .solver.walls import Terrain

# A hop lower than this (or this share of a box under 1 high) is the last one.
LOWEST_HOP = 1e-12
HEADING_INTO = {"top": 0, "right": 90, "bottom": 180, "left": 270}


def bounce(
    velocity: ArrayLike,
    normal: ArrayLike,
    restitution: float = 1,
    *,
    friction: float = 0,
    wall_velocity: ArrayLike = 0,
) -> Vector:
    """The `velocity` after meeting a wall; unchanged if it is already leaving.

    `normal` points out of the wall, and may have any length. As seen from the wall,
    which moves at `wall_velocity`, `restitution` is the share of the speed into it
    that is kept, and `friction` the share of the speed along it that is lost.

    >>> bounce((4, -6), normal=(0, 1), restitution=0.5, friction=0.25)
    array([3., 3.])
    """
    velocity, normal, wall = vectors(
        velocity=velocity, normal=normal, wall_velocity=wall_velocity
    )
    unit = direction(normal, "normal", len(velocity))
    restitution, friction = (
        share(restitution, "restitution"),
        share(friction, "friction"),
    )
    inward = min(float((velocity - wall) @ unit), 0)
    sliding = (velocity - wall - inward * unit) * (inward < 0)
    return velocity - (1 + restitution) * inward * unit - friction * sliding


def bounce_heading(
    heading: float, wall: Literal["left", "right", "top", "bottom"]
) -> float:
    """The Logo `heading` (degrees clockwise from up) after a `wall`, in [0, 360).

    >>> bounce_heading(340, "left")
    20.0
    """
    heading = number(heading, "heading") % 360
    into = HEADING_INTO[one_of(wall, "wall", HEADING_INTO)]
    if abs((heading - into + 180) % 360 - 180) < 90:
        heading = 2 * into + 180 - heading
    # Twice, because a tiny negative heading wraps to exactly 360.0.
    return heading % 360 % 360


@dataclass(frozen=True, init=False, eq=False)
class Bouncing(Flight):
    """A flight with bounces, from time 0 to its `duration`."""

    duration: float
    bounce_times: Vector
    """When the ball meets a wall. The two walls of a corner count once."""
    _gravity: Vector = field(repr=False)
    _corners: Vector = field(repr=False)

    def __init__(
        self, first: Flight, duration: float, starts: Vector, bounces: Vector
    ) -> None:
        times = bounces[np.diff(bounces, prepend=-1) > 1e-12 * bounces]
        ends = np.append(starts[1:], duration)
        # A hop can end where it began, so a search must look inside each one too.
        quarters = column(starts) + np.outer(ends - starts, np.arange(4) / 4)
        freeze(
            self,
            position=first.position,
            duration=duration,
            bounce_times=times,
            _gravity=first.gravity,
            _corners=quarters.ravel(),
        )

    @property
    def gravity(self) -> Vector:
        return self._gravity

    def corners(self, early: float, late: float) -> Vector:
        return between(self._corners, early, late)


class TerrainFlight(Bouncing):
    _starts: Vector
    _hops: list[Flight]

    def __init__(self, ball: Ball, duration: float) -> None:
        starts = np.array(ball.starts)
        super().__init__(ball.legs[0], duration, starts, np.array(ball.bounces))
        freeze(self, _starts=starts, _hops=ball.legs)

    def displacement(self, time: Values) -> Vector:
        return self._from_hops(
            time,
            lambda hop, since: hop.position - self.position + hop.displacement(since),
        )

    def velocity_after(self, time: Values) -> Vector:
        return self._from_hops(time, lambda hop, since: hop.velocity_after(since))

    def _from_hops(
        self, time: Values, ask: Callable[[Flight, Vector], Vector]
    ) -> Vector:
        times = np.ravel(time)
        hops = self._starts.searchsorted(times, "right") - 1
        rows, order = np.empty((len(times), 2)), hops.argsort()
        used, firsts = np.unique(hops[order], return_index=True)
        for hop, these in zip(used, np.split(order, firsts[1:])):
            rows[these] = ask(self._hops[hop], times[these] - self._starts[hop])
        return rows.reshape(*np.shape(time), 2)


def bounce_on(
    flight: Flight,
    points: ArrayLike,
    duration: float,
    *,
    radius: float = 0,
    restitution: float = 1,
    friction: float = 0,
) -> TerrainFlight:
    """A 2D `flight` with its bounces on the walls that join the `points`.

    It goes on through the same vacuum, air or engine for `duration` seconds, and lists
    its `bounce_times`. `radius` is as for `first_hit`; `restitution` and `friction` are
    as for `bounce`. Once its hops die out, a ball with no friction slides on, and one
    with friction stays where it is.

    >>> dropped = Motion((0, 5), (1, 0), (0, -10))
    >>> ball = bounce_on(dropped, [(-9, 0), (9, 0)], 2.6, restitution=0.5)
    >>> ball.bounce_times.round(6)
    array([1. , 2. , 2.5])
    """
    if not isinstance(flight, Motion | Shot):
        raise ValueError(
            "flight must be a Motion, or a flight in an engine or with drag, "
            f"to fly on after a bounce, not {type(flight).__name__}"
        )
    medium = flight.medium if isinstance(flight, Shot) else Medium(flight.gravity)
    terrain, duration = Terrain(points, radius), positive(duration, "duration")
    restitution = share(restitution, "restitution")
    ball = Ball(terrain, flight, medium, restitution, share(friction, "friction"))
    ball.go_on_until(duration)
    return TerrainFlight(ball, duration)


class BoxFlight(Bouncing):
    _box: Vector
    _hops: list[Vector]

    def __init__(
        self, motion: Motion, box: Vector, hops: list[Vector], duration: float
    ) -> None:
        starts = np.unique(np.concatenate([axis[:, 0] for axis in hops]))
        bounces = np.concatenate(list(map(bounces_on_axis, hops, box[1] - box[0])))
        super().__init__(motion, duration, starts, np.sort(bounces))
        freeze(self, _box=box, _hops=hops)

    def position_at(self, t: ArrayLike) -> Vector:
        return super().position_at(t).clip(*self._box)  # trims rounding error only

    def displacement(self, time: Values) -> Vector:
        since, position, velocity, acceleration = self._hop_at(time)
        return position - self.position + velocity * since + acceleration * since**2 / 2

    def velocity_after(self, time: Values) -> Vector:
        since, _, velocity, acceleration = self._hop_at(time)
        return velocity + acceleration * since

    def _hop_at(self, time: Values) -> tuple[Vector, Vector, Vector, Vector]:
        rows = [
            hops[np.searchsorted(hops[:, 0], time, "right") - 1] for hops in self._hops
        ]
        start, position, velocity, acceleration = np.moveaxis(np.stack(rows, -1), -2, 0)
        return column(time) - start, position, velocity, acceleration


def bounce_in_box(
    motion: Motion,
    low: ArrayLike,
    high: ArrayLike,
    duration: float,
    *,
    restitution: float = 1,
) -> BoxFlight:
    """A `motion` with its bounces in the box from corner `low` to corner `high`.

    It is a point, in 2D or 3D, and flies for `duration` seconds. The walls are smooth,
    and `restitution` is as for `bounce`. At most 50,000 bounces along one axis.

    >>> bounce_in_box(Motion((1, 1), (1, 0)), (0, 0), (2, 2), duration=4).bounce_times
    array([1., 3.])
    """
    require_motion(motion)
    size = len(motion.position)
    low, high = vector(low, "low", size), vector(high, "high", size)
    if not (low < high).all():
        raise ValueError("high must be greater than low in every coordinate")
    inside = motion.position.clip(low, high)
    if (abs(inside - motion.position) > SLACK * np.maximum(abs(low), abs(high))).any():
        raise ValueError(f"motion starts outside the box, at {motion.position}")
    duration = positive(duration, "duration")
    restitution = share(restitution, "restitution")
    # A wall changes one coordinate only, so each axis is a problem of its own,
    # and a corner needs no special care.
    axes = np.array([inside, motion.velocity, motion.acceleration, low, high])
    hops = [hops_on_axis(axis, duration, restitution) for axis in axes.T.tolist()]
    return BoxFlight(motion, np.array([low, high]), hops, duration)


def hops_on_axis(axis: list[float], duration: float, restitution: float) -> Vector:
    """A row of start time, position, velocity and acceleration for each free flight."""
    x, v, a, low, high = axis
    time, hops = 0.0, [(0.0, x, v, a)]
    while len(hops) <= MOST_BOUNCES + 1:
        wait, wall, out = min(
            (time_to_wall(x - low, v, -a), low, 1),
            (time_to_wall(high - x, -v, a), high, -1),
        )
        time += wait
        if time > duration:
            return np.array(hops)
        # From the energy, not from v + a·wait, so that errors cannot build up.
        impact = math.sqrt(max(v**2 + 2 * a * (wall - x), 0))
        x, v = wall, out * restitution * impact
        if v**2 <= 2 * -out * a * LOWEST_HOP * min(high - low, 1):
            return np.array([*hops, (time, x, 0.0, 0.0)])
        hops.append((time, x, v, a))
    raise too_many_bounces(time)


def bounces_on_axis(hops: Vector, width: float) -> Vector:
    """The times at which the hops end, less those that only graze a wall."""
    times, x, v, a = hops.T
    impacts_squared = v[:-1] ** 2 + 2 * a[:-1] * np.diff(x)
    return times[1:][impacts_squared > 2 * abs(a[0]) * LOWEST_HOP * min(width, 1)]


def time_to_wall(distance: float, leaving: float, pull: float) -> float:
    # Any closer, and the time to the wall could round to 0 and be taken for "never".
    if distance < 1e-200 and (leaving < 0 or leaving == 0 < pull):
        return 0.0
    return fall_time(distance, leaving, pull) or math.inf
