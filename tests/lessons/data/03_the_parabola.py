import numpy as np
from lessons.dice import gravity, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, polar, within


def cliff_cannon(angle, height, hoop_x):
    landing = fly(polar(20, angle), np.array([0, height])).points[-1]
    return within(abs(landing[0] - hoop_x), 2)


EXERCISES = {
    "split_velocity": ExerciseTests(
        mistakes=[
            ("math.radians(degrees)", "degrees", "radians"),
            ("speed * ", "", "length 1"),
        ],
        also_right=[
            ("math.radians(degrees)", "degrees * 3.14159 / 180"),
            ("math.radians(degrees)", "degrees * 3.14 / 180"),
        ],
        inputs=lambda: (real(0, 50), real(-180, 180)),
        places=1,
    ),
    "apex_height": ExerciseTests(
        mistakes=[
            ("flight_time / 2", "time of the apex. Put"),
            ("flight_range / 2", "how far along"),
            ("y_at_t.subs(t, flight_time)", "at launch and at landing"),
        ],
        symbols={"theta": (0, 1.57)},
    ),
    "kick_height": ExerciseTests(
        mistakes=[
            ("44.1", "only half"),
            ("14.7", "upward velocity"),
            ("10 * 1.5**2 / 2", "gravity is 10"),
            ("9,8 * 1.5**2 / 2", "decimal point"),
        ],
        also_right=[("9.8", "9.81")],
        not_blamed=[("9.8", "10", "digits")],
    ),
    "time_to_land": ExerciseTests(
        mistakes=[
            ("(upward + root)", "abs(upward - root)", "sign removed"),
            ("(upward + root)", "2 * upward", "level ground"),
        ],
        inputs=lambda: (real(0, 50), real(-20, 20), gravity()),
        places=1,
        plays=True,
        endings={"hit"},
    ),
    "farthest_angle": ExerciseTests(
        mistakes=[
            ("return best_angle", "return math.degrees(best_angle)", "degrees"),
            ("return best_angle", "return math.pi / 4", "level ground"),
            ("return best_angle", "return best_range", "longest range"),
        ],
        also_right=[
            (
                "return best_angle",
                "return math.atan(speed / math.sqrt(speed**2 + 2 * gravity * height))",
            )
        ],
        inputs=lambda: (real(0, 90), real(3, 40), gravity()),
        places=3,
        allowed=(0, np.radians(0.6)),
        input_count=100,
    ),
}

TOYS = {
    "cliff_cannon": ToyTests(
        referee=cliff_cannon,
        win={"hoop x": 46},
        round_wins=[{"hoop x": x} for x in (45, 36, 27, 26, 52)],
    ),
}
