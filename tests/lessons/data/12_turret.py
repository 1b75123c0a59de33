import numpy as np
from lessons.dice import point
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, moving, polar, unless_hopeless


def turret_by_hand(yaw, pitch, speed):
    level, rise = polar(speed, pitch)
    x, z = polar(level, yaw)
    ending = fly((x, rise, z)).against(moving((22, 0, -6), (0, 0, 5)), 1)

    def seen_from_the_side(times):
        return np.outer(np.hypot(22, 5 * times - 6), (1, 0))

    return unless_hopeless(ending, seen_from_the_side, 1, speed)


EXERCISES = {
    "turret_order": ExerciseTests(
        mistakes=[
            ("atan2(z, x)", "atan2(x, z)", "atan2(z, x)"),
            ("atan2(y, math.hypot(x, z))", "atan2(y, x)", "whole level speed"),
            (
                "math.atan2(z, x)",
                "math.copysign(math.acos(float(x) / math.hypot(x, z)), z)",
                "ZeroDivisionError",
            ),
        ],
        also_right=[("atan2(z, x)", "atan2(z, x) % (2 * 3.14159)")],
        inputs=lambda: point(3) + 0.01,
        places=2,
    ),
    "lob_lead": ExerciseTests(
        mistakes=[("4 * ", "", "flight time. How far"), ("3.33", "distance / 30")],
    ),
    "level_1_turret": ExerciseTests(
        mistakes=[
            (" + sight.velocity * time", "", "stood still"),
            (" + lift", " - lift", "Aim higher"),
            (" + lift", "", "Nothing pays"),
            (" + lift", " + 9.8 * time / 2", "is a number"),
            ("as_order", "", "not an order"),
            ("time = 2", "time = 0.4", "Does not count"),
        ],
        mutant_count=25,
        plays=True,
        endings={"hit"},
    ),
    "mortar": ExerciseTests(
        mistakes=[
            ("radians(45)", "radians(30)", "Keep it at 45"),
            (
                "flight_time(aim_point, pitch, sight.gravity)",
                "np.linalg.norm(aim_point) / 20",
                "passed behind",
            ),
        ],
        also_right=[("math.radians(45)", "0.79")],
    ),
    "level_2_turret": ExerciseTests(
        mistakes=[
            (
                "sight.position_at(time)",
                "(sight.position + sight.velocity * time)",
                "did not accelerate",
            ),
            ("return None", "return 0, 0.8, 30", "hold fire"),
        ],
        mutant_count=25,
    ),
    "level_3_turret": ExerciseTests(
        mistakes=[
            ("sight.wall_height + 0.1", "-1", "no wall"),
            (
                "np.arange(0.1, sight.time_left, 0.05)",
                "np.arange(7, 0, -0.05)",
                "quicker arc",
            ),
        ],
        mutant_count=25,
    ),
    "level_4_turret": ExerciseTests(
        mistakes=[
            ("sight.damping * dt", "0", "no damping"),
            ("sight.position_at(ticks * dt)", "sight.position", "stood still"),
        ],
        mutant_count=25,
    ),
}

TOYS = {
    "by_hand": ToyTests(
        referee=turret_by_hand,
        win={"yaw": 12, "speed": 15},
        round_wins=[
            {"yaw": yaw, "speed": speed}
            for yaw, speed in [(2, 11), (2, 16.2), (18, 13), (12, 17.2), (-13, 11.1)]
        ],
    ),
}
