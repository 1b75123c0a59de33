"""Every toy, driven with no widget after its whole lesson has run, as after Run All."""

import json
import math
import re

import numpy as np
import pytest
from helpers.in_process import EXERCISES, SOURCES, answer_from, run_lesson
from helpers.pictures import assert_labels_are_clear
from helpers.toys import closing_toy, fire, settings_of, solved
from lessons.fields import ToyTests
from lessons.tables import TESTS, TOYS, known_mistakes

from course_lib.lesson.drawing.labels import Labeller
from course_lib.lesson.drawing.picture import compose
from course_lib.lesson.toys.toy import FAILS, PASSES

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error")]


@pytest.mark.parametrize("lesson", SOURCES)
def test_at_any_setting_a_toy_is_legible_and_agrees_with_itself(lesson):
    run = solved(lesson)
    for name, toy in run.toys.items():
        assert toy.still()[0].caption in run.alts[name], "a later cell changed it"
        said = set()
        for values in settings_of(toy, 30):
            where = (name, values)
            aiming = json.dumps(toy.film(values), allow_nan=False, ensure_ascii=False)
            assert "⚠" not in aiming, where
            drawn, last = fire(toy, values)
            said.add(aiming)
            bursts = any(mark.glyph == "burst" for mark in last.marks)
            if TOYS.get((lesson, name), ToyTests()).bursts:
                assert bursts == (drawn.ending == "hit"), where
            camera = toy.camera_for(drawn)
            picture = compose(last, Labeller(camera))
            assert_labels_are_clear(picture, camera, where)
            assert_what_left_is_signed(last, picture, camera, where)
        assert len(said) > 1, name


def assert_what_left_is_signed(drawn, picture, camera, where):
    signs = [
        camera.to_pixels(label.point)
        for label in picture.labels
        if re.search(r" (at|out to) \(", label.words)
    ]
    for mark in drawn.marks:
        pixels = camera.to_pixels(mark.points)
        edge = pixels.clip(0, camera.size)
        gone = edge[(abs(edge - pixels) > 1).any(axis=1)]
        if len(gone) and not (mark.faint or mark.kind == "text"):
            nearest = min((math.dist(a, b) for a in gone for b in signs), default=1e9)
            assert nearest < 60, (where, mark.label or mark.glyph or mark.kind)


@pytest.mark.parametrize(
    ("lesson", "name", "values", "signs"),
    [(*key, *row) for key, one in TOYS.items() for row in one.signs],
)
def test_the_edge_says_where_things_went(lesson, name, values, signs):
    toy = solved(lesson).toys[name]
    labels = compose(fire(toy, values)[1], Labeller(toy.camera)).labels
    for sign in signs:
        assert any(sign in label.words for label in labels), [x.words for x in labels]


PLAYERS = {name: one.endings for name, one in TESTS.items() if one.plays}


def played_by(name):
    run = solved(EXERCISES[name].lesson)
    return run, closing_toy(run, name)


def last_words(toy):
    return toy.film(toy.start, fired=True)["frames"][-1]["words"]


@pytest.mark.parametrize("name", PLAYERS)
def test_the_solution_wins_wherever_it_can_and_is_praised(name):
    _, toy = played_by(name)
    assert PASSES.format(name=name) in last_words(toy)
    for values in settings_of(toy, 20) if PLAYERS[name] else []:
        assert toy.drawing(values, fired=True).ending in PLAYERS[name], values


@pytest.mark.parametrize("name", PLAYERS)
def test_no_known_mistake_is_praised(name, monkeypatch):
    run, toy = played_by(name)
    for code, _ in known_mistakes(name):
        monkeypatch.setitem(run.names, name, answer_from(name, code))
        drawn = toy.drawing(toy.start, fired=True)
        words = f"{drawn.result} {drawn.caption}"
        assert not drawn.passes and PASSES.format(name=name) not in words, code
        # A function that could not play at all is told why instead.
        assert FAILS.format(name=name) in words or not drawn.seconds, code


@pytest.mark.parametrize("name", PLAYERS)
def test_an_untouched_lesson_says_that_the_function_is_missing(name):
    toy = closing_toy(run_lesson(EXERCISES[name].lesson), name)
    note = toy.film(toy.start)["frames"][0]["note"]
    assert re.match(f"{name} is not (written|mended) yet", note)
    assert any(mark.glyph for mark in fire(toy)[1].marks), "the scenery is missing"


@pytest.mark.parametrize("name", PLAYERS)
def test_no_answer_can_break_a_toy(name, monkeypatch):
    run, toy = played_by(name)
    shape = [abs(size) for size in toy.borrowed[name].shape]
    for answer in [*(np.full(shape, n) for n in (0, -7, 1e-12, 400, 1e8)), None]:
        monkeypatch.setitem(run.names, name, lambda *_, answer=answer: answer)
        film = toy.film(toy.start, fired=True)
        json.dumps(film, allow_nan=False)
        words = film["frames"][-1]["words"]
        assert words and "drawing code" not in words, (answer, words)
    for function, message in [
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: "far", "returned 'far'"),
        (lambda *_: np.full(shape, np.nan), "nan"),
    ]:
        monkeypatch.setitem(run.names, name, function)
        words = last_words(toy)
        assert message in words and "drawing code" not in words and len(words) < 330
