"""Lessons still run, and say what they show, when an instructor changes the scene."""

import re

import pytest
from helpers.in_process import SOURCES, run_lesson

from course_tools.notebook.cells import tagged
from course_tools.notebook.sources import load_lessons, read_source

WITHOUT_GRAVITY = {
    "01_constant_acceleration",
    "07_leading_a_target",
    "13_jumps",
    "18_homing",
}


def test_one_name_has_one_shape_across_the_course():
    settings = ["target=30,5", "target_velocity=1,2", "speed=25", "gravity=3"]
    assert load_lessons([], None, settings).keys() == SOURCES.keys()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lesson", sorted(set(SOURCES) - WITHOUT_GRAVITY))
@pytest.mark.slow
def test_on_the_moon(lesson):
    moon = run_lesson(lesson, "gravity=1.62")
    assert moon.names["gravity"] == 1.62
    assert moon.alts.keys() == run_lesson(lesson).alts.keys()


@pytest.mark.parametrize("lesson", SOURCES)
def test_the_text_fits_the_usual_numbers(lesson, capsys):
    assert run_lesson(lesson).untrue == []
    read_source(SOURCES[lesson])
    assert "Warning" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("lesson", "setting", "assumption"),
    [
        ("02_frame_by_frame", "gravity=1.62", "1.55"),
        ("02_frame_by_frame", "thrust=-5", "thrust > 0"),
        ("06_two_angles", "wall=50,7", "wall[0] < target[0]"),
        ("08_leading_under_gravity", "gravity=24.8", "len(times) == 2"),
        ("08_leading_under_gravity", "gravity=1.62", "for lob in"),
    ],
)
@pytest.mark.slow
def test_text_that_no_longer_fits_is_found(lesson, setting, assumption):
    untrue = run_lesson(lesson, setting).untrue
    assert any(assumption in condition for condition, _ in untrue)


@pytest.mark.slow
def test_alt_text_counts_the_quartics_roots():
    alts = run_lesson("08_leading_under_gravity", "gravity=24.8").alts
    assert alts["quartic"].endswith("It never crosses zero.")


@pytest.mark.parametrize("lesson", sorted(set(SOURCES) - WITHOUT_GRAVITY))
def test_a_figure_with_a_gravity_of_its_own_says_so(lesson):
    for cell in read_source(SOURCES[lesson]).cells:
        draws = re.search(r"\b(figure|graph|explore|replay|plot)\(", cell.source)
        if cell.cell_type == "code" and draws and re.search(r"9\.8\b", cell.source):
            assert tagged(cell, "own-numbers") or tagged(cell, "own-gravity"), cell.id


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
@pytest.mark.slow
def test_a_target_out_of_reach_is_labelled(lesson, figures):
    far, usual = run_lesson(lesson, "target=90,80"), run_lesson(lesson)
    for name in figures:
        assert "out of reach" in far.alts[name].lower(), name
        assert "out of reach" not in usual.alts[name].lower(), name
        if name in far.toys:  # a still has no read-out
            assert "out of reach" in far.toys[name].still()[0].note
