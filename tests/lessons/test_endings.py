"""How each toy's run ends, against independent flights and against its own picture."""

import math

import numpy as np
import pytest
from helpers.toys import closing_toy, fire, settings_of, solved
from lessons.tables import TOYS

from course_lib.lesson.drawing.labels import Labeller
from course_lib.lesson.drawing.picture import compose

pytestmark = pytest.mark.slow

REFEREED = [key for key, one in TOYS.items() if one.referee]


def round_about(toy, centre):
    """Each control a few steps either way, where hits turn into misses."""
    return [
        toy.start | centre | {name: each.fit(value + steps * each.step)}
        for name, each in toy.ranges.items()
        for value in [(toy.start | centre)[name]]
        for steps in (-5, -2, -1, 1, 2, 5)
    ]


@pytest.mark.parametrize(("lesson", "name"), REFEREED)
def test_a_toy_ends_as_an_independent_flight_does(lesson, name):
    toy, seen = solved(lesson).toys[name], []
    for values in settings_of(toy, 64) + round_about(toy, TOYS[lesson, name].win):
        given = {key.replace(" ", "_"): value for key, value in values.items()}
        if wanted := TOYS[lesson, name].referee(**given):
            seen.append(toy.drawing(values, fired=True).ending)
            assert seen[-1] in np.atleast_1d(wanted), values
    assert len(seen) > 70 and "hit" in seen and len(set(seen)) > 1


@pytest.mark.parametrize(("lesson", "name"), REFEREED)
def test_a_toy_starts_unsolved_and_can_be_won(lesson, name):
    toy, win = solved(lesson).toys[name], TOYS[lesson, name].win
    assert win.keys() <= toy.ranges.keys()
    hits = [fire(toy, values)[0].ending == "hit" for values in ({}, win)]
    assert tuple(hits) == TOYS[lesson, name].hits


@pytest.mark.parametrize(
    ("lesson", "name", "values", "ending", "said"),
    [(*key, *row) for key, one in TOYS.items() for row in one.says],
)
def test_what_a_toy_says(lesson, name, values, ending, said):
    drawn, _ = fire(solved(lesson).toys[name], values)
    assert drawn.ending == ending and said in f"{drawn.result} {drawn.caption}"


def test_a_hovercraft_that_swings_back_is_seen_to_pass_the_ring():
    push = {"acceleration_x": -1.3, "acceleration_y": 2}
    values = {"velocity_x": 8, "velocity_y": -4} | push
    drawn, last = fire(solved("01").toys["thruster"], values)
    (trail,) = [mark.points for mark in last.marks if mark.trail_of is not None]
    assert np.linalg.norm(trail - (24, 6), axis=1).min() < 2.5
    assert drawn.ending == "passed" and "5.8 m/s" in drawn.result


def test_a_diving_drone_stays_where_it_meets_the_ground(monkeypatch):
    run = solved("08")
    monkeypatch.setitem(run.names, "intercept", lambda *_: (3, math.sqrt(891)))
    dive = {"target_velocity_x": 0, "target_velocity_y": -2}
    values = dive | {"speed": 30, "target_acceleration_y": -3}
    _, last = fire(closing_toy(run, "intercept"), values)
    drone = [mark.points[0] for mark in last.marks if mark.glyph == "drone"][-1]
    assert drone == pytest.approx((20, 0), abs=1e-6)


def test_a_shell_hits_nothing_before_the_gun_has_fired(monkeypatch):
    run = solved("14")
    monkeypatch.setitem(run.names, "delayed_shot", lambda *_: (20, 0))
    values = {"delay": 0.8, "drone x": 2, "drone y": 0, "drone_speed": 4}
    drawn, last = fire(closing_toy(run, "delayed_shot"), values)
    assert not any(mark.glyph == "ball" for mark in drawn.at(0.7).marks)
    # At 0.8 s the drone is 2.2 m past the muzzle, and the shell gains 16 m/s on it.
    assert "Hit after 0.94 s" in drawn.result


def test_a_sign_on_the_edge_prints_no_rounding_error():
    toy = closing_toy(solved("14"), "delayed_shot")
    values = {"delay": 1.5, "drone_speed": -5, "drone x": 5, "drone y": 0}
    labels = compose(fire(toy, values)[1], Labeller(toy.camera)).labels
    signs = [label.words for label in labels if " at (" in label.words]
    assert "hit at (−23, 0)" in signs


def test_a_preview_that_stops_at_the_first_bounce_is_told_so(monkeypatch):
    def into_the_ground(velocity, normal, restitution, friction):
        into = (velocity @ normal) * normal
        return (velocity - into) * (1 - friction) + into * restitution

    run = solved("16")
    monkeypatch.setitem(run.names, "rough_bounce", into_the_ground)
    drawn, _ = fire(closing_toy(run, "rough_bounce"))
    assert drawn.passes is False and "every one" not in drawn.result


def test_the_battles_clock_agrees_with_the_times_on_the_crosses():
    toy = solved("19").toys["by_hand"]
    film = toy.film({"flight_time": 3.5}, fired=True)
    clock = np.linspace(0, film["seconds"] * film["speedUp"], len(film["frames"]))
    landed = ["Shell 1" in frame["words"] for frame in film["frames"]]
    assert clock[landed][0] == pytest.approx(3.5, abs=0.2)


@pytest.mark.parametrize(("x", "y"), [(45, 0), (30, 12.5)])
def test_the_lessons_gunner_fires_at_the_very_edge_of_range(x, y):
    toy = closing_toy(solved("06"), "angle_over_wall")
    assert fire(toy, {"speed": 21, "truck x": x, "truck y": y})[0].ending == "hit"
