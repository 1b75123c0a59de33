"""A toy that the learner's function drives."""

import sys
from types import SimpleNamespace

import pytest

from course_lib.lesson.checking.checker import judges_used
from course_lib.lesson.drawing.camera import Stage
from course_lib.lesson.toys import yours
from course_lib.lesson.toys.toy import Toy

NOTEBOOK = """
from course_lib.lesson import Yours

def buggy_height(time):
    return -time

def draw(scene, height=Yours()):
    scene.prop("flag", (5, 0))
    scene.ball((0, height(2) + height(1)))
    return "Played."
"""


def first_frame(code):
    names = {}
    exec(NOTEBOOK, names)
    toy = Toy(names["draw"], Stage())
    exec(code, names)  # after the toy, as when an exercise is run again
    film = toy.film({})
    assert "flag" in str(film["shapes"])
    return film["frames"][0]


@pytest.mark.parametrize(
    ("code", "note", "words"),
    [
        ("", "has not been run yet", "waiting for your height"),
        ("def height(time): return ...", "not written yet", "waiting for your height"),
        ("def height(time): raise NotImplementedError", "", "waiting for your height"),
        ("def height(time): return -time", "not mended yet", "Played."),
        ("def height(time): return time", "", "Played."),
        ("def height(time): return tme", "", "height(2) stopped with NameE"),
        ("def height(time): print(time)", "", "only return hands"),
        ("def height(time): return time, 0", "", "asks for one number"),
        ("def a(): return ...\ndef height(t): return a()", "", "uses a, which still"),
        ("def a(): return ...\ndef height(t): return 2 * a()", "", "uses a, which"),
        ("def height(): return 0", "", "Keep the def line"),
    ],
)
def test_it_plays_or_says_why_not(code, note, words):
    frame = first_frame(code)
    assert words in frame["words"]
    assert note in frame["note"] and bool(note) == bool(frame["note"])


def test_an_endless_loop_stops_itself(monkeypatch):
    monkeypatch.setattr(yours, "PATIENCE", 0.05)
    tracer = sys.gettrace()
    frame = first_frame("def height(time):\n    while True:\n        time += 1")
    assert "the loop can ever end" in frame["words"]
    assert sys.gettrace() is tracer


def test_only_the_exercises_own_judge_praises_a_function(monkeypatch):
    shell = SimpleNamespace(execution_count=1)
    monkeypatch.setattr(yours, "get_ipython", lambda: shell)
    monkeypatch.delitem(judges_used, "height", raising=False)
    names = {}
    exec(f"{NOTEBOOK}\nrate = 2\ndef height(time): return rate * time", names)
    toy = Toy(names["draw"], Stage())
    assert toy.drawing({}, fired=True).passes is None
    monkeypatch.setitem(judges_used, "height", lambda height: height(5) == 10)
    assert toy.drawing({}, fired=True).passes is True
    assert toy.drawing({}).passes is None
    names["rate"], shell.execution_count = 3, 2  # another cell, with no new check
    drawn = toy.drawing({}, fired=True)
    assert drawn.passes is False and drawn.result.startswith("Played. ✗")
