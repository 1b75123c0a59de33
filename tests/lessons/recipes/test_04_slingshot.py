"""What lesson 04 tells the reader to do, flown here and in Godot."""

import json
import math

import numpy as np
import pytest
from godot.playing import check, fresh_copy
from helpers.toys import solved
from ports.running import run_godot, start_project

pytestmark = pytest.mark.slow

FROM_THE_TEXT = """extends RefCounted
static func preview(
	start: Vector2, velocity: Vector2, gravity: Vector2, tick: float, damping: float
) -> PackedVector2Array:
	var place := start
	var dots := PackedVector2Array()
	for dot in range(15):
		for step in range(roundi(0.1 / tick)):
			velocity = velocity * (1 - damping * tick) + gravity * tick
			place += velocity * tick
		dots.append(place)
	return dots
"""
POINTER = """extends SceneTree
func _initialize():
	var camera := Camera2D.new()
	root.add_child(camera)
	var seen := []
	for x in [0, 300]:
		camera.position.x = x
		await process_frame
		await process_frame
		seen.append([camera.get_global_mouse_position().x, root.get_mouse_position().x])
	var file := FileAccess.open("res://seen.json", FileAccess.WRITE)
	file.store_string(JSON.stringify(seen))
	file.close()
	quit()
"""


@pytest.mark.parametrize(("mass", "scale"), [(1, 1), (2, 1.5), (0.4, 0)])
@pytest.mark.parametrize("pull", [(4, 3), (-9, 9), (0, 0), (0, -2)])
def test_a_ball_that_is_pushed_passes_through_the_dots(pull, mass, scale):
    names, start, tick = solved("04").names, np.array([0.0, 6]), 1e-4
    pull = names["limit_pull"](np.array(pull, float), 6)
    force = pull * 5 / (10 * tick)
    launched = sum(force / mass * tick for _ in range(10))
    velocities = launched + np.outer(np.arange(5000) * tick, (0, -9.8 * scale))
    place = pytest.approx(start + velocities.sum(axis=0) * tick, abs=0.001)
    assert names["pull_preview"](0.5, start, pull, 5, mass, 9.8 * scale) == place
    assert names["preview_dot"](0.5, start, launched, 9.8, scale) == place
    dot, turn = names["dot_at"](0.5, start, launched, 9.8 * scale)
    assert dot == place
    assert turn == pytest.approx(math.atan2(*velocities[-1][::-1]), abs=0.001)


def test_dots_with_twice_the_drop_lose_the_round(monkeypatch):
    run = solved("04")
    right, toy = run.names["preview_points"], run.toys["your_preview"]
    monkeypatch.setitem(run.names, "preview_points", lambda p, v, g: right(p, v, 2 * g))
    assert [toy.drawing({}, True, scene=n).ending for n in range(5)].count("hit") < 3


def test_the_steps_in_the_text_win_the_station(tmp_path):
    project = fresh_copy(tmp_path)
    (project / "yours" / "slingshot.gd").write_text(FROM_THE_TEXT, encoding="utf-8")
    assert check(project, "slingshot")[1]["slingshot"][:2] == (10, 10)


def test_godots_global_mouse_position_moves_with_the_camera(tmp_path):
    start_project(tmp_path)
    (tmp_path / "pointer.gd").write_text(POINTER, encoding="utf-8")
    assert "ERROR" not in run_godot(tmp_path, "pointer.gd")
    before, after = json.loads((tmp_path / "seen.json").read_bytes())
    assert np.subtract(after, before) == pytest.approx((300, 0))
