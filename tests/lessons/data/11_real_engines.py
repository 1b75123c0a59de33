import math

from lessons.dice import dice, point, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import polar, stepped


def falls_short(aim_past_by, flag_x):
    def godot(velocity, dt):
        velocity = velocity * (1 - 0.1 * dt) - (0, 9.8 * dt)
        return velocity * dt, velocity

    velocity = polar(math.sqrt(9.8 * (flag_x + aim_past_by)), 45)
    return stepped(velocity, godot, 1 / 60).against((flag_x, 0), 0.5)


EXERCISES = {
    "speed_left": ExerciseTests(
        mistakes=[("14", "share of what is left"), ("19.9", "180 ticks")],
    ),
    "unity_tick": ExerciseTests(
        mistakes=[
            (
                "(velocity + gravity_vector * dt) * (1 - damping * dt)",
                "velocity * (1 - damping * dt) + gravity_vector * dt",
                "Godot's order",
            ),
            (" * (1 - damping * dt)", "", "damping is missing"),
        ],
        inputs=lambda: (point(2), point(2), point(2), real(0, 4), real(0.01, 0.2)),
        places=2,
    ),
    "undamped_q": ExerciseTests(
        mistakes=[
            ("(n * dt)**2 / 2", "textbook"),
            ("sp.solve(n == dt, dt)", "sp.Eq"),
            ("(k, 1, n)", "(k, 0, n - 1)", "explicit Euler"),
        ],
        also_right=[
            ("k * dt * dt", "k * sp.Symbol('dt') ** 2"),
            ("k * dt * dt", "k * dt * sp.Symbol('Δt')"),
        ],
    ),
    "engine_velocity": ExerciseTests(
        mistakes=[
            (" + target_velocity * ticks * dt", "", "where the target was"),
            (
                "engine_sums(ticks, damping, dt)",
                "ticks * dt, (ticks * dt)**2 / 2",
                "textbook aim",
            ),
            ("ticks * dt", "P", "not damped"),
        ],
        inputs=lambda: (
            point(3),
            point(3, 6),
            dice.randint(5, 150),
            point(3, 12),
            real(0, 2),
            real(0.01, 0.05),
        ),
        places=2,
        plays=True,
        endings={"hit"},
    ),
    "launch_impulse": ExerciseTests(
        mistakes=[
            ("* mass", "/ mass", "multiply by the mass"),
            (" - current_velocity", "", "already has"),
        ],
        inputs=lambda: (point(3), point(3), real(0.1, 50)),
        places=1,
    ),
}

TOYS = {
    "falls_short": ToyTests(
        referee=falls_short,
        win={"aim_past_by": 7.5},
        round_wins=[{"aim_past_by": past} for past in (1.5, 5, 4, 6.5, 3)],
    ),
}
