"""What lesson 03 tells the reader to do, flown."""

import math

import numpy as np
import pytest
from helpers.toys import solved
from lessons.flights import fly, moving, polar

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("up", [0.5, 6, 14, 25])
def test_a_called_shot_hits_the_flag_with_any_upward_velocity(up):
    flight = fly(np.array([36 / (2 * up / 9.8), up]))
    assert flight.against((36, 0), 0.3) == "hit"


@pytest.mark.parametrize("number", [float, np.float32])
@pytest.mark.parametrize("height", [0, 1.5, 200])
@pytest.mark.parametrize("degrees", [-60, 0, 30, 90, 135])
def test_the_marker_is_where_the_ball_lands(degrees, height, number):
    names = solved("03").names
    along, up = map(number, names["split_velocity"](20, degrees))
    time = names["time_to_land"](number(height), up, number(9.8))
    landing = fly(polar(20, degrees), np.array([0, height])).points[-1]
    assert along * time == pytest.approx(landing[0], abs=0.02)


def test_a_crate_with_the_planes_velocity_lands_under_the_plane():
    flight = fly(np.array([60, 0]), np.array([0, 100]))
    plane = moving((0, 100), (60, 0))(flight.times)
    assert flight.points[-1, 0] == pytest.approx(plane[-1, 0])


@pytest.mark.parametrize(("height", "speed"), [(0, 15), (2, 30), (50, 10), (300, 4)])
def test_the_sweep_and_the_formula_both_throw_farthest(height, speed):
    def distance(degrees):
        return fly(polar(speed, degrees), np.array([0, height])).points[-1, 0]

    swept = solved("03").names["farthest_angle"](height, speed, 9.8)
    exact = math.atan(speed / math.sqrt(speed**2 + 2 * 9.8 * height))
    assert abs(swept - exact) <= math.radians(0.26)
    assert distance(math.degrees(exact)) > max(map(distance, range(90))) - 0.02


def test_the_formula_for_level_ground_loses_the_round(monkeypatch):
    run = solved("03")
    monkeypatch.setitem(run.names, "time_to_land", lambda h, v, g: 2 * v / g)
    toy = run.toys["your_marker"]
    assert "hit" not in [toy.drawing({}, True, scene=n).ending for n in range(5)]
