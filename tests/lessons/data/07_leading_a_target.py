import math

import numpy as np
from lessons.dice import point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, moving, polar, unless_hopeless


def update():
    sent_at = real(0, 90)
    return point(2), point(2), sent_at, sent_at + real(0, 4), real(0, 3)


def lead_the_ship(angle, speed, target_velocity_x, target_velocity_y):
    ship = moving((30, 5), (target_velocity_x, target_velocity_y))
    flight = fly(polar(speed, angle), gravity=0, floor=-math.inf)
    gaps = np.linalg.norm(flight.points - ship(flight.times), axis=1)
    if gaps[-1] < gaps[-2]:
        flight.stop = "out of time"
    return unless_hopeless(flight.against(ship, 1.5), ship, 1.5, speed, gravity=0)


EXERCISES = {
    "distance_rate": ExerciseTests(
        mistakes=[("-100", "divide by the distance"), ("2", "sign")],
    ),
    "bearing": ExerciseTests(
        mistakes=[
            ("atan2(y, x)", "atan2(x, y)", "swapped"),
            ("ship - gun", "gun - ship", "wrong way"),
        ],
        also_right=[("atan2(y, x)", "atan2(y, x) % (2 * 3.14159)")],
        inputs=lambda: (point(2, 4), point(2, 4)),
        places=3,
    ),
    "chase_distance": ExerciseTests(
        mistakes=[
            ("D / (s - w)", "That is the time"),
            ("D + w * D / s", "first guess"),
        ],
        symbols={"s": (20, 60)},
    ),
    "bullet_velocity": ExerciseTests(
        mistakes=[
            ("times[0]", "times[-1]", "earliest"),
            ("ship - gun", "ship", "Subtract the gun"),
            (" + ship_velocity * times[0]", "", "where the ship is now"),
        ],
        inputs=lambda: (point(2), point(2) + 0.1, point(2, 15), real(4, 30)),
        places=1,
        plays=True,
        endings={"hit", "out of reach", "out of time"},
    ),
    "dead_reckon": ExerciseTests(
        mistakes=[
            ("min(now - sent_at, longest)", "(now - sent_at)", "too far ahead"),
            ("min(", "max(", "needs the shorter"),
        ],
        inputs=update,
        places=1,
    ),
}

TOYS = {
    "lead_the_ship": ToyTests(
        referee=lead_the_ship,
        win={"angle": 37},
        round_wins=[{"angle": angle} for angle in (31, -10, 39, 48, 25)],
        signs=[
            (
                {"angle": 2, "target_velocity_x": 15, "target_velocity_y": 0},
                ["ship at (121, 5)", "hit at (121, 4)"],
            )
        ],
    ),
}
