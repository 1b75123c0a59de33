import math

from lessons.dice import loose, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import MISSED, within


def fireball(speed, turn_rate, burns_for, drone_x, drone_y):
    x = y = heading = 0
    miss, most = math.hypot(drone_x, drone_y), turn_rate / 60
    for _ in range(round(60 * burns_for)):
        turn = math.remainder(math.atan2(drone_y - y, drone_x - x) - heading, math.tau)
        heading += min(max(turn, -most), most)
        for _ in range(10):
            x, y = (
                x + speed * math.cos(heading) / 600,
                y + speed * math.sin(heading) / 600,
            )
            miss = min(miss, math.hypot(drone_x - x, drone_y - y))
    return within(miss, 1, outside=MISSED)


EXERCISES = {
    "shortest_turn": ExerciseTests(
        mistakes=[("-330", "long way"), ("-30", "to the left")],
    ),
    "least_turn_rate": ExerciseTests(
        mistakes=[
            ("(x**2 + y**2) / (2 * y)", "radius"),
            ("s * y / (x**2 + y**2)", "half"),
        ],
    ),
    "will_orbit": ExerciseTests(
        mistakes=[
            (" or math.dist(gap, -to_centre) < radius", "", "on the left"),
            ("[-velocity[1], velocity[0]]", "[0, np.linalg.norm(velocity)]", "along x"),
        ],
        inputs=lambda: (loose(2), loose(2), real(0.3, 5)),
    ),
    "steer": ExerciseTests(
        mistakes=[
            ("2 * math.pi", "99", "long way"),
            ("max(turn, -turn_rate * dt)", "turn", "to the left"),
            ("np.linalg.norm(velocity) *", "20 *", "20 m/s"),
            (
                "heading += min",
                "lengths = np.linalg.norm(velocity) * np.linalg.norm(gap)\n    "
                "turn = math.copysign(math.acos(velocity @ gap / lengths), turn)\n    "
                "heading += min",
                "acos",
            ),
            (
                "heading += min",
                "turn = abs(turn) * np.sign(velocity[0] * gap[1] - "
                "velocity[1] * gap[0])\n    heading += min",
                "right behind",
            ),
        ],
        inputs=lambda: (loose(2), loose(2), real(0, 6), real(0.005, 0.3)),
        places=2,
        plays=True,
    ),
    "navigate": ExerciseTests(
        mistakes=[
            ("target_velocity - velocity", "target_velocity", "your own velocity"),
            (
                "target_velocity - velocity",
                "velocity - target_velocity",
                "against the drift",
            ),
        ],
        inputs=lambda: (loose(2, 40), point(2), point(2), real(1, 6), real(0.5, 6)),
        places=2,
        plays=True,
    ),
}

TOYS = {
    "fireball": ToyTests(
        referee=fireball,
        win={"speed": 8},
        round_wins=[{"speed": speed} for speed in (15, 7, 20, 25, 13)],
    ),
}
