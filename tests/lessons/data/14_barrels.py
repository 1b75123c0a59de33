from lessons.dice import gravity, loose, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, polar, unless_hopeless


def gun():
    return real(8, 30), real(0, 5), gravity()


def long_gun(angle, drone_x, drone_y):
    flight = fly(polar(20, angle), polar(3, angle), floor=-1.2)
    drone = (drone_x, drone_y)
    return unless_hopeless(flight.against(drone, 0.8), drone, 0.8, 20, barrel=3)


EXERCISES = {
    "muzzle_position": ExerciseTests(
        mistakes=[
            ("pivot + ", "", "Add the pivot"),
            (
                "math.cos(angle), math.sin(angle)",
                "math.sin(angle), math.cos(angle)",
                "swapped",
            ),
        ],
        inputs=lambda: (point(2), real(-4, 4), real(0, 6)),
        places=1,
    ),
    "barrel_chase_time": ExerciseTests(
        mistakes=[
            ("D / (s - w)", "leaves out"),
            ("(D + L) / (s - w)", "to the target"),
            ("sp.Abs(D - L) / (s - w)", "Keep the sign"),
        ],
        symbols={"s": (20, 60)},
    ),
    "barrel_angle": ExerciseTests(
        mistakes=[
            ("speed, barrel, gravity)\n", "speed, 0, gravity)\n", "no barrel"),
            ("times[0]", "times[-1]", "the lob"),
        ],
        inputs=lambda: (loose(2, 30), *gun()),
        places=3,
    ),
    "delayed_shot": ExerciseTests(
        mistakes=[
            (" + velocity * delay", "", "fired at once"),
            ("speed / np.linalg.norm(line)", "1 / time", "too fast"),
            (
                "position = position +",
                "if np.linalg.norm(position) < barrel:\n        return None\n    "
                "position = position +",
                "there is a shot",
            ),
        ],
        inputs=lambda: (
            loose(2, 30),
            point(2, 7),
            real(8, 30),
            real(0, 5),
            real(0, 3),
            gravity(),
        ),
        places=2,
        plays=True,
        endings={"hit", "out of reach"},
    ),
    "allowed_angle": ExerciseTests(
        mistakes=[
            ("angle >= lowest and angle <= highest", "True", "whether the gun"),
            (
                "speed, barrel, gravity):\n",
                "speed, barrel, gravity)[:1]:\n",
                "Try the lob",
            ),
        ],
        inputs=lambda: (loose(2, 15) + (15, 0), *gun(), *sorted(loose(2, 1.6))),
        places=3,
    ),
}

TOYS = {
    "long_gun": ToyTests(
        referee=long_gun,
        win={"angle": 14.3},
        round_wins=[{"angle": angle} for angle in (41.7, 35.8, 23.1, 29.1, 34.6)],
        says=[({"drone x": 44, "drone y": 12}, "out of reach", "No shot")],
    ),
}
