import numpy as np
import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from pytest import approx

from course_lib import Motion, bounce, bounce_heading, bounce_in_box

pytestmark = pytest.mark.filterwarnings("error")

NORMALS = {"left": (1, 0), "right": (-1, 0), "top": (0, -1), "bottom": (0, 1)}


def triples(low, high):
    return st.tuples(*[st.floats(low, high)] * 3).map(np.array)


@pytest.mark.parametrize(
    "heading, wall, expected",
    [
        (340, "left", 20),
        (75, "top", 105),
        (150, "right", 210),
        (250, "bottom", 290),
        (-20, "left", 20),
        (20, "left", 20),
        (90, "top", 90),
        (-1e-20, "bottom", 0),
    ],
)
def test_headings(heading, wall, expected):
    assert bounce_heading(heading, wall) == expected


@given(st.floats(-1000, 1000), st.sampled_from(list(NORMALS)))
def test_headings_and_vectors_agree(heading, wall):
    def along(degrees):
        return np.sin(np.radians(degrees)), np.cos(np.radians(degrees))

    after = bounce_heading(heading, wall)
    assert 0 <= after < 360
    assert bounce(along(heading), NORMALS[wall]) == approx(along(after), abs=1e-12)


@given(triples(-100, 100), triples(-1, 1), st.floats(0, 1), st.integers(-200, 25))
def test_a_bounce_changes_only_motion_into_the_wall(velocity, normal, share, power):
    assume(np.linalg.norm(normal) > 0.01)
    unit = normal / np.linalg.norm(normal)
    before, after = velocity @ unit, bounce(velocity, normal * 10.0**power, share)
    assert after @ unit == approx(max(before, -share * before), abs=1e-10)
    assert np.cross(after, unit) == approx(np.cross(velocity, unit), abs=1e-10)


def test_a_ball_is_never_caught_inside_the_wall():
    ball = Motion((0.05, 1), (-12, 0))
    flight = bounce_in_box(ball, (0, 0), (10, 10), 1, restitution=0.5)
    frames = np.arange(1, 61) / 60
    assert flight.velocity_at(frames)[:, 0] == approx(6)
    assert flight.position_at(frames)[:, 0] == approx(6 * (frames - 0.05 / 12))


def test_a_perfect_ball_always_comes_back_to_the_same_height():
    flight = bounce_in_box(Motion((5, 0), 0, (0, 980)), (0, -50), (10, 100), 1000)
    peaks = (flight.bounce_times[1:] + flight.bounce_times[:-1]) / 2
    assert len(peaks) > 1000
    assert 100 - flight.position_at(peaks)[:, 1] == approx(100, rel=1e-12)


def test_a_corner_is_one_bounce_and_sends_the_ball_back():
    flight = bounce_in_box(Motion((0.7, 0.1), (0.3, 0.9)), (0, 0), (1, 1), 2)
    assert flight.bounce_times == approx([1])
    assert flight.position_at(2) == approx([0.7, 0.1])


@pytest.mark.parametrize("ceiling", [6, 1e20])
def test_a_ball_comes_to_rest_when_the_series_says(ceiling):
    ball = Motion((1, 5), (0.1, 0), (0, -10))
    flight = bounce_in_box(ball, (0, 0), (100, ceiling), 60, restitution=0.5)
    assert flight.bounce_times[-1] == approx(3, abs=1e-5)
    assert flight.position_at(60) == approx([7, 0])
    assert flight.velocity_at(60) == approx([0.1, 0])


@pytest.mark.parametrize("climb", [0, 1e-15])
def test_a_ball_on_the_floor_slides(climb):
    flight = bounce_in_box(Motion((1, 0), (1, climb), (0, -10)), (0, 0), (9, 9), 5)
    assert flight.position_at(5) == approx([6, 0])


@given(triples(0, 1), triples(-10_000, 10_000))
@example(np.array([0, 1, 5e-324]), np.array([-9.0, 9, -900]))
def test_without_gravity_the_path_is_a_folded_line(start, velocity):
    flight = bounce_in_box(Motion(start, velocity), 0, (1, 1, 1), 0.05)
    times = np.linspace(0, 0.05, 40)
    folded = 1 - abs((start + np.outer(times, velocity)) % 2 - 1)
    assert flight.position_at(times) == approx(folded, abs=1e-8)


@given(triples(0, 1), triples(-300, 300), triples(-30, 30), st.floats(0, 0.99))
def test_a_ball_never_jumps_leaves_or_gains_energy(start, velocity, pull, share):
    ball = Motion(start, velocity, pull)
    flight = bounce_in_box(ball, 0, (1, 1, 1), 3, restitution=share)
    times = np.linspace(0, 3, 3001)
    positions, velocities = flight.position_at(times), flight.velocity_at(times)
    assert positions.min() >= 0 and positions.max() <= 1
    energies = velocities**2 / 2 - positions * pull
    assert np.diff(energies, axis=0).max() <= 1e-8
    fastest = np.sqrt(velocity**2 + 2 * abs(pull))
    assert (abs(np.diff(positions, axis=0)) <= fastest / 1000 + 1e-9).all()


def test_too_many_bounces_are_refused():
    with pytest.raises(ValueError, match="50,000 times.*shorter duration"):
        bounce_in_box(Motion((0.5, 0.5), (1e9, 0)), (0, 0), (1, 1), 1e6)
