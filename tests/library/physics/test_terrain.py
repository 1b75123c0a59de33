"""First hits against dense sampling, and balls that must stay in their cages."""

import math
from itertools import product

import numpy as np
import pytest
from pytest import approx

import course_lib as lib
from course_lib import Drag, Motion, bounce_on, engines, first_hit

pytestmark = pytest.mark.filterwarnings("error")

SHOT = lib.launch(20, math.pi / 4)
DOWN = np.array([0, -9.8])
FLOOR = [(-100, 0), (100, 0)]
MEDIA = {
    "vacuum": lambda p, v: Motion(p, v, DOWN),
    "weightless": Motion,
    "godot": engines.GODOT_3D.replace(gravity=DOWN).motion,
    "pymunk": engines.PYMUNK.replace(gravity=DOWN).motion,
    "capped": engines.UNITY_2D.replace(gravity=DOWN, move_cap=2).motion,
    "linear": lambda p, v: lib.fly_with_drag(p, v, Drag(0.4)),
    "quadratic": lambda p, v: lib.fly_with_drag(p, v, Drag(0, 0.02)),
}


def distances(path, points):
    """From each point of a path to the nearest wall."""
    starts, spans = points[:-1], np.diff(points, axis=0)
    seen = path[:, np.newaxis] - starts
    shares = ((seen * spans).sum(-1) / (spans * spans).sum(-1)).clip(0, 1)
    return np.linalg.norm(seen - shares[..., np.newaxis] * spans, axis=-1).min(axis=1)


def is_inside(path, cage):
    seen = (np.array(cage) - path[:, np.newaxis]) @ [1, 1j]
    return abs(np.angle(seen[:, 1:] / seen[:, :-1]).sum(axis=1)) > np.pi


def test_a_wall_of_no_thickness():
    time, point, normal = first_hit(SHOT, [(30, 0), (30, 10)])
    assert (time, *point, *normal) == approx((2.121320, 30, 7.95, -1, 0))
    from_behind = first_hit(Motion((40, 5), (-1e9, 0)), [(30, 0), (30, 10)])
    assert (from_behind.time, *from_behind.normal) == approx((1e-8, 1, 0))


def test_a_ball_meets_a_tip_that_a_point_clears():
    wall = [(30, 0), (30, 7.7)]
    assert first_hit(SHOT, wall) is None
    hit = first_hit(SHOT, wall, radius=0.5)
    assert hit.time == approx(2.099459)
    assert hit.normal == approx([-0.6183, 0.7859], abs=1e-4)
    assert math.dist(hit.point, wall[1]) == approx(0.5)


@pytest.mark.parametrize("count", [2, 3, 101, 10_001])
def test_a_shot_that_starts_on_a_slope(count):
    slope = np.linspace((-100, -25), (100, 25), count)
    hit = first_hit(SHOT, slope)
    assert (hit.time, hit.point[0]) == approx((2.164613, 30.612245))
    into_it = first_hit(lib.launch(20, 0.1), slope)
    assert into_it.time == approx(0, abs=1e-7)
    assert into_it.normal == approx(np.array([-1, 4]) / math.sqrt(17))


def test_a_ball_that_starts_partly_in_the_ground_flies_clear():
    hit = first_hit(SHOT, np.linspace((-50, 0), (50, 0), 1001), radius=0.3)
    assert (hit.time, hit.point[1]) == approx((lib.landing_time(SHOT, 0.3), 0.3))


def test_a_hit_can_start_the_next_flight():
    room, flight = (
        [(0, 0), (9, 0), (9, 3), (0, 3), (0, 0)],
        Motion((1, 1), (7, 19), DOWN),
    )
    for _ in range(40):
        hit = first_hit(flight, room)
        assert hit.time > 1e-6 and is_inside(hit.point[np.newaxis], room)
        leaving = lib.bounce(flight.velocity_at(hit.time), hit.normal)
        flight = Motion(hit.point, leaving, DOWN)


@pytest.mark.parametrize("medium", MEDIA)
def test_first_hits_match_dense_sampling(medium):
    hits = 0
    for seed in range(SEEDS := 12):
        random = np.random.default_rng(seed)
        points = random.uniform(-15, 15, (random.integers(2, 9), 2)) * (1, 0.5) - (0, 8)
        radius = random.choice([0.02, 0.3, 1.5])
        flight = MEDIA[medium]((0, 2), random.normal((0, -2), 6))
        times = np.linspace(0, 5, 10_001)
        touching = distances(flight.position_at(times), points) <= radius
        hit = first_hit(flight, points, radius=radius)
        if not touching.any():
            assert hit is None or hit.time > 5
            continue
        hits += 1
        assert hit.time == approx(times[touching.argmax()], abs=5e-4)
        assert hit.point == approx(flight.position_at(hit.time))
        on_wall = hit.point - radius * hit.normal
        assert distances(np.array([hit.point, on_wall]), points) == approx(
            [radius, 0], abs=1e-9
        )
    assert hits >= SEEDS / 3


def check_caged(ball, cage, radius, *, keeps_energy):
    middles = np.convolve([0, *ball.bounce_times, ball.duration], [0.5, 0.5], "valid")
    times = np.sort([*np.linspace(0, ball.duration, 300), *ball.bounce_times, *middles])
    path = ball.position_at(times)
    assert is_inside(path, cage).all()
    assert distances(path, np.array(cage)).min() >= radius - 1e-9
    # An engine's energy wobbles within a tick, so it is compared as each hop starts.
    times = times if keeps_energy else np.append(0, ball.bounce_times)
    energies = (ball.velocity_at(times) ** 2).sum(1) / 2
    energies -= ball.position_at(times) @ ball.gravity
    assert (np.diff(energies) <= 1e-9 * (1 + abs(energies[0]))).all()


@pytest.mark.parametrize("medium", MEDIA)
def test_a_ball_never_leaves_a_jagged_cage_or_gains_energy(medium):
    bounces = 0
    for seed in range(SEEDS := 8):
        random = np.random.default_rng(seed)
        turns = (np.arange(12) + random.uniform(0, 0.9, 12)) * np.pi / 6
        cage = np.column_stack([np.cos(turns), np.sin(turns)]) * random.uniform(
            2, 12, (12, 1)
        )
        cage = np.vstack([cage, cage[0]])
        speed, radius = 10 ** random.uniform(0, 6), [0, 0.4][seed % 2]
        corner = cage[random.integers(12)]
        flight = MEDIA[medium]((0, 0), corner * speed / math.hypot(*corner))
        rough = {
            "restitution": random.choice([0, 0.5, 0.9, 1]),
            "friction": seed % 3 / 5,
        }
        ball = bounce_on(flight, cage, min(6, 150 / speed), radius=radius, **rough)
        ticks = medium in ("godot", "pymunk", "capped")
        check_caged(ball, cage, radius, keeps_energy=not ticks)
        bounces += len(ball.bounce_times)
    assert bounces >= SEEDS


@pytest.mark.parametrize("medium", sorted(set(MEDIA) - {"weightless"}))
def test_a_smooth_ball_stays_in_its_cage_and_stops_only_with_no_way_down(medium):
    for seed in range(6):
        random = np.random.default_rng(seed)
        heights = random.uniform(-3, -1, 6)
        floor = np.column_stack([np.linspace(-5, 5, 6), heights])
        cage, radius = np.vstack([floor, (5, 9), (-5, 9), floor[0]]), seed % 2 * 0.6
        flight = MEDIA[medium]((0, 0), random.normal(0, 3, 2))
        ball = bounce_on(flight, cage, 5, radius=radius, restitution=seed % 3 / 4)
        ticks = medium in ("godot", "pymunk", "capped")
        check_caged(ball, cage, radius, keeps_energy=not ticks)
        if not ball.velocity_at(5).any():
            turns = np.linspace(-3.13, -0.01, 200)
            below = np.column_stack([np.cos(turns), np.sin(turns)])
            lower = ball.position_at(5) + 1e-4 * below
            free = is_inside(lower, cage) & (distances(lower, cage) >= radius)
            assert not free.any()


@pytest.mark.parametrize(
    "width, radius, restitution",
    list(product([0.05, 3, 40], [0, 0.01], [0, 0.6, 1])),
)
def test_a_ball_fired_into_the_very_bottom_of_a_valley(width, radius, restitution):
    cage = [(0, 0), (width, 10), (-width, 10), (0, 0)]
    for speed in 1, 1e7:
        flight, duration = Motion((0, 9), (0, -speed), DOWN), min(2, 15 / speed)
        ball = bounce_on(flight, cage, duration, radius=radius, restitution=restitution)
        assert len(ball.bounce_times)
        check_caged(ball, cage, radius, keeps_energy=True)


@pytest.mark.parametrize("speed", [20, 1e3, 1e4])
@pytest.mark.parametrize("rise", [0, 0.3, 80, -0.3, -80])
def test_a_shot_aimed_exactly_at_a_joint_stops_there(rise, speed):
    for aim in lib.aim_with_speed((0, 9), (7, 0.1), speed):
        ahead = aim.motion.velocity_at(aim.time)
        ahead, across = (
            np.array([[1, 0], [0, 1]]),
            np.array([[0, 1], [-1, 0]]),
        ) @ ahead
        wings = [(side * across + rise * ahead) / speed / 100 for side in (1, -1)]
        hit = first_hit(aim.motion, np.array([wings[0], (0, 0), wings[1]]) + (7, 0.1))
        assert hit.point == approx([7, 0.1], abs=1e-5)


def test_bounces_in_a_box_match_the_box():
    motion, box = Motion((1, 2), (7, 3), DOWN), [(0, 0), (5, 0), (5, 4), (0, 4), (0, 0)]
    expected = lib.bounce_in_box(motion, (0.25, 0.25), (4.75, 3.75), 6, restitution=0.9)
    ball, times = (
        bounce_on(motion, box, 6, radius=0.25, restitution=0.9),
        np.linspace(0, 6),
    )
    assert ball.bounce_times == approx(expected.bounce_times)
    assert ball.position_at(times) == approx(expected.position_at(times))
    assert ball.velocity_at(times) == approx(expected.velocity_at(times))


@pytest.mark.parametrize("count", [2, 2001])
def test_hops_die_out_where_the_geometric_series_says(count):
    floor = np.linspace(*FLOOR, count)
    dropped = Motion((0, 5), (4, 0), (0, -10))
    ball = bounce_on(dropped, floor, 1e6, restitution=0.5, friction=0.2)
    assert ball.position_at(1e6) == approx([4 + 8 * 0.4 / 0.6, 0], abs=1e-3)
    assert ball.bounce_times[-1] == approx(3, abs=1e-3)
    assert not ball.velocity_at(4).any()
    smooth = bounce_on(dropped, floor, 9, restitution=0)
    assert smooth.position_at(9) == approx([36, 0], abs=1e-9)


@pytest.mark.parametrize("medium", sorted(set(MEDIA) - {"weightless"}))
def test_a_ball_comes_to_rest_in_a_valley_in_its_own_medium(medium):
    valley, flight = [(-9, 9), (0, 0), (9, 12)], MEDIA[medium]((-3, 8), (1, 0))
    ball = bounce_on(flight, valley, 3600, radius=0.2, restitution=0.7)
    first, second = ball.bounce_times[:2]
    hop = MEDIA[medium](ball.position_at(first), ball.velocity_at(first))
    assert ball.position_at(second) == approx(hop.position_at(second - first))
    assert ball.bounce_times[-1] < 15 and not ball.velocity_at(15).any()


def test_a_dead_ball_slides_down_a_wall_of_many_pieces():
    wall = np.linspace((5, 50), (5, -50), 201)
    ball = bounce_on(Motion(0, (5, 0), DOWN), wall, 3, restitution=0)
    assert (*ball.bounce_times, *ball.position_at(3)) == approx((1, 5, -44.1))


def test_wind_can_pin_a_ball_to_a_wall():
    blown = lib.fly_with_drag(0, (5, 0), Drag(1, wind=(9, 0)))
    ball = bounce_on(blown, [(5, 50), (5, -500)], 30, restitution=0.3)
    assert ball.position_at(30)[0] == approx(5)


def test_limits(monkeypatch):
    too_many = [(0, 0)] * 100_001
    for call in (
        lambda: lib.Route(too_many, 1),
        lambda: first_hit(SHOT, too_many),
        lambda: bounce_on(SHOT, too_many, 1),
    ):
        with pytest.raises(ValueError, match="^points may be at most 100,000"):
            call()
    monkeypatch.setattr("course_lib.physics.solver.ball.MOST_BOUNCES", 200)
    with pytest.raises(ValueError, match="more than 200 times.*shorter duration"):
        bounce_on(Motion((0, 1), 0, DOWN), FLOOR, 1e9)
