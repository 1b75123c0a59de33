"""Shots fired in Godot 4 and in physics libraries. Run with -s to see the misses."""

import json
import math
import runpy
import subprocess
from functools import partial

import numpy as np
import pymunk
import pytest
from helpers.lab import BROWSERS, chromium
from helpers.static_host import OFFLINE, static_host
from helpers.support import ROOT, godot4, need_program, skip_outside_ci
from pytest import approx

from course_lib import Motion, aim_with_speed
from course_lib.engines import (
    GODOT_2D,
    GODOT_3D,
    GODOT_JOLT,
    PYMUNK,
    UNITY_2D,
    UNITY_3D,
    Engine,
)

pytestmark = pytest.mark.slow

DATA = ROOT / "notebooks" / "data"
RECORDER = runpy.run_path(str(DATA / "record_godot.py"))
LIBRARIES = "tests/engines/libraries"
SCENES = 60
MILLIMETRE = 1e-3
OWN_PHYSICS, JOLT = "GodotPhysics3D", "Jolt Physics"

# What the engines ask of their libraries. Not taken from the presets, to test them.
AS_UNITY_3D = {"tick": 0.02, "gravity": [0, -9.81, 0]}
AS_UNITY_2D = {"tick": 0.02, "gravity": [0, -9.81]}
# Unity raises Box2D's own cap.
BOX2D = UNITY_2D.replace(move_cap=2)


def in_godot(physics, shots):
    return RECORDER["fly_in_godot"](godot4(), shots, physics)["paths"]


def need_package(package):
    node = need_program("node", why=f"fire shots in {package}")
    if not (ROOT / "tests" / "node_modules" / package).is_dir():
        skip_outside_ci(f"{package} is not installed; run `npm install` in tests/")
    return node


def in_node(library, package):
    command = [need_package(package), ROOT / LIBRARIES / "fly.js", library]

    def fly(settings, shots):
        order = json.dumps({"settings": settings, "shots": shots})
        run = subprocess.run(
            command, input=order, capture_output=True, text=True, timeout=120
        )
        assert run.returncode == 0, run.stderr[-2000:]
        return json.loads(run.stdout)

    return fly


@pytest.fixture
def jolt():
    return in_node("jolt", "jolt-physics")


@pytest.fixture
def box2d():
    return in_node("box2d", "planck")


@pytest.fixture
def matter():
    return in_node("matter", "matter-js")


@pytest.fixture(scope="module")
def physx():
    need_package("physx-js-webidl")
    program = need_program(*BROWSERS, why="fire shots in PhysX")
    # As one string, the paths leave the page far sooner than as nested arrays.
    script = """async ([settings, shots]) =>
        JSON.stringify((await import("./physx.js")).fly(settings, shots))"""
    with static_host(ROOT) as (site, _), chromium(program, OFFLINE) as browser:
        page = browser.new_page()
        page.goto(f"{site}/{LIBRARIES}/")
        yield lambda *order: json.loads(page.evaluate(script, list(order)))


def misses(engine, unit, fly, /, **aiming):
    """How far from moving targets both arcs pass, when aimed with `aiming`.

    `unit` is a metre in the engine's units.
    """
    random, size = np.random.default_rng(11), len(engine.gravity)
    aims = []
    for _ in range(SCENES):
        place = random.uniform([12, -3, -10], [22, 3, 10])[:size]
        target = Motion(unit * place, unit * random.uniform(-1.5, 1.5, size))
        shooter = Motion(0, unit * random.uniform(-1, 1, size))
        aims += aim_with_speed(shooter, target, unit * random.uniform(24, 30), **aiming)
    assert len(aims) == 2 * SCENES
    shots = [
        {
            "velocity": aim.motion.velocity_at(0).tolist(),
            "ticks": int(aim.time / engine.tick) + 1,
        }
        for aim in aims
    ]
    distances = []
    for aim, path in zip(aims, fly(shots), strict=True):
        ticks = np.arange(len(path)) * engine.tick
        reached = [np.interp(aim.time, ticks, axis) for axis in np.transpose(path)]
        distances.append(math.dist(reached, aim.point))
    return np.array(distances)


def measure(name, engine, unit, fly):
    """The misses of the engine aim and of the textbook aim."""
    ours = misses(engine, unit, fly, engine=engine)
    theirs = misses(engine, unit, fly, gravity=engine.gravity)
    print(
        f"\n{name}: {len(ours)} shots, worst miss {ours.max():.2g}; textbook aim: "
        f"least {theirs.min():.2g}, median {np.median(theirs):.2g}"
    )
    return ours, theirs


@pytest.mark.parametrize(
    "name, physics, engine, unit, allowed",
    [
        ("Godot Physics, m", OWN_PHYSICS, GODOT_3D, 1, MILLIMETRE),
        ("Godot with Jolt, m", JOLT, GODOT_JOLT, 1, MILLIMETRE),
        ("Godot 2D, px", OWN_PHYSICS, GODOT_2D, 50, 0.05),
    ],
    ids=["GODOT_3D", "GODOT_JOLT", "GODOT_2D"],
)
def test_shots_hit_in_godot(name, physics, engine, unit, allowed):
    ours, textbook = measure(name, engine, unit, partial(in_godot, physics))
    assert ours.max() < allowed and textbook.min() > 100 * allowed


@pytest.mark.parametrize("damping", [1, 0.8])
def test_shots_hit_in_pymunk(damping):
    def fly(shots):
        for shot in shots:
            space, body = pymunk.Space(), pymunk.Body(mass=3, moment=1)
            space.gravity, space.damping = (0, -9.8), damping
            space.add(body)
            body.velocity = shot["velocity"]
            path = [body.position]
            for _ in range(shot["ticks"]):
                space.step(1 / 60)
                path.append(body.position)
            yield path

    engine = PYMUNK.replace(gravity=(0, -9.8), damping=-math.log(damping))
    ours, textbook = measure(f"pymunk, space.damping {damping}, m", engine, 1, fly)
    assert ours.max() < 1e-9 and textbook.min() > 0.01


@pytest.mark.parametrize(
    "library, settings, engine",
    [
        ("physx", AS_UNITY_3D, UNITY_3D),
        ("physx", AS_UNITY_3D | {"damping": 0.25}, UNITY_3D.replace(damping=0.25)),
        ("box2d", AS_UNITY_2D, UNITY_2D),
        ("box2d", AS_UNITY_2D | {"damping": 0.25}, UNITY_2D.replace(damping=0.25)),
    ],
    ids=["UNITY_3D", "UNITY_3D damped", "UNITY_2D", "UNITY_2D damped"],
)
def test_shots_hit_in_the_library_under_the_engine(request, library, settings, engine):
    fly = partial(request.getfixturevalue(library), settings)
    ours, textbook = measure(f"{library}, damping {engine.damping}, m", engine, 1, fly)
    assert ours.max() < MILLIMETRE and textbook.min() > 10 * MILLIMETRE


@pytest.mark.parametrize(
    "library, settings, preset, mistake",
    [
        ("physx", AS_UNITY_3D, UNITY_3D, {"damping_law": "inverse"}),
        ("physx", AS_UNITY_3D, UNITY_3D, {"order": "damp-gravity-move"}),
        ("box2d", AS_UNITY_2D, UNITY_2D, {"damping_law": "linear"}),
        ("box2d", AS_UNITY_2D, UNITY_2D, {"order": "damp-gravity-move"}),
    ],
    ids=["UNITY_3D law", "UNITY_3D order", "UNITY_2D law", "UNITY_2D order"],
)
def test_another_law_or_order_misses(request, library, settings, preset, mistake):
    fly = partial(request.getfixturevalue(library), settings | {"damping": 0.25})
    wrong = preset.replace(damping=0.25, **mistake)
    off = misses(wrong, 1, fly, engine=wrong)
    print(f"\n{library}, aimed with {mistake}: {off.min():.2g} to {off.max():.2g} m")
    assert off.min() > MILLIMETRE


def test_shots_hit_in_jolt_with_its_own_defaults(jolt):
    engine = Engine((0, -9.81, 0), 1 / 60, 0.05, "gravity-damp-move", speed_cap=500)
    ours, textbook = measure("bare Jolt, m", engine, 1, partial(jolt, {"tick": 1 / 60}))
    assert ours.max() < MILLIMETRE and textbook.min() > 10 * MILLIMETRE


def test_shots_hit_in_matter_js(matter):
    engine = Engine((0, 1000), 1 / 60, 0.6)
    fly = partial(matter, {"tick": 1 / 60})
    ours, textbook = measure("Matter.js, px", engine, 100, fly)
    assert ours.max() < 1e-6 and textbook.min() > 1


def strays(engine, shots, paths):
    """For each shot, the farthest that `.fly` or `.motion` gets from its real path."""
    distances = []
    for shot, path in zip(shots, paths, strict=True):
        times = np.arange(shot["ticks"] + 1) * engine.tick
        stepped = engine.fly(0, shot["velocity"], shot["ticks"])
        smooth = engine.motion(0, shot["velocity"]).position_at(times)
        distances.append(np.linalg.norm([stepped - path, smooth - path], axis=2).max())
    return np.array(distances)


def fast_shots(size, slowest, fastest):
    random = np.random.default_rng(11)
    directions = random.normal(size=(20, size))
    speeds = random.uniform(slowest, fastest, 20)
    return [
        {"velocity": (way * speed / np.linalg.norm(way)).tolist(), "ticks": 60}
        for way, speed in zip(directions, speeds)
    ]


def test_jolt_cuts_the_launch_speed():
    shots = fast_shots(3, 520, 1000)
    paths = in_godot(JOLT, shots)
    ours = strays(GODOT_JOLT, shots, paths)
    print(f"\nJolt over its cap: within {ours.max():.2g} m")
    assert ours.max() < MILLIMETRE
    uncut_launch = GODOT_3D.replace(move_cap=500 / 60)
    assert strays(uncut_launch, shots, paths).min() > 0.1


@pytest.mark.parametrize("engine", [GODOT_3D, GODOT_2D], ids=["3D", "2D"])
def test_godots_own_physics_has_no_cap(engine):
    shots = fast_shots(len(engine.gravity), 5000, 10_000)
    assert strays(engine, shots, in_godot(OWN_PHYSICS, shots)).max() < 0.1


@pytest.mark.parametrize("tick", [0.02, 0.01])
def test_box2d_limits_the_move_and_not_the_launch_speed(box2d, tick):
    top = 2 / tick
    shots = fast_shots(2, 1.1 * top, 3 * top)
    paths = box2d(AS_UNITY_2D | {"tick": tick, "damping": 0.25}, shots)
    engine = BOX2D.replace(tick=tick, damping=0.25)
    ours = strays(engine, shots, paths)
    print(f"\nBox2D over its cap: within {ours.max():.2g} m")
    assert ours.max() < 1e-9
    cut_launch = engine.replace(move_cap=None, speed_cap=top)
    assert strays(cut_launch, shots, paths).min() > 0.1


def test_a_dive_reaches_jolts_cap_on_the_way():
    fly = partial(in_godot, JOLT)
    check_dive("Jolt", GODOT_JOLT.replace(damping=0), [300, -396, 0], fly)


def test_a_dive_reaches_box2ds_cap_on_the_way(box2d):
    check_dive("Box2D", BOX2D, [60, -76], partial(box2d, AS_UNITY_2D))


def check_dive(library, engine, velocity, fly):
    shots = [{"velocity": velocity, "ticks": 60, "damping": 0}]
    paths = fly(shots)
    uncapped = engine.replace(speed_cap=None, move_cap=None)
    assert uncapped.fly(0, velocity, 10) == approx(np.array(paths[0][:11]), abs=1e-3)
    assert strays(uncapped, shots, paths).min() > 0.1
    ours = strays(engine, shots, paths)
    print(f"\n{library}, diving into its cap: within {ours.max():.2g} m")
    assert ours.max() < MILLIMETRE


def test_the_pymunk_preset_has_pymunks_defaults():
    space = pymunk.Space()
    assert tuple(space.gravity) == tuple(PYMUNK.gravity)
    assert space.damping == math.exp(-PYMUNK.damping)


@pytest.mark.parametrize("physics", [OWN_PHYSICS, JOLT])
def test_the_shipped_flights_are_what_godot_gives(physics):
    shipped = json.loads((DATA / "godot_flights.json").read_text(encoding="utf-8"))
    fresh = RECORDER["record"](godot4(), physics)
    assert shipped["engine"].startswith("Godot 4.")
    assert shipped.keys() == fresh.keys()
    assert (shipped["gravity"], shipped["tick"]) == (fresh["gravity"], fresh["tick"])
    assert shipped["flights"].keys() == fresh["flights"].keys()
    for name, flight in shipped["flights"].items():
        for key, value in flight.items():
            assert np.array(value) == approx(
                np.array(fresh["flights"][name][key]), abs=1e-4
            )


def test_the_model_follows_the_shipped_flights():
    shipped = json.loads((DATA / "godot_flights.json").read_text(encoding="utf-8"))
    for flight in shipped["flights"].values():
        recorded = np.array(flight["positions"])
        engine = GODOT_3D.replace(damping=flight["damping"])
        modelled = engine.fly(0, flight["velocity"], len(recorded) - 1)
        assert modelled == approx(recorded, abs=1e-4)
        assert recorded[-1, 1] < 0 <= recorded[-2, 1]
