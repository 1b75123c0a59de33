"""Drag, against scipy's integrator."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import solve_ivp
from scipy.optimize import minimize_scalar

from course_lib import (
    Drag,
    Motion,
    aim_with_drag,
    aim_with_speed,
    fly_with_drag,
    landing_time,
    launch,
    preview_dots,
)

pytestmark = pytest.mark.filterwarnings("error")

DOWN = np.array([0, -9.8])


def reference(position, velocity, drag, gravity, until, **options):
    size = len(position)

    def slope(_, state):
        u = state[size:] - drag.wind
        rate = drag.linear + drag.quadratic * math.hypot(*u)
        return np.concatenate([state[size:], gravity - rate * u])

    start = [*position, *velocity]
    return solve_ivp(
        slope, (0, until), start, "DOP853", rtol=1e-13, atol=1e-13, **options
    )


def random_air(random, size):
    linear, quadratic = 10 ** random.uniform([-3, -4], [0, -1])
    kinds = [(linear, 0), (0, quadratic), (linear, quadratic)]
    return Drag(*kinds[random.integers(3)], wind=random.normal(0, 5, size))


@pytest.mark.parametrize("seed", range(24))
def test_flights_match_an_independent_integrator(seed):
    random, size = np.random.default_rng(seed), 2 + seed % 2
    drag, gravity = random_air(random, size), random.normal(0, 8, size)
    position, velocity = random.normal(size=(2, size)) * 10 ** random.uniform(0, 4)
    times = np.linspace(0, 10, 23)
    expected = reference(position, velocity, drag, gravity, 10, t_eval=times).y.T
    flight = fly_with_drag(position, velocity, drag, gravity=gravity)
    for found, right in (
        (flight.position_at(times) - position, expected[:, :size] - position),
        (flight.velocity_at(times), expected[:, size:]),
    ):
        assert found == approx(right, abs=1e-8 * abs(right).max())


def test_straight_up_and_down_matches_the_textbook():
    terminal = math.sqrt(9.8 / 0.05)
    top = math.log(1 + (30 / terminal) ** 2) / (2 * 0.05)
    rise, fall = math.atan(30 / terminal), math.acosh(math.exp(0.05 * top))
    flight = fly_with_drag(0, (0, 30), Drag(quadratic=0.05))
    assert landing_time(flight) == approx((rise + fall) * terminal / 9.8, rel=1e-8)
    assert flight.velocity_at(1e9) == approx([0, -terminal])


def test_without_gravity_quadratic_drag_gives_a_logarithm():
    flight = fly_with_drag(0, (30, 0), Drag(quadratic=0.1), gravity=0)
    times = np.array([0.1, 10, 1e6])
    assert flight.position_at(times)[:, 0] == approx(
        np.log1p(3 * times) / 0.1, rel=1e-8
    )
    assert landing_time(flight, -1) is None


def test_a_shot_that_has_stopped_stays_put():
    flight = fly_with_drag(0, (5, 0), Drag(1, 1), gravity=0)
    assert flight.position_at(1e25) == approx([math.log(6), 0])


@pytest.mark.parametrize("drag", [Drag(), Drag(1e-14), Drag(0, 1e-15), Drag(1e-320)])
def test_vanishing_drag_gives_the_parabola(drag):
    shot = launch(20, 1)
    flight = fly_with_drag(0, shot.velocity, drag)
    assert flight.position_at([1, 3]) == approx(shot.position_at([1, 3]), abs=1e-10)
    target = Motion((30, 30), (-15, -35))
    found = [aim.time for aim in aim_with_drag(0, target, 10, drag)]
    assert found == approx([aim.time for aim in aim_with_speed(0, target, 10)])


@pytest.mark.parametrize("gravity", [0, 9.8])
@pytest.mark.parametrize("drag", [Drag(1e4), Drag(0, 1e4), Drag(1e4, 1e-3)])
def test_very_thick_air_carries_the_shot_along(drag, gravity):
    windy = Drag(drag.linear, drag.quadratic, wind=(3, 0))
    flight = fly_with_drag(0, (50, 50), windy, gravity=gravity)
    across, up = flight.velocity_at(3600)
    assert across == approx(3)
    assert -up * (drag.linear - drag.quadratic * up) == approx(gravity, abs=1e-6)


@pytest.mark.parametrize("drag", [Drag(0.3), Drag(0, 0.02, (-8, 2)), Drag(0, 9)])
@pytest.mark.parametrize("height", [0, 80, -0.1])
def test_landing_time(drag, height):
    def ground(_, state):
        return state[1]

    ground.direction, ground.terminal = -1, True
    start = (0, height), (20, 20)
    ((expected,),) = reference(*start, drag, DOWN, 99, events=ground).t_events
    assert landing_time(fly_with_drag(*start, drag)) == approx(expected, rel=1e-8)


def test_flights_that_never_land():
    assert landing_time(fly_with_drag(0, (5, 5), Drag(1, wind=(0, 20)))) is None
    assert landing_time(fly_with_drag(0, (5, 5), Drag(0, 0.1)), 10) is None
    assert landing_time(fly_with_drag(0, (5, -5), Drag(0.1))) is None


def test_a_flight_answers_alike_in_any_order_and_shape():
    first, second = (fly_with_drag(0, (9, 9), Drag(0, 0.1)) for _ in range(2))
    first.position_at(500)
    assert first.position_at(1).tolist() == second.position_at(1).tolist()
    assert first.position_at(np.ones((4, 5))).shape == (4, 5, 2)
    assert first.velocity_at([]).shape == (0, 2)
    assert len(preview_dots(first, ground=0).points) == int(landing_time(first) / 0.1)


@pytest.mark.parametrize("seed", range(24))
def test_aiming_finds_a_planted_shot_and_every_shot_hits(seed):
    random, size = np.random.default_rng(seed), 2 + seed % 2
    drag, gravity = random_air(random, size), -9.8 * np.eye(size)[1]
    shooter = Motion(*random.normal(0, 3, (2, size)))
    planted = random.normal(size=size) * 10 ** random.uniform(0, 3)
    time, speed = random.uniform(0.1, 6), math.hypot(*planted)

    def flown(velocity, until):
        start = shooter.position, velocity + shooter.velocity
        return reference(*start, drag, gravity, until).y[:size, -1]

    drift = Motion(0, random.normal(0, 4, size), random.normal(0, 0.5, size))
    start = flown(planted, time) - drift.position_at(time)
    target = Motion(start, drift.velocity, drift.acceleration)
    aims = aim_with_drag(shooter, target, speed, drag)
    assert approx(time, rel=1e-5) in [aim.time for aim in aims]
    for aim in aims:
        assert aim.speed == approx(speed, rel=1e-9)
        for end in flown(aim.velocity, aim.time), aim.motion.position_at(aim.time):
            assert math.dist(end, aim.point) < 1e-7 * speed * aim.time


@pytest.mark.parametrize("drag", [Drag(0.4, wind=(-5, 0)), Drag(0, 0.03, (4, 0))])
def test_both_arcs_right_up_to_the_edge_of_range(drag):
    def shortfall(angle):
        flight = fly_with_drag(0, launch(30, angle).velocity, drag)
        return -flight.position_at(landing_time(flight))[0]

    best = minimize_scalar(shortfall, bounds=(0.1, 1.2), options={"xatol": 1e-7})
    assert aim_with_drag(0, (-best.fun * (1 + 1e-7), 0), 30, drag) == []
    for share in 0.3, 0.99, 1 - 1e-7:
        flat, lob = aim_with_drag(0, (-best.fun * share, 0), 30, drag)
        assert flat.angle < best.x < lob.angle


@pytest.mark.parametrize("drag", [Drag(0.2), Drag(0, 0.01)])
@pytest.mark.parametrize(
    "target, degrees", [((0, 10), [90, 90]), ((0, -10), [-90, 90]), ((0, 0), [90])]
)
def test_aiming_straight_up_and_down(drag, target, degrees):
    aims = aim_with_drag((0, 0), target, 25, drag)
    assert [math.degrees(aim.angle) for aim in aims] == approx(degrees)


def test_a_gale_in_thick_air_does_not_hide_the_second_hit():
    target = Motion((2.3014, 1.5625), (-2.0968, 6.0375))
    gale = Drag(quadratic=0.1287, wind=(-5.0544, 17.4308))
    aims = aim_with_drag((0, 0), target, 24.58, gale)
    assert [aim.time for aim in aims] == pytest.approx([0.146, 2.6], abs=2e-3)
