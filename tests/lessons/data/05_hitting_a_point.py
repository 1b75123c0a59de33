import numpy as np
from lessons.dice import gravity, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, polar


def guess_the_speed(speed, balcony_x, balcony_y):
    crate, tower = (balcony_x, balcony_y), (balcony_x + 1.5, balcony_x + 4.5)
    fastest = fly(polar(30, 45))
    if speed == 0:
        above = np.interp(balcony_x, *fastest.points.T) - balcony_y
        return None if abs(above) < 0.03 else "held fire" if above > 0 else "hit"
    ending = fly(polar(speed, 45), walls=[(*tower, balcony_y + 2)]).against(crate, 1)
    if ending is None or np.interp(balcony_x, *fastest.points.T) > balcony_y:
        return ending
    return {"hit": ending, "landed": "out of reach"}.get(fastest.against(crate, 1))


EXERCISES = {
    "free_throw_speed": ExerciseTests(
        mistakes=[
            ("3.05 - 2", "3.05", "from the floor"),
            ("3.05 - 2", "0", "level with"),
        ],
    ),
    "catapult_speed": ExerciseTests(
        mistakes=[
            ("bottom <= 0", "bottom < 0", "before you divide"),
            ("math.sqrt", "", "speed squared"),
            ("return None", "return 0", "not None"),
        ],
        inputs=lambda: (real(1, 60), real(-9, 9), real(-1.2, 1.4), gravity()),
        places=2,
        plays=True,
        endings={"hit"},
    ),
    "catapult_velocity": ExerciseTests(
        mistakes=[
            ("target - muzzle", "target", "Subtract the muzzle"),
            ("hypot(x, z)", "hypot(x, y, z)", "includes the height"),
            ("angle, gravity)\n", "angle, 9.8)\n", "does not change with gravity"),
        ],
        not_blamed=[("angle, gravity)\n", "angle, 9.8)\n", "direction")],
        inputs=lambda: (point(3), point(3) + 0.1, real(-1, 1.4), gravity()),
        places=1,
    ),
    "timed_velocity": ExerciseTests(
        mistakes=[
            (") / time +", ") / time -", "Aim higher"),
            ("time / 2", "time", "half"),
            ("time / 2", "time**2 / 2", "is a distance"),
        ],
        inputs=lambda: (point(3), point(3), real(0.2, 6), gravity()),
        places=1,
    ),
    "upward_by_ground_speed": ExerciseTests(
        mistakes=[
            ("x / s_g)", "s_g / x)", "not speed / distance"),
            ("x / s_g", "That is the time"),
        ],
        symbols={"y": (-30, 30)},
    ),
}

TOYS = {
    "guess_the_speed": ToyTests(
        referee=guess_the_speed,
        win={"speed": 18.75},
        bursts=False,
        says=[
            ({"balcony x": 8, "balcony y": 15}, "out of reach", "45°"),
            ({"balcony x": 8, "balcony y": 15, "speed": 0}, "hit", "stone saved"),
            ({"speed": 0}, "held fire", "there is a speed"),
        ],
        round_wins=[{"speed": speed} for speed in (19.75, 16.25, 0, 22.25, 17)],
    ),
    "your_catapult": ToyTests(bursts=False),
    "catapult": ToyTests(signs=[({"angle": 70, "distance": 40}, ["out to (40, 110)"])]),
}
