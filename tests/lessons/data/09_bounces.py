import math

import numpy as np
from lessons.dice import dice, into_a_wall, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import MISSED, polar, within


def heading():
    side, into = dice.choice(
        [("top", 0), ("right", 90), ("bottom", 180), ("left", 270)]
    )
    return (into + real(-89, 89)) % 360, side


def box():
    size = np.array([real(2, 8), real(2, 8)])
    position = [dice.choice([0, side, real(-2, side + 2)]) for side in size]
    return np.array(position, float), point(2, 3), size


def cushion():
    wall_y, side = real(-9, 9), dice.choice([-1, 1])
    ball, pocket = (np.array([real(-9, 9), wall_y + side * real(0.5, 9)]) for _ in "bp")
    return ball, pocket, wall_y


def paddle(facing, hoop_x, hoop_y):
    velocity, normal = np.array([8.0, -6]), polar(1, facing)
    ball, miss = (9, 1.5) - 0.8 * velocity, math.inf
    for tick in range(760):
        if tick == 160:
            velocity -= 2 * (velocity @ normal) * normal
        ball += velocity / 200
        for axis, size in enumerate((20, 9)):
            if ball[axis] > size or (axis == 0 and ball[0] < 0):
                ball[axis] = 2 * ball[axis].clip(0, size) - ball[axis]
                velocity[axis] *= -1
        miss = min(miss, math.dist(ball, (hoop_x, hoop_y)))
    return within(miss, 0.75, outside=MISSED)


EXERCISES = {
    "heading_off_top": ExerciseTests(
        mistakes=[("220", "straight back"), ("320", "side wall")],
    ),
    "new_heading": ExerciseTests(
        mistakes=[
            ("(180 - heading) % 360", "180 - heading", "% 360"),
            ("wall in", "wall not in", "other pair"),
        ],
        inputs=heading,
    ),
    "ricochet": ExerciseTests(
        mistakes=[
            ("(normal @ normal)", "np.linalg.norm(normal)", "twice"),
            ("- 2 * ", "- ", "slides"),
            ("- 2 * ", "+ 2 * ", "into the wall"),
        ],
        inputs=into_a_wall,
        places=1,
        plays=True,
        endings={"hit"},
    ),
    "wall_check": ExerciseTests(
        mistakes=[
            (" and velocity[axis] < 0", "", "already on its way back"),
            ("size[axis]", "size[1]", "The width is"),
            (">=", ">", "on or beyond a wall, and moving into it"),
            ("= -velocity[axis]", "= -velocity[axis]; break", "corner"),
        ],
        inputs=box,
    ),
    "third_peak": ExerciseTests(
        mistakes=[("H * e**3", "height by e²"), ("H * e**2", "one bounce")],
        symbols={"e": (0, 1)},
    ),
    "bank_point": ExerciseTests(
        mistakes=[
            ("+ share *", "+ 0.5 *", "Halfway"),
            ("2 * wall_y - ", "-", "not always 0"),
        ],
        inputs=cushion,
        places=1,
    ),
}

TOYS = {
    "paddle": ToyTests(
        referee=paddle,
        win={"facing": 99},
        round_wins=[{"facing": facing} for facing in (95, 91, 102, 89, 128)],
    ),
}
