"""Every aim against a dense search that shares no code with the library.

The search flies by its own loops and by scipy, and walks its own routes.
"""

import math
from itertools import product

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import solve_ivp

import course_lib as lib
from course_lib import Drag, Motion, Route, engines

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error")]

WITHIN, STEP = 8, 2e-4
TIMES = np.arange(1, round(WITHIN / STEP) + 1) * STEP
DOWN = np.array([0, -9.8, 0])
ENGINES = {
    "vacuum": None,
    "godot": engines.GODOT_3D,
    "gravity first": engines.Engine(DOWN, 0.02, 0.3, "gravity-damp-move", "inverse"),
    "move first": engines.Engine(DOWN, 0.05, 0.2, "move-damp-gravity", "exponential"),
}
KINDS = ["motion", "route", "function"]


def mover(random, kind, centre):
    """What the library is given, and our own account of where it is."""
    if kind == "route":
        points, speed = centre + random.normal(0, 12, (40, 3)), random.uniform(2, 70)
        arrivals = np.append(
            0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()
        )
        return Route(points, speed), lambda t: np.stack(
            [np.interp(t * speed, arrivals, axis) for axis in points.T], -1
        )
    v, a, turns = random.normal(0, [[5], [1.5], [6]], (3, 3))
    if kind == "motion":
        return Motion(
            centre, v, a
        ), lambda t: centre + np.multiply.outer(t, v) + np.multiply.outer(t * t / 2, a)

    def weaves(t):
        return centre + v * np.sin(np.multiply.outer(t, turns) + a)

    return weaves, weaves


def flown(engine, velocity, gravity, times):
    """How far a body has moved, by the parabola or tick by tick."""
    if engine is None:
        return np.multiply.outer(times, velocity) + np.multiply.outer(
            times**2 / 2, gravity
        )
    h, ch = engine.tick, engine.damping * engine.tick
    kept = {"linear": 1 - ch, "inverse": 1 / (1 + ch), "exponential": math.exp(-ch)}
    path = [0 * gravity]
    while len(path) < (WITHIN + 1) / h:
        for action in engine.order.split("-"):
            if action == "move":
                path.append(path[-1] + velocity * h)
            elif action == "damp":
                velocity = velocity * kept[engine.damping_law]
            else:
                velocity = velocity + gravity * h
    ticks = np.arange(len(path)) * h
    return np.stack([np.interp(times, ticks, axis) for axis in np.transpose(path)], -1)


class Scene:
    def __init__(self, seed, kind, delays):
        self.random = random = np.random.default_rng([seed, KINDS.index(kind)])
        self.delay = random.uniform(0, 1) * delays
        self.barrel, self.speed = random.uniform(0, 4) * delays, random.uniform(22, 40)
        self.shooter, shooter_at = mover(
            random, KINDS[seed % 2], random.normal(0, 3, 3)
        )
        if seed % 2:
            self.shooter = Route(self.shooter.points[:2], 3)
            first, second = self.shooter.points
            heading = 3 * (second - first) / math.dist(first, second)
            shooter_at = lambda t: first + heading * t  # noqa: E731
        self.pivot = shooter_at(self.delay)
        self.carried = (shooter_at(self.delay + 1) - shooter_at(self.delay - 1)) / 2
        self.target, self.target_at = mover(random, kind, np.array([25, 0, 10]))

    def gaps(self, engine, times=TIMES):
        """From a shot that is let go to the target, and how far 1 m/s goes."""
        let_go = self.pivot + flown(engine, self.carried, DOWN, times)
        unit = flown(engine, np.ones(3), np.zeros(3), times)[..., :1]
        return self.target_at(self.delay + times) - let_go, unit

    def check_hits(self, aims, engine):
        for aim in aims:
            muzzle = self.pivot + self.barrel * aim.velocity / aim.speed
            velocity = aim.velocity + self.carried
            end = muzzle + flown(engine, velocity, DOWN, np.array(aim.time))
            for place in end, aim.point, aim.motion.position_at(aim.time):
                assert place == approx(self.target_at(self.delay + aim.time), abs=1e-7)


def crossings(errors):
    return TIMES[np.flatnonzero(np.diff(errors > 0))] + STEP / 2


def same_times(aims, expected):
    return [aim.time for aim in aims] == approx(list(expected), abs=STEP)


def elevations(velocities):
    return np.arctan2(velocities[:, 1], np.hypot(velocities[:, 0], velocities[:, 2]))


@pytest.mark.parametrize("name, kind", list(product(ENGINES, KINDS)))
def test_by_speed_with_a_barrel_and_a_delay(name, kind):
    engine, count = ENGINES[name], 0
    for seed in range(SEEDS := 8):
        s = Scene(seed, kind, delays=True)
        gaps, unit = s.gaps(engine)
        errors = np.linalg.norm(gaps, axis=1) - s.barrel - s.speed * unit[:, 0]
        options = {"barrel": s.barrel, "delay": s.delay, "within": WITHIN}
        aims = lib.aim_with_speed(
            s.shooter, s.target, s.speed, engine=engine, **options
        )
        assert same_times(aims, crossings(errors)), seed
        assert [aim.speed for aim in aims] == approx([s.speed] * len(aims), rel=1e-9)
        s.check_hits(aims, engine)
        count += len(aims)
    assert count >= SEEDS


@pytest.mark.parametrize("name, kind", list(product(ENGINES, KINDS)))
def test_the_other_aims(name, kind):
    engine, count = ENGINES[name], 0
    for seed in range(SEEDS := 4):
        s = Scene(seed, kind, delays=False)
        needed = np.divide(*s.gaps(engine))
        angle, height = s.random.uniform(0.2, 1.3), s.random.uniform(5, 30)

        def aim(function, *value, s=s):
            aims = function(s.shooter, s.target, *value, engine=engine, within=WITHIN)
            s.check_hits(aims, engine)
            return aims

        found = aim(lib.aim_with_angle, angle)
        assert same_times(found, crossings(elevations(needed) - angle))
        level = np.hypot(needed[:, 0], needed[:, 2])
        assert same_times(aim(lib.aim_with_ground_speed, 12), crossings(level - 12))
        (gentlest,) = aim(lib.aim_with_least_speed)
        assert -1e-9 < np.linalg.norm(needed, axis=1).min() - gentlest.speed < 0.01

        half = engine.tick / 2 if engine else 1e-3
        early = np.maximum(TIMES - half, 0 if engine else -1)
        unit, fall = (
            flown(engine, v, g, early + 2 * half) - flown(engine, v, g, early)
            for v, g in [(np.ones(3), 0 * DOWN), (0 * DOWN, DOWN)]
        )
        arriving = elevations((needed + s.carried) * unit + fall)
        assert same_times(aim(lib.aim_with_descent, angle), crossings(arriving + angle))

        rise, drop = s.gaps(engine)[1][:, 0], flown(engine, 0 * DOWN, DOWN, TIMES)[:, 1]
        if engine:
            ticks = np.arange(1, WITHIN / engine.tick) * engine.tick
            rise = flown(engine, np.ones(3), 0 * DOWN, ticks)[:, 1]
            drop = flown(engine, 0 * DOWN, DOWN, ticks)[:, 1]
        low, high = 0, 200
        for _ in range(50):
            climb = (low + high) / 2
            low, high = (
                (low, climb) if max(climb * rise + drop) > height else (climb, high)
            )
        peak = (ticks if engine else TIMES)[np.argmax(climb * rise + drop)]
        hits = crossings(needed[:, 1] + s.carried[1] - climb)
        assert same_times(aim(lib.aim_with_apex, height), hits[hits > peak])
        count += len(found)
    assert count >= SEEDS


def in_air(drag, velocities, until):
    """Many flights at once, by scipy."""

    def slope(_, state):
        v = state.reshape(2, *velocities.shape)[1]
        u = v - drag.wind
        rate = drag.linear + drag.quadratic * np.linalg.norm(u, axis=-1, keepdims=True)
        return np.ravel([v, DOWN[: v.shape[-1]] - rate * u])

    start = np.ravel([0 * velocities, velocities])
    options = {"rtol": 1e-11, "atol": 1e-11, "dense_output": True}
    path = solve_ivp(slope, (0, until), start, "DOP853", **options).sol
    return lambda t: path(t).reshape(2, *velocities.shape)[0]


@pytest.mark.parametrize("seed, kind", list(product(range(6), KINDS)))
def test_through_air_the_ring_of_all_shots_sweeps_over_the_target(seed, kind):
    """In 2D, the shots in all directions make a ring. Each pass of it is a hit."""
    s = Scene(seed, kind, delays=True)
    drag = Drag(0.1, [0, 0.003, 0.015][seed % 3], s.random.normal(0, 4, 2))
    shooter = Motion((s.pivot - s.carried * s.delay)[:2], s.carried[:2])
    target = {
        "motion": lambda m: Motion(m.position[:2], m.velocity[:2], m.acceleration[:2]),
        "route": lambda route: Route(route.points[:, :2], route.speed),
        "function": lambda function: lambda t: function(t)[:2],
    }[kind](s.target)
    if kind == "route":
        points = target.points
        walked = (
            np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum()) / target.speed
        )
        s.target_at = lambda t: np.array([np.interp(t, walked, x) for x in points.T])

    turns = np.linspace(0, 2 * np.pi, 720)
    ways = np.column_stack([np.cos(turns), np.sin(turns)])
    ring_at, clock = in_air(drag, s.speed * ways + s.carried[:2], WITHIN), TIMES[9::10]
    inside = []
    for t in clock:
        ring = s.pivot[:2] + s.barrel * ways + ring_at(t) - s.target_at(s.delay + t)[:2]
        seen = ring @ [1, 1j]
        inside.append(abs(np.angle(seen[1:] / seen[:-1]).sum()) > np.pi)
    passes = clock[np.flatnonzero(np.diff(inside))] + 0.001

    options = {"barrel": s.barrel, "delay": s.delay, "within": WITHIN}
    aims = lib.aim_with_drag(shooter, target, s.speed, drag, **options)
    assert [aim.time for aim in aims] == approx(list(passes), abs=0.003)
    for aim in aims:
        muzzle = s.pivot[:2] + s.barrel * aim.velocity / s.speed
        end = muzzle + in_air(drag, aim.velocity + s.carried[:2], aim.time)(aim.time)
        assert end == approx(s.target_at(s.delay + aim.time)[:2], abs=1e-6)
