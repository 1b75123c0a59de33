import math

import numpy as np
from lessons.dice import gravity, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, unless_hopeless

PULLS = [(-4.7, -3.3), (-4.5, -3.2), (-2.4, -1.7), (-3.1, -2.2), (-3.7, -2.6)]


def slingshot(pointer_x, pointer_y):
    pull, fork = -np.array([pointer_x, pointer_y]), np.array([0, 6])
    velocity = pull * 2.5 * min(1, 6 / max(math.hypot(*pull), 1e-9))
    flight = fly(velocity, fork, walls=[(-0.1, 0.1, 4.7), (18.8, 21.2, 0.5)])
    return unless_hopeless(flight.against((20, 2), 1.3), (20, 2), 1.3, 15, start=fork)


EXERCISES = {
    "limit_pull": ExerciseTests(
        mistakes=[
            ("pull * longest / length", "pull.clip(-longest, longest)", "separately"),
            ("length <= longest", "False", "short pull"),
            (
                "return pull * longest / length",
                "pull *= longest / length; return pull",
                "changed the pull",
            ),
        ],
        inputs=lambda: (point(2, 6), real(0.5, 8)),
        places=1,
    ),
    "pull_needed": ExerciseTests(
        mistakes=[("2.4", "1 kg"), ("36", "impulse")],
    ),
    "slingshot_range": ExerciseTests(
        mistakes=[
            ("launch_speed / g", "should be squared"),
            ("(k * L)**2 / m / g", "mass is part"),
        ],
    ),
    "preview_points": ExerciseTests(
        mistakes=[
            ("range(1, 31)", "range(30)", "first dot"),
            ("place[1] < 0", "False", "under the ground"),
            ("31", "300", "should be 30"),
            (
                "append(place)",
                "append((place, 0.5))",
                "[((1, 6.701), 0.5), ((2, 7.304), 0.5), ...]",
            ),
        ],
        also_right=[
            ("place[1] < 0", "place[1] < 1e-9"),
            ("place[1] < 0", "place[1] < -1e-9"),
        ],
        inputs=lambda: (abs(point(2, 9)) + 0.013, point(2), gravity()),
        places=3,
        plays=True,
    ),
    "pull_preview": ExerciseTests(
        mistakes=[
            ("/ mass", "* mass", "divide by the mass"),
            ("-gravity]", "-gravity / mass]", "Only the kick"),
        ],
        inputs=lambda: (
            real(0, 3),
            point(2),
            point(2, 5),
            real(1, 9),
            real(0.2, 9),
            gravity(),
        ),
        places=1,
    ),
    "preview_dot": ExerciseTests(
        mistakes=[
            (" * gravity_scale]", "]", "scale is still missing"),
            ("-gravity *", "-9.8 *", "still uses 9.8"),
        ],
        inputs=lambda: (real(0, 3), point(2), point(2), gravity(), real(-1, 4)),
        places=1,
    ),
}

TOYS = {
    "slingshot": ToyTests(
        referee=slingshot,
        win={"pointer_x": -4.4, "pointer_y": -2.8},
        round_wins=[{"pointer_x": x, "pointer_y": y} for x, y in PULLS],
    ),
}
