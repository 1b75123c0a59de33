"""A toy's verdict on a shot, against arithmetic."""

import math

import pytest

from course_lib import Motion, Route, bounce_on, launch
from course_lib.lesson.drawing.scene import Scene, contents

SHOT = launch(20, math.pi / 4)
ALONG = 20 / math.sqrt(2)


def test_a_shot_ends_where_it_lands():
    shot = Scene().shoot(SHOT)
    assert shot.point == pytest.approx((400 / 9.8, 0), abs=1e-3) and not shot.hit


@pytest.mark.parametrize(
    ("height", "width", "stops_at"), [(10, 0, 30), (10, 4, 28), (7.9, 0, 400 / 9.8)]
)
def test_a_wall_stops_what_does_not_clear_it(height, width, stops_at):
    scene = Scene()
    scene.wall(30, height, width=width)
    shot = scene.shoot(SHOT, at=(40, 0))
    assert shot.blocked == (stops_at <= 30) != shot.hit
    assert shot.point[0] == pytest.approx(stops_at, abs=0.5 if shot.hit else 1e-6)


def test_a_shot_from_the_edge_of_a_cliff_leaves_it():
    scene = Scene()
    scene.wall(-3, 10, width=6)
    assert scene.shoot(launch(5, 0, origin=(0, 10))).time == pytest.approx(10 / 7, 1e-4)


@pytest.mark.parametrize(("off", "hit"), [(0.99, True), (1.01, False)])
def test_a_fast_bullet_cannot_step_over_its_target(off, hit):
    shot = Scene(None).shoot(Motion((0, 0), (5000, 0)), at=(31, off), until=1)
    assert (shot.hit, shot.miss) == (hit, pytest.approx(off))
    assert "1.0 m" not in shot.words


@pytest.mark.parametrize(
    ("target", "words"),
    [
        (Motion((30, 7.95), (0, 0)), "Hit after 2.12 s!"),
        ((20.4, 15), "below"),
        ((20.4, 5), "above"),
        ((60, 0), "19.2 m short of"),
        (Motion((3, 0), (ALONG, 0)), "3.0 m behind"),
        (Motion((-3, 0), (ALONG, 0)), "3.0 m ahead of"),
    ],
)
def test_it_says_how_it_went(target, words):
    assert words in Scene().shoot(SHOT, at=target).words


@pytest.mark.parametrize(("height", "hopeless"), [(21.3, False), (21.5, True)])
def test_reach_counts_the_hit_radius(height, hopeless):
    # Straight up, the shell gets to 20.41 m.
    assert Scene().shoot(SHOT, at=(0, height), radius=1).out_of_reach == hopeless


def test_the_ground_is_at_the_foot_of_a_screen():
    shell = Motion((0, 600), (100, -490), (0, 980))
    assert Scene(600, y_down=True).shoot(shell, at=(80, 521.6)).hit
    low = Scene(600, y_down=True).shoot(shell, at=(50, 400))
    assert (low.stop, low.time, low.side) == ("landed", pytest.approx(1), "below")


def test_with_no_ground_or_no_gravity_a_shot_flies_on_to_its_target():
    deep = Scene(None).shoot(Motion((0, 0), (10, 4.8), (0, -9.8)), at=(20, -10))
    assert (deep.ending, deep.time) == ("hit", pytest.approx(2))
    straight = Scene().shoot(Motion((0, 0), (10, 2)), at=(30, 6))
    assert (straight.ending, straight.time) == ("hit", pytest.approx(3))


@pytest.mark.parametrize(
    ("target", "options", "ending", "time"),
    [
        ((30, 5), {}, "passed", 3.4),
        ((30, 0), {"until": 2}, "out of time", 2),
        ((400, 0), {}, "out of time", 30),
        (Motion((5, 0), (11, 0)), {}, "out of reach", 2),
        ((30, 5), {"reaches": lambda point: point[1] < 3.9}, "out of reach", 3.4),
        ((30, 5), {"reaches": lambda point: point[1] < 4.1}, "passed", 3.4),
        (Motion((-10, 0), (20, 0)), {"delay": 1, "until": 3}, "out of reach", 3),
        ((30, 0), {"delay": 1}, "hit", 4),
        ((30, 0), {"blast": True, "until": 4}, "landed", 4),
        ((40.9, 0), {"blast": True, "until": 4}, "hit", 4),
    ],
)
def test_each_ending(target, options, ending, time):
    scene = Scene(None)
    shot = scene.shoot(Motion((0, 0), (10, 0)), at=target, **options)
    assert shot.ending == contents(scene).ending == ending
    assert shot.time == pytest.approx(time)


def drawn_path(flight, until=None):
    scene = Scene()
    scene.path(flight, until)
    return contents(scene).marks[0].points.round(6).tolist()


def test_any_flight_is_drawn_through_its_corners_to_its_end():
    corners = [[0, 0], [7, 0], [7, 3], [1, 3]]
    road = drawn_path(Route(corners, 3))
    assert all(corner in road for corner in corners) and road[-1] == corners[-1]
    dropped = Motion((0, 5), (1, 0), (0, -10))
    hops = drawn_path(bounce_on(dropped, [(-9, 0), (9, 0)], 2.25, restitution=0.5))
    assert [1, 0] in hops and [2, 0] in hops and hops[-1] == [2.25, 0.3125]
    assert drawn_path(lambda t: (t, t * t), 3)[-1] == [3, 9]


def test_a_shot_hits_a_target_on_a_route_or_a_function():
    bullet = Motion((0, 4), (10, 0))
    for target in Route([(25, 0), (20, 0), (20, 9)], 4.5), lambda t: (20, t * t):
        assert Scene().shoot(bullet, at=target, radius=0.1, until=3).time == (
            pytest.approx(2, abs=1e-3)
        )
