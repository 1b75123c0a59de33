"""What lesson 17 tells the reader to do, done."""

import math

import numpy as np
import pytest
from helpers.toys import solved

from course_lib import Motion, aim_with_speed, aim_with_time

pytestmark = pytest.mark.slow


@pytest.fixture
def lesson():
    return solved("17").names


def rolls(count):
    v = np.random.default_rng(1).random(count)
    return zip((np.arange(count) + 0.5) / count, v)


def share_hurt(lesson, muzzle, player, chance, time, *, lead=True):
    """Shells flown in 3D, at a cylinder 1.8 m high that they cannot pass through."""
    centre, hurt = player.position_at(time * lead)[::2], 0
    times = np.linspace(0, time, 600)
    for u, v in rolls(200):
        x, z = np.float32(lesson["fair_aim"](centre, 1.5 + 0.5, chance, u, v))
        (aim,) = aim_with_time(muzzle, (x, 0, z), time)
        gaps = aim.motion.position_at(times) - player.position_at(times)
        from_skin = np.hypot(gaps[:, 0], gaps[:, 2]) - 0.5
        hurt += from_skin[-1] <= 1.5 or any((from_skin <= 0) & (gaps[:, 1] <= 1.8))
    return hurt / 200


@pytest.mark.parametrize("chance", [0.15, 0.3, 0.75])
@pytest.mark.parametrize(
    ("muzzle", "place", "velocity"),
    [
        ((0, 0, 0), (6, 0, 0), (0, 0, 0)),
        ((0, 0, 0), (26, 0, 0), (0, 0, 0)),
        ((0, 10, 0), (20, 0, 5), (0, 0, 0)),
        ((0, 0, 0), (30, 0, 0), (-5, 0, 0)),
        ((0, 0, 0), (20, 0, 0), (0, 0, 5)),
    ],
    ids=["near", "far", "from a tower", "head-on", "crossing"],
)
def test_steep_lobs_hurt_a_body_as_often_as_ordered(
    lesson, muzzle, place, velocity, chance
):
    share = share_hurt(lesson, muzzle, Motion(place, velocity), chance, 3.2)
    assert share == pytest.approx(chance, abs=0.006)


def test_flat_shots_hurt_too_often_and_shots_with_no_lead_never(lesson):
    standing, running = Motion((20, 0, 0), (0, 0, 0)), Motion((20, 0, 0), (0, 0, 5))
    assert share_hurt(lesson, (0, 0, 0), standing, 0.15, 0.8) > 0.17
    assert share_hurt(lesson, (0, 0, 0), running, 0.3, 3.2, lead=False) == 0


def test_at_a_fixed_speed_some_scattered_points_are_out_of_range(lesson):
    spot = lesson["fair_aim"](np.array([24, 0]), 2, 0.3, 1, 0)
    assert not aim_with_speed((0, 0), spot, 16) and aim_with_time((0, 0), spot, 3.2)


def test_the_wobbling_mortar_is_fair_nearby_and_deadly_far_away():
    toy = solved("17").toys["under_fire"]
    said = [toy.drawing({"player x": x}, fired=True).result for x in (6, 15, 24)]
    assert [int(words.split()[0]) for words in said] == [12, 18, 31]


def test_the_chance_falls_with_distance(lesson):
    for distance, wanted in [(4, 0.6), (15, 0.375), (28, 0.15)]:
        player, chance = Motion((distance, 0, 0), 0), lesson["chance_at"](distance)
        share = share_hurt(lesson, (0, 0, 0), player, chance, 3.2)
        assert share == pytest.approx(wanted, abs=0.006)


def test_a_warning_never_hurts_and_the_long_pause_is_always_enough(lesson):
    toy, player = solved("17").toys["warning_shot"], np.array([19.0, 0])
    for degrees in range(0, 360, 15):
        looking = np.array([f(math.radians(degrees)) for f in (math.cos, math.sin)])
        assert math.dist(lesson["warning_point"](player, looking, 2), player) > 2
        for pause, escapes in [(0.5, False), (1.4, True)]:
            drawn = toy.drawing({"pause": pause, "looking angle": degrees}, fired=True)
            assert (" 0 of 12" in drawn.result) == escapes


@pytest.mark.parametrize(
    "barrel", [(1, 0, 0), (0, 1, 0), (0, -1, 0), (-0.36, 0.8, 0.48)]
)
def test_a_cone_has_its_spread_and_twice_as_far_is_a_quarter_of_the_hits(
    lesson, barrel
):
    barrel, spread = np.float32(barrel), math.radians(5)
    points = [lesson["disc_point"](u, v, 1) for u, v in rolls(1000)]
    rays = np.array([lesson["in_cone"](barrel, spread, point) for point in points])
    sines = np.linalg.norm(np.cross(rays, barrel), axis=1)
    assert sines.max() == pytest.approx(math.sin(spread), rel=1e-3)
    assert rays.mean(axis=0) == pytest.approx(barrel, abs=0.005)
    near, far = ((sines * distance <= 1).sum() for distance in (15, 30))
    assert far / near == pytest.approx(0.25, abs=0.005)
