"""Lessons still run, and say what they show, when an instructor changes the scene."""

import pytest
from in_process import SOURCES, run_lesson

from course_lib.publishing.sources import load_lessons

WITHOUT_GRAVITY = {"01_constant_acceleration", "07_leading_a_target"}


def test_one_name_has_one_shape_across_the_course():
    settings = ["target=30,5", "target_velocity=1,2", "speed=25", "gravity=3"]
    assert load_lessons([], None, settings).keys() == SOURCES.keys()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lesson", sorted(set(SOURCES) - WITHOUT_GRAVITY))
def test_on_the_moon(lesson):
    moon = run_lesson(lesson, "gravity=1.62")
    assert moon.names["gravity"] == 1.62
    assert moon.alts.keys() == run_lesson(lesson).alts.keys()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("lesson", "figures"),
    [
        ("00_first_shot", ["cannon"]),
        ("04_slingshot", ["slingshot"]),
        ("05_hitting_a_point", ["low_and_high", "catapult"]),
        ("06_two_angles", ["two_arcs", "wall", "move_the_target"]),
        ("08_leading_under_gravity", ["three_leads", "lead_by_eye"]),
        ("10_drag_and_wind", ["aim_in_wind"]),
        ("11_real_engines", ["engine_settings"]),
    ],
)
def test_a_target_out_of_reach_is_labelled(lesson, figures):
    far, usual = run_lesson(lesson, "target=90,80"), run_lesson(lesson)
    for name in figures:
        assert "out of reach" in far.alts[name].lower(), name
        assert "out of reach" not in usual.alts[name].lower(), name
        if name in far.toys:  # a still has no read-out
            assert "out of reach" in far.toys[name].still()[0].note
