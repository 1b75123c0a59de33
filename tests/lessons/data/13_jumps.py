import math

from lessons.dice import gravity, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, within


def tune_the_jump(gravity, jump_speed, mark_x, mark_y):
    points = fly((6, jump_speed), gravity=gravity, walls=[(3, 9, 1)]).points
    return within(math.dist(points[points[:, 1].argmax()], (mark_x, mark_y)), 0.25)


EXERCISES = {
    "jump_settings": ExerciseTests(
        mistakes=[
            ("2 * height", "height", "half as high"),
            (
                "jump_speed / time, jump_speed",
                "jump_speed, jump_speed / time",
                "swapped",
            ),
        ],
        inputs=lambda: (real(0.1, 200), real(0.1, 3)),
        places=1,
        plays=True,
        endings={"hit"},
    ),
    "air_time": ExerciseTests(
        mistakes=[("falling_time", "fall alone"), ("T + T / k", "under a root")],
    ),
    "widest_gap": ExerciseTests(
        mistakes=[
            ("(time + fall_time)", "fall_time", "only the fall"),
            ("fall_factor * ", "", "same gravity"),
            ("(height - rise)", "height", "ends at the ledge"),
        ],
        inputs=lambda: (
            real(-5, 5),
            real(0.5, 5),
            real(0.1, 2),
            real(1, 4),
            real(1, 12),
        ),
        places=1,
    ),
    "exact_jump_speed": ExerciseTests(
        mistakes=[
            (") + gravity * dt / 2", ") - gravity * dt / 2", "takes the half tick off"),
            (") + gravity * dt / 2", ")", "is missing"),
            (
                "return min(",
                "return math.sqrt(2 * gravity * height) + gravity * dt / 2 or (",
                "shortcut",
            ),
        ],
        inputs=lambda: (real(0.2, 200), real(9, 2000), real(0.01, 0.2)),
        places=3,
        allowed=(1e-4, 0),
        input_count=100,
    ),
    "plan_jump": ExerciseTests(
        mistakes=[
            ("(up_time + down_time)", "(2 * up_time)", "as long as the rise"),
            ("(goal[0] - start[0])", "abs(goal[0] - start[0])", "on the left"),
        ],
        inputs=lambda: (point(2, 9), point(2, 9), real(0.1, 4), gravity()),
        places=1,
    ),
}

TOYS = {
    "tune_the_jump": ToyTests(
        referee=tune_the_jump,
        win={"gravity": 31, "jump_speed": 12.5},
        round_wins=[
            {"gravity": gravity, "jump_speed": speed}
            for gravity, speed in [
                (27, 12.5),
                (18, 11),
                (21, 8.25),
                (13, 7.5),
                (22, 11),
            ]
        ],
    ),
    "exact_jump": ToyTests(
        says=[
            ({"speed": 10.5}, None, "With gravity first, every dot"),
            ({"speed": 13.5}, None, "With jump first, every dot"),
        ]
    ),
}
