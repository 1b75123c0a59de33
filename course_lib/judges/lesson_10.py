"""Drag and wind."""

import math
from typing import Any

import numpy as np

from .. import Drag, fly_with_drag, landing_time
from ..checking.answers import ask
from ..checking.attempt import short
from ..checking.judging import arrays, compare, judge_expression, judge_number
from ..checking.shots import velocity_of
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene


@exercise
def farthest_drift(answer: Any) -> str:
    judge_expression(
        answer,
        lambda v_x, k: v_x / k,
        {"v_x": (5, 30), "k": (0.2, 0.8)},
        {
            "That is the velocity in the end. Take the limit of the "
            "position.": lambda v_x, k: 0,
            "More drag should mean less distance.": lambda v_x, k: v_x * k,
        },
        "Take the limit of x as t grows without end.",
    )
    return "An invisible wall: even from the highest cliff it gets no farther."


@exercise
def skydiver_drag(answer: Any) -> str:
    judge_number(
        answer,
        9.8 / 55**2,
        0.00005,
        {
            "That is for linear drag. Here the speed is squared.": 9.8 / 55,
            "That is upside down: divide gravity by the speed squared.": 55**2 / 9.8,
        },
        "At the terminal speed, q·s² equals g. Give at least two significant digits.",
    )
    return "A designer can picture 55 m/s, but not this number. Let them set the speed."


@exercise
def air_drag(function: Any) -> str:
    for case in [
        ((3, 4), 0.1),
        ((-20, 0), 0.02),
        ((6, -8), 0.05),
        ((0, 0), 0.1),
        ((-5, 12), 0.3),
    ]:
        velocity, q = arrays(*case)
        speed = np.linalg.norm(velocity)
        mistakes = {
            "Each part still ignores the other. Use the speed of the whole vector.": -q
            * abs(velocity)
            * velocity,
            "That pushes the shot forwards. Drag points against the velocity.": q
            * speed
            * velocity,
            "The velocity already brings one factor of the speed, "
            "so this is speed cubed.": -q * speed**2 * velocity,
            "That is linear drag. Multiply by the speed too.": -q * velocity,
        }
        got = ask(function, (velocity, q), "an acceleration (x, y)", (2,))
        compare(function, got, -q * speed * velocity, mistakes)
    return "The air is now the same in every direction."


def lands_at(speed: float, angle: float, drag: Drag, g: float) -> tuple[Any, float]:
    flight = fly_with_drag((0, 0), velocity_of(speed, angle), drag, gravity=g)
    return flight, float(flight.position_at(landing_time(flight) or 0)[0])


@exercise
def drag_range(function: Any) -> str:
    for case in [
        (30, 0.8, 0.02, 9.8),
        (20, 0.5, 0, 9.8),
        (15, 1.1, 0.1, 5),
        (40, 0.2, 0.01, 9.8),
    ]:
        speed, angle, q, g = case
        got = ask(function, case, "a distance")
        flight, right = lands_at(speed, angle, Drag(quadratic=q), g)
        if abs(got - right) <= 0.01 * right:
            continue
        why = ""
        converted_twice = lands_at(speed, math.radians(angle), Drag(quadratic=q), g)[1]
        if abs(got / converted_twice - 1) < 0.1:
            why = "The angle is in radians already: do not convert it again."
        elif abs(got) < 0.05 * right:
            why = "It stops at once. The height starts at 0, so loop while it is >= 0."
        elif abs(got / lands_at(speed, angle, Drag(), g)[1] - 1) < 0.02 and q:
            why = "That is the range with no air."
        elif abs(got / right - 1) < 0.1:
            why = (
                "That is close, but not within 1%. Try shorter steps. If the answer "
                "then stays wrong, check the drag."
            )
        scene = Scene()
        scene.path(flight, label="the real flight")
        scene.cross((got, 0), label="your landing point")
        raise NotYet(
            f"{function.call} returned {short(got)}, "
            f"but the shot lands at {right:.1f} m. {why}",
            scene,
        )
    return "No formula, and still an answer that you can trust."


@exercise
def speed_into_wind(function: Any) -> str:
    for distance, wind in [(30, -5), (30, 0), (18, 6), (40, 3), (6, -2)]:
        speed = ask(function, (distance, wind), "a speed")
        opening = f"{function.call} returned {short(speed)}."
        if not 1 <= speed <= 100:
            raise NotYet(f"{opening} The answer is always between 1 and 100 m/s.")
        air = Drag(quadratic=0.02, wind=(wind, 0))
        flight, lands = lands_at(speed, math.pi / 4, air, 9.8)
        if abs(lands - distance) <= 0.1:
            continue
        still, opposite = (
            lands_at(speed, math.pi / 4, Drag(quadratic=0.02, wind=(w, 0)), 9.8)[1]
            for w in (0, -wind)
        )
        why = ""
        if wind and abs(still - distance) < 0.2:
            why = "It would hit in still air. Pass the wind on."
        elif wind and abs(opposite - distance) < 0.2:
            why = "It would hit if the wind blew the other way. Keep the wind's sign."
        elif abs(lands - distance) < 1:
            why = "Keep halving until the two ends are very close."
        elif speed < 1.5 or speed > 99:
            why = (
                "The search ran to one end: it keeps the wrong half. "
                "The miss must be negative for a short shot and positive for a "
                "long one."
            )
        scene = Scene()
        scene.path(flight, label="your shot")
        scene.target((distance, 0))
        raise NotYet(f"{opening} That lands at {lands:.2f} m. {why}", scene)
    return "If you can simulate it, you can aim it."
