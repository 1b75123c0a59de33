"""The examples on the ports' page, and the turret, run as a reader would run them."""

import json
import re
import shutil
import textwrap

import numpy as np
import pytest
from ports.running import (
    HERE,
    PORTS,
    compile_csharp,
    run_godot,
    run_mono,
    start_project,
)
from pytest import approx

from course_lib import Motion, engines

pytestmark = pytest.mark.slow

PAGE = (PORTS / "README.md").read_text(encoding="utf-8")
GDSCRIPT, CSHARP = (
    dict(zip([3, 2], re.findall(f"```{name}\n(.*?)```", PAGE, re.DOTALL), strict=True))
    for name in ["gdscript", "csharp"]
)
DOT_TIMES = np.arange(1, 31) * 0.1

FIRE_IN_CSHARP = """
using System;
using UnityEngine;

static class Fire
{
    static void Main()
    {
        var shell = new BODY { position = new Vector3(1, 2, 0), linearDamping = 0.5f };
        var target = new Vector3(20, 1, 0);
        var dots = new Turret().Fire(shell, target, new Vector3(-2, 1, 0));
        Show(shell.linearVelocity);
        foreach (var dot in dots) Show(dot.point);
    }

    static void Show(Vector3 v)
    {
        Console.Error.WriteLine(FormattableString.Invariant($"{v.x} {v.y} {v.z}"));
    }
}
"""


@pytest.fixture
def project(tmp_path):
    start_project(tmp_path)
    return tmp_path


def watch(project, script, **options):
    shutil.copy(HERE / script, project)
    (project / "options.json").write_text(json.dumps(options), encoding="utf-8")
    assert not re.findall("ERROR: .*", run_godot(project, script))
    return json.loads((project / "watched.json").read_text(encoding="utf-8"))


def nearest(path, points):
    """How near a path, straight between its rows, comes to a point or another path."""
    gaps = np.subtract(path, points)
    starts, steps = gaps[:-1], np.diff(gaps, axis=0)
    share = -(starts * steps).sum(axis=1) / (steps * steps).sum(axis=1)
    return np.linalg.norm(starts + share.clip(0, 1)[:, None] * steps, axis=1).min()


@pytest.mark.parametrize("time_scale", [1, 0.5])
@pytest.mark.parametrize("size, metre, allowed", [(3, 1, 1e-3), (2, 25, 0.05)])
def test_the_godot_examples_hit(project, size, metre, allowed, time_scale):
    (project / "example.gd").write_text(GDSCRIPT[size], encoding="utf-8")
    position, velocity = metre * np.array([[20, 1, 5], [-2, 1, 3]])[:, :size]
    target = {"position": position.tolist(), "velocity": velocity.tolist()}
    watched = watch(project, "fire_example.gd", time_scale=time_scale, **target)
    path = np.array(watched["shell"])
    times = np.arange(len(path)) * time_scale / 60
    assert nearest(path, Motion(position, velocity).position_at(times)) < allowed
    at_dots = np.transpose([np.interp(DOT_TIMES, times, axis) for axis in path.T])
    assert np.array(watched["dots"]) == approx(at_dots, abs=allowed)


@pytest.mark.parametrize(
    "size, body, engine",
    [(3, "Rigidbody", engines.UNITY_3D), (2, "Rigidbody2D", engines.UNITY_2D)],
)
def test_the_unity_examples_hit(tmp_path, size, body, engine):
    (tmp_path / "Turret.cs").write_text(CSHARP[size], encoding="utf-8")
    (tmp_path / "Fire.cs").write_text(FIRE_IN_CSHARP.replace("BODY", body), "utf-8")
    compile_csharp(tmp_path, PORTS / "Ballistics.cs", "Turret.cs", "Fire.cs")
    velocity, *dots = np.loadtxt(run_mono(tmp_path).splitlines())[:, :size]
    flight = engine.replace(damping=0.5).motion((1, 2, 0)[:size], velocity)
    target, times = Motion((20, 1, 0)[:size], (-2, 1, 0)[:size]), np.arange(100) * 0.02
    assert nearest(flight.position_at(times), target.position_at(times)) < 1e-3
    assert np.array(dots) == approx(flight.position_at(DOT_TIMES), abs=1e-3)


@pytest.mark.parametrize("version", ["Godot 3", "Godot 4"])
def test_scripts_that_use_the_port_load(tmp_path, version):
    start_project(tmp_path, version=version)
    for size, example in GDSCRIPT.items():
        (tmp_path / f"example{size}.gd").write_text(example, encoding="utf-8")
    script = """extends SceneTree
const Aiming = preload("res://ballistics.gd")
const Examples = [preload("res://example2.gd"), preload("res://example3.gd")]
func _initialize():
    var velocity := Aiming.bounce(Vector3.DOWN, Vector3.UP)
    var shots := Aiming.aim_with_speed(Vector3.RIGHT, 9, Vector3.DOWN)
    printerr(velocity == Vector3.UP, shots.size())
    quit()
"""
    (tmp_path / "typed.gd").write_text(script, encoding="utf-8")
    assert run_godot(tmp_path, "typed.gd", version).lower().strip() == "true2"


def test_lesson_11s_lines_hit(project):
    lesson = (PORTS.parent / "source" / "11_real_engines.md").read_text("utf-8")
    (snippet,) = re.findall("```gdscript\n(.*?)```", lesson, re.DOTALL)
    top, lines = snippet.split("\n\n")
    example = f"""extends Node
{top}
class Runner:
    var global_position
    var velocity
    func get_real_velocity(): return velocity
func fire(shell, position, velocity):
    var target = Runner.new()
    target.global_position = position
    target.velocity = velocity
    var gravity_vector = Vector3(0, -9.8, 0)
    var damping = 0.1
{textwrap.indent(lines, "    ")}
    return []
"""
    (project / "example.gd").write_text(example, encoding="utf-8")
    target = {"position": [20, 1, 5], "velocity": [-2, 1, 3]}
    path = watch(project, "fire_example.gd", time_scale=0.5, **target)["shell"]
    times = np.arange(len(path)) * 0.5 / 60
    assert nearest(path, Motion(*target.values()).position_at(times)) < 1e-3


@pytest.mark.parametrize("physics", ["GodotPhysics3D", "Jolt Physics"])
@pytest.mark.parametrize(
    "target",
    [
        {"jump": 0, "gravity": 9.8},
        {"jump": 0, "gravity": 0, "height": 4},
        {"jump": 4.5, "gravity": 9.8},
        {"jump": 9, "gravity": 9.8},
        {"jump": 14, "gravity": 25},
        {"jump": 0, "gravity": 9.8, "height": 12},
        {"jump": 7, "gravity": 9.8, "run": 0},
    ],
    ids=["running", "flying", "hop", "leap", "heavy", "falling", "on the spot"],
)
def test_the_turret_hits_a_character(tmp_path, physics, target):
    start_project(tmp_path, f'[physics]\n3d/physics_engine="{physics}"')
    shutil.copy(PORTS / "turret.gd", tmp_path)
    options = {"height": 0, "run": 6} | target
    assert watch(tmp_path, "fire_turret.gd", **options) == {"hits": 20}
