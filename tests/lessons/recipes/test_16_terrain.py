"""What lesson 16 tells the reader to do, done."""

import json
import shutil
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from helpers.support import ROOT
from helpers.toys import solved
from ports.running import run_godot, start_project

from course_lib import Motion, aim_with_speed, first_hit

pytestmark = pytest.mark.slow


@pytest.fixture
def lesson():
    return solved("16").names


def depth(hills, points):
    return np.interp(points[..., 0], *hills.T) - points[..., 1]


def ends_underground(lesson, hills, start, velocity):
    """Thirty hops, with every vector kept in 32 bits."""
    for _ in range(30):
        times = [
            (time, index)
            for index, ends in enumerate(pairwise(hills))
            if (time := lesson["segment_time"](start, velocity, 9.8, *ends)) is not None
        ]
        if not times:
            return True
        time, index = min(times)
        along = hills[index + 1] - hills[index]
        normal = np.float32([-along[1], along[0]]) / np.linalg.norm(along)
        start = np.float32(lesson["flown"](start, velocity, 9.8, time))
        arriving = np.float32(velocity - (0, 9.8 * time))
        velocity = np.float32(lesson["rough_bounce"](arriving, normal, 0.5, 0.2))
    return depth(hills, start) > 0.01


@pytest.mark.parametrize(
    ("skin", "offset", "lost"),
    [(0.001, 0, range(1)), (0.001, 1000, range(1)), (0, 0, range(20, 101))],
)
def test_the_skin_keeps_32_bit_grenades_in_the_world(
    lesson, monkeypatch, skin, offset, lost
):
    monkeypatch.setitem(lesson, "SKIN", skin)
    hills, hand = np.float32(lesson["hills"] + offset), np.float32([0, 2]) + offset
    throws = np.random.default_rng(1).uniform((1, 0), (12, 16), (100, 2))
    count = sum(ends_underground(lesson, hills, hand, np.float32(v)) for v in throws)
    assert count in lost


def test_a_landing_is_where_small_steps_first_go_underground(lesson):
    dice, hills = np.random.default_rng(2), lesson["hills"]
    times = np.arange(1, 60_000) / 10_000
    for x, raised in zip(dice.uniform(15, 32, 60), [0, 0, 8] * 20):
        start = lesson["ground_at"](x) + (0, raised)
        velocity = dice.uniform((-5, 9), (5, 14))
        points = start + np.outer(times, velocity) - np.outer(times**2, (0, 4.9))
        stepped = points[np.argmax(depth(hills, points) > 0)]
        found = lesson["landing_point"](start, velocity, 9.8, hills)
        assert found == pytest.approx(stepped, abs=0.005)


@pytest.mark.parametrize("lean", [0, 1e-7, -1e-7, -2])
def test_upright_walls_and_overhangs_need_no_case_of_their_own(lesson, lean):
    shot, ends = Motion((0, 0), (14, 14), (0, -9.8)), [(30, 0), (30 + lean, 10)]
    vectors = np.float32([shot.position, shot.velocity, *ends])
    time = lesson["segment_time"](*vectors[:2], 9.8, *vectors[2:])
    assert time == pytest.approx(first_hit(shot, ends).time, abs=1e-5)


@pytest.mark.parametrize("start", [(0, 2), (0, 0), (17, 15)])
def test_a_target_on_the_ground_gets_its_throw_if_one_is_clear(lesson, start):
    hills, thrown = lesson["hills"], 0
    for x in np.linspace(2.3, 40, 35):
        target = lesson["ground_at"](x)
        clear = [
            aim.velocity
            for aim in aim_with_speed(start, target, 22)
            for flown in [aim.motion.position_at(np.linspace(0, aim.time, 4000))]
            if depth(hills, flown).max() < 1e-6
        ]
        found = lesson["clear_shot"](np.array(start), target, 22, 9.8, hills)
        assert found == pytest.approx(clear[0]) if clear else found is None
        thrown += bool(clear)
    assert thrown >= 30


@pytest.mark.parametrize("height", [10.1, 10.3, 10.45])
def test_a_quadratic_in_each_tick_finds_the_tip_of_a_wall(height):
    ball, tip, tick = (
        Motion((-6, height - 1.225), (12, 4.9), (0, -9.8)),
        (0, 10),
        1 / 60,
    )
    for now in np.arange(60) * tick:
        start = ball.position_at(now) - tip
        velocity = (ball.position_at(now + tick) - tip - start) / tick
        a, b, c = velocity @ velocity, 2 * start @ velocity, start @ start - 0.25
        square = b**2 - 4 * a * c
        if square >= 0 and 0 <= (time := (-b - square**0.5) / (2 * a)) <= tick:
            break
    hit = first_hit(ball, [(0, 0), tip], radius=0.5)
    assert now + time == pytest.approx(hit.time, abs=2e-4)
    assert (start + velocity * time) / 0.5 == pytest.approx(hit.normal, abs=0.005)


def test_a_rigid_body_follows_the_preview_only_to_its_first_bounce(tmp_path):
    start_project(tmp_path)
    shutil.copy(ROOT / "notebooks/godot/solutions/grenade.gd", tmp_path)
    shutil.copy(Path(__file__).with_name("rigid_grenade.gd"), tmp_path)
    assert "ERROR" not in run_godot(tmp_path, "rigid_grenade.gd")
    errors = np.array(json.loads((tmp_path / "errors.json").read_bytes()))
    assert len(errors) == 20 and errors[:, :40].max() < 0.01
    assert (errors[:, -1] > 150).sum() >= 2
