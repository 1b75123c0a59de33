"""Hitting a point."""

import math
from typing import Any

import numpy as np

from .. import Motion, aim_with_angle
from ..checking.answers import ask, ask_for_shot
from ..checking.attempt import short
from ..checking.judging import (
    arrays,
    close,
    compare,
    diagnose,
    judge_expression,
    judge_number,
    seeded,
)
from ..checking.shots import hits, require_hit, thrown, velocity_of
from ..checking.verdict import NotYet, exercise

NO_HEADROOM = "The throw does not point above the target, so no speed can hit it."


@exercise
def free_throw_speed(answer: Any) -> str:
    if answer is None:
        raise NotYet("Your answer is None: no headroom. Is the angle in radians?")

    def speed_for(height: float, angle: float = math.radians(52)) -> float:
        return aim_with_angle((0, 0), (4.2, height), angle)[0].speed

    judge_number(
        answer,
        speed_for(1.05),
        0.05,
        {
            "That throws from the floor. Use the height above the "
            "player's hands.": speed_for(3.05),
            "That is for a hoop level with the hands. It is higher.": speed_for(0),
            "The hoop is above the hands, so y is positive.": speed_for(-1.05),
        },
        "Use x = 4.2, the difference in height, and the angle in radians.",
    )
    return "Straight through the net."


@exercise
def catapult_speed(function: Any) -> str:
    cases = [
        (30, 0, math.pi / 6, 9.8),
        (20, 10, 0.35, 9.8),
        (15, 0, 0, 9.8),
        (10, -8, -0.2, 9.8),
    ]
    for case in cases + seeded(4, (10, 40), (-5, 15), (0.2, 1.3), (2, 12)):
        x, y, angle, g = case
        possible = aim_with_angle((0, 0), (x, y), angle, gravity=g)
        speed = ask_for_shot(function, case, "a speed", (), possible, NO_HEADROOM)
        if speed is not None:
            mistakes = {"That is the speed squared.": possible[0].speed ** 2}
            why = diagnose(speed, mistakes, "Compare it with the formula for s².")
            opening = f"{function.call} returned {short(speed)}."
            require_hit(
                thrown(velocity_of(speed, angle), g), Motion((x, y)), opening, why
            )
    return "It throws when it can hit, and says so when it cannot."


@exercise
def catapult_velocity(function: Any) -> str:
    cases: list[tuple[Any, ...]] = [
        ((0, 0, 0), (0, 0, 20), math.pi / 4, 9.8),
        ((0, 0, 0), (24, 6, 18), 0.9, 9.8),
        ((5, 2, -3), (-10, 0, 12), 0.6, 9.8),
        ((0, 1, 0), (12, 11, -16), 0.35, 9.8),
        ((-4, 9, 7), (8, 1, -9), 1.1, 1.6),
    ]
    for case in cases:
        arguments = muzzle, target, angle, g = arrays(*case)
        possible = aim_with_angle(muzzle, target, angle, gravity=g)
        got = ask_for_shot(
            function, arguments, "a velocity (x, y, z)", (3,), possible, NO_HEADROOM
        )
        if got is None:
            continue
        right, gap = possible[0].velocity, target - muzzle
        slanted = aim_with_angle(0, (np.linalg.norm(gap), gap[1]), angle, gravity=g)
        why = (
            "Check the direction along the ground: it must have length 1 and no height."
        )
        if close(got, right[[0, 2, 1]]):
            why = "y is up: the upward part goes in the middle."
        elif muzzle.any() and hits(thrown(got, g), Motion(target)):
            why = "It would hit from the origin. Subtract the muzzle's position."
        elif gap[1] and slanted and close(got[1], slanted[0].velocity[1]):
            why = "Your ground distance includes the height. Use only x and z."
        opening = f"{function.call} returned {short(got)}."
        require_hit(thrown(got, g, muzzle), Motion(target), opening, why)
        if not close(got, right, 1e-2):
            raise NotYet(f"{opening} It hits, but at another angle. {why}")
    return (
        "Flatten, solve, turn it back: that works for every 2D formula in this course."
    )


@exercise
def timed_velocity(function: Any) -> str:
    cases = [
        ((0, 0, 0), (21, 0, 9), 3, 9.8),
        ((0, 0, 0), (20, 0, 10), 2, 9.8),
        ((3, 1, -2), (-9, 5, 14), 1.5, 9.8),
        ((1, 0, 1), (1, 12, 1), 3, 1.6),
    ]
    for case in cases:
        arguments = muzzle, target, time, g = arrays(*case)
        got = ask(function, arguments, "a velocity (x, y, z)", (3,))
        straight, lift = (target - muzzle) / time, np.array([0, g * time / 2, 0])
        mistakes = {
            "That is the straight line. Add something to pay for the drop.": straight,
            "That aims lower to allow for gravity. Aim higher.": straight - lift,
            "The extra upward velocity is g·T/2: the half is missing.": straight
            + 2 * lift,
            "g·T²/2 is a distance. Divide it by the time too.": straight + lift * time,
            "Gravity changes only the y part.": straight + lift[1],
            "Subtract the muzzle's position.": target / time + lift,
        }
        if not close(got, straight + lift):
            why = diagnose(
                got, mistakes, "Divide the gap by the time, and add g·T/2 upwards."
            )
            require_hit(
                thrown(got, g, muzzle),
                Motion(target),
                f"{function.call} returned {short(got)}.",
                why,
            )
        compare(
            function, got, straight + lift, {}, "It does not arrive at the right time."
        )
    return "One line, and it never fails. Lesson 08 builds everything on it."


@exercise
def upward_by_ground_speed(answer: Any) -> str:
    judge_expression(
        answer,
        lambda x, y, u, g: y * u / x + g * x / (2 * u),
        {"x": (10, 30), "y": (1, 8), "s_g": (5, 9), "g": (5, 12)},
        {
            "The time is distance / speed, not speed / distance.": lambda x, y, u, g: (
                y * x / u + g * u / (2 * x)
            ),
            "That is for a target at the muzzle's height. "
            "Keep the y / T.": lambda x, y, u, g: g * x / (2 * u),
            "That is the time. Put it into the formula for v_y.": lambda x, y, u, g: (
                x / u
            ),
        },
        "Put T = x / s_g into the formula for v_y.",
    )
    return "The farther the target, the higher the arc."
