"""Hitting a point."""

from math import atan2, cos, hypot, pi, radians, sin, sqrt, tan

import numpy as np

from course_lib import Motion
from course_lib.arguments import Vector
from course_lib.judges import (
    GRAVITIES,
    Expression,
    NotYet,
    Number,
    Trial,
    numbers,
    require_hit,
    seeded,
    then,
    thrown,
    vector,
    velocity_of,
)
from course_lib.lesson.checking.shots import HIT_WITHIN

NO_HEADROOM = "The throw does not point above the target, so no speed can hit it."


def speed_squared(x: float, y: float, angle: float, gravity: float) -> float:
    return gravity * x**2 / (2 * cos(angle) ** 2 * (x * tan(angle) - y))


def speed_for(x: float, y: float, angle: float, gravity: float) -> float | None:
    return sqrt(speed_squared(x, y, angle, gravity)) if x * tan(angle) > y else None


def hoop(height: float) -> float:
    return sqrt(speed_squared(4.2, height, radians(52), 9.8))


free_throw_speed = Number(
    right=hoop(1.05),
    within=0.05,
    mistakes=[
        (
            hoop(3.05),
            "That throws from the floor. Use the height above the player's hands.",
        ),
        (
            hoop(2),
            "That is for a hoop 2 m above the hands. Subtract their height from the "
            "hoop's.",
        ),
        (hoop(0), "That is for a hoop level with the hands. It is higher."),
        (
            hoop(-1.05),
            "That is for a hoop below the hands. It is above them, so y is positive.",
        ),
        (hoop(1.05) ** 2, "That is the speed squared."),
    ],
    none="speed_for_angle gives None when there is no headroom. It takes the angle in "
    "radians, and the height above the hands.",
    praise="Straight through the net.",
)

catapult_speed = Trial(
    right=speed_for,
    returns=numbers("a speed, or None", or_none=True),
    trial=lambda speed, x, y, angle, g: require_hit(
        thrown(velocity_of(speed, angle), g), Motion((x, y))
    ),
    impossible=NO_HEADROOM,
    cases=[
        (30, 0, pi / 6, 9.8),
        (20, 10, 0.35, 9.8),
        (15, 0, 0, 9.8),
        (10, -8, -0.2, 9.8),
        (10, -1, -0.2, 9.8),
        (12, -5, 0, 3.7),
        (4, 3.8, 0.8, 9.8),
        (4, 4.3, 0.8, 9.8),
        (2, 6, 1.4, 1.6),
        *seeded(8, (2, 60), (-15, 20), (0.1, 1.3), GRAVITIES),
    ],
    mistakes=[
        (then(speed_for, np.square), "That is the speed squared."),
        (
            lambda *case: sqrt(abs(speed_squared(*case))),
            "It still hides the sign of the headroom, as abs does.",
        ),
        (
            lambda *case: speed_for(*case) or 0,
            "When there is no shot, return None rather than 0.",
        ),
        (
            lambda x, y, angle, g: speed_for(x, y, angle, g) if angle > 0 else None,
            "A throw that is level, or aimed down, can hit a target that is lower "
            "still.",
        ),
    ],
    praise="It throws when it can hit, and says so when it cannot.",
)


def throw(gap: Vector, distance: float, angle: float, gravity: float) -> Vector | None:
    speed = speed_for(distance, gap[1], angle, gravity)
    if speed is None:
        return None
    along = cos(angle) / distance
    return speed * np.array([along * gap[0], sin(angle), along * gap[2]])


def catapult(
    muzzle: Vector, target: Vector, angle: float, gravity: float
) -> Vector | None:
    gap = target - muzzle
    return throw(gap, hypot(gap[0], gap[2]), angle, gravity)


def with_short_forward_arrow(
    muzzle: Vector, target: Vector, angle: float, gravity: float
) -> Vector | None:
    right, gap = catapult(muzzle, target, angle, gravity), target - muzzle
    share = hypot(gap[0], gap[2]) / hypot(*gap)
    return None if right is None else right * (share, 1, share)


def with_sloping_forward_arrow(
    muzzle: Vector, target: Vector, angle: float, gravity: float
) -> Vector | None:
    right, (x, y, z) = catapult(muzzle, target, angle, gravity), target - muzzle
    if right is None:
        return None
    return right + (0, hypot(right[0], right[2]) * y / hypot(x, z), 0)


def fire_catapult(
    got: Vector, muzzle: Vector, target: Vector, angle: float, gravity: float
) -> None:
    require_hit(thrown(got, gravity, muzzle), Motion(target))
    if abs((actual := atan2(got[1], hypot(got[0], got[2]))) - angle) > 0.005:
        raise NotYet(f"It hits, but at an angle of {actual:.3f}, not {angle:.3f}.")


catapult_velocity = Trial(
    right=catapult,
    returns=numbers("a velocity (x, y, z), or None", 3, or_none=True),
    trial=fire_catapult,
    impossible=NO_HEADROOM,
    cases=[
        ((0, 0, 0), (0, 0, 20), pi / 4, 9.8),
        ((0, 0, 0), (24, 6, 18), 0.9, 9.8),
        ((5, 2, -3), (-10, 0, 12), 0.6, 9.8),
        ((0, 1, 0), (12, 11, -16), 0.35, 9.8),
        ((-4, 9, 7), (8, 1, -9), 1.1, 1.6),
        ((3, 20, 1), (-9, 2, 1), -0.3, 9.8),
        ((1, 2, 3), (1, 2, -9), 0, 9.8),
        ((1, 8, 3), (1, 2, -9), 0, 3.7),
        ((0, 0, 0), (-3, 5, 4), 0.8, 24),
        ((0, 0, 0), (-3, 5.3, 4), 0.8, 24),
        *seeded(6, vector(3, 9), vector(3, 30), (0.3, 1.3), GRAVITIES),
    ],
    mistakes=[
        (
            then(catapult, lambda v: v[[0, 2, 1]]),
            "y is up: the upward part goes in the middle.",
        ),
        (then(catapult, lambda v: v[::-1]), "The x and z parts are swapped."),
        (
            lambda a, b, angle, g: catapult(0 * a, b, angle, g),
            "It would hit from the origin. Subtract the muzzle's position.",
        ),
        (
            lambda a, b, angle, g: throw(b - a, hypot(*(b - a)), angle, g),
            "Your ground distance includes the height. Use only x and z.",
        ),
        (
            with_short_forward_arrow,
            "Its forward arrow is shorter than 1. Divide x and z by the ground "
            "distance, not by the length of the whole gap.",
        ),
        (
            with_sloping_forward_arrow,
            "Its forward arrow still has the gap's height in it. Set that y to 0.",
        ),
        (
            lambda a, b, angle, g: catapult(b, a, angle, g),
            "The gap points backwards. It is the target minus the muzzle.",
        ),
        (
            then(
                catapult,
                lambda v: np.insert(v[::2] * hypot(*v) / hypot(*v[::2]), 1, v[1]),
            ),
            "That has the whole speed along the ground. Only speed · cos(angle) goes "
            "that way.",
        ),
    ],
    praise="Flatten, solve, turn it back: that works for any target that stands "
    "still, in still air.",
)


def on_time(muzzle: Vector, target: Vector, time: float, gravity: float) -> Vector:
    return (target - muzzle) / time + (0, gravity * time / 2, 0)


def fire_on_time(
    got: Vector, muzzle: Vector, target: Vector, time: float, gravity: float
) -> None:
    shot = thrown(got, gravity, muzzle)
    if hypot(*(shot.position_at(time) - target)) > HIT_WITHIN:
        actual = require_hit(shot, Motion(target))
        raise NotYet(f"It hits after {actual:.4g} s, not {time:g} s.")


timed_velocity = Trial(
    right=on_time,
    returns=numbers("a velocity (x, y, z)", 3),
    trial=fire_on_time,
    cases=[
        ((0, 0, 0), (21, 0, 9), 3, 9.8),
        ((0, 0, 0), (20, 0, 10), 2, 9.8),
        ((3, 1, -2), (-9, 5, 14), 1.5, 9.8),
        ((1, 0, 1), (1, 12, 1), 3, 1.6),
        ((2, 30, -1), (2, 0, -1), 0.5, 24),
        *seeded(6, vector(3, 9), vector(3, 30), (0.4, 6), GRAVITIES),
    ],
    mistakes=[
        (
            lambda a, b, t, g: on_time(a, b, t, 0),
            "That is the straight line. Add something to pay for the drop.",
        ),
        (
            lambda a, b, t, g: on_time(a, b, t, -g),
            "That aims lower to allow for gravity. Aim higher.",
        ),
        (
            lambda a, b, t, g: on_time(a, b, t, 2 * g),
            "The extra upward velocity is g·T/2: the half is missing.",
        ),
        (
            lambda a, b, t, g: on_time(a, b, t, g * t),
            "g·T²/2 is a distance. Divide it by the time too.",
        ),
        (
            lambda a, b, t, g: (b - a) / t + g * t / 2,
            "Gravity changes only the y part.",
        ),
        (
            lambda a, b, t, g: (b - a) / t + (0, 0, g * t / 2),
            "y is up: the upward part goes in the middle.",
        ),
        (
            lambda a, b, t, g: on_time(0 * a, b, t, g),
            "It would hit from the origin. Subtract the muzzle's position.",
        ),
        (
            lambda a, b, t, g: on_time(b, a, t, g),
            "The gap points backwards. It is the target minus the muzzle.",
        ),
    ],
    praise="One line, and it never fails. Lesson 08 builds everything on it.",
)

upward_by_ground_speed = Expression(
    right=lambda x, y, u, g: y * u / x + g * x / (2 * u),
    symbols={"x": (2, 60), "y": (-20, 20), "s_g": (2, 30), "g": GRAVITIES},
    mistakes=[
        (
            lambda x, y, u, g: y * x / u + g * u / (2 * x),
            "The time is distance / speed, not speed / distance.",
        ),
        (
            lambda x, y, u, g: g * x / (2 * u),
            "That is for a target at the muzzle's height. Keep the y / T.",
        ),
        (
            lambda x, y, u, g: x / u,
            "That is the time. Put it into the formula for v_y.",
        ),
    ],
    praise="The farther the target, the higher the arc.",
)
