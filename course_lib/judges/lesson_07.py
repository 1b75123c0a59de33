"""Leading a target."""

import math
from typing import Any

import numpy as np

from .. import Motion, aim_with_speed
from ..checking.answers import ask, ask_for_shot
from ..checking.attempt import short
from ..checking.judging import (
    arrays,
    compare,
    diagnose,
    judge_expression,
    judge_number,
    seeded,
)
from ..checking.shots import closest_approach, hits, require_hit, require_speed
from ..checking.verdict import NotYet, exercise


@exercise
def distance_rate(answer: Any) -> str:
    judge_number(
        answer,
        -2,
        0.05,
        {
            "Dot the velocity with the unit vector: divide by the distance, 50.": -100,
            "The ship is getting closer, so the sign is negative.": 2,
            "That is the ship's whole speed. Most of it is sideways.": math.hypot(
                10, 5
            ),
            "That is its whole speed, and most of that is sideways.": -math.hypot(
                10, 5
            ),
        },
        "Dot the velocity with the unit vector that points at the ship.",
    )
    return "It is fast, but it is mostly crossing."


@exercise
def bearing(function: Any) -> str:
    gun = np.array([1.0, 2.0])
    for x, y in [
        (10, 4),
        (-10, -10),
        (-3, 8),
        (5, -7),
        (0, 6),
        (0, -6),
        (-4, 0),
        (4, 0),
    ]:
        got = ask(function, (gun, gun + (x, y)), "an angle in radians")
        right = math.atan2(y, x)
        if abs(math.remainder(got - right, math.tau)) < 1e-3:
            continue  # a whole turn more or less points the same way
        mistakes = {
            "That is in degrees: return radians.": math.degrees(right),
            "The arguments of atan2 are swapped: y comes first.": math.atan2(x, y),
            "It faces exactly the wrong way.": math.atan2(-y, -x),
            "Subtract the gun's position first.": math.atan2(y + 2, x + 1),
        }
        compare(function, got, right, mistakes)
    return "All four quarters and both axes, with no special cases."


@exercise
def chase_distance(answer: Any) -> str:
    judge_expression(
        answer,
        lambda D, w, s: s * D / (s - w),
        {"D": (10, 50), "w": (2, 12), "s": (15, 30)},
        {
            "That is the time. How far does the bullet go in it?": lambda D, w, s: (
                D / (s - w)
            ),
            "That is for a ship coming towards you.": lambda D, w, s: s * D / (s + w),
            "That is only the first round of the loop.": lambda D, w, s: D + w * D / s,
            "That is how far the ship moves. It began D away.": lambda D, w, s: (
                w * D / (s - w)
            ),
        },
        "Solve s·T = D + w·T, and multiply the time by s.",
    )
    return "As w gets close to s it grows without limit. No wonder the loop crawled."


@exercise
def bullet_velocity(function: Any) -> str:
    cases: list[tuple[Any, ...]] = [
        ((0, 0), (40, 0), (0, 12), 20),
        ((5, -8), (30, 10), (-3, 9), 20),
        ((0, 0), (100, 0), (0, 30), 20),
        ((10, 0), (110, 10), (-30, 0), 20),
        ((0, 5), (20, 5), (-10, 0), 10),
        ((0, 0), (30, 0), (10, 0), 10),
    ]
    cases += [
        (n[:2], n[2:4], n[4:], 18)
        for n in seeded(3, *[(-30, 30)] * 4, (-9, 9), (-9, 9))
    ]
    for case in cases:
        arguments = gun, ship, ship_velocity, speed = arrays(*case)
        target = Motion(ship, ship_velocity)
        possible = aim_with_speed(gun, target, speed, gravity=0)
        got = ask_for_shot(
            function,
            arguments,
            "a velocity (x, y)",
            (2,),
            possible,
            "This ship is too fast to hit.",
        )
        if got is None:
            continue
        opening, first = f"{function.call} returned {short(got)}.", possible[0]
        mistakes = {
            "That is the aim point, not a velocity.": first.point - gun,
            "That is the direction. Multiply it by the speed.": first.velocity / speed,
        }
        why = (
            "Find the time from the relative position, then aim where the ship will be."
        )
        if hits(Motion(gun, got), Motion(ship)):
            why = "You aimed at where the ship is now."
        elif gun.any() and hits(Motion(0, got), target):
            why = "It would hit from the origin. Subtract the gun's position."
        why = diagnose(got, mistakes, why)
        require_hit(Motion(gun, got), target, opening, why)
        require_speed(got, speed, opening, why)
        if (time := closest_approach(Motion(gun, got), target)[0]) > first.time + 0.01:
            raise NotYet(
                f"{opening} It hits after {time:.2f} s, "
                f"but another shot hits after {first.time:.2f} s. "
                "Take the earliest."
            )
    return "Keeping moving will no longer save the player."


@exercise
def dead_reckon(function: Any) -> str:
    cases = [
        ((3, 1), (10, -4), 5, 5.2, 0.5),
        ((3, 1), (10, -4), 5, 8, 0.5),
        ((0, 7), (2, 2), 9, 9, 0.25),
        ((0, 7), (-6, 2), 1, 1.8, 1),
    ]
    for case in cases:
        arguments = position, velocity, sent_at, now, longest = arrays(*case)
        age = now - sent_at
        mistakes = {
            "That guesses too far ahead. Limit the age.": position + velocity * age,
            "Use the update's age, not the time on the clock.": position
            + velocity * now,
            "That always guesses the longest time. "
            "Use the age when it is less.": position + velocity * longest,
            "That goes back in time: the age is now minus sent_at.": position
            - velocity * age,
            "That is the old position. Guess as far as you are allowed to.": position,
        }
        got = ask(function, arguments, "a position (x, y)", (2,))
        compare(function, got, position + velocity * min(age, longest), mistakes)
    return "A ship that goes silent now stops, instead of flying off the map."
