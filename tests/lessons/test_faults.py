"""The faults that the lessons show are as bad as the lessons say."""

import math
import re

import numpy as np
import pytest
from helpers.in_process import SOURCES, run_lesson, tagged
from sympy import Symbol

from course_tools.notebook.sources import read_source


def test_updating_the_velocity_first_doubles_the_error():
    step, state = run_lesson("02_frame_by_frame").names["buggy_exact_step"], (0, 0)
    for _ in range(120):
        state = step(*state, 20, 1 / 60)
    assert state[0] - 40 == pytest.approx(2 / 3)


def test_jump_height_depends_on_the_frame_rate():
    names = run_lesson("02_frame_by_frame").names
    assert (names["slow"], names["fast"]) == pytest.approx((1.5, 1.632), abs=5e-4)


def test_the_best_angle_from_a_cliff():
    names = run_lesson("03_the_parabola").names
    assert names["ranges"].max() == pytest.approx(33.5340, abs=1e-4)
    assert names["sweep"][names["best"]] == pytest.approx(16.9245, abs=0.05)
    assert names["at_45"] == pytest.approx(28.26, abs=0.005)


@pytest.mark.parametrize(("along", "aims_at"), [(18, 156.5), (-30, -10.8)])
def test_six_rounds_are_not_enough_for_fast_ships(along, aims_at):
    aim_points = run_lesson("07_leading_a_target").names["aim_points"]
    last = aim_points(np.array([30, 0]), np.array([along, 0]), 20)[-1]
    assert last[0] == pytest.approx(aims_at, abs=0.05)


def test_the_pixel_test_sticks_and_tunnels_and_the_time_of_impact_does_not():
    names = run_lesson("09_bounces").names
    assert all(-1 < x < 0 for x in names["pixel_test"](1, 60)[1:])
    assert names["pixel_test"](0.1)[-1] < -1
    exact = names["time_of_impact"]()
    assert min(exact) > 0 and math.isclose((exact[-1] - exact[-2]) * 60, 6)


def test_bisect_finds_the_lob_and_refuses_ends_in_the_wrong_order():
    names = run_lesson("10_drag_and_wind").names
    assert names["bisect"](names["miss"], 90, 35) == pytest.approx(
        math.degrees(names["library"][1].angle), abs=1e-3
    )
    with pytest.raises(ValueError, match=r"miss\(35\) must be negative"):
        names["bisect"](names["miss"], 35, 90)


def test_the_leading_loop_loses_the_lob():
    names = run_lesson("08_leading_under_gravity").names
    drone, aim_with_speed = names["drone"], names["aim_with_speed"]
    _, lob = aim_with_speed((0, 0), drone.position, 25)
    assert aim_with_speed((0, 0), drone.position_at(lob.time), 25) == []
    assert len(aim_with_speed((0, 0), drone, 25)) == 2


@pytest.mark.parametrize("lesson", SOURCES)
def test_no_hint_has_a_learner_compute_with_a_sympy_symbol(lesson):
    """To follow `math.hypot(v_x, v_y)`, they would first overwrite those symbols."""
    names = run_lesson(lesson).names
    symbols = {name for name, value in names.items() if isinstance(value, Symbol)}
    for hint in tagged(read_source(SOURCES[lesson]), "hint"):
        for code in re.findall(r"`((?:math|np)\.[^`]+|\w+ = [^`]+)`", hint.source):
            if "sp." not in code:
                assert not symbols & set(re.findall(r"\w+", code)), code
