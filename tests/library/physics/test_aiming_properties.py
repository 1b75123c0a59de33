"""Every shot hits, and none is missed or doubled."""

import math

import numpy as np
import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

from course_lib import (
    Motion,
    aim_with_angle,
    aim_with_apex,
    aim_with_ground_speed,
    aim_with_least_speed,
    aim_with_speed,
    aim_with_time,
    apex,
)

pytestmark = pytest.mark.filterwarnings("error")

T = sympy.Symbol("T")
speeds = st.integers(0, 400).map(lambda n: 10 ** (n / 100))
angles = st.integers(-90, 90).map(math.radians)


def vectors(size, most):
    """Eighths are exact in floats, so sympy and the library see the same scene."""
    coordinate = st.just(0) | st.integers(-8 * most, 8 * most).map(lambda n: n / 8)
    return st.tuples(*[coordinate] * size).map(lambda v: np.array(v, float))


@st.composite
def scenes(draw, upright=False):
    size = draw(st.sampled_from([2, 3]))
    far, fast = draw(st.sampled_from([(2, 2), (100, 30), (10, 5000), (5000, 5)]))
    places, paces, pulls = vectors(size, far), vectors(size, fast), vectors(size, 12)
    shooter = Motion(draw(places), draw(paces), draw(pulls))
    target = Motion(draw(places), draw(paces), draw(pulls))
    assume((shooter.position != target.position).any())
    down = st.sampled_from([9.75, 980, 0]).map(lambda g: -g * np.eye(size)[1])
    return shooter, target, draw(down if upright else down | pulls)


def unless_undetermined(solve, scene, *given):
    shooter, target, gravity = scene
    try:
        return solve(shooter, target, *given, gravity=gravity)
    except ValueError as error:
        if "not determined" not in str(error):
            raise
        assume(False)


def hits(solve, scene, *given):
    """The solver's shots, each checked by flying it without the library."""
    shooter, target, gravity = scene
    aims = unless_undetermined(solve, scene, *given)
    for aim in aims:
        t = aim.time
        gap = target.position - shooter.position
        gap = gap + (target.velocity - shooter.velocity) * t
        gap = gap + (target.acceleration - gravity) * t * t / 2
        # The last term is this test's own rounding, which a speed of 0 would expose.
        rounding = 1e-13 * math.dist(target.position, shooter.position)
        assert math.dist(gap, aim.velocity * t) <= 1e-9 * aim.speed * t + rounding
        assert aim.point == approx(target.position_at(t))
        assert aim.speed == approx(np.linalg.norm(aim.velocity))
    assert (np.diff([0, *times(aims)]) > 0).all()
    return aims


def times(aims):
    return [aim.time for aim in aims]


def exact_gap(scene):
    shooter, target, gravity = scene

    def exact(vector):
        return np.array([sympy.Rational(x) for x in vector])

    return (
        exact(target.position - shooter.position)
        + exact(target.velocity - shooter.velocity) * T
        + exact(target.acceleration - gravity) * T**2 / 2
    )


def exact_times(expression):
    polynomial = sympy.Poly(expression, T)
    assume(not polynomial.is_zero)
    intervals = polynomial.sqf_part().intervals(eps=1e-18, fast=True)
    return [float(low) for (low, _), _ in intervals if 0 < low < 1e12]


@given(scenes(), speeds)
def test_by_speed_finds_the_exact_roots(scene, speed):
    aims, gap = hits(aim_with_speed, scene, speed), exact_gap(scene)
    assert [aim.speed for aim in aims] == approx([speed] * len(aims), rel=1e-9)
    expected = exact_times(gap @ gap - (sympy.Rational(speed) * T) ** 2)
    assert times(aims) == approx(expected, rel=1e-7)


@given(scenes(upright=True), speeds)
def test_by_ground_speed_finds_the_exact_roots(scene, speed):
    aims, level = hits(aim_with_ground_speed, scene, speed), exact_gap(scene)[::2]
    for aim in aims:
        assert np.linalg.norm(aim.velocity[::2]) == approx(speed, rel=1e-9)
    expected = exact_times(level @ level - (sympy.Rational(speed) * T) ** 2)
    assert times(aims) == approx(expected, rel=1e-7)


@given(scenes(upright=True), st.integers(-12, 12), st.integers(0, 12))
def test_by_angle_finds_the_exact_roots(scene, rise, run):
    assume(rise or run)
    angle, gap = math.atan2(rise, run), exact_gap(scene)
    aims = hits(aim_with_angle, scene, angle)
    assert [aim.angle for aim in aims] == approx([angle] * len(aims), abs=1e-9)
    roots = exact_times((gap[1] * run) ** 2 - gap[::2] @ gap[::2] * rise**2)
    expected = [t for t in roots if rise == 0 or gap[1].subs(T, t) * rise > 1e-9]
    assert times(aims) == approx(expected, rel=1e-7)


@given(scenes(upright=True), st.integers(1, 300))
def test_by_apex_finds_the_exact_roots(scene, climb):
    shooter, _, gravity = scene
    pull = -gravity[1]
    assume(pull)
    height = climb**2 / (2 * pull)
    aims = hits(aim_with_apex, scene, height)
    for aim in aims:
        assert apex(aim.motion)[1] - shooter.position[1] == approx(height, rel=1e-9)
    roots = exact_times(
        exact_gap(scene)[1] - sympy.Rational(climb - shooter.velocity[1]) * T
    )
    assert times(aims) == approx([t for t in roots if t >= climb / pull * (1 - 1e-12)])


@given(scenes(), st.floats(1e-3, 1e3))
def test_every_way_of_aiming_finds_a_shot_chosen_by_time(scene, time):
    (chosen,) = hits(aim_with_time, scene, time)
    assume(chosen.speed > 1e-3)
    assert approx(time, rel=1e-4) in times(hits(aim_with_speed, scene, chosen.speed))
    assert approx(time, rel=1e-4) in times(hits(aim_with_angle, scene, chosen.angle))


@given(scenes())
def test_the_least_speed_is_least_and_fed_back_gives_one_shot(scene):
    aims = hits(aim_with_least_speed, scene)
    assume(aims and aims[0].speed > 0)
    (gentlest,) = aims
    assert hits(aim_with_speed, scene, gentlest.speed * (1 - 1e-9)) == []
    # Two times can tie for the least speed, and then the gentlest is the earlier.
    first, *tied = times(hits(aim_with_speed, scene, gentlest.speed))
    assert first == approx(gentlest.time) and approx(first, rel=1e-3) not in tied


@pytest.mark.parametrize("speed", [1, 3, 20, 137, 900, 10_000])
@pytest.mark.parametrize("slope", [-1.5, -0.4, 0, 0.9, math.pi / 2])
def test_the_edge_of_range(speed, slope):
    reach = speed**2 / (9.8 * (1 + math.sin(slope)))
    target = reach * np.array([math.cos(slope), math.sin(slope)])
    for more, count in (-1e-11, 0), (-5e-13, 1), (0, 1), (5e-13, 1), (1e-11, 2):
        assert len(aim_with_speed(0, target, speed * (1 + more))) == count
    assert aim_with_least_speed(0, target)[0].speed == approx(speed, rel=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize(
    "solve, values",
    [
        (aim_with_speed, speeds),
        (aim_with_ground_speed, speeds),
        (aim_with_angle, angles),
        (aim_with_apex, speeds),
        (aim_with_time, speeds),
        (aim_with_least_speed, None),
    ],
)
@given(scene=scenes(), data=st.data(), seed=st.integers(0, 999))
def test_moving_and_turning_the_scene_changes_nothing(solve, values, scene, data, seed):
    shooter, target, gravity = scene
    assume(gravity.any())
    random, size = np.random.default_rng(seed), len(gravity)
    turn, _ = np.linalg.qr(random.normal(size=(size, size)))
    shift = random.uniform(-50, 50, size)

    def moved(body):
        position = turn @ body.position + shift
        return Motion(position, turn @ body.velocity, turn @ body.acceleration)

    given = [] if values is None else [data.draw(values)]
    before = hits(solve, scene, *given)
    after = hits(solve, (moved(shooter), moved(target), turn @ gravity), *given)
    assert times(after) == approx(times(before), rel=1e-6)
    for old, new in zip(before, after):
        assert new.velocity == approx(turn @ old.velocity, abs=1e-5 * (1 + old.speed))
