"""Leading a target."""

from math import atan, atan2, degrees, hypot

import numpy as np

from course_lib import Aim, Motion, aim_with_speed
from course_lib.arguments import Vector
from course_lib.judges import (
    Expression,
    Function,
    NotYet,
    Number,
    Trial,
    numbers,
    require_hit,
    require_speed,
    seeded,
    then,
    turn_between,
    vector,
)

distance_rate = Number(
    right=-2,
    within=0.01,
    mistakes=[
        (
            -100,
            "That is the dot product with the whole position. For a unit vector, "
            "divide by the distance, 50.",
        ),
        (2, "The ship is getting closer, so the sign is negative."),
        (hypot(10, 5), "That is the ship's whole speed. Most of it is sideways."),
        (-hypot(10, 5), "That is its whole speed, and most of that is sideways."),
        (
            hypot(20, 45) - 50,
            "That is the change over the next whole second. The rate right now is a "
            "dot product.",
        ),
    ],
    praise="It is fast, but it is mostly crossing.",
)


def angle_to(gun: Vector, ship: Vector) -> float:
    return atan2(ship[1] - gun[1], ship[0] - gun[0])


bearing = Function(
    right=angle_to,
    returns=numbers("an angle in radians"),
    difference=turn_between,
    places=2,
    cases=[
        ((1, 2), (11, 6)),
        ((1, 2), (-9, -8)),
        ((1, 2), (-2, 10)),
        ((-3, 4), (2, -3)),
        ((1, 2), (1, 8)),
        ((-5, -1), (-5, -7)),
        ((1, 1), (0, 1)),
        ((2, -6), (6, -6)),
        *seeded(6, vector(2, 20), vector(2, 40)),
    ],
    mistakes=[
        (then(angle_to, degrees), "That would be right in degrees: return radians."),
        (
            lambda gun, ship: angle_to(gun[::-1], ship[::-1]),
            "The arguments of atan2 are swapped: y comes first.",
        ),
        (
            lambda gun, ship: angle_to(ship, gun),
            "It always faces exactly the wrong way. The arrow is the ship minus the "
            "gun.",
        ),
        (
            lambda gun, ship: angle_to(0 * gun, ship),
            "Subtract the gun's position first.",
        ),
        (
            lambda gun, ship: atan(np.divide(*(ship - gun)[::-1])),
            "It still turns its back on ships to its left. y / x is the same on both "
            "sides.",
        ),
        (
            then(angle_to, abs),
            "A ship below the gun has a negative bearing: keep the sign.",
        ),
    ],
    praise="All four quarters and both axes, with no special cases.",
)

chase_distance = Expression(
    right=lambda D, w, s: s * D / (s - w),
    symbols={"D": (2, 90), "w": (0.5, 14), "s": (15, 60)},
    mistakes=[
        (
            lambda D, w, s: D / (s - w),
            "That is the time. How far does the bullet go in it?",
        ),
        (lambda D, w, s: s * D / (s + w), "That is for a ship coming towards you."),
        (lambda D, w, s: D + w * D / s, "That is only the first guess of the loop."),
        (
            lambda D, w, s: w * D / (s - w),
            "That is how far the ship moves. It began D away.",
        ),
    ],
    praise="As w gets close to s it grows without limit. No wonder the loop crawled.",
)


def hit(
    gun: Vector, ship: Vector, velocity: Vector, speed: float, which: int = 0
) -> Aim | None:
    aims = aim_with_speed(gun, Motion(ship, velocity), speed, gravity=0)
    return aims[which] if aims else None


def lead(
    gun: Vector, ship: Vector, ship_velocity: Vector, speed: float
) -> Vector | None:
    aim = hit(gun, ship, ship_velocity, speed)
    return aim.velocity if aim else None


def fire_bullet(
    got: Vector, gun: Vector, ship: Vector, velocity: Vector, speed: float
) -> None:
    time = require_hit(Motion(gun, got), Motion(ship, velocity))
    require_speed(got, speed)
    first = hit(gun, ship, velocity, speed)
    if first and time > first.time + 0.05:
        raise NotYet(
            f"It hits after {time:.2f} s, but another shot hits after "
            f"{first.time:.2f} s. Take the earliest."
        )


bullet_velocity = Trial(
    right=lead,
    returns=numbers("a velocity (x, y), or None", 2, or_none=True),
    trial=fire_bullet,
    impossible="This ship is too fast to hit.",
    cases=[
        ((0, 0), (40, 0), (0, 12), 20),
        ((5, -8), (30, 10), (-3, 9), 20),
        ((0, 0), (100, 0), (0, 30), 20),
        ((10, 0), (110, 10), (-30, 0), 20),
        ((0, 5), (20, 5), (-10, 0), 10),
        ((0, 0), (30, 0), (10, 0), 10),
        ((-4, 3), (-20, -9), (-12, -9), 8),
        ((-6, -2), (-30, 28), (9, -14), 12),
        ((1, 1), (3, 2), (4, -9), 60),
        ((2, 3), (-10, 8), (0, 0), 13),
        ((0, 0), (30, 0), (0, 10), 10),
        ((0, 0), (0, 50), (0, -30), 20),
        ((0, 0), (40, 30), (-25, 0), 15.1),
        ((0, 0), (40, 30), (-25, 0), 14.9),
        *seeded(6, vector(2, 30), vector(2, 50), vector(2, 9), (14, 60)),
    ],
    mistakes=[
        (then(hit, lambda aim: aim.point), "That is the aim point, not a velocity."),
        (
            then(hit, lambda aim: aim.velocity * aim.time),
            "That is the arrow to the aim point. Divide it by the time.",
        ),
        (
            then(hit, lambda aim: aim.velocity / aim.speed),
            "That is the direction. Multiply it by the speed.",
        ),
        (
            then(hit, lambda aim: aim.point / aim.time),
            "The time is right, but the bullet starts at the gun. Subtract the gun's "
            "position from the aim point.",
        ),
        (
            then(hit, lambda aim: aim.point * aim.speed / hypot(*aim.point)),
            "The aim point is right, but the direction to it must start at the gun.",
        ),
        (
            lambda gun, ship, v, s: lead(0 * gun, ship, v, s),
            "It would hit from the origin. Subtract the gun's position.",
        ),
        (
            lambda gun, ship, v, s: lead(gun, ship, 0 * v, s),
            "It aims at where the ship is now.",
        ),
        (
            lambda gun, ship, v, s: (
                None if (w := lead(gun, ship, v, s)) is None else w - v
            ),
            "The time is right, but it aims at where the ship is now.",
        ),
        (
            lambda gun, ship, v, s: lead(gun, ship, v, s) if hypot(*v) < s else None,
            "It gives up on every ship that is as fast as the bullet. One that comes "
            "towards the gun can still be hit.",
        ),
    ],
    praise="Keeping moving will no longer save the player.",
)

dead_reckon = Function(
    right=lambda position, velocity, sent_at, now, longest: (
        position + velocity * min(now - sent_at, longest)
    ),
    returns=numbers("a position (x, y)", 2),
    cases=[
        ((3, 1), (10, -4), 5, 5.2, 0.5),
        ((3, 1), (10, -4), 5, 8, 0.5),
        ((0, 7), (2, 2), 9, 9, 0.25),
        ((0, 7), (-6, 2), 1, 1.8, 1),
        ((-8, -2), (7, 9), 0, 1.1, 1),
        ((4, -6), (-5, -8), 60, 62.5, 3),
        ((2, 2), (9, 1), 7, 7.4, 0),
        ((5, 1), (8, -3), 0.1, 0.4, 2),
        ((5, 1), (8, -3), 2, 2.5, 0.5),
        *seeded(6, vector(2, 40), vector(2, 20), (10, 12), (12, 13), (0.1, 3)),
    ],
    mistakes=[
        (
            lambda p, v, sent, now, most: p + v * (now - sent),
            "That guesses too far ahead. Limit the age.",
        ),
        (
            lambda p, v, sent, now, most: p + v * min(now, most),
            "Use the update's age, not the time on the clock.",
        ),
        (
            lambda p, v, sent, now, most: p + v * most,
            "That always guesses the longest time. Use the age when it is less.",
        ),
        (
            lambda p, v, sent, now, most: p + v * max(now - sent, most),
            "That takes the longer of the age and the limit. It needs the shorter.",
        ),
        (
            lambda p, v, sent, now, most: p + v * (sent - now),
            "That goes back in time: the age is now minus sent_at.",
        ),
        (
            lambda p, v, sent, now, most: p + v * (now - sent) * (now - sent <= most),
            "When the update is too old, the ship jumps back. Guess as far as you are "
            "allowed to.",
        ),
    ],
    praise="A ship that goes silent now stops, instead of flying off the map.",
)
