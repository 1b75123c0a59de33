"""Scenes that go wrong in games, and the ruling for each corner."""

import dataclasses
import math

import numpy as np
import pytest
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

LEVEL = [1.637576, 3.738725], [23.6536, 66.3464]
BY_SPEED = {
    "level": ((30, 0), 20, 9.8, *LEVEL),
    "behind": ((-30, 0), 20, 9.8, *LEVEL),
    "z up": ((18, 24, 0), 20, (0, 0, -9.8), *LEVEL),
    "raised": ((20, 10), 20, 9.8, [1.400544, 3.258308], [44.4380, 72.1270]),
    "edge of range": ((40, 0), 20, 10, [2.828427], [45]),
    "out of reach": ((41, 0), 20, 9.8, [], []),
    "straight up": ((0, 10), 20, 9.8, [0.583382, 3.498251], [90, 90]),
    "straight down": ((0, -10), 20, 9.8, [0.450317, 4.531950], [-90, 90]),
    "pixels": ((300, -100), 800, (0, 980), [0.450226, 1.433419], [33.6007, 74.8342]),
    "fast bullet": (
        Motion((10, 0, 0), (0, 0, 5)),
        900,
        9.8,
        [0.011111, 183.670635],
        None,
    ),
    "four shots": (
        Motion((30, 30), (-15, -35)),
        10,
        9.8,
        [1.275182, 1.924935, 5.117359, 5.968238],
        None,
    ),
    "falling target": (Motion((30, 40), 0, (0, -9.8)), 25, 9.8, [2], [53.1301]),
    "no gravity": (Motion((30, 0, 0), (0, 0, 5)), 20, 0, [1.549193], [0]),
    "equal speeds": (Motion((20, 0), (-10, 0)), 10, 0, [1], [0]),
    "equal speeds, fleeing": (Motion((20, 0), (6, 8)), 10, 0, [], []),
    "equal speeds, crossing": (Motion((20, 0), (0, 10)), 10, 0, [], []),
    "faster and closing": (Motion((100, 0), (-30, 0)), 20, 0, [2, 10], [0, 0]),
    "faster and crossing": (Motion((100, 0), (0, 30)), 20, 0, [], []),
    "barely slower": (Motion((100, 0), (0, 19.999)), 20, 0, [500.00625], None),
    "at the muzzle": ((0, 0), 9.8, 9.8, [2], [90]),
    "at the muzzle, no gravity": ((0, 0), 9.8, 0, [], []),
}


def times(aims):
    return [aim.time for aim in aims]


@pytest.mark.parametrize("name", BY_SPEED)
def test_by_speed(name):
    target, speed, gravity, expected, degrees = BY_SPEED[name]
    aims = aim_with_speed(0, target, speed, gravity=gravity)
    assert times(aims) == approx(expected, abs=1e-6)
    if degrees:
        assert [math.degrees(aim.angle) for aim in aims] == approx(degrees, abs=1e-4)


def test_a_shot_inherits_the_shooters_velocity_but_not_its_acceleration():
    (aim,) = aim_with_speed(Motion((0, 0), (0, 10), (7, 7)), (100, 0), 50, gravity=0)
    assert (aim.time, math.degrees(aim.angle)) == approx((2.041241, -11.5370), abs=5e-5)
    assert aim.motion.velocity_at(0) == approx(aim.velocity + (0, 10))


@pytest.mark.parametrize("degrees, speed", [(30, 18.4250), (70, 21.3865)])
def test_by_angle(degrees, speed):
    (aim,) = aim_with_angle((0, 0), (30, 0), math.radians(degrees))
    assert aim.speed == approx(speed, abs=1e-4)


@pytest.mark.parametrize(
    "target, angle",
    [
        ((20, 10), math.radians(20)),
        ((20, 20), math.pi / 4),
        ((30, 0), 0),
        ((30, 0), -0.3),
        ((30, 0), math.pi / 2),
        ((0, 10), 1),
        ((0, 10), -math.pi / 2),
    ],
)
def test_an_angle_that_cannot_hit(target, angle):
    assert aim_with_angle((0, 0), target, angle) == []


def test_level_fire_at_a_lower_target():
    assert times(aim_with_angle((0, 4.9), (30, 0), 0)) == approx([1])


def test_straight_up_at_a_target_that_passes_overhead():
    target = Motion((-30, 10), (10, 0))
    assert times(aim_with_angle((0, 0), target, math.pi / 2)) == approx([3])


@pytest.mark.parametrize(
    "target, angle, time",
    [
        (Motion((3, 500), (-1, 0), (0, 9)), math.pi / 2, 3),
        (Motion((50, 3), (0, -1), (9, 0)), 0, 3),
    ],
)
def test_by_angle_at_a_target_that_speeds_away_along_the_barrel(target, angle, time):
    assert times(aim_with_angle(0, target, angle, gravity=0)) == approx([time])


def test_by_apex():
    (aim,) = aim_with_apex((0, 0), (20, 8), 10)
    assert aim.time == approx(2.067448, abs=1e-6)
    assert apex(aim.motion)[1] == approx(10)


def test_an_apex_level_with_the_target_hits_and_one_below_it_does_not():
    assert times(aim_with_apex((0, 0), (20, 4.9), 4.9)) == approx([1])
    assert aim_with_apex((0, 0), (20, 4.9), 4.899) == []


def test_apex_height_is_in_the_world_and_ground_speed_is_relative():
    shooter = Motion((0, 2), (5, 3))
    (aim,) = aim_with_apex(shooter, (30, 0), 10)
    assert apex(aim.motion)[1] == approx(12)
    assert times(aim_with_ground_speed(shooter, (30, 0), 10)) == approx([2])


def test_letting_go_is_an_answer_with_angle_0():
    bomber, target = Motion((0, 19.6), (15, 0)), (30, 0)
    for (aim,) in (
        aim_with_least_speed(bomber, target),
        aim_with_time(bomber, target, 2),
    ):
        assert (aim.speed, aim.angle, aim.time) == (0, 0, approx(2))


@pytest.mark.parametrize(
    "target, gravity",
    [
        ((30, 0), 0),
        (Motion((30, 0), (5, 0)), 0),
        (Motion((30, 0), (0, 5)), 0),
        (Motion((30, 40), 0, (0, -9.8)), 9.8),
        ((0, 0), 9.8),
    ],
)
def test_a_least_speed_that_is_never_attained(target, gravity):
    assert aim_with_least_speed((0, 0), target, gravity=gravity) == []


@pytest.mark.parametrize("gravity", [(0, -9.8), (-3.3, -4.7)])
def test_a_still_target_overhead(gravity):
    overhead = -0.7 * np.array(gravity)
    assert aim_with_ground_speed(0, overhead, 5, gravity=gravity) == []
    with pytest.raises(ValueError, match="speed is not determined"):
        aim_with_angle(0, overhead, math.pi / 2, gravity=gravity)


@pytest.mark.parametrize(
    "call",
    [
        lambda: aim_with_angle(0, (10, 10), math.pi / 4, gravity=0),
        lambda: aim_with_angle(0, (0, -10), -math.pi / 2),
        lambda: aim_with_speed(0, Motion((0, 0), (3, 4)), 5, gravity=0),
        lambda: aim_with_ground_speed(0, Motion((0, 9), (5, 0)), 5),
        lambda: aim_with_apex(0, Motion((9, 0), (0, 9.8), (0, -9.8)), 4.9),
        lambda: aim_with_least_speed(0, (0, 0), gravity=0),
    ],
)
def test_endlessly_many_answers_are_an_error(call):
    with pytest.raises(ValueError, match="not determined"):
        call()


def test_an_aim_cannot_be_changed():
    (aim,) = aim_with_time((0, 0), (30, 0), 2)
    assert not aim.velocity.flags.writeable and not aim.point.flags.writeable
    with pytest.raises(dataclasses.FrozenInstanceError):
        aim.time = 3
