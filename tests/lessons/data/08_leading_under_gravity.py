import numpy as np
from lessons.dice import dice, gravity, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, moving, polar, unless_hopeless


def target():
    size = dice.choice([2, 3])
    down = np.insert(point(size - 1, 2), 1, -gravity())
    return point(size, 40) + 0.1, point(size, 9), point(size, 3), real(10, 45), down


def lead_by_eye(angle, speed, target_velocity_x, target_velocity_y):
    drone = moving((20, 12), (target_velocity_x, target_velocity_y), floor=0)
    return unless_hopeless(fly(polar(speed, angle)).against(drone, 1), drone, 1, speed)


EXERCISES = {
    "mortar_lead": ExerciseTests(
        mistakes=[
            ("range(10)", "range(1)", "latest aim point"),
            ("distance + truck", "aim_at + truck", "piles up"),
        ],
        inputs=lambda: (real(25, 100), real(-4, 6), real(6, 26)),
        places=2,
        allowed=(0, 0.08),
        input_count=200,
    ),
    "pass_speed": ExerciseTests(
        mistakes=[("10", "along the ground"), ("19.8", "Pythagoras")],
    ),
    "upward_needed": ExerciseTests(
        mistakes=[
            ("needed[1]", "acceleration is missing"),
            ("a_y * T**2 / 2", "a_y * T**2", "half"),
        ],
        symbols=dict.fromkeys(["d_y", "w_y", "a_y"], (-20, 20)),
    ),
    "intercept": ExerciseTests(
        mistakes=[
            ("acceleration - gravity_vector", "-gravity_vector", "did not accelerate"),
            (
                "acceleration - gravity_vector",
                "acceleration + gravity_vector",
                "pointed up",
            ),
            ("- speed", "- 1.1 * speed", "its speed is"),
        ],
        inputs=target,
        input_count=40,
        mutant_count=25,
        places=2,
        also_right=[("times[0]", "times[-1]")],
        plays=True,
        # A drone may crash before the shell gets there.
        endings={"hit", "out of reach", "landed"},
    ),
    "last_chance_speed": ExerciseTests(
        mistakes=[("10.5", "along the ground"), ("2.86", "time of the fall")],
    ),
}

TOYS = {
    "lead_by_eye": ToyTests(
        referee=lead_by_eye,
        win={"angle": 38},
        round_wins=[{"angle": angle} for angle in (31, 53, 60, 47, 38.5)],
    ),
}
