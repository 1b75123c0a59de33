"""What lesson 09 tells the reader to do, done."""

import json
import math
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers.toys import solved
from ports.running import run_godot, start_project

from course_lib import Motion, bounce, bounce_in_box

pytestmark = pytest.mark.slow


@pytest.fixture
def lesson():
    return solved("09").names


def walls_round(corners):
    """Their normals point to the left of the way round."""
    corners = np.float32(corners)
    return [
        (a, b, np.float32([a[1] - b[1], b[0] - a[0]]) / np.linalg.norm(b - a))
        for a, b in zip(corners, np.roll(corners, -1, axis=0))
    ]


def frames(lesson, position, velocity, walls, count, restitution=1):
    for _ in range(count):
        moved = lesson["move"](position, velocity, walls, 1 / 60, restitution)
        position, velocity = np.float32(moved)
        yield position


@pytest.mark.parametrize("velocity", [(48, 27), (-300, 170), (7, -90), (400, 225)])
def test_the_ray_cast_flies_as_the_exact_box_does_through_corners(lesson, velocity):
    walls = walls_round([(0, 0), (16, 0), (16, 9), (0, 9)])
    flown = list(frames(lesson, np.float32([8, 4.5]), np.float32(velocity), walls, 60))
    exact = bounce_in_box(Motion((8, 4.5), velocity), (0, 0), (16, 9), 1)
    assert flown == pytest.approx(exact.position_at(np.arange(1, 61) / 60), abs=2e-3)


@pytest.mark.parametrize("restitution", [1, 0.5, 0])
def test_no_32_bit_ball_gets_through_a_thin_slanted_brick(lesson, restitution):
    brick = walls_round([(0, 0), (9, 7), (9.02, 7), (0.02, 0)])
    room = walls_round([(0.01, 0), (9.01, 7), (9.01, 9), (-5, 9), (-5, 0)])[1:]
    for velocity in np.random.default_rng(1).uniform(-200, 200, (25, 2)):
        start = np.float32([1, 5])
        for x, y in frames(lesson, start, velocity, brick + room, 40, restitution):
            assert 9 * y - 7 * x > -0.02 and x > -5.002 and -0.002 < y < 9.002


def test_the_wall_check_never_loses_or_traps_a_ball(lesson):
    size, position, velocity = np.array([16, 9]), np.array([8, 4.5]), np.array([48, 27])
    outside = 0
    for _ in range(600):
        position = position + velocity / 60
        velocity = lesson["wall_check"](position, velocity, size)
        outside = outside + 1 if any(abs(position - size / 2) > size / 2) else 0
        assert outside < 3


def test_compass_headings_agree_with_angles_and_with_the_formula(lesson):
    direction = lesson["direction"]
    for heading in range(5, 90, 12):
        angle = math.radians(90 - heading)
        assert direction(heading) == pytest.approx((math.cos(angle), math.sin(angle)))
        for wall, normal in [("top", (0, -1)), ("right", (-1, 0))]:
            reflected = lesson["reflect"](direction(heading), np.array(normal))
            assert direction(lesson["new_heading"](heading, wall)) == pytest.approx(
                reflected
            )


def test_a_moving_paddle_is_a_very_heavy_ball():
    ball, paddle, mass = np.array([-7, 0]), np.array([5, 0]), 1e9
    elastic = ((1 - mass) * ball + 2 * mass * paddle) / (1 + mass)
    assert bounce(ball - paddle, (1, 0)) + paddle == pytest.approx(elastic)


@pytest.mark.parametrize("wall_y", [0, 9])
def test_a_bank_shot_goes_into_the_pocket(lesson, wall_y):
    ball, pocket = np.array([2.0, 3]), np.array([14.0, 2])
    aim = (lesson["bank_point"](ball, pocket, wall_y), wall_y) - ball
    time = (pocket - ball)[0] / aim[0]
    flight = bounce_in_box(Motion(ball, aim), (0, 0), (16, 9), time)
    assert flight.position_at(time) == pytest.approx(pocket)


def test_godots_casts_find_a_thin_wall_and_its_normal(tmp_path):
    start_project(tmp_path)
    shutil.copy(Path(__file__).with_name("thin_brick.gd"), tmp_path)
    assert "ERROR" not in run_godot(tmp_path, "thin_brick.gd")
    found = json.loads((tmp_path / "casts.json").read_bytes())
    assert found["ray"] == pytest.approx([298, -1], abs=0.01)
    assert found["shape"] == pytest.approx([296, -1], abs=0.5)
