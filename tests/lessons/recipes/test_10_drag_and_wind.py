"""Lesson 10's advice, flown."""

import math

import numpy as np
import pytest
from helpers.toys import solved
from lessons.flights import fly, moving, polar, stepped

pytestmark = pytest.mark.slow

DOWN = np.array([0, -9.8])


def through_air(wind, k=0, q=0):
    def pull(velocity):
        felt = velocity - (wind, 0)
        return DOWN - (k + q * math.hypot(*felt)) * felt

    def midpoint(velocity, dt):
        half = velocity + pull(velocity) * dt / 2
        return half * dt, velocity + pull(half) * dt

    return midpoint


@pytest.mark.parametrize(("k", "wind"), [(0.4, -5), (0.01, 8), (3, 0), (1, 30)])
def test_the_drift_and_the_slowed_time_give_the_flight(k, wind):
    position, velocity, step = np.zeros(2), polar(30, 60), through_air(wind, k=k)
    for _ in range(3000):
        move, velocity = step(velocity, 0.001)
        position += move
    formula = solved("10").names["position_with_drag"](3, polar(30, 60), k, 9.8, wind)
    assert formula == pytest.approx(position, abs=1e-3)


@pytest.mark.parametrize(("flag", "wind"), [(10, -8), (45, -8), (10, 8), (45, 8)])
def test_bisection_lands_on_the_flag(flag, wind):
    speed = solved("10").names["speed_into_wind"](flag, wind)
    flight = stepped(polar(speed, 45), through_air(wind, q=0.02), 0.002)
    assert flight.points[-1][0] == pytest.approx(flag, abs=0.03)


def test_the_last_change_estimates_the_error():
    names = solved("10").names
    coarse, fine = (
        names["stepped_position"](2, names["swing"], 0.02, 9.8, -5, steps)
        for steps in (640, 1280)
    )
    error = math.dist(fine, names["ball"].position_at(2))
    assert error == pytest.approx(math.dist(coarse, fine), rel=0.05)


def test_shorter_steps_stop_a_fast_shot_from_flying_backwards():
    at = solved("10").names["stepped_position"]
    long, short = (at(1 / 60, np.array([900, 0]), 0.1, 9.8, 0, n) for n in (1, 10))
    assert long[0] < 0 < short[0]


def test_an_exponential_fades_alike_at_any_frame_rate():
    left = [math.prod([math.exp(-0.4 / rate)] * rate) for rate in (30, 144)]
    assert left == pytest.approx([math.exp(-0.4)] * 2)


@pytest.mark.parametrize("target", [(25, 0), (-30, 0), (20, -10)])
def test_a_tilted_gravity_aims_through_a_steady_push(target):
    still, tilted = np.zeros(2), np.array([-2, -9.8])
    velocity = solved("08").names["intercept"](
        np.array(target), still, still, 22, tilted
    )
    seen_from_the_shell = moving(target, push=(2, 0))
    assert fly(velocity, floor=-50).against(seen_from_the_shell, 0.05) == "hit"
