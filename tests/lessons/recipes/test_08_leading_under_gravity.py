"""Lesson 08's advice, flown."""

import json
import math

import numpy as np
import pytest
from helpers.toys import solved
from lessons.flights import fly, moving
from ports.running import run_godot, start_project

pytestmark = pytest.mark.slow

DOWN = np.array([0, -9.8])


@pytest.mark.parametrize("number", [np.float64, np.float32])
@pytest.mark.parametrize(
    "target",
    [
        [(30, 0), (3, 0), (0, 0)],  # on the ground
        [(70, 2), (-30, 0), (0, 0)],  # head-on, and faster than the shell
        [(40, -15), (2, 0), (0, 0)],  # below a tower
        [(0.5, 0.2), (0, 5), (0, 0)],  # within the first step
        [(15, 10), (3, 6), (1, -9.8)],
    ],
)
def test_walking_and_halving_hits(target, number):
    *given, down = np.array([*target, DOWN], number)
    velocity = solved("08").names["intercept"](*given, 20, down)
    assert np.linalg.norm(velocity) == pytest.approx(20, rel=1e-4)
    assert fly(velocity, floor=-50).against(moving(*target), 0.05) == "hit"


def test_the_walk_finds_the_roots_that_numpy_does():
    crossings, dice = solved("08").names["crossings"], np.random.default_rng(8)
    diver = np.array([30, 30]), np.array([-15, -35]), 10
    others = [
        (dice.uniform(-40, 40, 2), dice.uniform(-25, 25, 2), dice.uniform(10, 40))
        for _ in range(100)
    ]
    for d, w, s in [diver, *others]:
        b = -DOWN
        quartic = [b @ b / 4, b @ w, w @ w + b @ d - s**2, 2 * d @ w, d @ d]
        roots = [r.real for r in np.roots(quartic) if not r.imag and r.real > 0]
        times = crossings(np.poly1d(quartic), longest=20)
        assert times == pytest.approx(sorted(roots), abs=1e-6)


def too_slow(distance, speed, gravity):
    return lambda time: math.hypot(distance / time, gravity * time / 2) - speed


def test_the_blind_spot_is_under_a_centimetre_and_shorter_steps_shrink_it():
    crossings, lost = solved("08").names["crossings"], 0
    for farthest in np.linspace(39, 41, 60):
        speed = math.sqrt(9.8 * farthest)
        assert len(crossings(too_slow(farthest - 0.01, speed, 9.8))) == 2
        edge = too_slow(farthest - 0.0005, speed, 9.8)
        lost += not crossings(edge)
        assert len(crossings(edge, step=0.005)) == 2
    assert lost > 30


def test_a_long_flight_on_the_moon_needs_a_longer_walk():
    crossings, far = solved("08").names["crossings"], too_slow(540, 30, 1.62)
    assert not crossings(far) and len(crossings(far, longest=40)) == 2


LINE_BY_LINE = """extends SceneTree
func crossings(function, longest = 10, step = 0.05):
    var times = []
    for n in range(round(longest / step)):
        var early = 1e-6 + n * step
        var late = 1e-6 + (n + 1) * step
        var starts_above = function.call(early) > 0
        if (function.call(late) > 0) != starts_above:
            for _halving in range(20):
                var middle = (early + late) / 2
                if (function.call(middle) > 0) == starts_above:
                    early = middle
                else:
                    late = middle
            times.append(late)
    return times
func too_slow_by(time):
    var needed = Vector2(20, 12) / time + Vector2(8, 0) - Vector2(0, -9.8) * time / 2
    return needed.length() - 25
func _initialize():
    printerr(crossings(too_slow_by))
    quit()
"""


def test_the_walk_goes_into_godot_line_by_line(tmp_path):
    start_project(tmp_path)
    (tmp_path / "walk.gd").write_text(LINE_BY_LINE, encoding="utf-8")
    times = json.loads(run_godot(tmp_path, "walk.gd"))
    assert times == pytest.approx(solved("08").names["exact"], abs=1e-5)
