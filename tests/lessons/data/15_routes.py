import math

import numpy as np
from lessons.dice import dice, gravity, loose, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import within


def road():
    return np.array([loose(2, 25) for _ in range(dice.randint(2, 6))])


def samples():
    count = dice.randint(2, 9)
    return np.cumsum(abs(loose(count, 2))), loose(count)


def queue():
    count, length = dice.randint(1, 6), real(20, 200)
    return abs(loose(count, length)), abs(loose(count, 9)), length, real(1, 9)


def corner(walked, pace, cross_x, cross_y):
    if (share := 9.8 * math.hypot(cross_x, cross_y) / 18**2) > 1:
        return "out of reach"
    walked += pace * 2 * 18 * math.cos(math.asin(share) / 2) / 9.8
    milestones = [0, 10, 20, 40, 50, 60]
    x = np.interp(walked, milestones, [30, 20, 20, 0, 0, -10])
    z = np.interp(walked, milestones, [-6, -6, 4, 4, 14, 14])
    return within(math.dist((x, z), (cross_x, cross_y)), 1.5)


EXERCISES = {
    "corner_miss": ExerciseTests(
        mistakes=[("11", "different ways"), ("22", "straight across")],
    ),
    "point_on_road": ExerciseTests(
        mistakes=[
            ("distance -= length", "pass", "whole distance"),
            ("road[-1]", "road[0]", "jumps back"),
        ],
        inputs=lambda: (road(), real(0, 90)),
        places=1,
    ),
    "crossings": ExerciseTests(
        mistakes=[
            ("before / (before - after)", "0.5", "middles"),
            ("(times[i + 1] - times[i]) * ", "", "1 s apart"),
            ("before * after < 0", "before < 0 < after", "way up"),
        ],
        inputs=samples,
        places=2,
    ),
    "lob_time": ExerciseTests(
        mistakes=[
            ("[-1]", "[0]", "flat one"),
            ("pace * time", "time", "1 m/s"),
            ("gravity) + 0.1", "gravity) / 2", "twice as long"),
            (" + 0.1", "", "a little past"),
            ("time, gravity)", "time, 2 * gravity)", "twice the gravity"),
        ],
        inputs=lambda: (road(), real(1, 9), real(8, 30), gravity()),
        places=2,
        allowed=(0, 0.03),
        input_count=100,
        plays=True,
        endings={"hit", "out of reach"},
    ),
    "most_urgent": ExerciseTests(
        mistakes=[
            ("flight < left", "left", "too late"),
            (
                "left < least:\n            best, least = i, left",
                "left and -walked[i] < least:\n            best, least = i, -walked[i]",
                "in front",
            ),
        ],
        inputs=queue,
    ),
}

TOYS = {
    "corner": ToyTests(
        referee=corner,
        win={"cross x": 5.5, "cross y": 4},
        round_wins=[
            {"cross x": x, "cross y": z}
            for x, z in [(7.5, 4), (20, -1), (0, 7), (16, 4), (18.5, 4)]
        ],
        says=[({"cross x": 5.5, "cross y": 5.5}, "landed", "1.6 m away")],
    ),
}
