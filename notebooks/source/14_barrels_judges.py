"""Barrels."""

from math import asin, atan, atan2, degrees, hypot, pi, radians, sin, tan

from course_lib import Aim, Motion, aim_with_speed
from course_lib.arguments import Vector
from course_lib.judges import (
    Expression,
    Formula,
    Function,
    NotYet,
    Trial,
    numbers,
    require_hit,
    require_speed,
    seeded,
    then,
    thrown,
    turn_between,
    vector,
    velocity_of,
)

muzzle_position = Function(
    right=lambda pivot, angle, barrel: pivot + velocity_of(barrel, angle),
    returns=numbers("a position (x, y)", 2),
    cases=[
        ((5, 1), 0.5, 3),
        ((-2, 4), 2.5, 1.5),
        ((3, 2), -2, 0),
        ((0, 0), -pi / 2, 2),
        *seeded(6, vector(2, 20), (-3.1, 3.1), (0.3, 6)),
    ],
    mistakes=[
        (
            lambda pivot, angle, barrel: velocity_of(barrel, angle),
            "That is for a pivot at the origin. Add the pivot.",
        ),
        (
            lambda pivot, angle, barrel: pivot + velocity_of(barrel, angle)[::-1],
            "The sine and the cosine are swapped: x has the cosine.",
        ),
        (
            lambda pivot, angle, barrel: pivot + velocity_of(barrel, radians(angle)),
            "The angle is in radians already.",
        ),
    ],
    praise="That is where the shell, the flash and the smoke all start.",
)

barrel_chase_time = Expression(
    right=lambda D, L, s, w: (D - L) / (s - w),
    symbols={"D": (0.5, 16), "L": (0.5, 9), "s": (15, 60), "w": (0.5, 14)},
    mistakes=[
        (lambda D, L, s, w: D / (s - w), "That leaves out the head start."),
        (
            lambda D, L, s, w: (D + L) / (s - w),
            "That gives the head start to the target. It is the bullet's.",
        ),
        (
            lambda D, L, s, w: (D - L) / (s + w),
            "That is for a target that comes towards you.",
        ),
        (
            lambda D, L, s, w: abs(D - L) / (s - w),
            "Keep the sign. When D < L, the bullet starts beyond the target, and never "
            "meets it.",
        ),
    ],
    praise="When D < L the time is negative: the bullet appears beyond the target.",
)


def shots(target: Vector, speed: float, barrel: float, gravity: float) -> list[Aim]:
    return aim_with_speed((0, 0), target, speed, gravity=gravity, barrel=barrel)


def first_angle(
    target: Vector, speed: float, barrel: float, gravity: float
) -> float | None:
    return next((aim.rotation for aim in shots(target, speed, barrel, gravity)), None)


barrel_angle = Function(
    right=first_angle,
    returns=numbers("an angle in radians, or None", or_none=True),
    difference=turn_between,
    places=3,
    cases=[
        ((25, 0), 20, 3, 9.8),
        ((4, 2), 20, 3, 9.8),
        ((43, 0), 20, 3, 9.8),
        ((46, 0), 20, 3, 9.8),
        ((2, 0), 20, 3, 9.8),
        ((-15, 4), 18, 2, 9.8),
        ((12, -9), 15, 1, 1.6),
        ((-44.7, 0), 20, 3, 9.8),
        ((-45.2, 0), 20, 3, 9.8),
        ((-20, -12), 22, 2, 24),
        ((3.1, 0), 20, 3, 9.8),
        ((25, 5), 20, 0, 9.8),
        *seeded(6, [(-30, 30), (-10, 10)], (15, 35), (0.5, 5), (2, 20)),
    ],
    mistakes=[
        (then(first_angle, degrees), "That would be right in degrees: return radians."),
        (
            lambda target, s, barrel, g: first_angle(target, s, 0, g),
            "That is the angle for a gun with no barrel.",
        ),
        (
            lambda *case: aims[-1].rotation if (aims := shots(*case)) else None,
            "That is the lob. Take the earliest shot.",
        ),
        (
            lambda target, *gun: atan2(*target[::-1]) if shots(target, *gun) else None,
            "That points straight at the target. Raise the aim by the drop.",
        ),
        (
            then(first_angle, lambda angle: asin(sin(angle))),
            "That is the elevation, which is the same to the left as to the right. "
            "The task asks for the direction from +x.",
        ),
        (
            then(first_angle, lambda angle: atan(tan(angle))),
            "It turns its back on a target to the left, as atan does. Use atan2.",
        ),
    ],
    praise="One answer, at once, however close the target comes.",
)


def delayed_aim(
    position: Vector,
    velocity: Vector,
    speed: float,
    barrel: float,
    delay: float,
    gravity: float,
) -> Aim | None:
    target = Motion(position, velocity)
    aims = aim_with_speed(0, target, speed, gravity=gravity, barrel=barrel, delay=delay)
    return aims[0] if aims else None


def delayed(
    position: Vector,
    velocity: Vector,
    speed: float,
    barrel: float,
    delay: float,
    gravity: float,
) -> Vector | None:
    aim = delayed_aim(position, velocity, speed, barrel, delay, gravity)
    return aim.velocity if aim else None


def fire_from_muzzle(got: Vector, *case: float) -> None:
    position, velocity, speed, barrel, delay, gravity = case
    muzzle = got * barrel / (hypot(*got) or 1)
    target = Motion(position + velocity * delay, velocity)
    time = require_hit(thrown(got, gravity, muzzle), target)
    require_speed(got, speed)
    first = delayed_aim(target.position, target.velocity, speed, barrel, 0, gravity)
    if first and time > first.time + 0.05:
        raise NotYet("It hits, but there is an earlier shot. Take the earliest.")


def aim_line(aim: Aim) -> Vector:
    return aim.motion.position + aim.velocity * aim.time


def with_line(extra: Formula) -> Formula:
    """The right time, but an aim line with this much too much in it."""

    def shot(
        p: Vector, v: Vector, speed: float, barrel: float, delay: float, g: float
    ) -> Vector | None:
        if not (aim := delayed_aim(p, v, speed, barrel, delay, g)):
            return None
        line = aim_line(aim) + extra(v, delay, g, aim.time)
        return line * speed / hypot(*line)

    return shot


delayed_shot = Trial(
    right=delayed,
    returns=numbers("a velocity (x, y), or None", 2, or_none=True),
    trial=fire_from_muzzle,
    impossible="By the time that the gun fires, this target cannot be reached.",
    places=2,
    cases=[
        ((30, 0), (5, 0), 25, 0, 0.4, 9.8),
        ((25, 0), (0, 0), 20, 3, 0, 9.8),
        ((20, 8), (-4, 1), 20, 3, 0.8, 9.8),
        ((28, 0), (6, 0), 20, 2, 1.5, 9.8),
        ((-18, -5), (3, -2), 15, 4, 2, 1.6),
        ((70, 0), (-9, 0), 20, 2, 2, 9.8),
        ((8, 3), (-9, 0), 20, 2, 2, 9.8),
        ((12, 0), (-5, 0), 20, 3, 2, 9.8),
        ((2, 1), (6, 0), 20, 3, 1, 9.8),
        *seeded(6, vector(2, 20), vector(2, 5), (20, 40), (0.5, 4), (0.1, 2), (2, 15)),
    ],
    mistakes=[
        (
            lambda p, v, s, barrel, delay, g: delayed(p, v, s, barrel, 0, g),
            "That would hit if the gun fired at once. The target moves during the "
            "delay.",
        ),
        (
            lambda p, v, s, barrel, delay, g: delayed(p, v, s, 0, delay, g),
            "That would hit from a gun with no barrel.",
        ),
        (
            with_line(lambda v, delay, g, t: (0, g * ((t + delay) ** 2 - t**2) / 2)),
            "That pays for a drop during the delay. The shell falls only in flight.",
        ),
        (
            with_line(lambda v, delay, g, t: -v * delay),
            "The time is right, but the aim line leaves out how far the target moves "
            "during the delay.",
        ),
        (
            with_line(lambda v, delay, g, t: v * delay),
            "The time is right, but the aim line counts the delay twice.",
        ),
        (
            then(delayed_aim, lambda aim: aim_line(aim) / aim.time),
            "The direction is right. But the barrel crosses part of the aim line, so "
            "the whole line divided by the time is too fast.",
        ),
        (
            then(delayed_aim, aim_line),
            "That is the aim line. Keep its direction, and make its length the speed.",
        ),
        (
            then(delayed_aim, lambda aim: aim.velocity / aim.speed),
            "That is the direction. Multiply it by the speed.",
        ),
        (
            then(delayed_aim, lambda aim: aim.point * aim.speed / hypot(*aim.point)),
            "That points at the meeting place. Raise the aim by the drop.",
        ),
    ],
    praise="The artist may now have any barrel, and the animator any wind-up.",
)


def allowed(
    target: Vector,
    speed: float,
    barrel: float,
    gravity: float,
    lowest: float,
    highest: float,
) -> float | None:
    angles = (aim.rotation for aim in shots(target, speed, barrel, gravity))
    return next((angle for angle in angles if lowest <= angle <= highest), None)


def clamped(target: Vector, s: float, barrel: float, *rest: float) -> float | None:
    gravity, lowest, highest = rest
    angle = first_angle(target, s, barrel, gravity)
    return None if angle is None else min(max(angle, lowest), highest)


def straight_at(target: Vector, s: float, barrel: float, *rest: float) -> float | None:
    gravity, lowest, highest = rest
    angle = atan2(target[1], target[0])
    in_reach = shots(target, s, barrel, gravity)
    return angle if in_reach and lowest <= angle <= highest else None


allowed_angle = Function(
    right=allowed,
    returns=numbers("an angle in radians, or None", or_none=True),
    places=3,
    cases=[
        ((25, 0), 20, 3, 9.8, 0.8, 1.4),
        ((25, 0), 20, 3, 9.8, -0.1, 0.35),
        ((25, 0), 20, 3, 9.8, 0, 1.5),
        ((8, 0), 20, 3, 9.8, 0.8, 1.4),
        ((46, 0), 20, 3, 9.8, 0, 1.5),
        ((10, 9), 20, 2, 9.8, -0.1, 0.35),
        ((12, -5), 25, 2, 9.8, -0.1, 0.35),
        ((12, -5), 25, 2, 1.6, -0.6, 0.2),
        ((10, -9), 25, 1, 1.6, -0.9, -0.3),
        ((20, -3), 25, 1, 1.6, -0.9, -0.3),
        ((25, 0), 20, 3, 9.8, 0.24, 0.26),
        ((25, 0), 20, 3, 9.8, 0.26, 1.26),
        ((25, 0), 20, 3, 9.8, 0.26, 1.28),
        *seeded(
            8, [(4, 40), (-9, 9)], (15, 30), (0.5, 5), (3, 15), (-0.4, 0.7), (0.8, 1.56)
        ),
    ],
    mistakes=[
        (clamped, "That moves the angle to the limit, and so it misses."),
        (straight_at, "That points straight at the target. Raise the aim by the drop."),
        (
            lambda *case: (
                a if (a := allowed(*case)) == first_angle(*case[:4]) else None
            ),
            "It gives up when the first shot is not allowed. Try the lob too.",
        ),
        (
            lambda *case: first_angle(*case[:4]),
            "That is the earliest shot, whether the gun can make it or not.",
        ),
    ],
    praise="The same function now drives a tank and a mortar.",
)
