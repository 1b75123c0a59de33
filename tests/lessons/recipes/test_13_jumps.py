"""What lesson 13 tells the reader to do. tests/godot flies both orders in Godot."""

import math

import numpy as np
import pytest
from helpers.toys import solved

pytestmark = pytest.mark.slow


@pytest.fixture
def names():
    return solved("13").names


def rise_on_a_screen(speed, gravity, dt, gravity_first):
    """With y down and 32-bit numbers, from a floor at 600 px."""
    y, velocity, pull, dt = np.float32([600, -speed, gravity * dt, dt])
    velocity += 0 if gravity_first else pull
    while velocity < 0:
        y, velocity = y + velocity * dt, velocity + pull
    return 600 - float(y)


@pytest.mark.parametrize(("gravity_first", "sign"), [(True, -1), (False, 1)])
@pytest.mark.parametrize("rate", [30, 50, 60, 144])
def test_half_a_tick_mends_the_jump_and_the_wrong_sign_doubles_the_error(
    gravity_first, sign, rate
):
    for height, gravity in [(100, 980), (37, 2500), (300, 162)]:
        plain, half = math.sqrt(2 * gravity * height), gravity / rate / 2
        right, none, wrong = (
            rise_on_a_screen(plain + change, gravity, 1 / rate, gravity_first) - height
            for change in (sign * half, 0, -sign * half)
        )
        assert abs(right) <= gravity / rate**2 / 8 + 0.01
        assert none * sign < 0 and wrong / none == pytest.approx(2, rel=0.1)


def test_the_exact_speed_holds_with_long_ticks(names):
    for height in np.linspace(5, 300, 200):
        speed = names["exact_jump_speed"](height, 980, 0.1)
        rise = rise_on_a_screen(speed, 980, 0.1, gravity_first=False)
        assert rise == pytest.approx(height, abs=1e-3)


def test_the_widest_gap_is_where_a_stepped_jump_passes_the_ledge(names):
    path = names["jump_path"](held_for=9, fall_factor=3)
    for rise in (0, 1, 2.3):
        flown = path[path[:, 1] >= rise, 0].max()
        assert names["widest_gap"](rise, 2.4, 0.4, 3, 6) == pytest.approx(
            flown, abs=0.02
        )


def test_letting_go_shortens_a_rise_and_leaves_a_fall_alone(names):
    tap, half, falling, held = map(names["jump_path"], (0.04, 0.14, 0.5, 9))
    assert tap[:, 1].max() < half[:, 1].max() < held[:, 1].max()
    assert np.array_equal(falling, held)


def test_grace_forgives_a_tenth_of_a_second_and_no_more(names):
    def jumps(press, grace):
        path = names["run_off_a_ledge"]([press], grace)
        return np.diff(np.array(path)[:, 1]).max() > 0

    strict, kind = ([n for n in range(60) if not jumps(n, g)] for g in (0, 0.1))
    assert len(strict) == 22
    assert kind == strict[6:-6]


def test_a_forgiven_jump_is_as_high_as_any_and_cannot_be_doubled(names):
    run = names["run_off_a_ledge"]
    assert max(y for _, y in run([38], 0.1)[45:]) == pytest.approx(2.4, abs=0.005)
    assert run([10, 13], 0.1) == run([10], 0.1)
    assert run([22, 25], 0.1) == run([22], 0.1)


def test_the_enemys_route_keeps_to_the_players_limits_and_meets_no_ledge(names):
    platforms = np.array(names["platforms"])
    route = names["route"](names["platforms"][0], names["platforms"][-1])
    place = platforms[0]
    for aim in route:
        along, up = aim.velocity
        assert abs(along) <= 6 and up <= 12.5
        for t in np.linspace(0, aim.time, 200):
            here = place + (along * t, up * t - 31.25 * t**2 / 2)
            x, y = (here - platforms).T
            assert not ((abs(x) < 0.6) & (y > -0.45) & (y < -1e-6)).any()
        place = here
    assert place == pytest.approx(platforms[-1]) and len(route) == 4


def test_the_low_ledges_can_be_reached_and_lead_nowhere(names):
    assert names["route"]((0, 0), (8.5, -1))
    assert not names["fair_jump"]((8.5, -1), (15, 1.5))
