"""The parabola."""

import math
from math import cos, sin
from typing import Any

from ..checking.answers import ask
from ..checking.judging import close, compare, judge_expression, judge_number, seeded
from ..checking.shots import thrown, velocity_of
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene


@exercise
def split_velocity(function: Any) -> str:
    cases = [(10, 30), (20, -15), (8, 135), (5, 90)]
    for speed, degrees in cases + seeded(3, (5, 40), (5, 85)):
        got = ask(function, (speed, degrees), "a pair (along, up)", (2,))
        right = velocity_of(speed, math.radians(degrees))
        scene = Scene(None)
        scene.arrow((0, 0), right, label="where the player aimed")
        scene.arrow((0, 0), got, label="your velocity")
        mistakes = {
            "sin and cos want radians: convert the degrees first.": velocity_of(
                speed, degrees
            ),
            "The two parts are swapped: along is the cosine.": right[::-1],
            "That has length 1. Multiply it by the speed.": right / speed,
            "Keep the signs: they say left or right, and up or down.": abs(right),
        }
        axes: dict[str, Any] = {"x": "along (m/s)", "y": "up (m/s)", "ground": None}
        compare(function, got, right, mistakes, scene=scene, **axes)
    return "It works in every direction, with no special cases."


@exercise
def apex_height(answer: Any) -> str:
    judge_expression(
        answer,
        lambda s, theta, g: (s * sin(theta)) ** 2 / (2 * g),
        {"s": (5, 30), "theta": (0.2, 1.3), "g": (2, 12)},
        {
            "That is the time of the apex. Put it into "
            "the height.": lambda s, theta, g: s * sin(theta) / g,
            "That is the height at landing. Use the time of "
            "the apex.": lambda s, theta, g: 0,
            "That is how far along the apex is, not how high.": lambda s, theta, g: (
                s**2 * sin(theta) * cos(theta) / g
            ),
            "That is twice too high: the drop is missing.": lambda s, theta, g: (
                (s * sin(theta)) ** 2 / g
            ),
        },
        "Substitute the time of the apex into the height.",
    )
    return "Twice the upward velocity, four times the height."


@exercise
def kick_height(answer: Any) -> str:
    judge_number(
        answer,
        11.025,
        0.1,
        {
            "The ball falls for only half of the 3 seconds.": 44.1,
            "That is its upward velocity in m/s, not a height.": 14.7,
            "The drop is half of g·t².": 22.05,
        },
        "Think of the second half of the flight as a drop from the apex.",
    )
    return "A stopwatch is enough to measure the height of any kick."


@exercise
def time_to_land(function: Any) -> str:
    cases = [(1.5, 0.44, 9.8), (19.6, 0, 9.8), (10, -5, 9.8), (0, 7, 1.6)]
    for height, upward, g in cases + seeded(3, (1, 30), (-5, 15), (5, 12)):
        root = math.sqrt(upward**2 + 2 * g * height)
        compare(
            function,
            ask(function, (height, upward, g)),
            (upward + root) / g,
            {
                "That is the root in the past.": (upward - root) / g,
                "That is the root in the past with its sign removed. "
                "You need the other root.": (root - upward) / g,
                "That is the time for level ground: it ignores the height.": 2
                * upward
                / g,
            },
            "Compare your formula with the two roots that sympy found.",
        )
    return "The marker is now where the ball comes down."


@exercise
def farthest_angle(function: Any) -> str:
    cases = [(50, 10, 9.8), (0, 15, 9.8), (20, 5, 1.6), (100, 4, 9.8)]
    for height, speed, g in cases + seeded(2, (2, 40), (8, 25), (5, 12)):
        got = ask(function, (height, speed, g), "an angle in radians")
        right = math.atan2(speed, math.sqrt(speed**2 + 2 * g * height))
        if abs(got - right) <= math.radians(0.51):
            continue
        why = "Sweep from 0 to π/2 in steps of half a degree or less."
        if abs(got - math.degrees(right)) < 1:
            why = "That would be right in degrees: return radians."
        elif close(got, math.pi / 4, 0.01):
            why = "45° is best only from level ground."
        elif close(got, math.atan2(10, math.sqrt(100 + 2 * g * height)), 0.02):
            why = "That is the best angle at 10 m/s. Use the speed that you are given."
        elif got > math.pi:
            why = "Is that a range, or a place in the array? Return the angle."
        scene = Scene()
        for angle, label in (got, "your angle"), (right, "the best angle"):
            scene.path(thrown(velocity_of(speed, angle), g, (0, height)), label=label)
        raise NotYet(
            f"{function.call} returned {got:.4g}, but {right:.3f} throws "
            f"farther. {why}",
            scene,
        )
    return "A sweep is not elegant, but it finds the answer where algebra gets stuck."
