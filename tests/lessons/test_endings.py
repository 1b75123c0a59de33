"""How each toy's run ends, against independent flights and against its own picture."""

import math

import numpy as np
import pytest
from helpers.toys import closing_toy, fire, settings_of, solved
from lessons import referees

from course_lib.lesson.drawing.labels import Labeller
from course_lib.lesson.drawing.picture import compose

REFEREES = {
    ("00", "cannon"): referees.cannon,
    ("00", "falling_crate"): referees.falling_crate,
    ("01", "thruster"): referees.thruster,
    ("02", "two_laptops"): referees.two_laptops,
    ("03", "cliff_cannon"): referees.cliff_cannon,
    ("04", "slingshot"): referees.slingshot,
    ("05", "guess_the_speed"): referees.guess_the_speed,
    ("06", "move_the_target"): referees.move_the_target,
    ("07", "lead_the_ship"): referees.lead_the_ship,
    ("08", "lead_by_eye"): referees.lead_by_eye,
    ("09", "paddle"): referees.paddle,
    ("10", "air"): referees.air,
    ("11", "falls_short"): referees.falls_short,
    ("12", "by_hand"): referees.turret_by_hand,
    ("13", "tune_the_jump"): referees.tune_the_jump,
    ("14", "long_gun"): referees.long_gun,
    ("15", "corner"): referees.corner,
    ("16", "grenade"): referees.grenade,
    ("17", "under_fire"): referees.under_fire,
    ("18", "fireball"): referees.fireball,
    ("19", "by_hand"): referees.mortar_by_hand,
}
CROSSES = {"first": (-24, 20.5), "second": (-13, 24.5), "third": (-4.5, 24.5)}
WINS = {
    "cannon": {"angle": 45, "speed": 19},
    "falling_crate": {"angle": 34},
    "thruster": {"velocity_x": 10, "velocity_y": 2.5, "acceleration_y": -0.5},
    "two_laptops": {"tester_rate": 60},
    "cliff_cannon": {"hoop x": 46},
    "slingshot": {"pointer_x": -4.4, "pointer_y": -2.8},
    "guess_the_speed": {"speed": 18.75},
    "move_the_target": {"wall_top y": 2},
    "lead_the_ship": {"angle": 37},
    "lead_by_eye": {"angle": 38},
    "paddle": {"facing": 99},
    "air": {"speed": 29},
    "falls_short": {"aim_past_by": 7.5},
    "12 by_hand": {"yaw": 12, "speed": 15},
    "tune_the_jump": {"gravity": 31, "jump_speed": 12.5},
    "long_gun": {"angle": 14.3},
    "corner": {"cross x": 5.5, "cross y": 4},
    "grenade": {"angle": 43, "speed": 19},
    "under_fire": {"you x": 10},
    "fireball": {"speed": 8},
    "19 by_hand": {
        f"{shell} {axis}": value
        for shell, point in CROSSES.items()
        for axis, value in zip("xy", point)
    },
}


def win_for(lesson, name):
    return WINS.get(name) or WINS[f"{lesson} {name}"]


def round_about(toy, centre):
    """Each control a few steps either way, where hits turn into misses."""
    return [
        toy.start | centre | {name: each.fit(value + steps * each.step)}
        for name, each in toy.ranges.items()
        for value in [(toy.start | centre)[name]]
        for steps in (-5, -2, -1, 1, 2, 5)
    ]


@pytest.mark.parametrize(("lesson", "name"), REFEREES)
def test_a_toy_ends_as_an_independent_flight_does(lesson, name):
    toy, seen = solved(lesson).toys[name], []
    for values in settings_of(toy, 64) + round_about(toy, win_for(lesson, name)):
        given = {key.replace(" ", "_"): value for key, value in values.items()}
        if wanted := REFEREES[lesson, name](**given):
            seen.append(toy.drawing(values, fired=True).ending)
            assert seen[-1] in np.atleast_1d(wanted), values
    assert len(seen) > 70 and "hit" in seen and len(set(seen)) > 1


@pytest.mark.parametrize(("lesson", "name"), REFEREES)
def test_a_toy_starts_unsolved_and_can_be_won(lesson, name):
    toy, win = solved(lesson).toys[name], win_for(lesson, name)
    assert win.keys() <= toy.ranges.keys()
    hits = [fire(toy, values)[0].ending == "hit" for values in ({}, win)]
    # In 17 the player is the target. In 06 the lob hits from the start.
    assert hits == {"17": [True, False], "06": [True, True]}.get(lesson, [False, True])


def hovercraft(*values):
    names = "velocity_x", "velocity_y", "acceleration_x", "acceleration_y"
    return dict(zip(names, values))


@pytest.mark.parametrize(
    ("lesson", "name", "values", "ending", "said"),
    [
        ("01", "thruster", hovercraft(3.5, 1, -0.2, -0.1), "hit", "8.1 s"),
        ("01", "thruster", hovercraft(0.5, 0, 0, 0), "out of time", "20 s"),
        ("00", "falling_crate", {"angle": 34, "speed": 15}, "out of reach", "m short"),
        (
            "05",
            "guess_the_speed",
            {"balcony x": 8, "balcony y": 15},
            "out of reach",
            "45°",
        ),
        ("14", "long_gun", {"drone x": 44, "drone y": 12}, "out of reach", "No shot"),
        ("15", "corner", {"cross x": 5.5, "cross y": 5.5}, "landed", "1.6 m away"),
        ("19", "by_hand", {}, "landed", "5.4 to 6.4 m/s, and a blast reaches 1.5 m"),
    ],
)
def test_what_a_toy_says(lesson, name, values, ending, said):
    drawn, _ = fire(solved(lesson).toys[name], values)
    assert drawn.ending == ending and said in f"{drawn.result} {drawn.caption}"


def test_a_hovercraft_that_swings_back_is_seen_to_pass_the_ring():
    drawn, last = fire(solved("01").toys["thruster"], hovercraft(8, -4, -1.3, 2))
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
