"""What lesson 02 tells the reader to do, against the true parabola."""

import numpy as np
import pytest
from helpers.toys import solved

pytestmark = pytest.mark.slow


@pytest.fixture
def names():
    return solved("02").names


@pytest.mark.parametrize("rate", [8, 30, 144])
def test_a_jump_loses_half_of_a_frames_travel(names, rate):
    heights = names["run"](names["SemiImplicit"](0, 10, -30), 1 / rate, rate)
    lost = float(names["jump_error"].subs({names["v"]: 10, names["dt"]: 1 / rate}))
    assert max(heights) == pytest.approx(100 / 60 + lost, abs=30 / rate**2 / 8)


def test_the_two_eulers_are_wrong_by_the_same_and_the_budget_is_kept(names):
    budget = {names["e"]: 0.5, names["a"]: 20, names["t"]: 2}
    dt = float(names["longest_frame"].subs(budget))
    for kind, error in [("Particle", -0.5), ("SemiImplicit", 0.5)]:
        places = names["run"](names[kind](0, 3, 20), dt, round(2 / dt))
        assert places[-1] - 46 == pytest.approx(error)


def test_the_exact_step_stays_on_the_arc_with_uneven_frames_and_32_bits(names):
    state, time = np.float32([0, 10]), 0
    for dt in np.float32(np.random.default_rng(2).uniform(0.003, 0.05, 30)):
        state, time = names["exact_step"](*state, -30, dt), time + float(dt)
        assert state[0] == pytest.approx(10 * time - 15 * time**2, abs=1e-5)


def test_a_fixed_tick_gives_every_laptop_the_same_jump(names):
    peaks = set()
    for rate in (15, 30, 59, 144):
        hero, saved, heights = names["SemiImplicit"](0, 10, -30), 0, []
        for _ in range(rate):
            ticks, saved = names["ticks_due"](saved, 1 / rate, 1 / 60)
            heights += names["run"](hero, 1 / 60, ticks)
        peaks.add(max(heights))
    assert len(peaks) == 1


def test_a_jump_on_a_screen_is_the_same_jump_turned_over(names):
    heights = names["run"](names["SemiImplicit"](0, 600, -980), 1 / 30, 30)
    for frames, height in enumerate(heights):
        y = names["screen_jump"](400, 600, 980, 1 / 30, frames)
        assert y == pytest.approx(400 - height)
