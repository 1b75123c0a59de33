"""What lesson 15 tells the reader to do, flown."""

import math

import numpy as np
import pytest
import sympy as sp
from helpers.toys import solved
from pytest import approx

from course_lib import Route, aim_with_speed

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("15_routes")]

ROAD = np.array([(20, 0), (20, 4), (0, 4), (0, 14), (-10, 14)], float)
HEAD_ON = np.array([(60, 0), (0, 0)], float)


@pytest.fixture
def lesson():
    return solved("15").names


def scenes():
    dice = np.random.default_rng(15)
    yield from [(ROAD, 5, 18), (HEAD_ON, 12, 18), (HEAD_ON, 30, 18)]
    for _ in range(60):
        yield dice.uniform(-20, 20, (5, 2)), dice.uniform(2, 8), dice.uniform(18, 24)


def shots(lesson, road, pace, speed, height, *, end=None, step=0.05, kind=float):
    """The lesson's mortar, with the two changes for a tower."""
    end = end or lesson["longest_flight"](speed, height, 9.8) + 0.1
    times, errors = np.arange(step, end, step).astype(kind), []
    for time in times:
        x, z = lesson["point_on_road"](road.astype(kind), pace * time)
        errors.append(lesson["speed_needed"]((x, -height, z), time, 9.8) - speed)
    return lesson["crossings"](times, np.array(errors, kind))


def miss(road, pace, speed, height, time):
    """Fire at the mortar's own speed, and step the shell until it lands."""
    creep = Route(np.insert(road, 1, 0, axis=1), pace)
    place, dt, flown = np.array([0.0, height, 0]), 0.01, 0
    velocity = (creep.position_at(time) - place) / time + (0, 4.9 * time, 0)
    velocity *= speed / np.linalg.norm(velocity)
    while (move := (velocity - (0, 4.9 * dt, 0)) * dt)[1] + place[1] > 0:
        place, velocity, flown = place + move, velocity - (0, 9.8 * dt, 0), flown + dt
    share = place[1] / -move[1]
    return math.dist(place + move * share, creep.position_at(flown + dt * share))


@pytest.mark.parametrize("kind", [float, np.float32])
@pytest.mark.parametrize("height", [0, 10, 40])
def test_the_last_crossing_lands_on_the_creep_from_any_tower(lesson, height, kind):
    for scene in scenes():
        time = shots(lesson, *scene, height, kind=kind)[-1]
        assert miss(*scene, height, float(time)) < 0.05
        if not height:
            assert lesson["lob_time"](*scene, 9.8) == approx(time, abs=1e-4)


def test_samples_that_stop_at_2s_over_g_find_only_a_towers_flat_shot(lesson):
    flat, lob = shots(lesson, ROAD, 5, 18, 10)
    assert lob > 4
    assert shots(lesson, ROAD, 5, 18, 10, end=36 / 9.8) == [flat]


def test_finer_samples_find_a_creep_that_dips_into_range(lesson):
    road = np.array([(52.4, 0), (32.9, 0), (60, 0)])
    assert not shots(lesson, road, 7.43, 18, 0)
    assert (
        miss(road, 7.43, 18, 0, shots(lesson, road, 7.43, 18, 0, step=0.01)[-1]) < 0.05
    )


def test_the_ring_and_the_longest_flight_are_the_librarys(lesson):
    symbols = [lesson[name] for name in "Thgs"]
    squared = sp.lambdify(symbols, lesson["ring_squared"])
    for height in 0, 10:
        for aim in aim_with_speed((0, height), (25, 0), 18):
            assert squared(aim.time, height, 9.8, 18) == approx(25**2)
        longest = lesson["longest_flight"](18, height, 9.8)
        assert squared(longest, height, 9.8, 18) == approx(0, abs=1e-6)


def test_a_faked_arc_has_the_shape_of_a_real_lob(lesson):
    motion = (lob := aim_with_speed((0, 0), (20, 0), 18)[-1]).motion
    top = motion.position_at(lob.time / 2)[1]
    for share in np.linspace(0, 1, 9):
        shadow, shell = lesson["faked_arc"](np.zeros(2), np.array([20, 0]), top, share)
        along, up = motion.position_at(share * lob.time)
        assert [*shadow, *shell] == approx([along, 0, along, -up], abs=1e-9)


@pytest.mark.parametrize("mistake", ["the flat shot", "no lead", "no pace"])
def test_the_usual_mistakes_lose_the_round(lesson, monkeypatch, mistake):
    def lob_time(road, pace, speed, gravity):
        pace = {"no lead": 0, "no pace": 1}.get(mistake, pace)
        return shots(lesson, road, pace, speed, 0)[0 if "flat" in mistake else -1]

    monkeypatch.setitem(lesson, "lob_time", lob_time)
    toy = solved("15").toys["your_mortar"]
    endings = [toy.drawing({}, fired=True, scene=n).ending for n in range(5)]
    assert endings.count("hit") < 5
