"""Routes."""

from collections.abc import Callable, Sequence
from math import hypot, inf, sqrt
from typing import Any

import numpy as np

from course_lib import Motion, Route, aim_with_speed
from course_lib.arguments import Vector
from course_lib.judges import Case, Function, Number, numbers, seeded, vector
from course_lib.physics.flights import Flight

ROAD = ((20, 0), (20, 4), (0, 4), (0, 14), (-10, 14))

corner_miss = Number(
    right=11 * sqrt(2),
    within=0.06,
    mistakes=[
        (11, "That is how far each gets past the corner. They go different ways."),
        (22, "That is the way back through the corner. Measure straight across."),
        (15, "That is how far the creep walks."),
        (15 * sqrt(2), "For the first 4 m the creep does go straight on."),
        (hypot(4, 11), "That is how far the creep ends up from its start."),
    ],
    praise="With no lead at all, the shell would have been closer.",
)


def along(road: Vector, distance: float) -> Vector:
    return Route(road, 1).position_at(distance)


def length_of(road: Vector) -> float:
    return float(Route(road, 1).times[-1])


def forgetting_legs(road: Vector, distance: float) -> Vector:
    legs = (road[i : i + 2] for i in range(len(road) - 1))
    return next(
        (along(a, distance) for a in legs if distance <= length_of(a)), road[-1]
    )


point_on_road = Function(
    right=along,
    returns=numbers("a point (x, z)", 2),
    cases=[
        (ROAD, 3),
        (ROAD, 5),
        (ROAD, 30),
        (ROAD, 60),
        (ROAD, 0),
        (ROAD, 4),
        (ROAD, 44),
        (((0, 0), (4, 0), (4, 3), (0, 0), (-5, 0)), 14),
        (((1, 2), (4, 6)), 5),
        (((1, 2), (-4, -6)), 12),
        (((1, 2), (4, 6), (-8, 1)), 11.5),
        *seeded(6, [vector(2, 20)] * 4, (0, 60)),
    ],
    mistakes=[
        (
            forgetting_legs,
            "It starts every leg with the whole distance. Take off each leg that the "
            "creep has finished.",
        ),
        (
            lambda road, d: along(road, d) if d <= length_of(road) else road[0],
            "The corners are right now. But at the end of the road, the creep jumps "
            "back to the start.",
        ),
    ],
    praise="That loop goes into GDScript or C# almost word for word.",
)


def crossed(times: Vector, errors: Vector, share: float | None = None) -> Vector:
    i = np.flatnonzero(np.diff(errors > 0))
    part = errors[i] / (errors[i] - errors[i + 1]) if share is None else share
    return times[i] + part * (times[i + 1] - times[i])


crossings = Function(
    right=lambda times, errors: crossed(times, errors),
    returns=numbers("a list of times", -1),
    places=2,
    cases=[
        ((1, 2, 3), (3, -1, 1)),
        ((0.5, 1, 1.5, 2), (9, 4, 2, 5)),
        ((0.5, 1, 3, 3.5), (-2, -6, 2, 0.1)),
        ((0.2, 0.4, 0.9, 1.6, 2), (0.3, -0.2, 0.6, -0.9, -0.1)),
        ((2, 6), (-1, 4)),
        ((1, 2, 3, 4), (2, 2, -2, -2)),
        ((1, 2, 3), (5, 0.001, 5)),
        ((1, 2, 3), (5, -0.5, 5)),
        ((1, 2), (-3, -1)),
    ],
    mistakes=[
        (
            lambda times, errors: crossed(times, errors, 0),
            "Those are the samples just before each crossing. Go part of the way on.",
        ),
        (
            lambda times, errors: crossed(times, errors, 0.5),
            "Those are the middles. A crossing is nearer to the smaller error.",
        ),
        (
            lambda times, errors: crossed(times, errors)[int(errors[0] < 0) :: 2],
            "That finds only the crossings on the way down.",
        ),
        (
            lambda times, errors: crossed(times, errors)[int(errors[0] > 0) :: 2],
            "That finds only the crossings on the way up.",
        ),
        (
            lambda times, errors: crossed(times, errors)[:1],
            "It stops at the first crossing. Collect them all.",
        ),
        (
            lambda times, errors: (
                crossed(times, errors, 0)
                + crossed(np.arange(len(times), dtype=float), errors) % 1
            ),
            "The share is right, but the samples are not always 1 s apart.",
        ),
    ],
    praise="It knows nothing about shells, so it will find the zeros of anything.",
)


def on_ground(points: Vector) -> Vector:
    return np.insert(points, 1, 0, axis=-1)


def hit_time(creep: Flight, speed: float, gravity: float, which: int) -> float | None:
    aims = aim_with_speed(0, creep, speed, gravity=gravity)
    return aims[which].time if aims else None


def last_hit(
    road: Vector, pace: float, speed: float, gravity: float, by: float = inf
) -> float | None:
    aims = aim_with_speed(0, Route(on_ground(road), pace), speed, gravity=gravity)
    return max((aim.time for aim in aims if aim.time <= by), default=None)


def last_sample(road: Vector, pace: float, speed: float, g: float) -> float | None:
    """The last time up to s/g at which the gun is fast enough."""
    distance = hypot(*along(road, pace * speed / g))
    if hypot(distance * g / speed, speed / 2) <= speed:
        return speed / g
    return last_hit(road, pace, speed, g, by=speed / g)


class LastShot(Function):
    """Also knows samples that end at 2s/g, whose answers vary with their spacing."""

    def reasons(self, cases: Sequence[Case], answer: Callable[[int], Any]) -> list[str]:
        def ends_early(number: int) -> bool:
            road, pace, speed, gravity = case = cases[number]
            last = last_hit(*case)
            return self.same(answer(number), last) or (
                last is not None
                and last > 2 * speed / gravity - 0.1
                and self.same(
                    answer(number), last_hit(road, pace, speed, gravity, last - 1e-6)
                )
            )

        if all(map(ends_early, range(len(cases)))):
            return [
                "It misses only those shots that are almost straight up, and take "
                "nearly 2s/g. To see that crossing, the samples must go a little past "
                "it."
            ]
        return super().reasons(cases, answer)


ENDS_HALFWAY = "It finds no shot after s/g. A lob can take nearly twice as long."
lob_time = LastShot(
    right=lambda road, pace, speed, gravity: last_hit(road, pace, speed, gravity),
    returns=numbers("a time, or None", or_none=True),
    share=0,
    within=0.0201,
    places=2,
    cases=[
        (ROAD, 5, 18, 9.8),
        (ROAD[:2], 5, 18, 9.8),
        (((30, 20), (45, 20)), 3, 18, 9.8),
        (((-12, 5), (-12, -9), (-25, -9)), 6, 20, 9.8),
        (((400, 0), (300, 90), (350, 90)), 2, 20, 9.8),
        (((36, 0), (25, -4), (25, 20)), 7, 18, 9.8),
        (((60, 10), (20, 40), (90, 40)), 4, 15, 1.6),
        (((3, 4), (9, 4), (9, -9)), 8, 17, 24),
        (((120, 0), (10, 0), (10, 5)), 40, 18, 9.8),
        (((20, 0), (5, 0), (30, 0), (5, 0), (30, 0)), 25, 18, 9.8),
        (((1, 1), (2, 1)), 1, 5, 9.8),
        (((20, 0), (0.5, 0)), 7, 18, 9.8),
        (((10, 0), (0, 0)), 5, 18, 9.8),
        (((0, 30), (0, 32.9)), 5, 18, 9.8),
        (((0, 30), (0, 33.2)), 5, 18, 9.8),
    ],
    mistakes=[
        (
            lambda road, pace, s, g: hit_time(Route(on_ground(road), pace), s, g, 0),
            "That is the first shot, the flat one. Either it takes the first crossing, "
            "or its times end before the last.",
        ),
        (
            lambda road, pace, s, g: hit_time(Route(on_ground(road), pace), s, g, 1),
            "That is the second shot, but this creep can be hit more than twice.",
        ),
        (
            lambda road, pace, s, g: last_hit(road, pace, s, g, by=s / g),
            ENDS_HALFWAY,
        ),
        (last_sample, ENDS_HALFWAY),
        (
            lambda road, pace, s, g: last_hit(road, pace, s, 2 * g),
            "That is for twice the gravity. The upward speed that a time needs is "
            "g·T/2, not g·T.",
        ),
        (
            lambda road, pace, s, g: hit_time(Motion(on_ground(road[0])), s, g, -1),
            "That is for a creep that stands still.",
        ),
        (
            lambda road, pace, s, g: hit_time(Route(on_ground(road), 1), s, g, -1),
            "That creep walks at 1 m/s. The distance along the road is pace × time.",
        ),
    ],
    praise="No corner can save them now.",
)


def soonest(left: Vector, allowed: Vector) -> int | None:
    return int(np.where(allowed, left, np.inf).argmin()) if allowed.any() else None


most_urgent = Function(
    right=lambda walked, paces, length, flight: soonest(
        left := (length - walked) / paces, left > flight
    ),
    returns=numbers("an index, or None", or_none=True),
    # No two creeps tie, since the task does not say which of them to take.
    cases=[
        ((95, 70, 60), (5, 3, 8), 100, 3),
        ((10, 40, 30), (4, 4, 4), 60, 2),
        ((50, 20), (2, 9), 60, 1),
        ((58, 55), (2, 9), 60, 4),
        ((44, 20, 5, 30), (2, 3, 9, 1), 50, 3),
        ((12, 0, 18.5), (4, 2, 0.5), 20, 1.5),
        ((0, 31, 36), (9, 5, 1), 40, 1),
        ((150, 96, 20), (2, 4, 30), 200, 7),
        ((5,), (1,), 9, 4),
        ((100,), (0.5,), 900, 3),
    ],
    mistakes=[
        (
            lambda walked, paces, length, flight: np.argmin((length - walked) / paces),
            "That creep is the soonest of all, even when the shell would be too late.",
        ),
        (
            lambda walked, paces, length, flight: soonest(
                left := (length - walked) / paces, left >= flight
            ),
            "That creep gets to the end just as the shell lands, which is too soon.",
        ),
        (
            lambda walked, paces, length, flight: soonest(
                -walked, (length - walked) / paces > flight
            ),
            "That is the creep in front. A quicker one behind it can get there sooner.",
        ),
        (
            lambda walked, paces, length, flight: (
                left[left > flight].argmin()
                if ((left := (length - walked) / paces) > flight).any()
                else None
            ),
            "That index counts only the creeps that are left after the test. It must "
            "count them all.",
        ),
    ],
    praise="The mortar now worries about the right creep.",
)
