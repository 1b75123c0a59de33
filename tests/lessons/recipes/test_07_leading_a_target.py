"""Lesson 07's advice, flown."""

import numpy as np
import pytest
from helpers.toys import solved

pytestmark = pytest.mark.slow

GUN, SHIP = np.array([-7.0, 3]), np.array([33.0, 3])


def miss(bullet, ship_velocity):
    times = np.arange(0, 25, 0.0005)[:, None]
    gaps = SHIP - GUN + (ship_velocity - bullet) * times
    return np.linalg.norm(gaps, axis=1).min()


@pytest.mark.parametrize("number", [np.float64, np.float32])
@pytest.mark.parametrize(
    "course", [(0, 0), (0, 12), (18, 0), (-20, 0), (-16, 12), (-30, 0), (-30, 9)]
)
def test_the_quadratic_hits_slow_equal_and_faster_ships(course, number):
    case = [np.array(each, number) for each in (GUN, SHIP, course)]
    bullet = solved("07").names["bullet_velocity"](*case, 20)
    assert np.linalg.norm(bullet) == pytest.approx(20, rel=1e-4)
    assert miss(bullet, course) < 0.02


def test_a_moving_shooter_subtracts_its_own_velocity():
    shooter, course = np.array([4.0, -9]), np.array([-3.0, 8])
    muzzle = solved("07").names["bullet_velocity"](GUN, SHIP, course - shooter, 20)
    assert miss(muzzle + shooter, course) < 0.02 < miss(muzzle, course)


def test_old_news_is_brought_up_to_date_and_then_led():
    names, course = solved("07").names, np.array([-3.0, 8])
    now = names["dead_reckon"](SHIP - 0.3 * course, course, 5, 5.3, 0.5)
    assert miss(names["bullet_velocity"](GUN, now, course, 20), course) < 0.02
