import math

import numpy as np
from lessons.dice import dice, gravity, into_a_wall, loose, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import polar, within


def hills():
    return np.array([(x, dice.uniform(-9, 4)) for x in range(-40, 41, 16)])


def over_hills():
    return np.array([real(-30, 30), real(5, 9)])


def rough_ground():
    velocity, normal = into_a_wall()
    return velocity, normal / np.linalg.norm(normal), real(0, 1), real(0, 1)


HILLS = (
    [-6, -3, 6, 12, 17, 21, 26, 32, 37, 41, 47, 52],
    [6, 0, 0, 3, 9, 7, 1, 0, 3, 2, 5, 14],
)


def grenade(angle, speed, fuse):
    """By small steps, which drift after many bounces, so it calls only clear cases."""
    (x, y), (across, up), dt = (0, 2), polar(speed, angle).tolist(), 1 / 1000
    slopes = np.diff(HILLS[1]) / np.diff(HILLS[0])
    for _ in range(round(fuse / dt)):
        x, y, up = x + across * dt, y + up * dt - 4.9 * dt * dt, up - 9.8 * dt
        if y < 14 and -6 < x < 52 and y < (floor := np.interp(x, *HILLS)):
            normal = np.array([-slopes[np.searchsorted(HILLS[0], x) - 1], 1])
            into = (normal @ (across, up)) * normal / (normal @ normal)
            if math.hypot(*into) < 0.3:
                return None
            y, (across, up) = floor, 0.8 * ((across, up) - into) - 0.5 * into
    if abs((miss := math.dist((x, y), (31, 0.97))) - 2.5) > 0.3:
        return within(miss, 2.5)


EXERCISES = {
    "slope_time": ExerciseTests(
        mistakes=[
            ("2 * v_y / g", "level ground"),
            ("2 * (v_y + m * v_x) / g", "other way"),
        ],
        symbols={"v_y": (20, 40), "m": (-1, 1)},
    ),
    "landing_point": ExerciseTests(
        mistakes=[
            ("min(times)", "times[0]", "first segment"),
            ("min(times)", "times[-1]", "last segment"),
            (
                "min(times)",
                "min(times, key=lambda time: math.dist(start, "
                "flown(start, velocity, gravity, time)))",
                "nearest to the gun",
            ),
        ],
        inputs=lambda: (over_hills(), loose(2), gravity(), hills()),
        places=1,
        allowed=(1e-3, 1e-3),
        input_count=60,
    ),
    "clear_shot": ExerciseTests(
        mistakes=[
            (" or hit.time > aim.time - 0.001", "", "ever meets"),
            ("hit is None or hit.time > aim.time - 0.001", "True", "in its way or not"),
        ],
        inputs=lambda: (
            over_hills(),
            over_hills() + 0.1,
            real(9, 30),
            gravity(),
            hills(),
        ),
        places=2,
        allowed=(1e-3, 1e-3),
        input_count=40,
    ),
    "rough_bounce": ExerciseTests(
        mistakes=[
            ("(1 - friction)", "friction", "should lose"),
            ("- into *", "+ into *", "still moving"),
            (
                "sliding * (1 - friction)",
                "sliding / np.linalg.norm(sliding) * "
                "np.linalg.norm(sliding) * (1 - friction)",
                "nan",
            ),
        ],
        inputs=rough_ground,
        places=1,
        plays=True,
    ),
    "fuse_point": ExerciseTests(
        mistakes=[
            ("friction=0.2", "friction=0", "no friction"),
            ("hit is None or hit.time > fuse", "True", "through the ground"),
        ],
        inputs=lambda: (over_hills(), loose(2, 12), gravity(), hills(), real(0.5, 7)),
        places=2,
        allowed=(1e-3, 0.02),
        input_count=20,
        plays=True,
    ),
}

TOYS = {
    "grenade": ToyTests(
        referee=grenade,
        win={"angle": 43, "speed": 19},
        round_wins=[
            {"angle": angle, "speed": speed}
            for angle, speed in [(57, 11), (57, 18), (51, 17), (51, 18), (63, 17)]
        ],
    ),
}
