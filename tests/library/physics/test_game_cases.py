"""Inputs that go wrong in shipped games, with values worked out independently."""

import copy
import doctest
import inspect
import math
import pickle
import re

import numpy as np
import pytest
import sympy
from pytest import approx

import course_lib as lib
from course_lib import Drag, Motion, Route, engines

pytestmark = pytest.mark.filterwarnings("error")

CORNER = Route([(20, 0, 0), (20, 0, 4), (0, 0, 4)], 5)
GODOT = engines.GODOT_3D.replace(gravity=(0, -9.8))
AIR = Drag(0.05, 0.01, wind=(-3, 0))


def circle(t):
    return 20 + 8 * math.cos(t / 2), 0, 8 * math.sin(t / 2)


def brakes(t):
    t = min(t, 1)
    return 60 + 10 * t - 5 * t**2, 0


def times(aims):
    return [aim.time for aim in aims]


BARREL = {"barrel": 3}
BY_SPEED = {
    "barrel": ((25, 0), 20, BARREL, [1.139901, 4.040438], [14.2882, 72.6446]),
    "point blank": ((4, 2), 20, BARREL, [0.074214, 4.126461], [26.8735, 87.3194]),
    "inside the muzzle": ((2, 0), 20, BARREL, [4.225424], [88.6904]),
    "added reach": ((43, 0), 20, BARREL, [2.465262, 3.381859], [34.7047, 52.5012]),
    "still too far": ((46, 0), 20, BARREL, [], []),
    "delay": (
        Motion((30, 0), (5, 0)),
        25,
        {"delay": 0.4},
        [1.727559, 4.455280],
        [19.7917, 60.8368],
    ),
    "round a corner": (CORNER, 18, {}, [1.101770, 3.652628], None),
    "the route ends": (Route(CORNER.points[:2], 5), 18, {}, [1.198736, 3.472378], None),
    "to and fro": (
        Route([(x, 0) for x in (10, 40, 10, 40, 10)], 30),
        10,
        {"gravity": 0},
        [1.75, 2.5, 3.25],
        None,
    ),
    "a circle": (circle, 25, {}, [1.111755, 5.070010], None),
    "brakes and stays": (brakes, 30, {}, [2.345645, 5.655292], None),
}


@pytest.mark.parametrize("drag", [None, Drag(), Drag(0, 1e-14)])
@pytest.mark.parametrize("name", BY_SPEED)
def test_by_speed(name, drag):
    target, speed, options, expected, degrees = BY_SPEED[name]
    if drag:
        aims = lib.aim_with_drag(0, target, speed, drag, **options)
    else:
        aims = lib.aim_with_speed(0, target, speed, **options)
    assert times(aims) == approx(expected, abs=1e-6)
    if degrees:
        assert [math.degrees(aim.angle) for aim in aims] == approx(degrees, abs=1e-4)
    for aim in aims:
        muzzle = aim.velocity / speed * options.get("barrel", 0)
        assert aim.motion.position_at(0) == approx(muzzle)
        assert aim.motion.position_at(aim.time) == approx(aim.point, abs=1e-7)


def test_a_jump_in_an_engine_peaks_at_its_height():
    engine = engines.GODOT_2D.replace(damping=0)
    (jump,) = lib.aim_with_apex(0, (150, 0), 100, engine=engine)
    assert jump.velocity[1] == approx(-450.888889)
    assert engine.fly(0, jump.velocity, 60)[:, 1].min() == approx(-100)
    assert lib.apex(jump.motion)[1] == approx(-100)
    assert lib.apex(engine.motion(0, (0, -442.72)))[1] == approx(-96.32, abs=0.005)
    assert len(lib.aim_with_apex(0, (150, -100), 100, engine=engine)) == 1
    assert lib.aim_with_apex(0, (150, -100.001), 100, engine=engine) == []


def test_a_throw_into_a_hoop():
    (aim,) = lib.aim_with_descent((0, 2), (4.6, 3.05), math.pi / 4)
    found = aim.time, aim.speed, math.degrees(aim.angle)
    assert found == approx((1.073807, 7.568507, 55.5278), rel=1e-6)


@pytest.mark.parametrize("target, gravity", [((-30, 0), 9.8), ((300, -100), (0, 980))])
def test_rotation_is_what_launch_takes(target, gravity):
    aims = lib.aim_with_speed(0, target, 800, gravity=gravity)
    assert len(aims) == 2
    for aim in aims:
        shot = lib.launch(aim.speed, aim.rotation, gravity=gravity)
        assert shot.position_at(aim.time) == approx(target, abs=1e-8)


def test_yaw_turns_from_x_towards_z():
    yaws = [
        lib.aim_with_time(0, at, 1)[0].yaw for at in [(1, 5, 1), (0, 0, -2), (-3, 1)]
    ]
    assert yaws == approx([math.pi / 4, -math.pi / 2, math.pi])


@pytest.mark.parametrize("engine", [None, GODOT])
@pytest.mark.parametrize("target", [(30, 0), Route([(30, 0), (30, 1)], 1)])
@pytest.mark.parametrize(
    "aim, value",
    [
        (lib.aim_with_speed, 25),
        (lib.aim_with_time, 2),
        (lib.aim_with_angle, 1),
        (lib.aim_with_descent, 1),
        (lib.aim_with_apex, 9),
        (lib.aim_with_ground_speed, 15),
    ],
)
def test_within_is_the_latest_time_that_counts(aim, value, target, engine):
    found = times(aim(0, target, value, engine=engine))
    for share, kept in (1.001, found), (1, found), (0.999, found[:-1]), (1e-20, []):
        aims = aim(0, target, value, engine=engine, within=found[-1] * share)
        assert times(aims) == approx(kept)


@pytest.mark.parametrize("target", [(30, 0), lambda t: (30, 0)])
def test_the_gentlest_shot_may_take_all_the_time_allowed(target):
    assert times(lib.aim_with_least_speed(0, target, within=1)) == [1]
    assert times(lib.aim_with_least_speed(0, target, within=9)) == approx([2.474358])
    assert lib.aim_with_least_speed(0, target, gravity=0) == []


def test_a_function_is_followed_for_a_minute_unless_told():
    def far(t):
        return 100, 0

    assert lib.aim_with_speed(0, far, 1, gravity=0) == []
    assert times(lib.aim_with_speed(0, far, 1, gravity=0, within=101)) == approx([100])
    with pytest.raises(ValueError, match="^within may be at most 3600"):
        lib.aim_with_speed(0, far, 1, within=1e9)


@pytest.mark.parametrize("drag", [Drag(), Drag(0, 1e-9)])
def test_a_target_that_jumps_past_the_shot_is_not_hit(drag):
    def teleports(t):
        return (30 if t < 1 else 5), 0

    assert lib.aim_with_drag(0, teleports, 10, drag, gravity=0) == []


def test_a_fast_patrol_is_met_on_every_pass():
    patrol = Route([(100 + 100 * (n % 2), 0) for n in range(2001)], 2000)
    # The shot is on the beat from 30.01 s to 60.02 s, which holds 599 whole legs.
    assert len(lib.aim_with_speed(0, patrol, 100 / 30.01, gravity=0)) == 599


def test_a_target_that_ends_is_not_aimed_at_afterwards():
    ball = lib.bounce_in_box(Motion((30, 1), (0, 0)), (0, 0), (40, 9), duration=3)
    assert len(lib.aim_with_speed(0, ball, 20)) == 1
    assert lib.aim_with_speed(0, ball, 20, delay=2) == []
    assert lib.aim_with_speed(0, ball, 20, delay=9) == []
    assert lib.aim_with_time(0, ball, 4) == []


@pytest.mark.parametrize(
    "function, cause",
    [
        (lambda t: None, "at 0 s must be made of numbers"),
        (lambda t: t, "at 0 s must have 2 or 3"),
        (lambda t: (30, math.nan if t > 2 else 0), "at 2.* s must be finite"),
        (lambda t: (30, 0, 0) if t > 2 else (30, 0), "at 2.* s is 3D"),
    ],
)
def test_a_function_that_gives_no_point(function, cause):
    with pytest.raises(ValueError, match=f"^target {cause}"):
        lib.aim_with_speed(0, function, 20)


def test_a_function_may_hand_back_the_same_list():
    place = [0, 0, 0]

    def moved(t):
        place[:] = circle(t)
        return place

    assert times(lib.aim_with_speed(0, moved, 25)) == approx([1.111755, 5.070010])


def test_a_bounce_off_a_moving_or_rough_wall():
    assert lib.bounce((2, 0), (1, 0), wall_velocity=(5, 0)) == approx([8, 0])
    assert lib.bounce((6, 1), (1, 0), wall_velocity=(5, 0), friction=1) == approx(
        [6, 1]
    )
    on_a_belt = lib.bounce((0, -4), (0, 2), 0.5, friction=0.25, wall_velocity=(8, 0))
    assert on_a_belt == approx([2, 2])


def test_up_for_an_acceleration_that_is_not_just_gravity():
    blown = Motion(0, (10, 10), (-2, -9.8))
    assert lib.apex(blown, up=(0, 1)) == approx([9.16, 5.10], abs=0.005)
    braking = Motion((0, 10), (0, -10), (0, 2))
    assert lib.landing_time(braking, up=(0, 5)) == approx(1.127017)
    z_up = Motion((0, 0, 25), 0, (1, 1, -10))
    assert lib.landing_time(z_up, 5, up=(0, 0, 1)) == approx(2)
    with pytest.raises(ValueError, match="climbs for ever"):
        lib.apex(braking, up=(0, 1))


class Homemade:
    def position_at(self, t):
        return 3 * t, 1 + 8 * t - 5 * t * t


THROWN = Motion((0, 1), (3, 8), (0, -9.8))
FLIGHTS = {
    "motion": THROWN,
    "engine": GODOT.motion((0, 1), (3, 8)),
    "capped": GODOT.replace(speed_cap=6).motion((0, 1), (3, 8)),
    "linear": lib.fly_with_drag((0, 1), (3, 8), Drag(0.3)),
    "quadratic": lib.fly_with_drag((0, 1), (3, 8), AIR),
    "route": Route([(0, 1), (1, 4), (2, 2), (3, 5), (6, 0)], 9),
    "box": lib.bounce_in_box(THROWN, (-9, 0), (2, 9), 4, restitution=0.8),
    "terrain": lib.bounce_on(THROWN, [(-9, 0), (50, 0)], 4, restitution=0.8),
    "function": Homemade().position_at,
    "homemade": Homemade(),
}


@pytest.mark.parametrize("name", FLIGHTS)
def test_every_flight_works_wherever_a_flight_is_taken(name):
    flight, clock = FLIGHTS[name], np.linspace(0, 4, 8001)
    at = getattr(flight, "position_at", flight)
    path = np.array([at(t) for t in clock])
    assert 0 <= lib.apex(flight)[1] - path[:, 1].max() + 1e-12 < 0.005
    landing = lib.landing_time(flight)
    assert at(landing)[1] == approx(0, abs=1e-9)
    assert landing == approx(clock[np.argmax(path[:, 1] < 0.005)], abs=0.002)
    dots = lib.preview_dots(flight, ground=0, count=99)
    assert dots.points == approx(path[200 : int(landing * 2000) + 1 : 200])
    hit = lib.first_hit(flight, [(-9, 0.5), (50, 0.5)])
    assert hit.time == approx(lib.landing_time(flight, 0.5), rel=1e-9)
    aims = lib.aim_with_speed((-20, 0), flight, 40) + lib.aim_with_drag(
        (-20, 0), flight, 40, AIR, within=4
    )
    assert len(aims) >= 2
    for aim in aims:
        assert aim.motion.position_at(aim.time) == approx(at(aim.time), abs=1e-6)
    (aim,) = lib.aim_with_time(flight, (20, 0), 1)
    carried = (np.array(at(1e-7)) - at(0)) / 1e-7
    if name not in ("engine", "capped"):  # whose first tick differs from the launch
        assert aim.motion.velocity_at(0) - aim.velocity == approx(carried, abs=1e-4)


def test_a_flight_that_climbs_for_ever_has_no_apex():
    for flight in (
        lib.fly_with_drag(0, (1, -5), Drag(1, wind=(0, 20))),
        lambda t: (0, t),
    ):
        with pytest.raises(ValueError, match="still climbing"):
            lib.apex(flight)


def test_rounding_does_not_put_a_number_past_its_limit():
    box = lib.bounce_in_box(Motion((3 * 0.1, 0), (-1, 0)), (0, 0), (0.3, 1), 0.3)
    assert box.position_at([3 * 0.1, 0.3 - 3 * 0.1]) == approx(
        np.array([[0, 0], [0.3, 0]])
    )
    assert box.velocity_at(np.float32(0.3))[1] == 0
    overhead = Motion((-30, 10), (10, 0))
    assert times(lib.aim_with_angle(0, overhead, np.float32(math.pi / 2))) == approx(
        [3]
    )
    assert lib.launch(1, np.float32(2 * math.pi)).velocity == approx([1, 0])
    assert lib.bounce((0, -1), (0, 1), 0.1 * 3 / 0.3)[1] == 1


def test_a_sympy_matrix_is_a_vector():
    t = sympy.Symbol("t")
    column, row = sympy.Matrix([30, 0]), sympy.Matrix([[0, -sympy.Rational(49, 5)]])
    moving = sympy.lambdify(t, column + 0 * t * column)
    for target in column, moving, Route([column, column], 1):
        aims = lib.aim_with_speed(0, target, 20, gravity=row)
        assert times(aims) == approx([1.637576, 3.738725])
    with pytest.raises(ValueError, match="^position must be made of numbers"):
        Motion(sympy.Matrix([t, 0]))


def arrays_in(thing):
    for value in vars(thing).values():
        if isinstance(value, np.ndarray):
            yield value
        elif hasattr(value, "gravity"):
            yield from arrays_in(value)


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copies_stay_read_only(clone):
    flights = [FLIGHTS[name] for name in list(FLIGHTS)[:-2]]
    aims = lib.aim_with_drag(0, (20, 0), 25, AIR) + lib.aim_with_speed(0, (20, 0), 25)
    for thing in [*flights, *aims, AIR, GODOT]:
        assert {array.flags.writeable for array in arrays_in(clone(thing))} == {False}
    for flight in flights:
        assert clone(flight).position_at(2).tolist() == flight.position_at(2).tolist()


@pytest.mark.parametrize("name", sorted(set(lib.__all__) - {"engines"}))
def test_help_explains_each_argument_and_its_example_is_true(name):
    thing = getattr(lib, name)
    for argument in inspect.signature(thing).parameters:
        assert re.search(rf"`{argument}`|^ *{argument}:", thing.__doc__, re.M), argument
    names = {"math": math, **vars(lib)}
    example = doctest.DocTestParser().get_doctest(thing.__doc__, names, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed
