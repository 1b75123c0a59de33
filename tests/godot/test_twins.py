"""Each solution's C# twin, run under Mono on the scenes that Godot dealt."""

import numpy as np
import pytest
from godot.playing import PROJECT, STATIONS, fresh_copy, record_rounds
from ports.running import compile_csharp, run_mono
from pytest import approx

from course_lib import engines

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("twins")]

METHODS = {
    "slingshot": "SlingshotPreview.Preview",
    "catapult": "CatapultAim.SpeedFor",
    "turret": "TurretAim.Aim",
    "jump": "JumpMove.NextVelocity",
    "mortar": "MortarAim.Lob",
    "grenade": "GrenadePreview.Preview",
    "gunner": "GunnerAim.AimPoint",
    "fireball": "FireballSteering.Steer",
}
GRENADE_RADIUS, GRENADE_SLACK = 8, 6
PROGRAM = """
using System;
using System.Collections.Generic;
using UnityEngine;

static class Program
{
    static string Text(float x) => FormattableString.Invariant($"{x:R} ");
    static string Text(Vector2 v) => Text(v.x) + Text(v.y);
    static string Text(Vector3 v) => Text(v.x) + Text(v.y) + Text(v.z);
    static string Text(Vector2[] dots) => string.Concat(Array.ConvertAll(dots, Text));
    static void Main() { CALLS }
}
"""


@pytest.fixture(scope="module")
def rounds(tmp_path_factory):
    return record_rounds(fresh_copy(tmp_path_factory.mktemp("twins")), 2, STATIONS)


def literal(value):
    """The value in C#. A 2D vector is turned over, since Unity's y is up."""
    if isinstance(value, bool):
        return str(value).lower()
    if np.ndim(value) == 0:
        return f"{value:.9g}f"
    if np.ndim(value) == 2:
        return f"new[] {{ {', '.join(map(literal, value))} }}"
    parts = [value[0], -value[1]] if len(value) == 2 else value
    return f"new Vector{len(value)}({', '.join(map(literal, parts))})"


def ask_twin(folder, station, calls):
    lines = []
    for call in calls:
        walls = ", ".join(map(literal, call["walls"] or []))
        arguments = ", ".join(map(literal, call["arguments"]))
        lines.append(f"Physics2D.walls = new List<Vector2[]> {{ {walls} }};")
        lines.append(f"Console.Error.WriteLine(Text({METHODS[station]}({arguments})));")
    (folder / "Main.cs").write_text(PROGRAM.replace("CALLS", "\n".join(lines)), "utf-8")
    compile_csharp(folder, "Main.cs", *(PROJECT / "solutions" / "unity").glob("*.cs"))
    answers = np.loadtxt(run_mono(folder).splitlines())
    answers = answers.reshape(np.shape([call["answer"] for call in calls]))
    return answers * (1, -1) if answers.shape[-1] == 2 else answers


def in_unitys_terms(station, call):
    """The call with the gravity and damping that make Unity's tick equal Godot's."""
    arguments = call["arguments"]
    if station in ["slingshot", "catapult", "turret", "mortar"]:
        *rest, gravity, tick, damping = arguments
        keep = 1 - damping * tick
        damping = damping / keep if station == "slingshot" else damping
        arguments = [*rest, np.divide(gravity, keep), tick, damping]
    if station == "grenade":
        arguments = [arguments[0], GRENADE_RADIUS, *arguments[1:]]
    return call | {"arguments": arguments}


@pytest.mark.parametrize("station", STATIONS)
def test_a_twin_gives_the_same_answers(rounds, tmp_path, station):
    calls = [in_unitys_terms(station, call) for call in rounds[station]["calls"]]
    godots = np.array([call["answer"] for call in calls])
    apart = abs(ask_twin(tmp_path, station, calls) - godots).reshape(len(calls), -1)
    print(f"\n{station}: {len(calls)} calls, at most {apart.max():.2g} apart")
    if station == "grenade":
        # The casts differ by a hair, which can decide on which tick a bounce comes.
        assert apart.max() < GRENADE_SLACK and np.median(apart.max(axis=1)) < 1
    else:
        assert apart.max() < 1e-4 * abs(godots).max()


def test_the_slingshots_twin_takes_unitys_steps(rounds, tmp_path):
    call = rounds["slingshot"]["calls"][0]
    start, velocity, gravity, *_ = call["arguments"]
    call = call | {"arguments": [start, velocity, gravity, 0.02, 0.5]}
    unity = engines.UNITY_2D.replace(gravity=gravity, damping=0.5)
    dots = unity.motion(start, velocity).position_at(np.arange(1, 16) * 0.1)
    assert ask_twin(tmp_path, "slingshot", [call])[0] == approx(dots, abs=0.01)


def test_the_turrets_twin_takes_unitys_steps(rounds, tmp_path):
    call = rounds["turret"]["calls"][0]
    gap, target_velocity, speed, *_ = call["arguments"]
    unity = engines.UNITY_3D.replace(damping=0.2)
    arguments = [gap, target_velocity, speed, unity.gravity, unity.tick, 0.2]
    velocity = ask_twin(tmp_path, "turret", [call | {"arguments": arguments}])[0]
    times = np.linspace(0, 4, 40_000)
    target = gap + np.outer(times, target_velocity)
    misses = unity.motion(0, velocity).position_at(times) - target
    assert np.linalg.norm(misses, axis=1).min() < 0.005
