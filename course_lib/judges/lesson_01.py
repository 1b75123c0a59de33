"""Constant acceleration."""

from typing import Any

from ..checking.answers import ask
from ..checking.judging import compare, judge_expression, judge_number, seeded
from ..checking.verdict import exercise


@exercise
def runway_length(answer: Any) -> str:
    judge_number(
        answer,
        600,
        1,
        {
            "That is the time in seconds. How far does it roll in that time?": 20,
            "The plane is not at full speed all the way: the area is a triangle.": 1200,
            "The time should be squared in a·t²/2.": 30,
        },
        "Find the time to reach 60 m/s, and then the area under the velocity graph.",
    )
    return "20 seconds at an average of 30 m/s."


@exercise
def distance_moved(function: Any) -> str:
    cases = [(3, 4, 2), (4, 8, -2), (10, 8, -2), (2, -5, 0)]
    for t, v, a in cases + seeded(3, (1, 6), (-9, 9), (-4, 4)):
        right = v * t + a * t**2 / 2
        mistakes = {
            "That uses the final velocity for the whole trip.": (v + a * t) * t,
            "That uses the starting velocity for the whole trip.": v * t,
            "The triangle is there, but the rectangle v₀·t is missing.": a * t**2 / 2,
            "Half of the final velocity is the average only from rest.": (v + a * t)
            * t
            / 2,
            "A move to the left is negative: keep the sign.": abs(right),
        }
        got = ask(function, (t, v, a))
        compare(function, got, right, mistakes, "Add the rectangle and the triangle.")
    return "That is the whole area under the velocity graph."


@exercise
def stopping_distance(answer: Any) -> str:
    judge_expression(
        answer,
        lambda v_0, a: -(v_0**2) / (2 * a),
        {"v_0": (3, 20), "a": (-5, -1)},
        {
            "That is the time to stop. Put it into the position.": lambda v_0, a: (
                -v_0 / a
            ),
            "Check the sign: a is negative when the craft brakes.": lambda v_0, a: (
                v_0**2 / (2 * a)
            ),
            "That is the distance at full speed, but the craft "
            "is slowing.": lambda v_0, a: -(v_0**2) / a,
        },
        "Substitute the stopping time into the distance moved.",
    )
    return "Twice as fast needs four times the room."


@exercise
def car_distance(function: Any) -> str:
    cases = [(3, 8, 2), (6, 8, 2), (4, 8, 2), (5, 0, 3)]
    for t, v, braking in cases + seeded(5, (0.5, 9), (5, 25), (2, 8)):
        moving, stop = min(t, v / braking), v**2 / (2 * braking)
        mistakes = {
            "Your car stops and then reverses. Hold the clock at the stopping time.": v
            * t
            - braking * t**2 / 2,
            "Your car speeds up: the acceleration is minus the braking.": v * moving
            + braking * moving**2 / 2,
            "That is where it will stop, but it has not got there yet.": stop,
            "A stopped car stays where it stopped, not at the start.": 0,
        }
        right = v * moving - braking * moving**2 / 2
        compare(
            function,
            ask(function, (t, v, braking)),
            right,
            mistakes,
            "Use the formula up to the stopping time, and no further.",
        )
    return "It stops, and it stays stopped."


@exercise
def smoother_step(answer: Any) -> str:
    def right(u: float) -> float:
        return 6 * u**5 - 15 * u**4 + 10 * u**3

    judge_expression(
        answer,
        right,
        {"u": (0.2, 0.9)},
        {
            "The shape is right, but it ends at 1/30. "
            "Divide by the whole area.": lambda u: right(u) / 30,
            "You divided by the first hump's area. This one has its own.": lambda u: (
                right(u) / 5
            ),
            "That is the speed. Integrate it to get the position.": lambda u: (
                30 * u**2 * (1 - u) ** 2
            ),
        },
        "Divide the hump by its area from 0 to 1, then integrate.",
    )
    return "This one is known as smootherstep: even its acceleration starts at zero."
