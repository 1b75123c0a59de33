"""The GDScript and C# ports give what the Python library gives."""

import math

import numpy as np
import pytest
from ports.running import Port
from pytest import approx

import course_lib as lib
from course_lib import Motion, Route, engines

pytestmark = pytest.mark.slow

DOWN, NONE = (0, -9.8, 0), (0, 0, 0)
JOLT = '[physics]\n3d/physics_engine="Jolt Physics"'
JOLT_ADD_ON = """[physics]
3d/physics_engine="JoltPhysics3D"
jolt_3d/limits/max_linear_velocity=500.0"""


def check(port, function, calls, in_python, *, also_in_2d=True, within=1e-5):
    """Each call gives the same numbers in the port as in Python, and no error."""
    if also_in_2d:
        calls = [*calls, *(list(map(without_z, call)) for call in calls[::3])]
    calls = [list(map(as_the_port_sees_it, call)) for call in calls]
    answers = port.answer(function, calls)
    assert any(answer.numbers for answer in answers)
    for call, answer in zip(calls, answers):
        expected = flat(in_python(*call))
        assert answer.numbers == approx(expected, rel=within, abs=within), call
        assert "ERROR" not in answer.complaint, call


def without_z(value):
    if isinstance(value, list):
        return list(map(without_z, value))
    return value[:2] if np.ndim(value) else value


def as_the_port_sees_it(value):
    if isinstance(value, list):
        return list(map(as_the_port_sees_it, value))
    return np.float32(value).astype(float) if np.ndim(value) else value


def flat(values):
    return [float(x) for value in values for x in np.ravel(value)]


def shots(aims, latest=3600):
    return [[*aim.velocity, aim.time] for aim in aims if aim.time <= latest]


def times(answer, size=3):
    return answer.numbers[size :: size + 1]


def random_scenes(count):
    """A gap, a target's velocity, a muzzle speed and a gravity."""
    random = np.random.default_rng(5)
    for _ in range(count):
        gap, velocity = random.normal(0, 20, 3), random.normal(0, 6, 3)
        gravity = [DOWN, DOWN, NONE, random.normal(0, 8, 3)][random.integers(4)]
        yield gap, velocity, 10 ** random.uniform(0.8, 3), gravity


AWKWARD = [
    ((30, 0, 0), NONE, 20, DOWN),
    ((-30, 0, 0), NONE, 20, DOWN),
    ((20, 10, 0), NONE, 20, DOWN),
    ((40, 0, 0), NONE, 20, (0, -10, 0)),
    ((41, 0, 0), NONE, 20, DOWN),
    ((0, 10, 0), NONE, 20, DOWN),
    ((0, -10, 0), NONE, 20, DOWN),
    (NONE, NONE, 20, DOWN),
    (NONE, NONE, 20, NONE),
    ((300, -100, 0), NONE, 800, (0, 980, 0)),
    ((10, 0, 0), (0, 0, 5), 900, DOWN),
    ((10, 0, 0), (0, 0, 5), 10_000, DOWN),
    ((30, 30, 0), (-15, -35, 0), 10, DOWN),
    ((30, 0, 0), (0, 0, 5), 20, NONE),
    ((20, 0, 0), (-10, 0, 0), 10, NONE),
    ((20, 0, 0), (6, 8, 0), 10, NONE),
    ((100, 0, 0), (-30, 0, 0), 20, NONE),
    ((100, 0, 0), (0, 30, 0), 20, NONE),
    ((100, 0, 0), (0, 19.999, 0), 20, NONE),
    ((100, 0, 0), (0, -10, 0), 50, NONE),
]
SCENES = [*AWKWARD, *random_scenes(150)]


def test_aim_with_angle(port):
    def in_python(gap, angle, gravity):
        return shots(lib.aim_with_angle(0, gap, angle, gravity=gravity))

    calls = [
        (gap, math.radians(degrees), gravity)
        for gap, _, _, gravity in [*SCENES[:60], ((20, 20, 0), NONE, 0, DOWN)]
        for degrees in (-20, 0, 20, 30, 45, 70)
        if any(gravity)
    ]
    check(port, "aim_with_angle", [*calls, ((9, 0, 0), math.pi / 2, DOWN)], in_python)


def test_aim_with_speed(port):
    def in_python(gap, speed, gravity):
        return shots(lib.aim_with_speed(0, gap, speed, gravity=gravity))

    calls = [(gap, speed, gravity) for gap, _, speed, gravity in SCENES]
    check(port, "aim_with_speed", calls, in_python)


def test_aim_at_moving(port):
    def in_python(gap, velocity, speed, gravity, acceleration=0):
        target = Motion(gap, velocity, acceleration)
        return shots(lib.aim_with_speed(0, target, speed, gravity=gravity))

    falling = ((30, 40, 0), NONE, 25, DOWN, DOWN)
    speeding_up = [(*scene, (1, 0, -2)) for scene in SCENES]
    check(port, "aim_at_moving", [*SCENES, falling, *speeding_up], in_python)


def in_engine(
    port, pivot, target, speed, *physics, own=0, latest=10, barrel=0, delay=0
):
    options = {"engine": port.engine(*physics), "barrel": barrel, "delay": delay}
    aims = lib.aim_with_speed(Motion(pivot, own), target, speed, **options)
    return shots(aims, latest)


def engine_aim(port):
    def in_python(gap, velocity, speed, gravity, tick, damping, *more):
        options = dict(zip(["own", "latest", "barrel", "delay"], more))
        target = Motion(gap, velocity, *more[4:])
        return in_engine(
            port, 0 * gap, target, speed, gravity, tick, damping, **options
        )

    return in_python


# The extra 0.001 keeps a hit after exactly ten seconds inside the search.
ENGINE_CALLS = [
    *((*scene, 1 / 60, 0.1) for scene in SCENES),
    *((*scene, 0.02, 0, NONE, 10.001) for scene in AWKWARD),
    *((*scene, 0.125, 0.5, (3, 1, -2), 40) for scene in SCENES),
    *((*SCENES[0], 0.02, damping) for damping in (1e-12, 1e-6, 1e-3, 30, 50, 60)),
]


def test_aim_in_engine(port):
    check(port, "aim_in_engine", ENGINE_CALLS, engine_aim(port))


def test_a_barrel_a_delay_and_an_accelerating_target(port):
    random = np.random.default_rng(6)
    calls = [
        (*scene, tick, damping, random.normal(0, 2, 3), 10)
        + (
            random.choice([0, 1.5, 12]),
            random.choice([0, 0.41]),
            random.normal(0, 3, 3),
        )
        for scene in SCENES[:70]
        for tick, damping in [(1 / 60, 0.1), (0.125, 0.5)]
    ]
    jumper = ((20, 0.5, 0), (0, 3, 0), 30, DOWN, 1 / 60, 0.1, NONE, 10, 0, 0, DOWN)
    barrels = [
        (gap, NONE, 20, DOWN, 1 / 60, 0, NONE, 10, 3)
        for gap in [(25, 0, 0), (4, 2, 0), (2, 0, 0), (3, 0, 0), (43, 0, 0), (46, 0, 0)]
    ]
    check(port, "aim_in_engine", [*calls, jumper, *barrels], engine_aim(port))


def test_aim_on_route(port):
    def in_python(pivot, route, pace, speed, gravity, tick, damping, *more):
        options = dict(zip(["own", "latest", "barrel", "delay"], more))
        target = Route(route, pace)
        return in_engine(port, pivot, target, speed, gravity, tick, damping, **options)

    corner = [(20, 0, 0), (20, 0, 4), (0, 0, 4)]
    to_and_fro = [(x, 0, 0) for x in (10, 40, 10, 40, 10)]
    hit_at_a_corner = [(20, 10, 0), (20, 0, 0), (30, 0, 0)]
    calls = [
        (NONE, route, 5, 18, DOWN, 1 / 60, 0.1)
        for route in [corner, corner[:2], corner[:1], [corner[0], *corner]]
    ]
    calls += [(NONE, to_and_fro, 30, 10, NONE, 0.02, 0)]
    calls += [(NONE, hit_at_a_corner, 5, 10, NONE, 0.02, 0)]
    random = np.random.default_rng(7)
    for _ in range(60):
        route = list(random.normal(0, 15, (random.integers(2, 12), 3)))
        pivot, own = random.normal(0, 3, (2, 3))
        pace, speed, barrel, delay = random.uniform([2, 15, 0, 0], [40, 35, 3, 2])
        calls += [(pivot, route, pace, speed, DOWN, 0.02, 0.3, own, 10, barrel, delay)]
    check(port, "aim_on_route", calls, in_python)


@pytest.mark.parametrize("function", ["aim_with_time", "aim_with_apex"])
def test_aim_by_time_and_by_apex(port, function):
    def in_python(gap, velocity, wanted, gravity, *ticking):
        world = {"gravity": gravity}
        if ticking:
            world = {"engine": port.engine(gravity, *ticking)}
        aim = getattr(lib, function)
        return shots(aim(0 * gap, Motion(gap, velocity), wanted, **world))

    random = np.random.default_rng(8)
    calls = [
        (gap, velocity, 10 ** random.uniform(-0.5, 1.5), gravity, *ticking)
        for gap, velocity, _, gravity in SCENES[:70]
        for ticking in [(), (1 / 60, 0), (0.02, 0.4)]
        if any(gravity)
    ]
    ledge = (6, 2, 0), NONE, 2, DOWN
    calls += [(*ledge, 1 / 60, 0.1), (*ledge, 0.02, 60), ledge]
    check(port, function, calls, in_python)


def test_preview_in_engine(port):
    def in_python(muzzle, velocity, gravity, tick, damping, *more):
        flight = port.engine(gravity, tick, damping).motion(muzzle, velocity)
        return np.hstack(
            lib.preview_dots(flight, **dict(zip(["count", "spacing"], more)))
        )

    calls = [
        (gap, np.multiply(velocity, 3), gravity, *more)
        for gap, velocity, _, gravity in SCENES[:40]
        for more in [
            (1 / 60, 0.1),
            (0.02, 0.5, 7, 0.237),
            (0.125, 0, 9, 0.03),
            (0.02, 60, 2),
        ]
    ]
    over_box2ds_cap = NONE, (7500, 20, 0), DOWN, 0.02, 0.1
    calls = [over_box2ds_cap, *calls, (*over_box2ds_cap, 0)]
    check(port, "preview_in_engine", calls, in_python, within=1e-4)


def test_preview_dots(port):
    def in_python(muzzle, velocity, gravity):
        return np.hstack(lib.preview_dots(Motion(muzzle, velocity, gravity)))

    calls = [(gap, velocity, gravity) for gap, velocity, _, gravity in SCENES[:40]]
    check(port, "preview_dots", calls, in_python)


def test_bounce(port):
    calls = [
        (v, normal, n % 5 / 4)
        for n, (normal, v, _, _) in enumerate(SCENES)
        if any(normal[:2])
    ]
    check(port, "bounce", [*calls, ((3, -4, 0), (0, 2, 0))], lib.bounce)


def least_speed(port, gap, velocity, physics):
    """The slowest shot that hits, from the speed needed at many flight times."""
    engine, when = port.engine(*physics), np.linspace(0.01, 10, 1000)
    for _ in range(4):
        dropped = engine.motion(0, 0).position_at(when)
        per_speed = (engine.motion(0, (1, 0, 0)).position_at(when) - dropped)[:, 0]
        need = Motion(gap, velocity).position_at(when) - dropped
        speeds = np.linalg.norm(need, axis=1) / per_speed
        best, step = when[speeds.argmin()], when[1] - when[0]
        when = np.linspace(best - step, best + step, 1000)
    return speeds.min()


def exact_shots(port, gap, velocity, speed, gravity, tick, damping):
    """By plain ticks. Within one, all moves in a line, so a hit solves a quadratic."""
    kept, found = 1 - damping * tick, []
    pull = gravity * tick * (1 if port.in_godot else kept)
    fall, share, reach = np.zeros(3), 1, 0
    for ticks in range(round(10 / tick)):
        fall, share = fall * kept + pull, share * kept
        drift, gain = (velocity - fall) * tick, share * tick
        a = drift @ drift - (speed * gain) ** 2
        b = gap @ drift - speed**2 * reach * gain
        c = gap @ gap - (speed * reach) ** 2
        if (spare := b * b - a * c) >= 0:
            for u in sorted((-b + side * math.sqrt(spare)) / a for side in (-1, 1)):
                if 0 <= u < 1:
                    launch = (gap + drift * u) / (reach + gain * u)
                    found += [*launch, (ticks + u) * tick]
        gap, reach = gap + drift, reach + gain
    return found


def test_the_engine_aim_is_exact_at_the_edge_of_its_range(port):
    random, edges = np.random.default_rng(9), []
    for _ in range(40):
        scene = random.normal(0, 20, 3), random.normal(0, 2, 3), DOWN
        gap, velocity, gravity = map(as_the_port_sees_it, scene)
        physics = gravity, random.choice([1 / 60, 0.125]), random.choice([0, 0.1, 0.4])
        least = least_speed(port, gap, velocity, physics)
        for spare in (-1e-4, -1e-7, 1e-7, 1e-6, 1e-4, 1e-2):
            edges.append((gap, velocity, least * (1 + spare), *physics))
    answers = port.answer("aim_in_engine", edges)
    # At the edge of range, rounding moves both arcs much farther than elsewhere.
    for call, answer in zip(edges, answers):
        assert answer.numbers == approx(exact_shots(port, *call), 1e-4, 1e-4), call
    counts = [len(times(answer)) for answer in answers]
    assert counts == [0, 0, 2, 2, 2, 2] * 40


def test_a_jump_peaks_at_the_height_asked_for(tmp_path):
    jump = (50, 0), (0, 0), 100, (0, 980)
    godot = Port("Godot 4", tmp_path)
    ticked, textbook = godot.answer("aim_with_apex", [(*jump, 1 / 60), jump])
    assert ticked.numbers[1] == approx(-450.888889)
    assert textbook.numbers[1] == approx(-math.sqrt(2 * 980 * 100))


@pytest.mark.parametrize("settings", [JOLT, JOLT_ADD_ON], ids=["built in", "add-on"])
def test_jolts_cap_is_read_from_the_project(tmp_path, settings):
    jolt = Port("Godot 4", tmp_path, settings)
    jolt.presets[3] = engines.GODOT_JOLT
    far, deep = ((600, 0, 0), NONE), ((0, -3000, 0), NONE)
    calls = [(*far, speed, DOWN, 1 / 60, 0.1) for speed in (800, 499)]
    calls += [(*deep, speed, DOWN, 1 / 60, 0) for speed in (490, 400)]
    check(jolt, "aim_in_engine", calls, engine_aim(jolt))
    answers = jolt.answer("aim_in_engine", calls)
    assert ["Jolt's cap of 500" in one.complaint for one in answers] == [
        True,
        False,
    ] * 2
    flight = engines.GODOT_JOLT.motion(0, (800, 0, 0))
    (dot,) = jolt.answer(
        "preview_in_engine", [(NONE, (800, 0, 0), DOWN, 1 / 60, 0.1, 1, 1)]
    )
    assert dot.numbers[:3] == approx(flight.position_at(1), rel=1e-5)


def test_box2ds_cap_is_named_when_it_costs_a_shot(tmp_path):
    calls = [((60, 0), (0, 0), speed, (0, -9.81), 0.02, 0) for speed in (5500, 120)]
    fast, slow = Port("C#", tmp_path).answer("aim_in_engine", calls)
    assert not fast.numbers and "Box2D's cap of 5000" in fast.complaint
    assert slow.numbers and not slow.complaint
