"""What lesson 01 tells the reader to do, driven in small steps."""

import numpy as np
import pytest
from helpers.toys import fire, solved

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("velocity", "braking"), [(8, 2), (30, 9), (0.5, 4), (0, 3)])
def test_a_braking_car_stops_where_the_lesson_says_and_stays(velocity, braking):
    names, tick = solved("01").names, 1e-4
    speeds = (velocity - braking * np.arange(0, 9, tick)).clip(0)
    for time in (0.1, 2, 9):
        driven = speeds[: round(time / tick)].sum() * tick
        found = names["car_distance"](time, velocity, braking)
        assert found == pytest.approx(driven, abs=0.01)
    room = names["stopping_distance"].subs(
        {names["v_0"]: velocity, names["a"]: -braking}
    )
    assert float(room) == pytest.approx(driven, abs=0.01)


def test_a_car_that_reverses_parks_in_no_scene(monkeypatch):
    run = solved("01")
    monkeypatch.setitem(run.names, "car_distance", lambda t, v, b: v * t - b * t**2 / 2)
    toy = run.toys["your_brakes"]
    assert "hit" not in [toy.drawing({}, True, scene=n).ending for n in range(5)]


def test_a_push_opposite_to_the_velocity_docks_the_hovercraft():
    toy = solved("01").toys["thruster"]
    values = {"velocity_x": 6, "velocity_y": 1.5}
    values |= {"acceleration_x": -0.8, "acceleration_y": -0.2}
    assert fire(toy, values)[0].ending == "hit"


def test_ping_pong_goes_to_and_fro():
    ping_pong = solved("01").names["ping_pong"]
    shares = [ping_pong(time, 2) for time in (0, 1, 2, 3.5, 4, 4001)]
    assert shares == [0, 0.5, 1, 0.25, 0, 0.5]
