"""Lesson 06's advice, flown."""

import math

import numpy as np
import pytest
from helpers.toys import solved
from lessons.flights import fly, polar

pytestmark = pytest.mark.slow

# On the ground, on a roof, from a tower, to the left, and at the edge of range.
TARGETS = [(30, 0), (20, 10), (45, -12), (-25, 4), (40.8, 0)]


def miss(angle, target, speed=20):
    flight = fly(polar(speed, math.degrees(angle)), floor=-50)
    return np.linalg.norm(flight.points - target, axis=1).min()


@pytest.mark.parametrize("number", [float, np.float32])
@pytest.mark.parametrize("target", TARGETS)
def test_the_formula_and_both_angles_hit(target, number):
    names = solved("06").names
    case = [number(each) for each in (*target, 20, 9.8)]
    for angle in [names["firing_angle"](*case), *names["two_angles"](*target, 20, 9.8)]:
        assert miss(angle, target) < 0.01


def test_90_degrees_minus_the_flat_shot_fails_on_a_hill():
    two_angles = solved("06").names["two_angles"]
    assert miss(math.pi / 2 - two_angles(30, 0, 20, 9.8)[0], (30, 0)) < 0.01
    assert miss(math.pi / 2 - two_angles(10, 10, 20, 9.8)[0], (10, 10)) > 1


@pytest.mark.parametrize("target", TARGETS)
def test_the_gentlest_throw_only_just_reaches(target):
    names = solved("06").names
    least = names["least_speed"](*target, 9.8)
    angle = names["firing_angle"](*target, least * 1.0001, 9.8)
    assert miss(angle, target, least * 1.0001) < 0.01
    assert min(miss(angle + n / 50, target, 0.99 * least) for n in range(-9, 9)) > 0.1
