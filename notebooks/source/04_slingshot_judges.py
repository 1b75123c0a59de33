"""The slingshot."""

from itertools import takewhile

import numpy as np

from course_lib.arguments import Vector
from course_lib.judges import (
    GRAVITIES,
    Expression,
    Function,
    NotYet,
    Number,
    Scene,
    numbers,
    seeded,
    thrown,
    vector,
)
from course_lib.lesson.checking.wording import short

VECTOR = numbers("a vector (x, y)", 2)


def limited(pull: Vector, longest: float) -> Vector:
    return pull * longest / max(np.hypot(*pull), longest)


limit_pull = Function(
    right=limited,
    returns=VECTOR,
    cases=[
        ((6, 8), 5),
        ((1, -2), 5),
        ((0, 0), 5),
        ((-4, 4), 5),
        ((3, 4), 5),
        ((3, -4), 4.8),
        ((-3, -4), 5.2),
        ((0, -9), 2),
        ((-7, 0), 7),
        ((0.3, 0.6), 0.5),
        ((0.6, 0.3), 0.8),
        *seeded(8, vector(2, 12), (1, 14)),
    ],
    mistakes=[
        (
            lambda pull, most: pull * most / np.hypot(*pull),
            "A short pull should stay as it is.",
        ),
        (
            lambda pull, most: pull.clip(-most, most),
            "Limiting x and y separately changes the direction.",
        ),
        (
            lambda pull, most: (
                pull / np.hypot(*pull) if np.hypot(*pull) > most else pull
            ),
            "That has length 1. Multiply it by the longest length.",
        ),
        (
            lambda pull, most: pull,
            "It returns every pull as it is, even one that is too long.",
        ),
        (
            lambda pull, most: limited(pull, most) if abs(pull).max() > most else pull,
            "x and y are each within the limit, but the whole arrow is not. Test its "
            "length.",
        ),
    ],
    praise="Every player now has the same slingshot.",
)

pull_needed = Number(
    right=7.2,
    within=0.05,
    mistakes=[
        (2.4, "That would do for a 1 kg ball. This one is heavier."),
        (36, "That is the impulse. How much pull gives it?"),
        (0.8, "That divides by the mass. A heavier ball needs more pull, not less."),
    ],
    praise="Three times the mass needs three times the pull.",
)

slingshot_range = Expression(
    right=lambda k, L, m, g: (k * L / m) ** 2 / g,
    symbols={"k": (0.5, 12), "L": (0.2, 8), "m": (0.2, 6), "g": GRAVITIES},
    mistakes=[
        (lambda k, L, m, g: k * L / m / g, "The speed should be squared."),
        (
            lambda k, L, m, g: (k * L) ** 2 / m / g,
            "The mass is part of the speed, so it is squared too.",
        ),
        (
            lambda k, L, m, g: (k * L) ** 2 / g,
            "k·L is the impulse. Divide by the mass to get the speed.",
        ),
    ],
    praise="Twice the pull goes four times as far, and twice the mass a quarter as "
    "far.",
)


def place(time: float, start: Vector, velocity: Vector, gravity: float) -> Vector:
    return start + velocity * time - (0, gravity * time**2 / 2)


def dots(counts: range, start: Vector, velocity: Vector, gravity: float) -> Vector:
    places = (place(n / 10, start, velocity, gravity) for n in counts)
    return np.reshape(list(takewhile(lambda dot: dot[1] >= 0, places)), (-1, 2))


def preview(start: Vector, velocity: Vector, gravity: float) -> Vector:
    return dots(range(1, 31), start, velocity, gravity)


def compare_dots(
    got: Vector, start: Vector, velocity: Vector, gravity: float
) -> NotYet:
    right = preview(start, velocity, gravity)
    facts = f"The number of dots is {len(got)}, and it should be {len(right)}."
    for number, (yours, true) in enumerate(zip(got, right), 1):
        if not preview_points.same(yours, true):
            facts = (
                f"Your dot number {number} is at {short(yours)}, but after "
                f"{number / 10:g} s the ball is at {short(true)}."
            )
            break
    scene = Scene()
    scene.path(thrown(velocity, gravity, start), label="the ball", color="orange")
    scene.dots(got, label="your dots")
    return NotYet(facts, scene)


FROM_THE_START = "The first dot is at 0.1 s, not at the start."
preview_points = Function(
    right=preview,
    returns=numbers("a list of (x, y) points, with no angles", -1, 2),
    # No dot may lie on the ground, where rounding would decide.
    cases=[
        ((0, 6), (10, 7.5), 9.8),
        ((0, 0.1), (10, 1), 9.8),
        ((2, 1), (-4, 6), 1.6),
        ((0, 0.1), (5, -9), 9.8),
        ((1, 3), (7, 12), 15),
        ((-8, 0), (3, 9), 24),
        ((5, 20), (-6, -4), 3.7),
        ((-3, 0.6), (0, 2), 5),
    ],
    mistakes=[
        (lambda *case: dots(range(30), *case), FROM_THE_START),
        (lambda *case: dots(range(31), *case), FROM_THE_START),
        (
            lambda *case: [place(n / 10, *case) for n in range(1, 31)],
            "It always gives 30 dots. Stop before the first one that is under the "
            "ground.",
        ),
        (
            lambda *case: [place(n / 10, *case) for n in range(1, 31)][
                : len(preview(*case)) + 1
            ],
            "Your last dot is under the ground. Test each one before you keep it.",
        ),
        (
            lambda *case: dots(range(1, 999), *case),
            "It goes on until the ground. Stop after 30 dots.",
        ),
        (lambda *case: dots(range(1, 30), *case), "range(1, 30) ends at 29."),
        (
            lambda *case: dots(range(1, 30), *case),
            "Adding up 0.1 drifts a little past 3, so count the dots instead.",
        ),
    ],
    describe=compare_dots,
    praise="The ball will run right over them.",
)


def kicked(
    time: float, start: Vector, pull: Vector, power: float, mass: float, gravity: float
) -> Vector:
    return place(time, start, pull * power / mass, gravity)


pull_preview = Function(
    right=kicked,
    returns=VECTOR,
    cases=[
        (1, (0, 6), (4, 3), 5, 2, 10),
        (0.5, (1, 2), (2, 1), 6, 1, 9.8),
        (1.5, (0, 3), (-1, 3), 4, 0.5, 9.8),
        (0, (2, 3), (1, 3), 4, 3, 9.8),
        (2, (1, 9), (0, 0), 5, 4, 1.6),
        *seeded(6, (0.1, 3), vector(2, 9), vector(2, 5), (1, 12), (0.2, 6), GRAVITIES),
    ],
    mistakes=[
        (
            lambda t, p, pull, k, m, g: kicked(t, p, pull, k, 1, g),
            "It still takes the impulse for a velocity.",
        ),
        (
            lambda t, p, pull, k, m, g: kicked(t, p, pull, k, 1 / m, g),
            "A heavier ball leaves more slowly: divide by the mass.",
        ),
        (
            lambda t, p, pull, k, m, g: kicked(t, p, pull, k, m, g / m),
            "The drop does not depend on the mass. Only the kick does.",
        ),
        (
            lambda t, p, pull, k, m, g: kicked(t, p, pull, k, m, g * m),
            "The kick is right, but a heavy ball does not fall faster.",
        ),
        (
            lambda t, p, pull, k, m, g: kicked(t, p, pull, k, 1, g * m),
            "A heavy ball does not fall faster. It leaves more slowly.",
        ),
        (
            lambda t, p, pull, k, m, g: kicked(t, p, pull, k, 1, g) / m,
            "Divide only the impulse by the mass.",
        ),
    ],
    praise="The preview is honest for every ball.",
)

preview_dot = Function(
    right=lambda time, start, velocity, gravity, gravity_scale: place(
        time, start, velocity, gravity * gravity_scale
    ),
    returns=VECTOR,
    cases=[
        (1, (0, 6), (10, 8), 10, 1.5),
        (2, (1, 2), (4, 5), 1.6, 1),
        (0.5, (0, 3), (-6, 2), 20, 0),
        (1.5, (2, 0), (3, -1), 9.8, -0.5),
        (0, (2, 3), (5, 1), 9.8, 2),
        *seeded(6, (0.1, 3), vector(2, 9), vector(2, 20), GRAVITIES, (0.1, 4)),
    ],
    mistakes=[
        (
            lambda t, p, v, g, scale: place(t, p, v, g),
            "The gravity scale is still missing.",
        ),
        (
            lambda t, p, v, g, scale: place(t, p, v, 9.8 * scale),
            "It still uses 9.8. Use the gravity that you are given.",
        ),
        (
            lambda t, p, v, g, scale: place(t, p, v, 9.8),
            "It still uses 9.8, and no scale.",
        ),
        (
            lambda t, p, v, g, scale: place(t, p, v, -g * scale),
            "Gravity points down: it needs its minus sign.",
        ),
    ],
    praise="The dots and the ball now live in the same world.",
)
