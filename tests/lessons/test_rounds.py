"""Each lesson's round: it can be won by hand, it is hard, and the solution wins it."""

import pytest
from helpers.in_process import SOURCES
from helpers.toys import settings_of, solved
from lessons.tables import TOYS

WITH_A_ROUND = [n for n, path in SOURCES.items() if "Round(" in path.read_text("utf-8")]
each_round = pytest.mark.parametrize("lesson", WITH_A_ROUND)


def players(lesson):
    """The name and the toy that play by eye, and the toy that plays by code."""
    toys = {name: toy for name, toy in solved(lesson).toys.items() if toy.round}
    (name,) = [name for name, toy in toys.items() if not toy.borrowed]
    (by_code,) = [toy for toy in toys.values() if toy.borrowed]
    return name, toys[name], by_code


def wins(toy, values, scene):
    return toy.drawing(values, fired=True, scene=scene).ending == "hit"


def test_most_lessons_have_a_round():
    assert len(WITH_A_ROUND) >= 12


@pytest.mark.slow
@each_round
def test_the_solution_wins_the_scenes_that_were_played_by_eye(lesson):
    name, by_eye, by_code = players(lesson)
    assert by_eye.round is by_code.round
    hits = []
    for values in TOYS[lesson, name].round_wins:
        hits = by_eye.film(values, True, hits)["hits"]
    assert hits == [True] * 5
    hits = []
    for _ in range(5):
        film = by_code.film({}, True, hits)
        hits = film["hits"]
    assert film["score"] == "By eye: 5 of 5. Your code: 5 of 5."


@pytest.mark.slow
@each_round
def test_no_one_setting_wins_more_than_two_scenes(lesson):
    name, toy, _ = players(lesson)
    for values in [*TOYS[lesson, name].round_wins, *settings_of(toy, 10)]:
        assert sum(wins(toy, values, scene) for scene in range(5)) <= 2, values
