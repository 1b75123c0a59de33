"""Saved notebooks and programs depend on these names: add, but never remove."""

import importlib

import pytest

from course_lib.lesson.drawing.scene import Scene

PUBLIC = {
    "course_lib.lesson": (
        "Handle Round Slider Yours check data_file explore figure graph replay"
    ),
    "course_lib.arena": "as_order defend play survey wave",
    "course_lib.judges": (
        "GRAVITIES Case Expression Formula FreeForm Function Mistake NotYet Number "
        "Scene Trial ask_yes_or_no given_function given_number numbers require_hit "
        "require_speed seeded then thrown turn_between vector velocity_of"
    ),
}


@pytest.mark.parametrize("module", PUBLIC)
def test_teaching_names(module):
    assert importlib.import_module(module).__all__ == PUBLIC[module].split()


def test_scene_methods():
    methods = (
        "animate area arrow ball burst circle cross dots fly hold_fire line note path "
        "prop result shoot shots solid target text wall"
    )
    assert [name for name in dir(Scene()) if name[0] != "_"] == methods.split()
