import dataclasses
import math
import subprocess
import sys

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from course_lib import Motion, apex, landing_time, launch, preview_dots, step_frames

pytestmark = pytest.mark.filterwarnings("error")


def test_importing_the_library_loads_only_numpy():
    code = (
        "import sys, numpy; before = set(sys.modules); import course_lib;"
        "new = {name.split('.')[0] for name in set(sys.modules) - before};"
        "print(*new - sys.stdlib_module_names - {'numpy'})"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.split() == ["course_lib"]


def test_a_motion_keeps_its_own_read_only_floats():
    given = np.array([1.0, 2.0])
    motion = Motion(given, (sympy.Rational(1, 2), 4))
    given[0] = 9
    assert motion.position.tolist() == [1, 2] and motion.velocity.dtype == float
    with pytest.raises(ValueError, match="read-only"):
        motion.acceleration[0] = 1
    with pytest.raises(dataclasses.FrozenInstanceError):
        motion.position = given


def test_times_may_be_arrays_with_coordinates_on_the_last_axis():
    motion = Motion(0, (1, 2, 3), (0, -10, 0))
    assert motion.position_at([1, 2]).tolist() == [[1, -3, 3], [2, -16, 6]]
    assert motion.velocity_at(2).tolist() == [1, -18, 3]
    assert motion.velocity_at(np.ones((4, 5))).shape == (4, 5, 3)


def test_apex():
    assert apex(Motion((0, 1), (3, 10), (0, -10))) == approx([3, 6])
    assert apex(Motion((0, 1), (3, -10), (0, 10))) == approx([3, -4])
    assert apex(Motion((0, 1), (3, -1), (0, -10))) == approx([0, 1])


@pytest.mark.parametrize(
    "motion, ground, expected",
    [
        (launch(5, math.radians(5), origin=(0, 1.5)), 0, 0.599535),
        (launch(9.8, math.pi / 2), 0, 2),
        (Motion(0, (1, 15), (0, -10)), 10, 2),
        (Motion(0, (1, 15), (0, -10)), 12, None),
        (Motion(0, (1, -1), (0, -10)), 0, None),
        (Motion(0, (1, 0), (0, -10)), 0, None),
        (Motion((0, 110), (50, 0), (0, 980)), 600, 1),
        (Motion((0, 0, 7), 0, (0, 0, -10)), (5, 5, 2), 1),
        (Motion((0, 0, 5), 0, (0, 0, -10)), 0, 1),
        (Motion((0, 5), 0, (4, -10)), 0, 1),
        (Motion((0, 6), (0, -2)), 0, 3),
        (Motion((0, 6), (0, 2)), 0, None),
    ],
)
def test_landing_time(motion, ground, expected):
    assert landing_time(motion, ground) == approx(expected, abs=1e-6)


def test_a_fast_shot_just_above_the_ground_keeps_its_digits():
    time = landing_time(Motion((0, 1e-9), (0, -1e4), (0, -9.8)))
    assert time == approx(1e-13, rel=1e-12, abs=0)


def test_from_a_height_the_best_angle_is_under_45_degrees():
    def reach(degrees):
        shot = launch(10, math.radians(degrees), origin=(0, 50))
        return shot.position_at(landing_time(shot))[0]

    assert reach(16.9245) == approx(33.5340, abs=1e-4)
    assert reach(16.9) < reach(16.9245) > reach(16.95)
    assert reach(45) == approx(28.26, abs=0.005)


@pytest.mark.parametrize(
    "method, error", [("explicit", -1 / 3), ("semi-implicit", 1 / 3), ("exact", 0)]
)
def test_each_way_of_stepping_has_its_own_error(method, error):
    path = step_frames(Motion(0, 0, (20, 0)), 1 / 60, 120, method=method)
    assert path.shape == (121, 2) and path[-1, 0] == approx(40 + error)


@pytest.mark.parametrize("rate, peak", [(30, 1.5), (144, 1.632)])
def test_jump_height_depends_on_the_frame_rate(rate, peak):
    jump = Motion(0, (0, 10), (0, -30))
    path = step_frames(jump, 1 / rate, rate, method="semi-implicit")
    assert path[:, 1].max() == approx(peak, abs=5e-4)


@given(st.floats(1e-3, 1), st.integers(0, 50))
def test_stepping_matches_a_game_loop(dt, frames):
    motion = Motion((1, 2, 3), (4, 5, -6), (1, -9.8, 0))
    explicit, semi, velocity = [motion.position], [motion.position], motion.velocity
    for _ in range(frames):
        explicit.append(explicit[-1] + velocity * dt)
        velocity = velocity + motion.acceleration * dt
        semi.append(semi[-1] + velocity * dt)
    exact = motion.position_at(np.arange(frames + 1) * dt)
    for method, path in (
        ("explicit", explicit),
        ("semi-implicit", semi),
        ("exact", exact),
    ):
        stepped = step_frames(motion, dt, frames, method=method)
        assert stepped == approx(np.array(path), abs=1e-9)


def test_preview_dots_lie_on_the_path_and_point_along_it():
    shot = launch(20, 1)
    points, directions = preview_dots(shot)
    times = np.linspace(0.1, 3, 30)
    assert points == approx(shot.position_at(times))
    across, up = shot.velocity_at(times).T
    angles = np.arctan2(up, across)
    assert directions == approx(np.column_stack([np.cos(angles), np.sin(angles)]))


@pytest.mark.parametrize(
    "motion, count",
    [
        (Motion(0, (1, 5), (0, -10)), 10),
        (Motion(0, (1, -5), (0, 10)), 10),
        (Motion(0, (1, -5), (0, -10)), 0),
        (Motion((0, -1), (1, 1), (0, -10)), 0),
        (Motion(0, (1, 5)), 30),
    ],
)
def test_preview_dots_end_at_the_ground(motion, count):
    points, directions = preview_dots(motion, ground=0)
    assert points.shape == directions.shape == (count, 2)


def test_a_dot_where_the_shot_stands_still_has_no_direction():
    dots = preview_dots(Motion(0, (0, 5), (0, -10)), count=2, spacing=0.5)
    assert dots.directions.tolist() == [[0, 0], [0, -1]]
