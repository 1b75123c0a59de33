"""A flight as a game shows it: frame by frame, or as a row of preview dots."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..arguments import Vector, one_of, positive, whole_number
from .flights import Followed, Motion, as_flight, require_motion
from .ground import floor_and_up, landing_time

MOST_FRAMES = 1_000_000
# Damping that stops a body dead leaves a trace of velocity in the sums.
STANDSTILL = 1e-18

# How much of a frame's change of velocity already counts in that frame's move.
SHARE_OF_CHANGE = {"explicit": 0.0, "semi-implicit": 1.0, "exact": 0.5}


def step_frames(
    motion: Motion,
    dt: float,
    frames: int,
    *,
    method: Literal["explicit", "semi-implicit", "exact"] = "exact",
) -> Vector:
    """A `motion`'s position at the start and after each of its `frames`, a row each.

    A frame lasts `dt` seconds. The `method` is "explicit" or "semi-implicit" Euler,
    as in lesson 02, or the "exact" step.

    >>> step_frames(Motion((0, 0), (4, 10), (0, -10)), 0.5, 2, method="explicit")
    array([[0. , 0. ],
           [2. , 5. ],
           [4. , 7.5]])
    """
    require_motion(motion)
    dt, frames = positive(dt, "dt"), whole_number(frames, "frames", MOST_FRAMES)
    share = SHARE_OF_CHANGE[one_of(method, "method", SHARE_OF_CHANGE)]
    velocities = motion.velocity_at(np.arange(frames) * dt)
    moves = (velocities + share * motion.acceleration * dt) * dt
    return np.vstack([motion.position, moves]).cumsum(axis=0)


class Dots(NamedTuple):
    points: Vector
    directions: Vector
    """Unit vectors along the velocity; zero where the shot stands still."""


def preview_dots(
    motion: Followed,
    *,
    count: int = 30,
    spacing: float = 0.1,
    ground: ArrayLike | None = None,
) -> Dots:
    """Up to `count` dots along a flight, `motion`: their `points` and `directions`.

    They are `spacing` seconds apart, and the first is one spacing from now. Given a
    `ground`, as for `landing_time`, dots after the landing are left out.

    >>> preview_dots(Motion((0, 0), (4, 10), (0, -10)), spacing=0.8, ground=0).points
    array([[3.2, 4.8],
           [6.4, 3.2]])
    """
    motion = as_flight(motion, "motion")
    count = whole_number(count, "count", MOST_FRAMES)
    times = np.arange(1, count + 1) * positive(spacing, "spacing")
    times = times[times <= motion.duration * (1 + 1e-12)]
    if ground is not None:
        # None means that it starts on or under the ground, or never comes down.
        landing = landing_time(motion, ground)
        floor, up = floor_and_up(motion, ground)
        if landing is None:
            times = times[(motion.position_at(times) - floor) @ up >= 0]
        else:
            times = times[times <= landing * (1 + 1e-12)]
    velocities = motion.velocity_at(times)
    speeds = np.linalg.norm(velocities, axis=1, keepdims=True)
    directions = velocities / np.where(speeds > STANDSTILL, speeds, np.inf)
    return Dots(motion.position_at(times), directions)
