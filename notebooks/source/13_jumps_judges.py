"""Jumps."""

from math import sqrt

import numpy as np

from course_lib import aim_with_apex, engines
from course_lib.arguments import Vector
from course_lib.judges import (
    Expression,
    Function,
    NotYet,
    Trial,
    numbers,
    seeded,
    then,
    vector,
)

jump_settings = Function(
    right=lambda height, time: (2 * height / time**2, 2 * height / time),
    returns=numbers("two numbers (gravity, jump_speed)", 2),
    cases=[(2, 0.5), (2.5, 0.4), (100, 0.35), *seeded(6, (0.3, 9), (0.15, 2.5))],
    mistakes=[
        (
            lambda h, t: (2 * h / t, 2 * h / t**2),
            "The two are swapped. Return the gravity, and then the speed.",
        ),
        (
            lambda h, t: (h / t**2, h / t),
            "That takes off at the average speed, and so gets only half as high.",
        ),
        (
            lambda h, t: (2 * h / t**2, h / t),
            "The gravity is right, but that is the average speed. The take-off is "
            "twice as fast.",
        ),
        (
            lambda h, t: (-2 * h / t**2, 2 * h / t),
            "Give gravity as a strength, with no minus sign.",
        ),
        (
            lambda h, t: (8 * h / t**2, 4 * h / t),
            "That is back on the ground after this time. It should be at the top.",
        ),
    ],
    praise="The designer can change the note as often as they like.",
)

air_time = Expression(
    right=lambda T, k: T + T / sqrt(k),
    symbols={"T": (0.1, 2), "k": (1.2, 6)},
    mistakes=[
        (lambda T, k: T / sqrt(k), "That is the fall alone. Add the rise."),
        (
            lambda T, k: T + T / k,
            "A fall grows with the square of the time, so k belongs under a root.",
        ),
        (lambda T, k: T + T * sqrt(k), "A stronger gravity makes the fall shorter."),
        (lambda T, k: 2 * T / sqrt(k), "Only the fall has the stronger gravity."),
    ],
    praise="To halve the fall, you need four times the gravity.",
)


def gap(
    rise: float, height: float, time: float, fall_factor: float, run: float
) -> float | None:
    if rise > height:
        return None
    return run * time * (1 + sqrt((1 - rise / height) / fall_factor))


widest_gap = Function(
    right=gap,
    returns=numbers("a distance, or None", or_none=True),
    cases=[
        (0, 2, 0.5, 4, 6),
        (1, 2.5, 0.4, 2, 6),
        (-3, 2, 0.3, 1.5, 8),
        (3, 2.5, 0.4, 2, 6),
        (2, 2, 0.5, 3, 5),
        (1.05, 1, 0.3, 1, 4),
        *seeded(8, (-5, 4), (1, 6), (0.2, 1.4), (1, 4), (2, 12)),
    ],
    mistakes=[
        (
            lambda rise, h, t, k, run: gap(rise, h, t, k, 1),
            "That is the time in the air. How far does the hero run in it?",
        ),
        (
            lambda rise, h, t, k, run: gap(rise, h, t, 1, run),
            "The fall has the same gravity as the rise there. Use fall_factor.",
        ),
        (
            lambda rise, h, t, k, run: (
                None if (x := gap(rise, h, t, k, run)) is None else x - run * t
            ),
            "That counts only the fall. The hero runs on the way up too.",
        ),
        (
            lambda rise, h, t, k, run: None if rise > h else gap(0, h, t, k, run),
            "That falls all the way back to the start's level. The fall ends at the "
            "ledge.",
        ),
        (
            lambda rise, h, t, k, run: (
                None if rise > h else run * (t + sqrt(2 * (h - rise) / (9.8 * k)))
            ),
            "That falls with a gravity of 9.8. This jump's comes from height and time.",
        ),
        (
            lambda rise, h, t, k, run: None if rise >= h else gap(rise, h, t, k, run),
            "A ledge at exactly the jump's height can just be reached.",
        ),
    ],
    praise="A level generator could now promise that every gap can be crossed.",
)


def exact_speed(height: float, gravity: float, dt: float) -> float:
    engine = engines.Engine((0, -gravity), dt)
    return aim_with_apex((0, 0), (0, 0), height, engine=engine)[0].speed


def jump_in_ticks(speed: float, height: float, gravity: float, dt: float) -> None:
    rising = max(speed // (gravity * dt), 0)
    peak = rising * dt * (speed - gravity * dt * (rising + 1) / 2)
    if abs(peak - height) > 1e-4 * height:
        raise NotYet(
            f"Its highest tick is number {rising:g}, which is at {peak:.6g}, "
            f"not {height:g}."
        )


exact_jump_speed = Trial(
    right=exact_speed,
    trial=jump_in_ticks,
    share=1e-6,
    within=1e-6,
    places=2,
    cases=[
        (100, 980, 1 / 60),
        (100, 162, 1 / 60),
        (2.5, 31.25, 0.02),
        (1, 30, 0.1),
        (0.3, 40, 0.125),
        (90, 2, 0.01),
        *seeded(6, (0.5, 60), (5, 300), (0.01, 0.1)),
    ],
    mistakes=[
        (
            lambda h, g, dt: sqrt(2 * g * h),
            "That is the plain speed, and the ticks lose some of its height.",
        ),
        (
            lambda h, g, dt: sqrt(2 * g * h) + g * dt / 2,
            "The plain speed plus half a tick of gravity is a good shortcut. But "
            "its top can fall between two ticks, and then no tick gets there.",
        ),
        (
            lambda h, g, dt: exact_speed(h, g, dt) - g * dt,
            "That takes the half tick off. This script has the jump first, so add it.",
        ),
        (
            lambda h, g, dt: min(
                h / (n * dt) + g * dt * (n + 1) / 2 for n in range(15, 46)
            ),
            "That tries only ticks 15 to 45. The top can come sooner or later.",
        ),
        (
            lambda h, g, dt: exact_speed(h, g, dt) - g * dt / 2,
            "That is the right tick, but the half tick of gravity is missing.",
        ),
        (
            lambda h, g, dt: h / (27 * dt) + 14 * g * dt,
            "The top is at tick 27 only for some settings.",
        ),
    ],
    praise="On the Moon too, the highest tick is on the ledge.",
)


def take_off(start: Vector, goal: Vector, height: float, gravity: float) -> Vector:
    aims = height > 0 and aim_with_apex(start, goal, height, gravity=gravity)
    return aims[0].velocity if aims else np.full(2, np.nan)


def planned(start: Vector, goal: Vector, clearance: float, gravity: float) -> Vector:
    return take_off(start, goal, max(goal[1] - start[1], 0) + clearance, gravity)


plan_jump = Function(
    right=planned,
    returns=numbers("a velocity (x, y)", 2),
    cases=[
        ((0, 0), (6, 0), 5, 10),
        ((1, 2), (5, 3), 2, 30),
        ((1, 2), (5, 1), 2, 30),
        ((1, 2), (5, -1), 0.5, 30),
        ((4, -3), (-2, 0), 1, 20),
        ((2, 1), (2, 4), 0.5, 20),
        ((2, 4), (2, 1), 0.5, 1.6),
        *seeded(8, vector(2, 9), vector(2, 8), (0.2, 3), (5, 50)),
    ],
    mistakes=[
        (take_off, "That peaks above the start. Measure from the higher end."),
        (
            lambda a, b, clearance, g: take_off(a, b, b[1] - a[1] + clearance, g),
            "That peaks above the goal, even when the start is higher.",
        ),
        (
            lambda a, b, clearance, g: (
                (b[0] - a[0]) * g / (2 * (up := planned(a, b, clearance, g)[1])),
                up,
            ),
            "That takes the fall to last as long as the rise. It ends at another "
            "height.",
        ),
        (then(planned, abs), "A goal on the left needs a negative x."),
    ],
    praise="Up, down, left or right, it lands on its feet.",
)
