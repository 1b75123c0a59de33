"""Homing."""

from math import atan2, copysign, hypot, pi, remainder, tau

import numpy as np

from course_lib.arguments import Vector
from course_lib.judges import (
    Expression,
    Formula,
    Function,
    Mistake,
    Number,
    ask_yes_or_no,
    numbers,
    seeded,
    turn_between,
    vector,
    velocity_of,
)

shortest_turn = Number(
    right=30,
    within=0.01,
    mistakes=[
        (-330, "That gets there, but the long way round."),
        (pi / 6, "That is in radians. Give it in degrees."),
        (330, "That is the size of the long way round."),
        (-30, "From 170° the angle grows through 180°, so the turn is to the left."),
        (10, "That adds the two headings. A turn is their difference."),
    ],
    praise="Plain subtraction would have sent it almost a whole turn the other way.",
)

least_turn_rate = Expression(
    right=lambda s, x, y: 2 * s * y / (x**2 + y**2),
    symbols={"s": (5, 40), "x": (1, 30), "y": (1, 25)},
    mistakes=[
        (
            lambda s, x, y: (x**2 + y**2) / (2 * y),
            "That is the radius of the circle. Which turn rate flies it?",
        ),
        (
            lambda s, x, y: (x**2 + y**2) / (2 * s * y),
            "That is upside down. The radius is s / ω.",
        ),
        (lambda s, x, y: s * y / (x**2 + y**2), "That is half of what it needs."),
    ],
    praise="Straight ahead it needs none. Close beside you it needs the most.",
)


def cross(first: Vector, second: Vector) -> float:
    return first[0] * second[1] - first[1] * second[0]


def is_trapped(velocity: Vector, gap: Vector, turn_rate: float) -> bool:
    return bool(gap @ gap * turn_rate < 2 * abs(cross(velocity, gap)))


def near_the_edge(turns: float, side: int, share: float) -> tuple[object, ...]:
    """A target at this share of the radius from the centre of a turning circle."""
    heading, speed, rate = 2.3 * turns, 8 + 2 * turns, 0.5 + 0.3 * turns
    centre = velocity_of(speed / rate, heading + side * np.pi / 2)
    gap = centre + velocity_of(share * speed / rate, 1.7 * turns)
    rounded = (tuple(v.round(1).tolist()) for v in (velocity_of(speed, heading), gap))
    return *rounded, round(rate, 1)


will_orbit = Function(
    right=is_trapped,
    returns=ask_yes_or_no,
    cases=[
        ((20, 0), (0, 8), 2),
        ((20, 0), (0, 25), 2),
        ((0, 20), (8, 0), 2),
        ((20, 0), (5, 0), 2),
        ((20, 0), (0, -18), 2),
        ((0, 20), (0, 8), 2),
        ((20, 0), (-5, 0), 2),
        ((20, 0), (-5, -4), 2),
        *(
            near_the_edge(n, (1, -1)[n % 2], (0.96, 1.04)[n // 2 % 2])
            for n in range(16)
        ),
    ],
    mistakes=[
        (
            lambda v, gap, rate: is_trapped(v, gap, rate) and cross(v, gap) > 0,
            "That tests only the circle on the left.",
        ),
        (
            lambda v, gap, rate: is_trapped(v, gap, rate) or cross(v, gap) < 0,
            "That calls every target on the right trapped. The sine of a turn to the "
            "right is negative, but a radius cannot be.",
        ),
        (
            lambda v, gap, rate: hypot(*gap) < hypot(*v) / rate,
            "That circle is round the fireball. The turning circles are beside it.",
        ),
        (
            lambda v, gap, rate: is_trapped(np.array([hypot(*v), 0]), gap, rate),
            "Those are the circles of a fireball that flies along x. They turn with "
            "the velocity.",
        ),
    ],
    praise="The fireball can now tell that it is in a trap.",
)


def angle_of(arrow: Vector) -> float:
    return atan2(arrow[1], arrow[0])


def steering(turn: Formula) -> Formula:
    """Given the turn made from the plain difference of angles, and the most allowed."""
    return lambda velocity, gap, turn_rate, dt: velocity_of(
        hypot(*velocity),
        angle_of(velocity) + turn(angle_of(gap) - angle_of(velocity), turn_rate * dt),
    )


def limited(turn: float, most: float) -> float:
    return min(max(turn, -most), most)


def slips_in(short_way: Formula) -> list[Mistake]:
    """`short_way` wraps a turn, and so picks a side for a target right behind."""
    right = steering(lambda turn, most: limited(short_way(turn), most))
    return [
        (
            steering(lambda turn, most: copysign(most, short_way(turn))),
            ALWAYS_FULL,
        ),
        (
            steering(lambda turn, most: np.sign(short_way(turn)) * most),
            ALWAYS_FULL,
        ),
        (
            steering(lambda turn, most: min(short_way(turn), most)),
            "Only its turns to the left are limited.",
        ),
        (
            lambda v, gap, rate, dt: right(v, gap, rate, dt) / hypot(*v),
            "That is the new direction. Multiply it by the old speed.",
        ),
        (
            lambda v, gap, rate, dt: velocity_of(
                hypot(*v),
                angle_of(v)
                + dt * limited(short_way(angle_of(gap) - angle_of(v)), rate),
            ),
            "It multiplies the turn by dt. Only the limit, turn_rate, needs that.",
        ),
    ]


ALWAYS_FULL = "It always turns by the full amount, and so swings past the target."
steered = steering(lambda turn, most: limited(remainder(turn, tau), most))
steer = Function(
    right=steered,
    # Either way is the short way to a target right behind.
    others=lambda v, gap, rate, dt: (
        []
        if cross(v, gap) or v @ gap > 0
        else [velocity_of(hypot(*v), angle_of(v) - rate * dt)]
    ),
    returns=numbers("a velocity (x, y)", 2),
    places=2,
    cases=[
        ((20, 0), (0, 10), 2, 0.1),
        ((20, 0), (-10, -3), 2, 0.1),
        ((20, 0), (30, 2), 2, 0.1),
        ((-12, 2), (-9, -8), 3, 0.05),
        ((-12, -2), (-9, 8), 3, 0.05),
        ((3, -9), (1, -8), 6, 0.25),
        ((20, 0), (-10, 0), 2, 0.1),
        ((0, -8), (0, 5), 3, 0.25),
        ((0, 8), (0, 30), 2, 0.1),
        ((5, 1), (10, 2), 2, 0.1),  # dead ahead, where a cosine rounds to over 1
        ((20, 0), (-10, -3), 8, 0.5),
        *seeded(8, vector(2, 25), vector(2, 30), (0.5, 6), (0.01, 0.3)),
    ],
    mistakes=[
        (
            steering(limited),
            "It goes the long way round when the two angles are on either side of π.",
        ),
        (
            lambda v, *rest: steered(v, *rest) * 20 / hypot(*v),
            "It always comes out at 20 m/s. Keep the length of the old velocity.",
        ),
        (steering(lambda turn, most: turn), "It turns all the way at once."),
        (
            steering(lambda turn, most: min(turn % tau, most)),
            "It only ever turns left: % gives 0 to 2π, where remainder gives −π to π.",
        ),
        (
            steering(lambda turn, most: limited(remainder(turn, pi), most)),
            "It turns away from a target behind it. A whole turn is 2π, not π.",
        ),
        (
            lambda v, gap, rate, dt: steered(v, gap, rate, dt) if cross(v, gap) else v,
            "It never turns to a target right behind. The cross product is 0 there, "
            "just as it is straight ahead, so pick a side.",
        ),
        *slips_in(lambda turn: remainder(turn, tau)),
        *slips_in(lambda turn: turn_between(turn, 0)),
    ],
    praise="Ahead, beside or behind, it turns just as hard as it may.",
)


def drift(gap: Vector, closing: Vector) -> float:
    return cross(gap, closing) / float(gap @ gap)


navigate = Function(
    right=lambda gap, velocity, target_velocity, gain, turn_rate: np.clip(
        gain * drift(gap, target_velocity - velocity), -turn_rate, turn_rate
    ),
    places=2,
    cases=[
        ((10, 0), (20, 0), (0, 5), 3, 2),
        ((30, 10), (18, 3), (-4, 6), 4, 2),
        ((5, 0), (20, 0), (0, 9), 3, 2),
        ((4, 3), (12, 16), (6, -2), 5, 1.5),
        ((6, 8), (12, 16), (0, 0), 3, 2),
        ((-10, 0), (20, 0), (0, 5), 3, 2),
        ((10, 0), (20, 0), (0, -5), 4, 2),
        *seeded(10, vector(2, 40), vector(2, 20), vector(2, 9), (2, 5), (1, 6)),
    ],
    mistakes=[
        (
            lambda gap, v, w, gain, most: np.clip(gain * drift(gap, w), -most, most),
            "That is the drift as seen from a still point. Subtract your own velocity.",
        ),
        (
            lambda gap, v, w, n, most: np.clip(n * drift(gap, v - w), -most, most),
            "It turns against the drift, which makes it worse.",
        ),
        (
            lambda gap, v, w, gain, most: gain * drift(gap, w - v),
            "That turns harder than the fireball can. Limit it to turn_rate.",
        ),
        (
            lambda gap, v, w, n, most: n * np.clip(drift(gap, w - v), -most, most),
            "It limits the drift and then applies the gain. Limit the result.",
        ),
        (
            lambda gap, v, w, gain, most: min(gain * drift(gap, w - v), most),
            "Only its turns to the left are limited.",
        ),
        (
            lambda gap, v, w, n, most: np.clip(
                n * drift(gap, w - v) * hypot(*gap), -most, most
            ),
            "That divides by the distance once, which gives metres a second. Divide "
            "again, for radians a second.",
        ),
    ],
    praise="It leads its target without ever working out where they will meet.",
)
