import numpy as np
from lessons.dice import real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import MISSED, TICK, moving, within


def thruster(velocity_x, acceleration_x, velocity_y, acceleration_y):
    velocity, push = (velocity_x, velocity_y), (acceleration_x, acceleration_y)
    times = np.arange(0, 20, TICK)
    gaps = np.linalg.norm(moving((-24, -6), velocity, push)(times), axis=1)
    speeds = np.linalg.norm(velocity + np.outer(times, push), axis=1)
    worst = np.maximum(gaps - 2.5, speeds - 2).min()
    return within(worst + 1, 1, outside=MISSED)


def park_the_car(velocity, braking, flag_x):
    speeds = np.arange(velocity, 0, -braking * TICK)
    return within(abs(flag_x + speeds.sum() * TICK - 46), 1.3, outside="passed")


def hovercraft(*values):
    names = "velocity_x", "velocity_y", "acceleration_x", "acceleration_y"
    return dict(zip(names, values))


EXERCISES = {
    "runway_length": ExerciseTests(
        mistakes=[("20", "time in seconds"), ("1200", "triangle")],
        not_blamed=[("3 * (60 / 3) ** 2 / 2", "21", "time in seconds")],
    ),
    "distance_moved": ExerciseTests(
        mistakes=[
            ("(velocity + final_velocity) / 2", "velocity", "starting velocity"),
            ("(velocity + final_velocity)", "final_velocity", "only from rest"),
            (
                "(velocity + final_velocity) / 2 * time",
                "velocity * time + acceleration * time / 2",
                "should be squared",
            ),
        ],
        not_blamed=[
            (
                "(velocity + final_velocity) / 2 * time",
                "velocity * time + acceleration * time / 2",
                "Half of the final",
            )
        ],
        inputs=lambda: (real(0, 12), real(-30, 30), real(-9, 9)),
        places=1,
    ),
    "stopping_distance": ExerciseTests(
        mistakes=[("stop_time", "time to stop"), ("v_0**2 / (2 * a)", "sign")],
        also_right=[("(p_at_t - p_0)", "(sp.Symbol('v0') * t + a * t**2 / 2)")],
        symbols={"a": (-9, -0.1)},
    ),
    "car_distance": ExerciseTests(
        mistakes=[
            ("min(time, velocity / braking)", "time", "reverses"),
            ("- braking", "+ braking", "speeds up"),
        ],
        inputs=lambda: (real(0, 12), real(0, 30), real(0.5, 9)),
        places=1,
        plays=True,
        endings={"hit"},
    ),
    "smoother_step": ExerciseTests(
        mistakes=[
            ("sp.integrate(u**2 * (1 - u)**2, u)", "1/30"),
            ("sp.integrate(u**2 * (1 - u)**2 / whole_area, u)", "first hump"),
        ],
        symbols={"u": (0, 1)},
    ),
}

TOYS = {
    "park_the_car": ToyTests(
        referee=park_the_car,
        win={"flag x": 38},
        bursts=False,
        round_wins=[{"flag x": x} for x in (36.5, 16, 28, 41.5, 20)],
    ),
    "your_brakes": ToyTests(bursts=False),
    "thruster": ToyTests(
        referee=thruster,
        win={"velocity_x": 10, "velocity_y": 2.5, "acceleration_y": -0.5},
        bursts=False,
        says=[
            (hovercraft(3.5, 1, -0.2, -0.1), "hit", "8.1 s"),
            (hovercraft(0.5, 0, 0, 0), "out of time", "20 s"),
        ],
    ),
}
