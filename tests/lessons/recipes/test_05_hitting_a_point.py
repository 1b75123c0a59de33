"""What lesson 05 tells the reader to do, flown here and in Godot."""

import math

import numpy as np
import pytest
from godot.playing import check, fresh_copy
from helpers.toys import solved
from lessons.flights import fly

pytestmark = pytest.mark.slow

FROM_THE_TEXT = """extends RefCounted
static func speed_for(
	gap: Vector3, angle: float, gravity: Vector3, tick: float, damping: float
) -> float:
	var distance := Vector2(gap.x, gap.z).length()
	var headroom := distance * tan(angle) - gap.y
	if headroom <= 0:
		return 0
	var place := Vector3.ZERO
	var velocity := Vector3(1, 0, 0)
	while place.y > -headroom:
		velocity = velocity * (1 - damping * tick) + gravity * tick
		place += velocity * tick
	return distance / place.x / cos(angle)
"""
SCENES = [
    ((0, 0, 0), (30, 0, 0)),
    ((0, 1, 0), (24, 6, 18)),
    ((5, 40, -3), (-4, 0, 9)),
    ((900, 2, 900), (897, 5, 904)),
]


def misses_by(velocity, muzzle, target):
    flight = fly(np.array(velocity, float), muzzle, floor=-math.inf)
    misses = np.linalg.norm(flight.points - target, axis=1)
    return misses.min(), flight.times[misses.argmin()], flight.points[:, 1].max()


@pytest.mark.parametrize("number", [float, np.float32])
@pytest.mark.parametrize("scene", SCENES)
def test_an_angle_a_time_and_a_ground_speed_all_hit(scene, number):
    names, (muzzle, target) = solved("05").names, np.array(scene, number)
    velocity = names["catapult_velocity"](muzzle, target, 0.9, 9.8)
    assert misses_by(velocity, muzzle, target)[0] < 0.02
    for time in (2, math.hypot(*(target - muzzle)[::2]) / 10):
        velocity = names["timed_velocity"](muzzle, target, time, 9.8)
        found = misses_by(velocity, muzzle, target)[:2]
        assert found == pytest.approx((0, time), abs=0.03)
    assert math.hypot(*velocity[::2]) == pytest.approx(10)


@pytest.mark.parametrize("height", [-15, 0, 8])
def test_the_apex_is_as_chosen_and_the_shortcut_is_wrong_as_we_say(height):
    names, muzzle, target = solved("05").names, np.zeros(3), np.array([20, height, 0])
    values = {names["H"]: 10, names["y"]: height, names["g"]: 9.8}
    tops = [
        misses_by(names["timed_velocity"](muzzle, target, time, 9.8), muzzle, target)[2]
        for time in (float(names["time_by_apex"].subs(values)), 2 * math.sqrt(20 / 9.8))
    ]
    assert tops[0] == pytest.approx(10, abs=0.01)
    assert np.sign(round(tops[1] - 10, 2)) == np.sign(height)


def test_the_unmended_catapult_wastes_a_stone_in_the_round(monkeypatch):
    run = solved("05")
    monkeypatch.setitem(run.names, "catapult_speed", run.names["buggy_catapult_speed"])
    toy = run.toys["your_catapult"]
    assert [toy.drawing({}, True, scene=n).ending for n in range(5)].count("hit") == 4


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_steps_in_the_text_win_the_station(tmp_path, seed):
    project = fresh_copy(tmp_path)
    (project / "yours" / "catapult.gd").write_text(FROM_THE_TEXT, encoding="utf-8")
    assert check(project, "catapult", f"--seed={seed}")[1]["catapult"][:2] == (10, 10)
