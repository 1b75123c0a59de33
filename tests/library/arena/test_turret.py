"""The firing range, over many waves."""

import ast
import math
from pathlib import Path

import numpy as np
import pytest
from helpers.in_process import EXERCISES, answer_from, run_lesson

from course_lib import Motion, aim_with_least_speed, aim_with_speed, aim_with_time
from course_lib.arena import as_order, play, wave
from course_lib.arena.turret import world as firing_range
from course_lib.engines import GODOT_3D
from course_lib.lesson.checking.checker import assess
from course_lib.lesson.checking.judge_files import course_judge

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("12_turret")]

SEEDS = range(25)


def scores(turret, level):
    return [
        sum(
            firing_range.fire(sight, turret(sight)).scored
            for sight in wave(level, seed)
        )
        for seed in SEEDS
    ]


def solution(level):
    name = f"level_{level}_turret"
    return answer_from(name, EXERCISES[name].solution)


def target(sight):
    return Motion(sight.position, sight.velocity, sight.acceleration)


def test_the_simulation_imports_nothing_from_the_library():
    tree = ast.parse(Path(firing_range.__file__).read_text(encoding="utf-8"))
    imports = [n for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom)]
    assert imports and not any(getattr(node, "level", 0) for node in imports)
    assert not any("course_lib" in ast.unparse(node) for node in imports)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_solution_scores_every_point(level):
    assert set(scores(solution(level), level)) == {10}


@pytest.mark.parametrize("level", [2, 3, 4])
def test_the_solution_of_the_level_before_fails(level):
    assert max(scores(solution(level - 1), level)) < 8


def test_out_of_reach_means_what_the_solver_says():
    for level in firing_range.LEVELS:
        for sight in (sight for seed in SEEDS for sight in wave(level, seed)):
            (gentlest,) = aim_with_least_speed(0, target(sight))
            assert firing_range.is_out_of_reach(sight) == (
                gentlest.speed > sight.max_speed
            )


def test_no_lead_fails_level_1():
    assert set(scores(run_lesson("12_turret").names["no_lead"], 1)) == {0}


@pytest.mark.parametrize("degrees", [30, 45, 70])
def test_a_fixed_angle_needs_the_arcs_own_flight_time(degrees):
    names, pitch = run_lesson("12_turret").names, math.radians(degrees)

    def leading_by(time_to):
        def turret(sight):
            point = sight.position
            for _ in range(6):
                point = sight.position_at(time_to(point))
            return names["order_to_hit"](point, pitch, 9.8)

        return turret

    assert set(scores(leading_by(lambda p: np.linalg.norm(p) / 30), 1)) == {0}
    own_time = leading_by(lambda point: names["flight_time"](point, pitch, 9.8))
    assert set(scores(own_time, 1)) == {10}


def library_turret(arc, **world):
    def turret(sight):
        aims = aim_with_speed(0, target(sight), sight.max_speed, **world)
        return as_order(aims[arc].velocity) if aims else None

    return turret


def test_level_2_needs_both_acceleration_and_holding_fire():
    def steady(sight):
        aims = aim_with_speed(0, Motion(sight.position, sight.velocity), 30)
        return as_order(aims[0].velocity) if aims else None

    assert max(scores(steady, 2)) < 8
    assert max(scores(lambda sight: solution(2)(sight) or (0, 1, 30), 2)) < 8


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize("time", [1.3, 1.55, 1.68, 2, 2.5, 3, 4])
def test_no_single_flight_time_passes(level, time):
    def turret(sight):
        (aim,) = aim_with_time(0, target(sight), time)
        return as_order(aim.velocity) if aim.speed <= sight.max_speed else None

    assert max(scores(turret, level)) < 8


def test_level_3_needs_both_arcs():
    assert max(scores(library_turret(0), 3) + scores(library_turret(-1), 3)) < 8


def test_the_library_passes_level_4_only_with_the_engine():
    assert set(scores(library_turret(0, engine=GODOT_3D), 4)) == {10}
    assert max(scores(library_turret(0), 4)) < 8


def test_a_shot_above_the_muzzle_speed_does_not_count():
    for sight in (sight for seed in SEEDS for sight in wave(1, seed)):
        order = as_order(aim_with_speed(0, target(sight), 30.01)[0].velocity)
        result = firing_range.fire(sight, order)
        assert not result.scored and "Does not count" in result.report


def test_holding_fire_always_passes_no_level():
    assert max(max(scores(lambda _: None, level)) for level in firing_range.LEVELS) < 8


@pytest.mark.parametrize(
    ("turret", "message"),
    [
        (lambda sight: sight.speed, "AttributeError"),
        (lambda sight: "left a bit", "(yaw, pitch, speed)"),
        (lambda sight: (0, math.nan, 3), "nan"),
        (lambda sight: ..., "nothing to play"),
    ],
)
def test_a_broken_turret_gets_a_message(turret, message, capsys):
    play(turret)
    assert message in capsys.readouterr().out


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="level must be"):
        wave(5)


def aimed_at(point, time):
    return as_order(aim_with_time(0, point, time)[0].velocity)


def test_a_near_miss_in_good_time_is_not_too_slow():
    sight = firing_range.Sight((20, 6, 0), (0, 0, 4), (0, 0, 0), time_left=1.6)
    beside = firing_range.fire(sight, aimed_at(sight.position_at(1) - (0, 0, 1), 1))
    assert beside.report == "Missed: 1.0 m behind the target."
    late = firing_range.fire(sight, aimed_at(sight.position_at(2.5), 2.5))
    assert late.report.startswith("Too slow: it needed 2.50 s") and not late.scored
    both = firing_range.fire(sight, aimed_at(sight.position_at(4.5), 2.5))
    assert "before the target left" in both.report


@pytest.mark.parametrize("time", [0.8, 3])
@pytest.mark.parametrize(("lead", "side"), [(-0.3, "behind"), (0.3, "ahead of")])
def test_ahead_and_behind_follow_a_target_that_turns(time, lead, side):
    sight = firing_range.Sight((15, 2, 0), (0, 0, 6), (0, 0, -3.5), time_left=8)
    order = aimed_at(sight.position_at(time + lead), time)
    assert f"m {side} the target" in firing_range.fire(sight, order).report


def test_a_strong_shot_at_a_target_out_of_reach_is_told_to_hold_fire():
    sight = next(filter(firing_range.is_out_of_reach, wave(2)))
    order = aimed_at(sight.position_at(4), 4)
    assert order[2] > 30 and "hold fire" in firing_range.fire(sight, order).report


def test_what_is_said_of_every_shot_leaves_out_targets_that_are_out_of_reach():
    def fixed_time(sight):
        return as_order(sight.position_at(2.5) / 2.5 + (0, 9.8 * 2.5 / 2, 0))

    message = assess(fixed_time, course_judge("level_2_turret")).message
    assert "Every shot at a target in reach would hit if that target stayed" in message
