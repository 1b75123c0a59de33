"""The examples on the ports' page, and the demo, run as a reader would run them."""

import json
import re
import shutil

import numpy as np
import pytest
from gdtoolkit.parser import parser
from ports.running import HERE, PORTS, compile_csharp, run_godot, run_mono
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
    return shutil.copytree(PORTS, tmp_path / "ports")


def watch(project, script, **options):
    shutil.copy(HERE / script, project)
    (project / "options.json").write_text(json.dumps(options), encoding="utf-8")
    # Godot 3.2.3 reports a failure in make_dir_recursive for any project with a name.
    assert not re.findall("ERROR: (?!make_dir_recursive).*", run_godot(project, script))
    return json.loads((project / "watched.json").read_text(encoding="utf-8"))


def nearest(path, points):
    """How near a path, straight between its rows, comes to a point or another path."""
    gaps = np.subtract(path, points)
    starts, steps = gaps[:-1], np.diff(gaps, axis=0)
    share = -(starts * steps).sum(axis=1) / (steps * steps).sum(axis=1)
    return np.linalg.norm(starts + share.clip(0, 1)[:, None] * steps, axis=1).min()


@pytest.mark.parametrize("time_scale", [1, 0.5])
@pytest.mark.parametrize("size, metre, allowed", [(3, 1, 1e-3), (2, 50, 0.05)])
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


def test_the_scripts_parse_as_godot_4():
    files = [path.read_text(encoding="utf-8") for path in PORTS.glob("*.gd")]
    for script in [*files, *GDSCRIPT.values()]:
        assert parser.parse(script).children


def test_scripts_that_infer_types_from_the_port_still_load(project):
    script = """extends SceneTree
const Aiming = preload("res://ballistics.gd")
func _initialize():
    var velocity := Aiming.bounce(Vector3.DOWN, Vector3.UP)
    var shots := Aiming.aim_with_speed(Vector3.RIGHT, 9, Vector3.DOWN)
    printerr(velocity, shots.size())
    quit()
"""
    (project / "typed.gd").write_text(script, encoding="utf-8")
    assert "(0, 1, 0)2" in run_godot(project, "typed.gd")


def hits(project, **options):
    count = watch(project, "watch_demo.gd", shots=30, **options)["hits"]
    print(f"\n{options}: {count} hits in 30")
    return count


def test_the_demo_scores_8_in_10_and_the_textbook_aim_does_not(project):
    assert hits(project) >= 24
    assert hits(project, press_space=True) < 24


def test_godot_3s_continuous_collisions_lose_hits_on_a_moving_target(project):
    without, scene = hits(project), project / "demo" / "shell.tscn"
    text, line = scene.read_text(encoding="utf-8"), "contact_monitor = true\n"
    scene.write_text(text.replace(line, line + "continuous_cd = true\n"), "utf-8")
    assert hits(project) < without


@pytest.mark.parametrize("time_scale", [1, 0.25])
def test_the_demos_shells_follow_the_dots_to_the_targets_centre(project, time_scale):
    options = {"shots": 5, "pass_through": True, "time_scale": time_scale}
    flights = watch(project, "watch_demo.gd", **options)["flights"][:5]
    for flight in flights:
        assert nearest(flight["shell"], flight["target"]) < 2e-3
        assert max(nearest(flight["shell"], dot) for dot in flight["dots"]) < 2e-3
