"""Terrain."""

from itertools import pairwise
from math import dist
from typing import Any

import numpy as np

from course_lib import Aim, aim_with_speed, bounce, first_hit
from course_lib.arguments import Vector
from course_lib.judges import (
    Expression,
    Formula,
    Function,
    NotYet,
    Scene,
    numbers,
    thrown,
)

HILLS = ((-6, 0), (6, 0), (12, 3), (17, 9), (21, 7), (26, 1), (32, 0), (47, 5))
FLAT = ((-50, 0), (50, 0))
SPIKE = ((-5, 0), (9, 0), (10, 25), (11, 0), (30, 0))
VALLEY = ((-30, 9), (-12, -4), (-2, -6), (9, -1), (30, 12))

slope_time = Expression(
    right=lambda v_x, v_y, m, g: 2 * (v_y - m * v_x) / g,
    symbols={"v_x": (2, 15), "v_y": (14, 30), "m": (-0.9, 0.9), "g": (1.5, 25)},
    mistakes=[
        (lambda v_x, v_y, m, g: 2 * v_y / g, "That is for level ground."),
        (
            lambda v_x, v_y, m, g: 2 * (v_y + m * v_x) / g,
            "That slope goes the other way: it is y = −m·x.",
        ),
        (
            lambda v_x, v_y, m, g: (v_y - m * v_x) / g,
            "That is half of it. The drop is g·t²/2.",
        ),
    ],
    praise="It is the flat formula, with the ground's own climb taken off.",
)


def landing(
    start: Vector, velocity: Vector, gravity: float, hills: Vector
) -> Vector | None:
    hit = first_hit(thrown(velocity, gravity, start), hills)
    return hit.point if hit else None


def every_contact(start: Vector, velocity: Vector, g: float, hills: Vector) -> Vector:
    """A row of time, x and y for each segment that is met, in the list's order."""
    hits = (first_hit(thrown(velocity, g, start), ends) for ends in pairwise(hills))
    return np.array([(hit.time, *hit.point) for hit in hits if hit])


def every_landing(start: Vector, velocity: Vector, g: float, hills: Vector) -> Vector:
    """The same, but only where the grenade goes into the ground from above."""
    rows, hop = [], thrown(velocity, g, start)
    for a, b in pairwise(hills):
        hit, out = first_hit(hop, (a, b)), np.array([a[1] - b[1], b[0] - a[0]])
        if hit and hit.normal @ out > 0:
            rows.append((hit.time, *hit.point))
    return np.array(rows)


def in_the_list(index: int, contacts: Formula) -> Formula:
    return lambda *case: hits[index, 1:] if len(hits := contacts(*case)) else None


def contact_with(least: Formula) -> Formula:
    """The crossing for which `least(start, x, y)` is least, whenever it happens."""

    def contact(start: Vector, *rest: Any) -> Vector | None:
        points = (row[1:] for row in every_contact(start, *rest))
        return min(points, key=lambda point: least(start, *point), default=None)

    return contact


def draw_landing(
    got: Vector | None, start: Vector, velocity: Vector, gravity: float, hills: Vector
) -> NotYet:
    scene, shot = Scene(None), thrown(velocity, gravity, start)
    hit = first_hit(shot, hills)
    scene.line(hills, color="ink")
    scene.path(shot, hit.time if hit else 2, label="the grenade")
    if got is not None and abs(got).max() < 200:
        scene.cross(got, label="your answer", color="orange")
    return NotYet("", scene, ground=None)


FIRST_IN_THE_LIST = "That is still the first segment in the list that is hit."
LAST_IN_THE_LIST = (
    "That is the last segment in the list that is hit, so now the first player's "
    "grenades go through hills. Compare the times."
)
landing_point = Function(
    right=landing,
    returns=numbers("a point (x, y), or None", 2, or_none=True),
    describe=draw_landing,
    cases=[
        ((0, 5), (3, 0), 10, FLAT),
        ((38, 5), (-19, 6), 9.8, HILLS),
        ((0, 2), (18, 9), 9.8, HILLS),
        ((0, 2), (10, 16), 9.8, HILLS),
        ((0, 2), (-15, 9), 9.8, HILLS),
        ((-3, 1), (-6, -2), 1.6, VALLEY),
        ((2, -2), (25, 6), 20, VALLEY),
        ((0, 1), (12, 16), 9.8, SPIKE),
        ((20, 1), (-12, 16), 3.7, SPIKE),
        ((0, 1), (4, 21), 9.8, SPIKE),
        ((14, 12), (0, 8), 9.8, HILLS),
        ((0, 0), (3, 5), 10, FLAT),
        ((0, 5), (3, 0), 10, ((-9, 0), (3, 0), (9, 0))),
    ],
    mistakes=[
        (in_the_list(0, every_landing), FIRST_IN_THE_LIST),
        (in_the_list(0, every_contact), FIRST_IN_THE_LIST),
        (in_the_list(-1, every_landing), LAST_IN_THE_LIST),
        (in_the_list(-1, every_contact), LAST_IN_THE_LIST),
        (
            contact_with(lambda start, x, y: -y),
            "That is the highest crossing, but a throw can meet a hill on its way up. "
            "Compare the times.",
        ),
        (
            contact_with(lambda start, x, y: dist(start, (x, y))),
            "That is the crossing nearest to the gun, but a lob can come down nearer "
            "than it has been. Compare the times.",
        ),
    ],
    praise="The hills are solid, whichever way you throw.",
)


def clear_aims(
    start: Vector, target: Vector, speed: float, gravity: float, hills: Vector
) -> list[Aim]:
    return [
        aim
        for aim in aim_with_speed(start, target, speed, gravity=gravity)
        if not (hit := first_hit(aim.motion, hills)) or hit.time > aim.time - 0.001
    ]


def velocity_of_first(aims: list[Aim]) -> Vector | None:
    return aims[0].velocity if aims else None


clear_shot = Function(
    right=lambda start, target, speed, gravity, hills: velocity_of_first(
        clear_aims(start, target, speed, gravity, hills)
    ),
    returns=numbers("a velocity (x, y), or None", 2, or_none=True),
    places=2,
    cases=[
        ((0, 2), (31, 1), 20, 9.8, HILLS),
        ((0, 2), (10, 4), 20, 9.8, HILLS),
        ((0, 2), (45, 6), 20, 9.8, HILLS),
        ((0, 1), (20, 1), 16, 9.8, SPIKE),
        ((40, 5), (3, 1), 9, 1.6, HILLS),
        ((0, 2), (-5, 9), 30, 9.8, HILLS),
        ((-8, -3), (20, 8), 35, 20, VALLEY),
        ((0, 1), (9, 3), 20, 9.8, SPIKE),
        ((20, 1), (9, 3), 30, 9.8, SPIKE),
        ((20, 1), (0, 1), 30, 9.8, SPIKE),
        ((0, 1), (0, 9), 20, 9.8, SPIKE),
        ((0, 1), (-35, 3), 22, 9.8, FLAT),
    ],
    mistakes=[
        (
            lambda a, b, s, g, hills: velocity_of_first(
                aim_with_speed(a, b, s, gravity=g)
            ),
            "That is the flat shot, whether a hill is in its way or not.",
        ),
        (
            lambda *case: velocity_of_first(clear_aims(*case)[::-1]),
            "That is the slowest clear shot. Take the quickest.",
        ),
        (
            lambda *case: velocity_of_first(
                [a for a in clear_aims(*case) if not first_hit(a.motion, case[-1])]
            ),
            "It gives up on every shot that ever meets the ground. After the target, "
            "that does no harm.",
        ),
        (
            lambda *case: velocity_of_first(
                [a for a in clear_aims(*case) if first_hit(a.motion, case[-1])]
            ),
            "It passes over a shot that never meets the ground. That one is clear too.",
        ),
        (
            lambda a, b, s, g, hills: velocity_of_first(
                [
                    aim
                    for aim in clear_aims(a, b, s, g, hills)
                    if aim.time == aim_with_speed(a, b, s, gravity=g)[0].time
                ]
            ),
            "It gives up when the flat shot is blocked. Try the lob too.",
        ),
    ],
    praise="It fires flat when it can, lobs when it must, and never digs a hole.",
)


def rough(
    velocity: Vector, normal: Vector, restitution: float, friction: float
) -> Vector:
    return bounce(velocity, normal, restitution, friction=friction)


rough_bounce = Function(
    right=rough,
    returns=numbers("a velocity (x, y)", 2),
    cases=[
        ((4, -6), (0, 1), 0.5, 0.25),
        ((10, -2), (-0.6, 0.8), 0.7, 0.1),
        ((-7, 3), (1, 0), 0.9, 0.4),
        ((-3, 8), (0.28, -0.96), 0.2, 0.7),
        ((-9, -5), (0.8, 0.6), 1, 0),
        ((2, 9), (-0.8, -0.6), 0, 1),
        ((0, -6), (0, 1), 0.5, 0.25),
    ],
    mistakes=[
        (
            lambda v, n, e, f: rough(v, n, e, 1 - f),
            "That keeps the friction's share of the sliding. It should lose it.",
        ),
        (
            lambda v, n, e, f: rough(v, n, e, f) + 2 * e * (v @ n) * n,
            "It is still moving into the ground. Turn that part round.",
        ),
        (
            lambda v, n, e, f: rough(v, n, e, 0) * (1 - f),
            "That takes friction off the whole velocity. It acts only on the sliding.",
        ),
        (
            lambda v, n, e, f: v * (1 - f, -e),
            "That works only on level ground. Split the velocity along the normal.",
        ),
    ],
    praise="Two numbers now make it a rubber ball, a grenade or a bag of sand.",
)


def hopping(
    *,
    shortens: bool = True,
    moves_on: bool = True,
    at_the_hit: bool = True,
    rests: bool = True,
    friction: float = 0.2,
) -> Formula:
    """The loop that the lesson describes, or that loop with one step left out."""

    def loop(
        start: Vector, velocity: Vector, gravity: float, hills: Vector, fuse: float
    ) -> Vector:
        for _ in range(10):
            hop = thrown(velocity, gravity, start)
            if not (hit := first_hit(hop, hills)) or hit.time > fuse:
                return hop.position_at(fuse)
            arriving = hop.velocity_at(hit.time * at_the_hit)
            velocity = rough(arriving, hit.normal, 0.5, friction)
            start, fuse = hit.point if moves_on else start, fuse - hit.time * shortens
        return start if rests else thrown(velocity, gravity, start).position_at(fuse)

    return loop


fuse_point = Function(
    right=hopping(),
    returns=numbers("a point (x, y)", 2),
    within=0.02,
    cases=[
        ((0, 5), (5, 0), 10, FLAT, 1.5),
        ((0, 2), (9, 14), 9.8, HILLS, 1),
        ((0, 2), (9, 14), 9.8, HILLS, 4),
        ((0, 5), (5, 0), 10, FLAT, 8),
        ((0, 9), (3, -2), 9.8, FLAT, 0.4),
        ((-2, 5), (-4, 1), 10, FLAT, 9),
        ((0, 2), (-15, 9), 9.8, HILLS, 3),
        ((5, 4), (-7, -1), 3.7, VALLEY, 4.5),
        ((0, 5), (5, 0), 10, FLAT, 1),
        ((3, 5), (0, 0), 24, FLAT, 0.9),
        ((4, 3), (12, 4), 9.8, SPIKE, 1.5),
    ],
    mistakes=[
        (
            lambda p, v, g, hills, fuse: thrown(v, g, p).position_at(fuse),
            "That grenade falls through the ground.",
        ),
        (hopping(friction=0), "That grenade has no friction."),
        (hopping(shortens=False), "Its fuse is as long as ever after each hop."),
        (
            hopping(moves_on=False),
            "Each hop begins at the first start, not at the hit.",
        ),
        (
            hopping(at_the_hit=False),
            "It bounces the velocity with which the hop began. Use the one at the hit.",
        ),
        (hopping(rests=False), "After the last bounce it falls through the ground."),
    ],
    praise="Now a thrower can look before it throws.",
)
