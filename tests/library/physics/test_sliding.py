"""A ball that runs out of bounce, against exact values and plain stepping."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import quad, solve_ivp

import course_lib as lib
from course_lib import Drag, Motion, bounce_in_box, bounce_on, engines, first_hit

pytestmark = pytest.mark.filterwarnings("error")

DOWN = np.array([0, -9.8])
FLOOR = [(-100, 0), (100, 0)]
SLOPE = [(-200, 200), (200, -200)]
DOWNHILL = np.array([1, -1]) / math.sqrt(2)
SHAFT = np.array([(-50, 0), (0, 0), (0, 500), (32, 500), (32, 0), (80, 0)])
ROLLED = Motion((0, 0.5), (5, 0), DOWN)


def turned(points, angle):
    cos, sin = math.cos(angle), math.sin(angle)
    return np.asarray(points) @ [[cos, sin], [-sin, cos]]


@pytest.mark.parametrize("count", [2, 201])
@pytest.mark.parametrize("restitution", [0, 0.5, 1])
@pytest.mark.parametrize("radius", [0, 0.5])
def test_a_ball_slides_along_a_floor(radius, restitution, count):
    rolled, floor = Motion((0, radius), (5, 0), DOWN), np.linspace(*FLOOR, count)
    ball = bounce_on(rolled, floor, 2, radius=radius, restitution=restitution)
    assert ball.position_at(2) == approx([10, radius], abs=1e-9)
    assert not len(ball.bounce_times)


@pytest.mark.parametrize("count", [2, 401])
@pytest.mark.parametrize("x", [1, 0])
def test_a_dropped_ball_slides_on_down_a_slope(x, count):
    dropped, slope = Motion((x, 1 - x), 0, DOWN), np.linspace(*SLOPE, count)
    ball = bounce_on(dropped, slope, 6, restitution=0.5)
    assert ball.position_at(6) == approx([87.7 + x, -87.7 - x])


def test_a_ball_that_is_dropped_on_a_joint_meets_the_slope_and_not_the_tip():
    hit = first_hit(Motion((0, 3), 0, DOWN), [(-10, -1), (0, 0), (10, 1)])
    assert hit.normal == approx(np.array([-1, 10]) / math.sqrt(101))


def test_a_fast_ball_flies_off_the_end_of_a_table():
    ball = bounce_on(ROLLED, [(-5, 0), (5, 0)], 2, radius=0.5)
    assert ball.position_at(2) == approx([10, -4.4])


@pytest.mark.parametrize("speed", [0.05, 1, 2])
def test_a_slow_ball_swings_round_the_end_of_a_table(speed):
    def speed_at(angle):
        return math.sqrt(speed**2 + 9.8 * (1 - math.cos(angle)))

    last = math.acos((2 + speed**2 / 4.9) / 3)
    leaves = 1 + quad(lambda angle: 0.5 / speed_at(angle), 0, last)[0]
    point, velocity = turned([(0, 0.5), (speed_at(last), 0)], -last)
    rolled = Motion((-speed, 0.5), (speed, 0), DOWN)
    ball = bounce_on(rolled, [(-5, 0), (0, 0)], 4, radius=0.5)
    assert ball.position_at(leaves) == approx(point, abs=1e-6)
    assert ball.position_at(leaves + 1) == approx(point + velocity + DOWN / 2, abs=1e-6)
    assert not len(ball.bounce_times)


def test_a_ball_goes_over_a_corner_with_all_its_energy():
    rolled, brow = Motion((-1, 0.5), (1, 0), DOWN), [(-5, 0), (0, 0), (40, -10)]
    ball = bounce_on(rolled, brow, 4, radius=0.5, restitution=0)
    point, velocity = ball.position_at(4), ball.velocity_at(4)
    assert point @ (1, 4) / math.sqrt(17) == approx(0.5)
    assert velocity @ velocity == approx(1 + 2 * 9.8 * (0.5 - point[1]))
    assert not len(ball.bounce_times)


@pytest.mark.parametrize("radius", [0, 0.5])
def test_a_ball_can_balance_on_a_peak(radius):
    dropped, peak = Motion((0, 3), 0, DOWN), [(-1, -1), (0, 0), (1, -1)]
    ball = bounce_on(dropped, peak, 3600, radius=radius, restitution=0.5)
    assert ball.position_at(3600) == approx([0, radius], abs=1e-9)


@pytest.mark.parametrize("angle", [0, 0.3, 2])
@pytest.mark.parametrize("friction", [0, 0.5])
def test_a_ball_drops_down_a_shaft_that_it_just_fits(friction, angle):
    dropped = Motion(*turned([(16, -100), (0, 0), (0, 980)], angle))
    ball = bounce_on(dropped, turned(SHAFT, angle), 0.6, radius=16, friction=friction)
    assert turned(ball.position_at(0.6), -angle) == approx([16, 76.4])
    assert not len(ball.bounce_times)


@pytest.mark.parametrize("angle", [0, 0.3])
def test_a_ball_that_is_pushed_against_such_a_shaft_still_falls(angle):
    pushed = Motion(*turned([(16, 50), (30, 0), (0, 980)], angle))
    ball = bounce_on(pushed, turned(SHAFT, angle), 0.6, radius=16)
    assert turned(ball.position_at(0.6), -angle) == approx([16, 226.4])


@pytest.mark.parametrize("angle", [0, 0.3, 2])
@pytest.mark.parametrize("drag", [Drag(), Drag(0.1, 0.01)])
def test_grazing_a_wall_is_no_bounce(drag, angle):
    wall = turned(np.linspace((0, 0), (0, -5), 11), angle)
    for start in (0.5, 1), (0.5, -1):
        place, velocity = turned([start, (0, -1)], angle)
        flight = lib.fly_with_drag(place, velocity, drag, gravity=0)
        ball = bounce_on(flight, wall, 9, radius=0.5, friction=0.5)
        assert first_hit(flight, wall, radius=0.5) is None
        assert ball.position_at(9) == approx(flight.position_at(9))
        assert not len(ball.bounce_times)


def test_grazing_is_no_bounce_in_a_box():
    just_up_to_the_ceiling = Motion((1, 1), (0, 10), (0, -10))
    ball = bounce_in_box(just_up_to_the_ceiling, (0, 0), (9, 6), 2)
    assert ball.position_at(2) == approx([1, 1])
    assert not len(ball.bounce_times)
    for climb in 0, 1e-15, -1e-15:
        ball = bounce_in_box(Motion((1, 0), (1, climb), DOWN), (0, 0), (9, 9), 5)
        assert not len(ball.bounce_times)


def test_a_weightless_shot_into_the_floor_that_it_starts_on_hits_at_once():
    hit = first_hit(Motion((0, 0), (1, -1)), FLOOR)
    assert (hit.time, *hit.point, *hit.normal) == approx((0, 0, 0, 0, 1), abs=1e-8)
    assert first_hit(Motion((0, 0), (1, 1)), FLOOR) is None


def test_a_flight_that_turns_back_at_a_wall_hits_it():
    ball = bounce_on(Motion((0, 5.5), (1, 0), (0, -10)), FLOOR, 2, radius=0.5)
    assert first_hit(ball, FLOOR, radius=0.5).time == approx(1)


def test_a_ball_falls_out_of_a_wedge_in_the_ceiling():
    thrown, wedge = Motion((0, 0), (0, 20), DOWN), [(-1, -9), (0, 9), (1, -9)]
    for friction in 0, 0.5:
        ball = bounce_on(thrown, wedge, 4, radius=0.1, restitution=0, friction=friction)
        assert ball.position_at(4)[1] < -20


def test_friction_holds_a_ball_only_where_it_leans_on_a_wall():
    rough = {"restitution": 0, "friction": 0.5}
    on_a_slope = bounce_on(Motion((1, 0), 0, DOWN), SLOPE, 6, **rough)
    assert on_a_slope.position_at(6) == approx([1, -1])
    thrown = Motion(*turned([(0, 0), (5, 0), DOWN], 0.3))
    by_a_wall = bounce_on(thrown, turned([(5, 9), (5, -99)], 0.3), 2, **rough)
    assert turned(by_a_wall.position_at(2), -0.3) == approx([5, -14.7])


def test_a_hop_in_an_engine_keeps_its_level_speed():
    flight = engines.GODOT_2D.replace(damping=0).motion((0, -8), (300, -20))
    ball = bounce_on(flight, [(-100, 0), (1000, 0)], 2, radius=8)
    assert ball.position_at(2) == approx([600, -8])


@pytest.mark.parametrize("count, within", [(2, 0.01), (201, 0.1)])
@pytest.mark.parametrize(
    "engine",
    [
        engines.GODOT_3D.replace(damping=0.5),
        engines.UNITY_2D.replace(speed_cap=6),
        engines.PYMUNK,
    ],
)
def test_a_slide_in_an_engine_keeps_its_damping_and_cap(engine, count, within):
    flight = engine.replace(gravity=DOWN).motion((0, 0), 3 * DOWNHILL)
    slope = np.linspace((-2, 2), (18, -18), count)
    tilted = engine.replace(gravity=DOWNHILL * (DOWNHILL @ DOWN))
    stepped = tilted.fly((0, 0), 3 * DOWNHILL, ticks=40)[-1]
    ball = bounce_on(flight, slope, 40 * engine.tick, restitution=0)
    assert ball.position_at(ball.duration) == approx(stepped, abs=within)


def pull_in(drag, velocity):
    airspeed = velocity - drag.wind
    speed = np.linalg.norm(airspeed, axis=-1, keepdims=True)
    return DOWN - (drag.linear + drag.quadratic * speed) * airspeed


@pytest.mark.parametrize(
    "drag", [Drag(0.4), Drag(0, 0.05), Drag(0.1, 0.05, wind=(-12, 0))]
)
def test_a_slide_through_air(drag):
    def rates(_, state):
        return state[1], pull_in(drag, state[1] * DOWNHILL) @ DOWNHILL

    distance = solve_ivp(rates, (0, 5), (0, -4), rtol=1e-11, atol=1e-11).y[0, -1]
    ball = bounce_on(lib.fly_with_drag(0, -4 * DOWNHILL, drag), SLOPE, 5, restitution=0)
    assert ball.position_at(5) == approx(distance * DOWNHILL)


def test_an_updraught_lifts_a_ball_off_a_slope_once_it_is_fast_enough():
    drag = Drag(0, 0.1, wind=(5.5, 5.5))
    ball = bounce_on(lib.fly_with_drag(0, 0, drag), SLOPE, 5, restitution=0)
    early, late = ball.position_at([0.3, 5]).sum(axis=1)
    assert early == approx(0, abs=1e-9) and late > 0.1


@pytest.mark.parametrize("speed", np.linspace(1.5, 5, 8))
def test_a_ball_that_skims_a_tip_in_air_or_an_engine_does_not_sink_in(speed):
    place, velocity = turned([(0, 1), (speed, 0)], 0.2)
    for flight in (
        lib.fly_with_drag(place, velocity, Drag(0.1, 0.2, wind=(-9, 0))),
        engines.GODOT_3D.replace(gravity=DOWN).motion(place, velocity),
    ):
        ball = bounce_on(flight, [(0, 0), (0, -9)], 0.5, radius=1, restitution=0)
        path = ball.position_at(np.linspace(0, 0.5, 2000))
        assert np.hypot(*path.T).min() > 1 - 1e-9


def stepped(points, velocities, hills, drag, restitution, seconds, radius):
    """Many balls at once: move each a little, and push it out of the nearest wall."""
    starts, spans, balls = hills[:, :-1], np.diff(hills, axis=1), range(len(points))
    squares, step = (spans * spans).sum(-1), 2.5e-4
    for _ in range(round(seconds / step)):
        velocities = velocities + pull_in(drag, velocities) * step
        points = points + velocities * step
        seen = points[:, np.newaxis] - starts
        away = seen - ((seen * spans).sum(-1) / squares).clip(0, 1)[..., None] * spans
        away = away[balls, (away * away).sum(-1).argmin(axis=1)]
        distances = np.linalg.norm(away, axis=1, keepdims=True)
        normals = away / distances * (distances < radius)
        inward = np.minimum((velocities * normals).sum(1, keepdims=True), 0)
        points = points + normals * (radius - distances)
        velocities = velocities - (1 + restitution) * inward * normals
    return points


@pytest.mark.parametrize(
    "drag, restitution", [(Drag(), 0), (Drag(), 0.3), (Drag(0.2, 0.05, (3, 0)), 0)]
)
def test_a_ball_on_hills_matches_fine_steps(drag, restitution):
    random, count = np.random.default_rng(1), 16
    heights = random.uniform(-0.5, 0.5, (count, 9))
    hills = np.stack(np.broadcast_arrays(np.linspace(-6, 6, 9), heights), axis=-1)
    points = random.uniform((-2, 1.1), (2, 1.3), (count, 2))
    velocities = random.uniform((-3, -1), (3, 0), (count, 2))
    ends = stepped(points, velocities, hills, drag, restitution, 2, radius=0.5)
    for point, velocity, walls, end in zip(points, velocities, hills, ends):
        flight = lib.fly_with_drag(point, velocity, drag)
        ball = bounce_on(flight, walls, 2, radius=0.5, restitution=restitution)
        assert ball.position_at(2) == approx(end, abs=0.03)
