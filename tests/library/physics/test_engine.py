"""The engine model: its closed form and its aim, against plain stepping."""

import dataclasses
import math
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import minimize_scalar

from course_lib import Motion, aim_with_speed, aim_with_time, landing_time, launch
from course_lib.engines import GODOT_2D, GODOT_3D, PYMUNK, UNITY_3D, Engine

pytestmark = pytest.mark.filterwarnings("error")

ORDERS = ["damp-gravity-move", "gravity-damp-move", "move-damp-gravity"]
LAWS = ["linear", "inverse", "exponential"]
engines = st.builds(
    Engine,
    gravity=st.sampled_from([(0, -9.8, 0), (1, 2, -20), (0, 0, 0)]),
    tick=st.sampled_from([1 / 60, 0.02, 0.25]),
    damping=st.sampled_from([0, 1e-13, 1e-6, 0.1, 2]),
    order=st.sampled_from(ORDERS),
    damping_law=st.sampled_from(LAWS),
)


def stepped_to(engine, position, velocity, time):
    ticks, part = divmod(time / engine.tick, 1)
    *_, before, after = engine.fly(position, velocity, int(ticks) + 1)
    return before + part * (after - before)


@pytest.mark.parametrize(
    "order, law, heights",
    [
        ("damp-gravity-move", "linear", [0, 4, 2]),
        ("gravity-damp-move", "linear", [0, 6, 7]),
        ("move-damp-gravity", "linear", [0, 16, 20]),
        ("damp-gravity-move", "inverse", [0, 20 / 3, 64 / 9]),
    ],
)
def test_two_ticks_worked_out_on_paper(order, law, heights):
    engine = Engine((0, -4), 1, 0.5, order, law)
    assert engine.fly(0, (0, 16), 2)[:, 1] == approx(heights)


@pytest.mark.parametrize(
    "engine, reach",
    [
        (GODOT_3D.replace(gravity=(0, -9.8)), 33.858),
        (GODOT_3D.replace(gravity=(0, -9.8), damping=0), 40.580),
        (PYMUNK.replace(gravity=(0, -9.8)), 41.052),
    ],
)
def test_where_each_engine_lands_a_shot_whose_parabola_gives_40_816(engine, reach):
    flight = engine.motion(0, launch(20, math.pi / 4).velocity)
    assert flight.position_at(landing_time(flight)) == approx([reach, 0], abs=5e-4)


@pytest.mark.parametrize("order, law", list(product(ORDERS, LAWS)))
def test_the_closed_form_is_what_stepping_gives(order, law):
    dampings = [0, 1e-300, 1e-12, 1e-7, 1e-3, 0.1, 5, 49.99, 50, 80, 1e5]
    caps = [(None, None), (25, None), (10, None), (None, 0.4)]
    for damping, (cap, move_cap) in product(dampings, caps):
        engine = Engine((1, -9.8), 0.02, damping, order, law, cap, move_cap)
        path, flight = engine.fly((1, 2), (12, 9), 250), engine.motion((1, 2), (12, 9))
        times, moves = np.arange(251) * 0.02, np.diff(path, axis=0)
        within = times[:-1] + 0.005
        assert abs(flight.position_at(times) - path).max() < 1e-11
        assert abs(flight.position_at(within) - path[:-1] - moves / 4).max() < 1e-11
        assert abs(flight.velocity_at(within) - moves / 0.02).max() < 1e-10
        assert flight.velocity_at(0) == approx((8, 6) if cap == 10 else (12, 9))


def test_a_capped_fall():
    engine = GODOT_3D.replace(damping=0, speed_cap=10)
    path = engine.fly((0, 100, 0), 0, 700)
    assert path[-2] - path[-1] == approx([0, 10 / 60, 0])
    time = landing_time(engine.motion((0, 100, 0), 0))
    assert time * 60 == approx(np.interp(0, -path[:, 1], np.arange(701)))


@given(engines, st.integers(0, 10**6))
def test_aiming_finds_a_planted_shot_and_every_shot_hits(engine, seed):
    random = np.random.default_rng(seed)
    shooter = Motion(*random.normal(0, 3, (2, 3)))
    planted, time = random.normal(size=3), 10 ** random.uniform(-3, 0.7)
    speed = 10 ** random.uniform(0, 4)
    planted *= speed / math.hypot(*planted)
    end = stepped_to(engine, shooter.position, planted + shooter.velocity, time)
    drift = Motion(0, random.normal(0, 6, 3), random.normal(0, 1, 3))
    target = Motion(end - drift.position_at(time), drift.velocity, drift.acceleration)

    (by_time,) = aim_with_time(shooter, target, time, engine=engine)
    assert by_time.velocity == approx(planted, abs=1e-9 * speed)
    aims = aim_with_speed(shooter, target, speed, engine=engine)
    assert approx(time) in [aim.time for aim in aims]
    assert (np.diff([aim.time for aim in aims]) > 0).all()
    for aim in aims:
        assert aim.speed == approx(speed, rel=1e-9)
        ends = [aim.motion.position_at(aim.time)]
        if aim.time < 1000 * engine.tick:
            velocity = aim.velocity + shooter.velocity
            ends.append(stepped_to(engine, shooter.position, velocity, aim.time))
        assert all(math.dist(e, aim.point) <= 1e-9 * speed * aim.time for e in ends)


@pytest.mark.parametrize("engine", [GODOT_3D, UNITY_3D, GODOT_3D.replace(tick=0.25)])
@pytest.mark.parametrize(
    "target", [(30, 0, 0), (2, 5, 1), Motion((90, -9, 0), (0, 0, 6))]
)
def test_both_arcs_right_up_to_the_edge_of_range(engine, target):
    def needed(time):
        return aim_with_time(0, target, time, engine=engine)[0].speed

    least = minimize_scalar(needed, (0.5, 2), method="golden", tol=1e-14).fun
    for more, count in (-1e-10, 0), (0, 1), (1e-10, 2), (1e-4, 2), (0.5, 2):
        assert (
            len(aim_with_speed(0, target, least * (1 + more), engine=engine)) == count
        )


def test_a_fine_tick_without_damping_gives_the_parabolas_four_shots():
    target = Motion((30, 30), (-15, -35))
    aims = aim_with_speed(0, target, 10, engine=Engine((0, -9.8), 1e-9))
    assert [aim.time for aim in aims] == approx(
        [1.275182, 1.924935, 5.117359, 5.968238]
    )


def test_damping_can_put_a_target_out_of_reach():
    assert aim_with_speed(0, (38, 0, 0), 20, engine=GODOT_3D) == []
    weightless = GODOT_3D.replace(gravity=(0, 0, 0))
    assert len(aim_with_speed(0, (199, 0, 0), 20, engine=weightless)) == 1
    assert aim_with_speed(0, (200, 0, 0), 20, engine=weightless) == []


@pytest.mark.parametrize("aim", [aim_with_speed, aim_with_time])
def test_damping_that_stops_a_shot_at_once(aim):
    assert aim(0, (3, 0, 0), 20, engine=GODOT_3D.replace(damping=60)) == []


def test_the_search_ends_after_an_hour():
    assert len(aim_with_speed(0, (3599, 0), 1, engine=PYMUNK)) == 1
    assert aim_with_speed(0, (3601, 0), 1, engine=PYMUNK) == []


def test_no_shot_that_the_speed_cap_would_spoil():
    def count(shooter, target, cap):
        engine = UNITY_3D.replace(speed_cap=cap)
        return len(aim_with_speed(shooter, target, 20, engine=engine))

    assert count(0, (30, 0, 0), 19.9) == 0
    assert count(0, (30, 0, 0), 20) == 2
    assert count(Motion(0, (9, 0, 0)), (30, 0, 0), 24) == 1
    assert count(0, (30, -40, 0), 25) == 0
    assert count(0, (30, -40, 0), 35) == 2
    assert aim_with_time(0, (30, 0, 0), 1, engine=UNITY_3D.replace(speed_cap=20)) == []


def test_endlessly_many_answers_are_an_error():
    with pytest.raises(ValueError, match="not determined"):
        aim_with_speed(0, Motion(0, (3, 4)), 5, engine=PYMUNK)


@pytest.mark.parametrize("aim", [aim_with_speed, aim_with_time])
def test_an_engine_takes_the_place_of_gravity(aim):
    with pytest.raises(ValueError, match="gravity or engine, not both"):
        aim(0, (30, 0, 0), 20, gravity=9.8, engine=GODOT_3D)
    with pytest.raises(ValueError, match="engine is 2D"):
        aim(0, (30, 0, 0), 20, engine=GODOT_2D)


def test_up_is_against_the_engines_gravity():
    flat, lob = aim_with_speed(0, (300, 0), 800, engine=GODOT_2D)
    assert 0 < flat.angle < lob.angle and lob.velocity[1] < 0
    assert landing_time(lob.motion) == approx(lob.time)


def test_an_engine_is_changed_only_by_copying():
    assert GODOT_3D.replace(damping=0).damping == 0 and GODOT_3D.damping == 0.1
    with pytest.raises(dataclasses.FrozenInstanceError):
        GODOT_3D.damping = 0
    with pytest.raises(ValueError, match="'damping'.*not 'drag'"):
        GODOT_3D.replace(drag=1)
