import math

from lessons.dice import point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import polar, stepped


def air(angle, speed, wind):
    def pull(velocity):
        breeze = velocity - (wind, 0)
        return -0.02 * math.hypot(*breeze) * breeze - (0, 9.8)

    def midpoint(velocity, dt):
        half = velocity + pull(velocity) * dt / 2
        return half * dt, velocity + pull(half) * dt

    return stepped(polar(speed, angle), midpoint, 1 / 200).against((30, 0), 1)


EXERCISES = {
    "farthest_drift": ExerciseTests(
        mistakes=[
            ("v_x * k", "More drag"),
            ("sp.limit(x_at_t.diff(t), t, sp.oo)", "velocity in the end"),
        ],
    ),
    "skydiver_drag": ExerciseTests(
        mistakes=[("9.8 / 55", "linear"), ("55**2 / 9.8", "upside down")],
    ),
    "air_drag": ExerciseTests(
        mistakes=[
            ("-q", "q", "forwards"),
            ("norm(velocity)", "norm(velocity)**2", "cubed"),
        ],
        inputs=lambda: (point(2), real(0, 2)),
        places=1,
    ),
    "drag_range": ExerciseTests(
        mistakes=[
            ("y >= 0", "y > 0", "stops at once"),
            ("0.002", "0.1", "Halving dt"),
            ("y + up * dt", "y + up", "moves in one step"),
            ("slowing = q", "slowing = 0", "no air"),
            (
                "0, height, 0.002",
                "0, height, 0.002; angle = math.radians(angle)",
                "radians already",
            ),
        ],
        also_right=[("0.002", "0.005"), (", height=0.0):", "):\n    height = 0")],
        inputs=lambda: (
            real(12, 50),
            real(0.3, 1.3),
            real(0, 0.06),
            real(3, 20),
            real(0, 30),
        ),
        places=1,
        allowed=(0.01, 0),
        input_count=15,
        plays=True,
        endings={"hit"},
    ),
    "speed_into_wind": ExerciseTests(
        mistakes=[
            ("golf_range(speed, wind) -", "golf_range(speed, 0) -", "still air"),
            ("miss, 1, 100", "miss, 100, 1", "must be negative"),
            ("bisect(miss, 1, 100, halvings=14)", "100", "same answer whatever"),
            ("(speed, wind) -", "(speed, -wind) -", "other way"),
        ],
        also_right=[("halvings=14", "halvings=11")],
        inputs=lambda: (real(2, 60), real(-3, 6)),
        places=1,
        allowed=(0.005, 0.1),
        input_count=8,
        mutant_count=10,
        plays=True,
        endings={"hit"},
    ),
}

TOYS = {
    "air": ToyTests(
        referee=air,
        win={"speed": 29},
        round_wins=[{"speed": speed} for speed in (17, 19, 24, 26.5, 25)],
    ),
}
