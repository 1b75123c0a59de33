"""Lesson 12's advice, flown on the range and at its Godot station."""

import numpy as np
import pytest
from godot.playing import check, fresh_copy
from helpers.toys import solved

from course_lib import Motion, aim_with_speed
from course_lib.arena import as_order
from course_lib.arena.turret.world import fire, wave

pytestmark = pytest.mark.slow

# "In your engine", word for word: it does not blend two ticks, as the solution does.
AS_THE_LESSON_SAYS = """extends RefCounted
static func aim(gap: Vector3, target_velocity: Vector3, speed: float,
        gravity: Vector3, tick: float, damping: float) -> Vector3:
    var coasting := 1.0
    var coast := 0.0
    var falling := Vector3.ZERO
    var drop := Vector3.ZERO
    for n in range(1, roundi(10 / tick)):
        coasting = coasting * (1 - damping * tick)
        coast += coasting * tick
        falling = falling * (1 - damping * tick) + gravity * tick
        drop += falling * tick
        var needed := (gap + target_velocity * n * tick - drop) / coast
        if needed.length() <= speed:
            return needed
    return Vector3.ZERO
"""


@pytest.mark.parametrize("physics", ["GodotPhysics3D", "Jolt Physics"])
def test_the_lessons_words_win_the_station(tmp_path, physics):
    project = fresh_copy(tmp_path, physics)
    (project / "yours" / "turret.gd").write_text(AS_THE_LESSON_SAYS, encoding="utf-8")
    for seed in (1, 2, 3):
        assert check(project, "turret", f"--seed={seed}")[1]["turret"].hits == 10


def test_lesson_08s_intercept_wins_level_1_at_full_speed():
    intercept, down = solved("08").names["intercept"], np.array([0, -9.8, 0])
    for sight in [each for seed in range(3) for each in wave(1, seed)]:
        velocity = intercept(
            sight.position, sight.velocity, np.zeros(3), sight.max_speed, down
        )
        assert fire(sight, as_order(velocity)).scored


def test_an_order_and_a_velocity_turn_into_each_other():
    names = solved("12").names
    for target in [(12, 3, 16), (-20, -9, 4), (0, 8, 0)]:
        velocity = aim_with_speed((0, 0, 0), Motion(target), 25)[0].velocity
        order = names["turret_order"](velocity)
        assert names["barrel_velocity"](*order) == pytest.approx(velocity)
