import math

import numpy as np
from lessons.dice import gravity, point, real
from lessons.fields import ExerciseTests, ToyTests


def under_fire(wobble, player_x, player_y):
    """Forty lobs in 3D, turned so that the player is on the x axis."""
    distance = math.hypot(player_x, player_y)
    angle = (math.pi - math.asin(9.8 * distance / 16**2)) / 2
    barrel = np.array([math.cos(angle), math.sin(angle), 0])
    square = [(n * 0.754878 % 1 * 2 - 1, n * 0.56984 % 1 * 2 - 1) for n in range(1, 99)]
    hurt = 0
    for lift, side in [pair for pair in square if math.hypot(*pair) <= 1][:40]:
        tilt = lift * np.cross((0, 0, 1), barrel) + (0, 0, side)
        through = barrel + math.tan(math.radians(wobble)) * tilt
        x, up, z = 16 * through / np.linalg.norm(through)
        hurt += math.hypot(x * up / 4.9 - distance, z * up / 4.9) <= 2
    return "hit" if 10 <= hurt <= 14 else "landed"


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
        endings={"hit"},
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
        win={"player x": 6},
        round_wins=[{"wobble": wobble} for wobble in (5.5, 2.7, 5.6, 3, 4.2)],
        bursts=False,
    ),
    "your_gunner": ToyTests(bursts=False),
}
