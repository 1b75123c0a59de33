"""Leading under gravity."""

from functools import partial
from math import hypot, pi, sqrt

from course_lib import Motion, aim_with_speed
from course_lib.arguments import Vector
from course_lib.judges import (
    GRAVITIES,
    Expression,
    Formula,
    Mistake,
    NotYet,
    Number,
    Scene,
    Trial,
    numbers,
    require_hit,
    require_speed,
    seeded,
    then,
    thrown,
    vector,
    velocity_of,
)
from course_lib.lesson.checking.shots import HIT_WITHIN, closest_approach


def mortar_time(distance: float, gravity: float) -> float:
    return sqrt(2 * distance / gravity)


def meeting_place(distance: float, truck_velocity: float, gravity: float) -> float:
    """The flight time T solves g·T²/2 = distance + velocity·T."""
    root = sqrt(truck_velocity**2 + 2 * gravity * distance)
    return distance + truck_velocity * (truck_velocity + root) / gravity


def fire_mortar(lands: float, distance: float, velocity: float, g: float) -> None:
    if lands <= 0:
        raise NotYet("The truck is in front of the mortar, not behind it.")
    truck = distance + velocity * mortar_time(lands, g)
    if abs(truck - lands) > HIT_WITHIN:
        scene = Scene()
        scene.path(thrown(velocity_of(sqrt(g * lands), pi / 4), g), label="your shell")
        scene.target((truck, 0), label="truck when the shell lands")
        raise NotYet(
            f"By the time the shell lands, the truck is at {truck:.2f} m.", scene
        )


def piled_up(distance: float, velocity: float, g: float, retimed: bool) -> float:
    aim_at = distance
    for _ in range(10):
        aim_at += velocity * mortar_time(aim_at if retimed else distance, g)
    return aim_at


PILES_UP = "The lead piles up. Add it to the truck's starting distance each time."
mortar_lead = Trial(
    right=meeting_place,
    returns=numbers("a distance"),
    trial=fire_mortar,
    places=2,
    cases=[
        (30, 5, 9.8),
        (40, -4, 9.8),
        (25, 0, 9.8),
        (50, 2, 1.6),
        *seeded(6, (20, 120), (-5, 6), (7, 25)),
    ],
    mistakes=[
        (
            lambda d, v, g: d + v * mortar_time(d, g),
            "That is the lead for the time to where the truck is now. Each guess "
            "should time the shot to the latest aim point.",
        ),
        (lambda d, v, g: d, "That is where the truck is now, with no lead."),
        (partial(piled_up, retimed=True), PILES_UP),
        (partial(piled_up, retimed=False), PILES_UP),
    ],
    praise="Each guess now learns from the one before.",
)

pass_speed = Number(
    right=hypot(10, 9.8),
    within=0.06,
    mistakes=[
        (10, "That is only the part along the ground. The ball must also go up."),
        (9.8, "That is only the upward part. The ball must also go along."),
        (hypot(6, 9.8), "That lands where the striker is now. Add their velocity."),
        (
            19.8,
            "That is the sum of the two parts. They are at right angles, so use "
            "Pythagoras.",
        ),
        (hypot(10, 19.6), "That has g·T for the upward part. It is g·T/2."),
    ],
    praise="The striker does not even have to slow down.",
)


def upward(a_share: float, g_share: float) -> Formula:
    return lambda d, w, a, g, T: d / T + w + (a_share * a + g_share * g) * T


upward_needed = Expression(
    right=upward(0.5, 0.5),
    symbols={
        "d_y": (-30, 30),
        "w_y": (-9, 9),
        "a_y": (-12, 12),
        "g": GRAVITIES,
        "T": (0.3, 6),
    },
    mistakes=[
        (upward(0, 0.5), "The target's acceleration is missing."),
        (upward(1, 0.5), "The target gains a·T²/2: the half is missing."),
        (
            upward(0.5, -0.5),
            "g is a positive number here, and the shell must aim higher to pay for it.",
        ),
        (
            upward(-0.5, 0.5),
            "a_y has the wrong sign: a target that accelerates upwards needs a higher "
            "aim.",
        ),
    ],
    praise="Only the difference counts: gravity minus the target's acceleration.",
)


def shots(
    position: Vector, velocity: Vector, acceleration: Vector, speed: float, down: Vector
) -> list[Vector]:
    target = Motion(position, velocity, acceleration)
    return [aim.velocity for aim in aim_with_speed(0, target, speed, gravity=down)]


def quickest(
    position: Vector,
    velocity: Vector,
    acceleration: Vector,
    speed: float,
    gravity_vector: Vector,
) -> Vector | None:
    found = shots(position, velocity, acceleration, speed, gravity_vector)
    return found[0] if found else None


def without_the_swerve(
    velocity: Vector | None, d: Vector, w: Vector, a: Vector, down: Vector
) -> Vector | None:
    if velocity is None:
        return None
    time, _ = closest_approach(Motion(0, velocity, down), Motion(d, w, a))
    return velocity - a * time / 2


def slips_in(aim: Formula) -> list[Mistake]:
    return [
        (
            lambda d, w, a, s, g: aim(d, w, 0 * a, s, g),
            "It would hit if the target did not accelerate.",
        ),
        (
            lambda d, w, a, s, g: without_the_swerve(aim(d, w, a, s, g), d, w, a, g),
            "The time is right, but the velocity leaves out the target's acceleration.",
        ),
        (
            lambda d, w, a, s, g: aim(d, w, -a, s, g),
            "The target's acceleration has the wrong sign. The launch velocity gains "
            "acceleration * time / 2, which is like subtracting it from gravity.",
        ),
        (
            lambda d, w, a, s, g: aim(d, 0 * w, 0 * a, s, g),
            "It would hit if the target stood still.",
        ),
        (
            lambda d, w, a, s, g: aim(d, w, a, s, 0 * g),
            "It would hit with no gravity: pay for the drop.",
        ),
        (
            lambda d, w, a, s, g: aim(d, w, a, s, -g),
            "It would hit if gravity pointed up. gravity_vector already points down.",
        ),
        (
            lambda d, w, a, s, g: aim(d, w, -a, s, -g),
            "Both accelerations have the wrong sign. Add the target's, and subtract "
            "gravity.",
        ),
        (
            then(aim, lambda v: v / hypot(*v)),
            "That is the direction. Multiply it by the speed.",
        ),
    ]


def fire_at(
    got: Vector, d: Vector, w: Vector, a: Vector, speed: float, down: Vector
) -> None:
    if len(got) != len(d):
        raise NotYet(f"This target needs a velocity with {len(d)} coordinates.")
    require_hit(Motion(0, got, down), Motion(d, w, a))
    require_speed(got, speed)


FLAT, SOLID = (0, -9.8), (0, -9.8, 0)
intercept = Trial(
    right=quickest,
    others=shots,
    returns=numbers("a velocity, or None", -1, or_none=True),
    trial=fire_at,
    impossible="No shot reaches this target.",
    cases=[
        ((30, 0), (0, 0), (0, 0), 20, FLAT),
        ((20, 12), (6, 0), (0, 0), 25, FLAT),
        ((25, 5), (-3, 2), (1, 1.5), 24, FLAT),
        ((60, 0), (5, 0), (0, 0), 20, FLAT),
        ((30, 40), (0, 0), FLAT, 25, FLAT),
        ((20, 5, -10), (1, 0, 5), (0, 0, 0), 25, SOLID),
        ((70, 5), (-15, 0), (0, 0), 20, FLAT),
        ((-40, -6), (2, -1), (0, 0), 12, (0, -1.6)),
        ((-9, 4), (3, 5), (-2, 1), 50, (0, -24)),
        ((40.7, 0), (0, 0), (0, 0), 20, FLAT),
        ((40.9, 0), (0, 0), (0, 0), 20, FLAT),
        ((0, 15), (0, 0), (0, 0), 20, FLAT),
        ((30, 0), (-20, 0), FLAT, 20, FLAT),
        ((30, 0), (25, 0), FLAT, 20, FLAT),
        ((0, 21, 0), (0, 0, 0), (0, 0, 0), 20, SOLID),
        *seeded(
            5,
            vector(3, 25),
            vector(3, 6),
            vector(3, 2),
            (26, 45),
            [(-2, 2), (-14, -3), (-2, 2)],
        ),
    ],
    mistakes=slips_in(quickest)
    + slips_in(lambda *case: next(reversed(shots(*case)), None)),
    praise="That is the heart of a turret: any target, in 2D or 3D.",
)

FALL = sqrt(2 * 40 / 9.8)
last_chance_speed = Number(
    right=50 / FALL,
    within=0.06,
    mistakes=[
        (30 / FALL, "That is only the part along the ground. You aim up at the prize."),
        (FALL, "That is the time of the fall, in seconds. Now find the speed."),
        (50 / sqrt(40 / 9.8), "That is for a fall of g·t². The prize falls g·t²/2."),
    ],
    praise="Any slower, and they would meet underground.",
)
