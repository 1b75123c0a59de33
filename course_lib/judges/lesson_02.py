"""Frame by frame."""

from typing import Any

from ..checking.answers import ask
from ..checking.judging import compare, judge_expression, judge_number, seeded
from ..checking.verdict import exercise


@exercise
def after_three_frames(answer: Any) -> str:
    judge_number(
        answer,
        7.5,
        0.01,
        {
            "That moves at the new velocity, or for a fourth frame. "
            "Use the old one.": 15,
            "That is the true position. Explicit Euler lags behind it.": 11.25,
            "That is after two frames. Do one more.": 2.5,
        },
        "In each frame, move by the old velocity times 0.5, then update the velocity.",
    )
    return "The true position is 11.25 m, so a third of the distance is missing."


@exercise
def longest_frame(answer: Any) -> str:
    judge_expression(
        answer,
        lambda e, a, t: 2 * e / (a * t),
        {"e": (0.1, 0.5), "a": (5, 30), "t": (1.2, 3)},
        {
            "The error has a half in it, which becomes a 2 here.": lambda e, a, t: (
                e / (a * t)
            ),
            "That is upside down: it is the frame rate.": lambda e, a, t: (
                a * t / (2 * e)
            ),
            "That comes from explicit Euler's error, "
            "which is negative.": lambda e, a, t: -2 * e / (a * t),
        },
        "Set the semi-implicit error equal to e, and solve for the frame's length.",
    )
    return "Ten times less error costs ten times as many frames."


@exercise
def exact_step(function: Any) -> str:
    cases = [(1, 4, 20, 0.5), (0, 0, 20, 0.5), (5, 10, -30, 0.1), (2, -3, 0, 0.25)]
    for p, v, a, dt in cases + seeded(3, (-9, 9), (-9, 9), (-30, 30), (0.1, 0.5)):
        steady, triangle, new = p + v * dt, a * dt**2 / 2, v + a * dt
        mistakes = {
            "It still moves at the new velocity and adds the triangle too.": (
                steady + 3 * triangle,
                new,
            ),
            "That is semi-implicit Euler: one triangle too many.": (
                steady + 2 * triangle,
                new,
            ),
            "That is explicit Euler: the triangle is missing.": (steady, new),
            "The position is right, but the velocity never changes.": (
                steady + triangle,
                v,
            ),
            "Return the position first.": (new, steady + triangle),
        }
        got = ask(function, (p, v, a, dt), "a pair (position, velocity)", (2,))
        compare(function, got, (steady + triangle, new), mistakes)
    return "No error at any frame rate."


@exercise
def screen_jump(function: Any) -> str:
    cases = [
        (400, 600, 980, 0.1, 2),
        (300, 500, 1500, 0.02, 20),
        (400, 600, 980, 0.1, 0),
    ]
    for floor, speed, g, dt, frames in [*cases, (720, 900, 2000, 0.025, 30)]:
        time = dt * frames
        climb, drop, error = speed * time, g * time**2 / 2, g * time * dt / 2
        mistakes = {
            "Your hero jumps into the floor: up is towards smaller y.": floor
            + climb
            + drop
            + error,
            "Those signs are for y pointing up. Flip both.": floor
            + climb
            - drop
            - error,
            "Your hero falls upwards: gravity adds to y here.": floor
            - climb
            - drop
            - error,
            "That is explicit Euler. Update the velocity first.": floor
            - climb
            + drop
            - error,
            "That is the exact answer, but the task asks for "
            "semi-implicit Euler.": floor - climb + drop,
        }
        got = ask(function, (floor, speed, g, dt, frames))
        compare(
            function,
            got,
            floor - climb + drop + error,
            mistakes,
            "Check the number of frames, and that both updates use dt.",
        )
    return "The same update as ever, with the signs turned over."


@exercise
def ticks_due(function: Any) -> str:
    cases = [
        (0.005, 0.05, 0.02),
        (0, 0.007, 0.02),
        (0.015, 0.007, 0.02),
        (0, 0.5, 0.25),
    ]
    for saved, frame, tick in [
        *cases,
        (0.005, 0.105, 0.02),
        (0.01, 2, 0.02),
        (0, 0.13, 0.02),
    ]:
        total = saved + frame
        due, change = divmod(total, tick)
        mistakes = {
            "Run at most 5 ticks.": (due, change),
            "You forgot the time that was already saved.": divmod(frame, tick),
            "Only whole ticks can run: round down.": (total / tick, change),
            "When more than 5 are due, throw all the rest away.": (5, total - 5 * tick),
            "When more than 5 are due, throw the remainder away too.": (5, change),
            "Exactly 5 is within the limit, so keep the change.": (5, 0),
            "Return the number of ticks first.": (change, due),
        }
        got = ask(
            function, (saved, frame, tick), "a pair (ticks, time left over)", (2,)
        )
        compare(function, got, (5, 0) if due > 5 else (due, change), mistakes)
    return "After a long pause the game loses a little time, instead of freezing."
