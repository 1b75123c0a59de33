"""Fair misses."""

from math import cos, pi, radians, sqrt

from course_lib import aim_with_angle, aim_with_descent
from course_lib.arguments import Vector
from course_lib.judges import (
    Expression,
    Function,
    Number,
    numbers,
    seeded,
    vector,
    velocity_of,
)

PER_RADIAN = 2 * 20**2 * cos(radians(40)) / 9.8
wobble_allowed = Number(
    right=0.5 / radians(PER_RADIAN),
    within=0.006,
    mistakes=[
        (0.5 / PER_RADIAN, "That is in radians. The task asks for degrees."),
        (0.01, "That is the answer in radians, rounded. The task asks for degrees."),
        (radians(PER_RADIAN), "That is the metres for one degree."),
        (radians(PER_RADIAN) / 0.5, "That division is upside down."),
        (
            0.5 * radians(PER_RADIAN),
            "That is the miss for half a degree. Divide the other way.",
        ),
        (
            0.5 / radians(2 * 20**2 * cos(40) / 9.8),
            "That takes 20 for radians. Convert it with math.radians.",
        ),
    ],
    praise="Less than half a degree. At 45° it could be several.",
)


def at(distance: float, turns: float) -> Vector:
    return velocity_of(distance, 2 * pi * turns)


disc_point = Function(
    right=lambda u, v, radius: at(radius * sqrt(u), v),
    returns=numbers("a point (x, z)", 2),
    cases=[
        (0.25, 0, 4),
        (0.81, 0.4, 2),
        (0, 0.3, 5),
        (1, 0.75, 3),
        *seeded(8, (0, 1), (0, 1), (0.5, 9)),
    ],
    mistakes=[
        (
            lambda u, v, radius: at(radius * u**2, v),
            "Squaring u crowds the middle even more. It needs the opposite.",
        ),
        (
            lambda u, v, radius: at(sqrt(radius * u), v),
            "The radius is under the root too, so the disc has the wrong size.",
        ),
        (
            lambda u, v, radius: at(radius * sqrt(1 - u), v),
            "That is an even spread, but here the distance must grow with u.",
        ),
    ],
    praise="One square root, and every part of the disc gets its share.",
)

scatter_radius = Expression(
    right=lambda r, p: r / sqrt(p),
    symbols={"r": (0.3, 5), "p": (0.05, 0.95)},
    mistakes=[
        (lambda r, p: r / p, "The chance is a share of the area, so it needs a root."),
        (
            lambda r, p: r * sqrt(p),
            "That disc is smaller than the blast, so every shell hits.",
        ),
        (lambda r, p: r**2 / p, "That is the radius squared."),
    ],
    praise="To be hit a quarter as often, scatter twice as wide.",
)

fair_aim = Function(
    right=lambda player, blast, chance, u, v: player + at(blast * sqrt(u / chance), v),
    returns=numbers("a point (x, z)", 2),
    cases=[
        ((20, 5), 1.5, 0.25, 1, 0),
        ((20, 5), 2, 0.3, 0.5, 0.6),
        ((-4, 9), 1, 1, 0.2, 0.3),
        ((-4, 9), 2, 0.01, 0, 0.5),
        ((3, -7), 2, 0.01, 1, 0.5),
        *seeded(8, vector(2, 30), (0.5, 4), (0.05, 1), (0, 1), (0, 1)),
    ],
    mistakes=[
        (
            lambda player, blast, chance, u, v: at(blast * sqrt(u / chance), v),
            "That disc is round the origin. Add the player's position.",
        ),
        (
            lambda player, r, chance, u, v: player + at(r * u / sqrt(chance), v),
            "The disc has the right size, but its middle is crowded, so it hits too "
            "often. Is disc_point mended?",
        ),
        (
            lambda player, r, p, u, v: player + at((r + 0.5) * sqrt(u / p), v),
            "That adds 0.5 m for the body, but blast is already the whole reach.",
        ),
        (
            lambda player, r, chance, u, v: player + at(r * sqrt(u) / chance, v),
            "That disc is too wide. The chance needs a square root.",
        ),
        (
            lambda player, r, chance, u, v: player + at(r * sqrt(u * chance), v),
            "That disc is smaller than the blast, so every shell hits.",
        ),
    ],
    praise="Easy, normal and hard are now three numbers.",
)


def entering(gap: Vector, descent: float, gravity: float) -> Vector:
    return aim_with_descent((0, 0), gap, descent, gravity=gravity)[0].velocity


hoop_velocity = Function(
    right=entering,
    returns=numbers("a velocity (x, y)", 2),
    places=2,
    cases=[
        ((4.6, 1.05), pi / 4, 9.8),
        ((7, 1), 1, 9.8),
        ((6, -2), 0.9, 1.6),
        ((8, 0), 0.6, 24),
        ((1, 2), 1.5, 9.8),
        ((5, 3), 0.05, 9.8),
        *seeded(6, [(3, 20), (-1, 5)], (0.5, 1.3), (2, 25)),
    ],
    mistakes=[
        (
            lambda gap, angle, g: aim_with_angle(0, gap, angle, gravity=g)[0].velocity,
            "That throw leaves the hand at this angle. It should arrive at it.",
        ),
        (
            lambda gap, angle, g: (
                (v := entering(gap, angle, g)) - (0, g * gap[0] / v[0])
            ),
            "That is the velocity at the hoop. Return the one at the hand.",
        ),
    ],
    praise="Nothing but net.",
)
