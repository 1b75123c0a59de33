import math

import numpy as np
from lessons.dice import dice, gravity, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, moving, polar, unless_hopeless


def shell():
    return real(-60, 60), real(-30, 30), real(5, 40), gravity()


def wall():
    x = real(5, 60)
    return x, *shell()[1:], x * dice.uniform(0.05, 0.95), real(0.5, 30)


def move_the_target(speed, truck_x, truck_y, wall_top_y):
    spare = speed**4 - 9.8 * (9.8 * truck_x**2 + 2 * truck_y * speed**2)
    if spare < 0:
        return "out of reach"
    endings = [
        fly(polar(speed, np.degrees(angle)), walls=[(17.5, 18.5, wall_top_y)]).against(
            (truck_x, truck_y), 0.1
        )
        for root in (-1, 1)
        for angle in [math.atan2(speed**2 + root * spare**0.5, 9.8 * truck_x)]
    ]
    return "hit" if "hit" in endings else endings[0] and endings[1]


def over_the_wall(angle, truck_x, truck_y, wall_top_y):
    truck = moving((truck_x, truck_y))
    flight = fly(polar(20, angle), walls=[(17.7, 18.3, wall_top_y)])
    ending = flight.against(truck, 1)
    return ending and (ending, unless_hopeless(ending, truck, 1, 20) or "out of reach")


EXERCISES = {
    "in_reach": ExerciseTests(
        mistakes=[
            (">= 0", "> 0", "exact edge"),
            (" - 2 * gravity * speed**2 * y", "", "Height costs"),
            ("2 * gravity", "2 * 9.8", "Here D is"),
            ("gravity**2", "9.8**2", "Here D is"),
        ],
        also_right=[
            (
                "speed**4 - gravity**2 * x**2 - 2 * gravity * speed**2 * y >= 0",
                "speed**2 >= gravity * (y + math.hypot(x, y))",
            )
        ],
        inputs=shell,
    ),
    "salvo_delay": ExerciseTests(
        mistakes=[
            (" - 25 / (20 * math.cos(flat))", "", "whole flight"),
            ("flat, lob", "lob, flat", "other way round"),
            ("2,54", "decimal point"),
        ],
    ),
    "firing_angle": ExerciseTests(
        mistakes=[
            (
                "return math.atan2(",
                "return 180 / math.pi * math.atan2(",
                "return radians",
            ),
            ("gravity * x)", "gravity * abs(x))", "wrong side"),
            (
                "atan2(speed**2 - math.sqrt(budget), gravity * x)",
                "atan((speed**2 - math.sqrt(budget)) / (gravity * x))",
                "as atan does",
            ),
            ("budget < 0", "False", "negative number"),
            (
                "return math.atan2(",
                "return math.pi / 2 - math.atan2(",
                "only on level ground",
            ),
        ],
        inputs=shell,
        places=3,
        excused={
            "return math.atan2(speed ** 2 + math.sqrt(budget), gravity "
            "* x)": "The lob: either arc is fine."
        },
    ),
    "angle_over_wall": ExerciseTests(
        mistakes=[
            ("gravity):\n        if", "gravity)[::-1]:\n        if", "quicker"),
            ("> wall_height", "> 0", "does not pass over"),
            (
                "gravity) > wall_height",
                "gravity) - y > wall_height",
                "not from the target",
            ),
            ("wall_x, speed, gravity)", "wall_x, speed, 9.8)", "gravity of 9.8"),
        ],
        inputs=wall,
        places=3,
        plays=True,
        endings={"hit", "out of reach"},
    ),
    "greatest_reach": ExerciseTests(
        mistakes=[("s**2 / g", "level ground"), ("- 2 * g", "+ 2 * g", "sign of y")],
        symbols={"y": (-30, 5), "s": (20, 60)},
    ),
}

TOYS = {
    "over_the_wall": ToyTests(
        referee=over_the_wall,
        win={"angle": 66.5},
        round_wins=[{"angle": angle} for angle in (38, 58, 64, 71, 73.5)],
    ),
    "move_the_target": ToyTests(
        referee=move_the_target,
        win={"wall_top y": 2},
        # The lob hits from the start.
        hits=(True, True),
    ),
}
