"""The parabola."""

from math import atan2, cos, degrees, pi, radians, sin, sqrt

from course_lib.arguments import Vector
from course_lib.judges import (
    GRAVITIES,
    Expression,
    Function,
    NotYet,
    Number,
    Scene,
    Trial,
    numbers,
    seeded,
    thrown,
    velocity_of,
)


def split(speed: float, degrees: float) -> Vector:
    return velocity_of(speed, radians(degrees))


def both_arrows(got: Vector, speed: float, degrees: float) -> NotYet:
    scene = Scene(None)
    scene.arrow((0, 0), split(speed, degrees), label="where the player aimed")
    scene.arrow((0, 0), got, label="your velocity")
    return NotYet("", scene, x="along (m/s)", y="up (m/s)", ground=None)


split_velocity = Function(
    right=split,
    returns=numbers("a pair (along, up)", 2),
    within=0.07,  # lets through 3.14 for π
    cases=[
        (10, 30),
        (20, -15),
        (8, 135),
        (5, 90),
        (12, 0),
        (6, 180),
        (0, 40),
        (7, -90),
        (9, 225),
        *seeded(8, (1, 40), (-175, 175)),
    ],
    mistakes=[
        (velocity_of, "sin and cos want radians: convert the degrees first."),
        (
            lambda s, d: velocity_of(s, degrees(d)),
            "That converts the wrong way. From degrees to radians, multiply by π/180.",
        ),
        (
            lambda s, d: split(s, d)[::-1],
            "The two parts are swapped: along is the cosine.",
        ),
        (lambda s, d: split(1, d), "That has length 1. Multiply it by the speed."),
        (
            lambda s, d: abs(split(s, d)),
            "Keep the signs: they say left or right, and up or down.",
        ),
    ],
    describe=both_arrows,
    praise="It works in every direction, with no special cases.",
)

apex_height = Expression(
    right=lambda s, angle, g: (s * sin(angle)) ** 2 / (2 * g),
    symbols={"s": (2, 40), "theta": (0.1, 1.5), "g": GRAVITIES},
    mistakes=[
        (
            lambda s, angle, g: s * sin(angle) / g,
            "That is the time of the apex. Put it into the height.",
        ),
        (
            lambda s, angle, g: 0,
            "That is the height at launch and at landing. Use the time of the apex.",
        ),
        (
            lambda s, angle, g: s**2 * sin(angle) * cos(angle) / g,
            "That is how far along the apex is, not how high.",
        ),
        (
            lambda s, angle, g: (s * sin(angle)) ** 2 / g,
            "That is twice too high: it is the height that the ball would have by "
            "then with no drop.",
        ),
    ],
    praise="Twice the upward velocity, four times the height.",
)

kick_height = Number(
    right=11.025,
    within=0.06,
    mistakes=[
        (44.1, "That is a fall of 3 seconds. The ball falls for only half of them."),
        (14.7, "That is its upward velocity in m/s, not a height."),
        (22.05, "That is g·t² for half of the flight. The drop is half of g·t²."),
        (22.05, "That is half of a 3-second fall. Halve the time, not the height."),
        (11.25, "That is the height if gravity is 10. Here it is 9.8."),
    ],
    praise="A stopwatch is enough to measure the height of any kick.",
)


def landing(height: float, upward: float, gravity: float) -> float:
    return (upward + sqrt(upward**2 + 2 * gravity * height)) / gravity


time_to_land = Function(
    right=landing,
    cases=[
        (1.5, 0.44, 9.8),
        (19.6, 0, 9.8),
        (10, -5, 9.8),
        (0, 7, 1.6),
        (0, -3, 9.8),
        (0, 0, 9.8),
        (0.2, -30, 24),
        *seeded(8, (0.5, 80), (-20, 25), GRAVITIES),
    ],
    mistakes=[
        (lambda h, v, g: -landing(h, -v, g), "That is the root in the past."),
        (
            lambda h, v, g: landing(h, -v, g),
            "That is the root in the past with its sign removed. You need the other "
            "root.",
        ),
        (
            lambda h, v, g: landing(h, abs(v), g),
            "A throw aimed down lands sooner: keep the sign of upward.",
        ),
        (
            lambda h, v, g: 2 * v / g,
            "That is the time for level ground: it ignores the height.",
        ),
    ],
    praise="The marker is now where the ball comes down.",
)


def best_angle(height: float, speed: float, gravity: float) -> float:
    return atan2(speed, sqrt(speed**2 + 2 * gravity * height))


def throw_at(angle: float, height: float, speed: float, gravity: float) -> None:
    if not 0 <= angle <= pi / 2:
        raise NotYet("A throw forwards has an angle between 0 and π/2 radians.")
    best = best_angle(height, speed, gravity)
    if abs(angle - best) > radians(0.51):
        scene = Scene()
        for one, label in (angle, "your angle"), (best, "the best angle"):
            throw = thrown(velocity_of(speed, one), gravity, (0, height))
            scene.path(throw, label=label)
        raise NotYet(f"That is over half a degree from the best, {best:.3f}.", scene)


farthest_angle = Trial(
    right=best_angle,
    returns=numbers("an angle in radians"),
    trial=throw_at,
    share=0.06,  # a sweep is coarse
    places=2,
    cases=[
        (50, 10, 9.8),
        (0, 15, 9.8),
        (20, 5, 1.6),
        (100, 4, 9.8),
        (300, 3, 24),
        *seeded(8, (1, 60), (5, 40), GRAVITIES),
    ],
    mistakes=[
        (
            lambda *case: degrees(best_angle(*case)),
            "That would be right in degrees: return radians.",
        ),
        (lambda h, s, g: pi / 4, "45° is best only from level ground."),
        (
            lambda h, s, g: s * sqrt(s**2 + 2 * g * h) / g,
            "That is the longest range. Return the angle that gives it.",
        ),
    ],
    praise="The higher the start, the flatter the best throw.",
)
