import math

import numpy as np
from lessons.dice import gravity, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, polar, within


def under_fire(angle_error, you_x):
    aim = math.degrees(math.asin(9.8 * you_x / 400) / 2)
    errors = np.linspace(-angle_error, angle_error, 12)
    offs = sorted(abs(fly(polar(20, aim + e)).points[-1, 0] - you_x) for e in errors)
    return within(offs[4], 1)


EXERCISES = {
    "wobble_allowed": ExerciseTests(
        mistakes=[("0.008", "radians"), ("1.09", "metres for one degree")],
    ),
    "disc_point": ExerciseTests(
        mistakes=[
            ("math.sqrt(u)", "u**2", "Squaring"),
            ("radius * math.sqrt(u)", "math.sqrt(radius * u)", "wrong size"),
        ],
        inputs=lambda: (real(0, 1), real(0, 1), real(0.1, 20)),
        places=1,
    ),
    "scatter_radius": ExerciseTests(
        mistakes=[
            ("r / p", "needs a root"),
            ("r * sp.sqrt(p)", "smaller than the blast"),
        ],
        symbols={"p": (0, 1)},
    ),
    "fair_aim": ExerciseTests(
        mistakes=[
            ("player + ", "", "round the origin"),
            ("math.sqrt(u / chance)", "u / math.sqrt(chance)", "crowded"),
        ],
        inputs=lambda: (point(2), real(0.2, 5), real(0.02, 1), real(0, 1), real(0, 1)),
        places=1,
        plays=True,
    ),
    "hoop_velocity": ExerciseTests(
        mistakes=[
            (
                "(y + x * math.tan(descent))",
                "(x * math.tan(descent) - y)",
                "leaves the hand",
            ),
            ("+ gravity * time / 2", "- gravity * time / 2", "at the hoop"),
        ],
        inputs=lambda: (
            np.array([real(3, 20), real(-1, 6)]),
            real(0.5, 1.4),
            gravity(),
        ),
        places=2,
    ),
}

TOYS = {
    "under_fire": ToyTests(
        referee=under_fire,
        win={"you x": 10},
        # The player is the target.
        hits=(True, False),
        bursts=False,
    ),
}
