"""What lesson 14 tells the reader to do, flown."""

import math

import numpy as np
import pytest
from helpers.in_process import EXERCISES, answer_from
from helpers.toys import solved
from pytest import approx

from course_lib import Motion, aim_with_speed, landing_time

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("14_barrels")]

HARD = [
    ((25, 0), (0, 0)),  # on the ground
    ((40, 2), (-22, 0)),  # head-on, and faster than the shell
    ((30, -25), (3, 0)),  # from a tower
    ((2, 0), (0, 0)),  # nearer than the muzzle
    ((3.1, 0), (0, 0)),
]


@pytest.fixture
def lesson():
    return solved("14").names


def nearest_pass(shot, position, velocity, delay):
    """A shell from the tip of a 3 m barrel, at every millisecond."""
    times = np.arange(0, 8, 0.001)[:, np.newaxis]
    shell = shot * (3 / np.linalg.norm(shot) + times) - (0, 4.9) * times**2
    return np.linalg.norm(shell - position - velocity * (delay + times), axis=1).min()


@pytest.mark.parametrize("kind", [float, np.float32])
@pytest.mark.parametrize("delay", [0, 0.8])
def test_the_whole_gun_hits(lesson, delay, kind):
    for position, velocity in np.array(HARD, kind):
        shot = lesson["delayed_shot"](position, velocity, 20, 3, delay, kind(9.8))
        assert np.linalg.norm(shot) == approx(20, abs=1e-4)
        assert nearest_pass(shot, position, velocity, delay) < 0.03


def test_walking_and_halving_finds_the_librarys_times(lesson):
    dice = np.random.default_rng(14)
    for _ in range(300):
        position, velocity = dice.uniform(-40, 40, 2), dice.uniform(-8, 8, 2)
        gravity = dice.uniform(1.6, 25)
        target = Motion(position, velocity)
        aims = aim_with_speed((0, 0), target, 20, gravity=gravity, barrel=3)
        times = lesson["barrel_times"](position, velocity, 20, 3, gravity)
        assert times == approx([aim.time for aim in aims], abs=1e-6)


def test_only_the_last_centimetre_of_range_can_hide_in_one_step(lesson):
    lost = [
        x
        for x in np.arange(44.5, 45.5, 0.002)
        if not lesson["barrel_times"]((x, 0), (0, 0), 20, 3, 9.8)
    ]
    assert not aim_with_speed((0, 0), (lost[0] + 0.01, 0), 20, barrel=3)


def test_a_barrel_of_3_m_adds_about_4_m(lesson):
    shell = lesson["from_muzzle"](math.pi / 4)
    assert shell.position_at(landing_time(shell))[0] - 400 / 9.8 == approx(4, abs=0.2)


def test_an_enemy_inside_the_barrels_reach_needs_a_lob_or_a_step_back(lesson):
    assert lesson["barrel_angle"]((2, 0), 20, 3, 9.8) > math.radians(85)
    assert lesson["barrel_angle"]((4, 0), 20, 3, 9.8) < math.radians(1)


def test_a_clamped_angle_misses_and_the_allowed_one_hits(lesson):
    allowed = lesson["allowed_angle"]((25, 0), 20, 3, 9.8, 0.8, 1.4)
    clamped, chosen = (
        nearest_pass(lesson["from_muzzle"](a).velocity, (25, 0), np.zeros(2), 0)
        for a in (0.8, allowed)
    )
    assert chosen < 0.03 and clamped > 5


@pytest.mark.parametrize("slope", [-0.1, 0, 0.3])
@pytest.mark.parametrize("far", [5, 12, 25])
def test_the_shell_lands_under_the_crosshair(lesson, far, slope):
    """A post between the camera and the player's back is not the target."""
    camera, pivot = np.array([-3, 2.8]), np.array([0, 1.4])
    forward = np.array([1, slope]) / math.hypot(1, slope)
    walls = [(-2, 9), (-2, -9), (far, -9), (far, 30)]
    point = lesson["crosshair_point"](camera, forward, pivot, walls)
    assert point == approx((far, 2.8 + slope * (far + 3)))
    shot = lesson["delayed_shot"](point - pivot, np.zeros(2), 25, 3, 0, 9.8)
    assert nearest_pass(shot, point - pivot, np.zeros(2), 0) < 0.03


def test_a_crosshair_on_the_sky_aims_along_the_view(lesson):
    forward, pivot = np.array([0.6, 0.8]), np.array([0, 1.4])
    point = lesson["crosshair_point"](pivot + (-3, 1), forward, pivot, [(0, 0), (9, 0)])
    assert (point - pivot) / math.dist(point, pivot) == approx(forward, abs=0.01)


@pytest.mark.parametrize(
    "slip", [(" + velocity * delay", ""), ("speed, barrel, gravity)", "speed, 0, 9.8)")]
)
def test_the_usual_mistakes_lose_the_round(lesson, monkeypatch, slip):
    code = EXERCISES["delayed_shot"].solution.replace(*slip)
    monkeypatch.setitem(lesson, "delayed_shot", answer_from("delayed_shot", code))
    toy = solved("14").toys["your_long_gun"]
    endings = [toy.drawing({}, fired=True, scene=n).ending for n in range(5)]
    assert endings.count("hit") < 5
