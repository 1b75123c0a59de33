"""The slingshot."""

from typing import Any

import numpy as np

from .. import preview_dots
from ..checking.answers import ask
from ..checking.judging import (
    arrays,
    close,
    compare,
    judge_expression,
    judge_number,
    seeded,
)
from ..checking.shots import thrown
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene

VECTOR = "a vector (x, y)"


@exercise
def limit_pull(function: Any) -> str:
    cases = [(6, 8, 5), (1, -2, 5), (0, 0, 5), (-4, 4, 5), (3, 4, 5)]
    for x, y, longest in cases + seeded(3, (-9, 9), (-9, 9), (2, 6)):
        pull = np.array([x, y], float)
        length = float(np.hypot(x, y))
        unit = pull / (length or 1)
        mistakes = {
            "A short pull should stay as it is.": unit * longest,
            "Limiting x and y separately changes the direction.": pull.clip(
                -longest, longest
            ),
            "That has length 1. Multiply it by the longest length.": unit,
            "It is too long. Test the length of the whole arrow.": pull,
        }
        got = ask(function, (pull, longest), VECTOR, (2,))
        compare(function, got, unit * min(length, longest), mistakes)
    return "Every player now has the same slingshot."


@exercise
def pull_needed(answer: Any) -> str:
    judge_number(
        answer,
        7.2,
        0.05,
        {
            "That would do for a 1 kg ball. This one is heavier.": 2.4,
            "That is the impulse. How much pull gives it?": 36,
            "A heavier ball needs more pull, not less.": 0.8,
        },
        "Speed is pull times power, divided by mass.",
    )
    return "Three times the mass needs three times the pull."


@exercise
def slingshot_range(answer: Any) -> str:
    judge_expression(
        answer,
        lambda k, L, m, g: (k * L / m) ** 2 / g,
        {"k": (3, 8), "L": (2, 5), "m": (1.5, 4), "g": (5, 12)},
        {
            "The speed should be squared.": lambda k, L, m, g: k * L / m / g,
            "The mass is part of the speed, so it is squared too.": lambda k, L, m, g: (
                (k * L) ** 2 / m / g
            ),
            "k·L is the impulse. Divide by the mass to get "
            "the speed.": lambda k, L, m, g: (k * L) ** 2 / g,
        },
        "Put the launch speed into s² / g.",
    )
    return "Twice the pull goes four times as far, and twice the mass a quarter as far."


@exercise
def preview_points(function: Any) -> str:
    cases = [((0, 6), (10, 7.5), 9.8), ((0, 0.1), (10, 1), 9.8), ((2, 1), (-4, 6), 1.6)]
    for case in [*cases, ((0, 0.1), (5, -9), 9.8), ((1, 3), (7, 12), 15)]:
        start, velocity, g = arrays(*case)
        got = ask(function, (start, velocity, g), "a list of (x, y) points", (-1, 2))
        ball = thrown(velocity, g, start)
        right = preview_dots(ball, ground=0).points
        if close(got, right):
            continue
        shared = min(len(got), len(right))
        if len(got) and close(got[0], start):
            why = "The first dot is at 0.1 s, not at the start."
        elif not close(got[:shared], right[:shared]):
            why = "They are not where the ball is at 0.1 s, 0.2 s and so on."
        elif len(got) > len(right) and got[len(right), 1] < 0:
            why = "Stop before the first dot that is under the ground."
        else:
            why = f"There should be {len(right)}."
            if len(got) == 29:
                why += (
                    " Adding up 0.1 drifts a little past 3, so count the dots instead."
                )
        scene = Scene()
        scene.path(ball, label="the ball", color="orange")
        scene.dots(got, label="your dots")
        raise NotYet(f"{function.call} returned {len(got)} dots. {why}", scene)
    return "The ball will run right over them."


@exercise
def pull_preview(function: Any) -> str:
    cases = [
        (1, (0, 6), (4, 3), 5, 2, 10),
        (0.5, (1, 2), (2, 1), 6, 1, 9.8),
        (1.5, (0, 3), (-1, 3), 4, 0.5, 9.8),
    ]
    for case in cases:
        arguments = time, start, pull, power, mass, g = arrays(*case)
        kick, drop = pull * power * time, np.array([0, -g * time**2 / 2])
        mistakes = {
            "It still takes the impulse for a velocity.": start + kick + drop,
            "A heavier ball leaves more slowly: divide by the mass.": start
            + kick * mass
            + drop,
            "The drop does not depend on the mass. Only the kick does.": start
            + (kick + drop) / mass,
            "A heavy ball does not fall faster. It leaves more slowly.": start
            + kick
            + drop * mass,
            "Divide only the impulse by the mass.": (start + kick + drop) / mass,
        }
        got = ask(function, arguments, VECTOR, (2,))
        compare(function, got, start + kick / mass + drop, mistakes)
    return "The preview is honest for every ball."


@exercise
def preview_dot(function: Any) -> str:
    cases = [
        (1, (0, 6), (10, 8), 10, 1.5),
        (2, (1, 2), (4, 5), 1.6, 1),
        (0.5, (0, 3), (-6, 2), 20, 0),
    ]
    for case in cases:
        arguments = time, start, velocity, g, scale = arrays(*case)
        straight, drop = start + velocity * time, np.array([0, -(time**2) / 2])
        mistakes = {
            "The gravity scale is still missing.": straight + drop * g,
            "It still uses 9.8. Use the gravity that you are given.": straight
            + drop * 9.8 * scale,
            "It still uses 9.8, and no scale.": straight + drop * 9.8,
            "Gravity points down: it needs its minus sign.": straight
            - drop * g * scale,
        }
        got = ask(function, arguments, VECTOR, (2,))
        compare(function, got, straight + drop * g * scale, mistakes)
    return "The dots and the ball now live in the same world."
