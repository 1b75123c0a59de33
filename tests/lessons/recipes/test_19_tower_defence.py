"""What lesson 19 tells the reader to do, flown by the battle's own simulation.

tests/library/arena/test_towers.py plays each solution, and each common mistake.
"""

import math

import numpy as np
import pytest
from helpers.in_process import EXERCISES, answer_from
from helpers.toys import solved

from course_lib.arena import survey
from course_lib.arena.towers.battle import carry_out

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("19_tower_defence")]


@pytest.fixture
def lesson():
    return solved("19").names


@pytest.mark.parametrize("time", [3.1, 3.4, 3.9])
def test_these_flight_times_work_at_every_distance(lesson, time):
    field = survey()
    for distance in np.linspace(1, 46, 19):
        point = np.array([-0.6, 0, 0.8]) * distance
        shell = carry_out(field, lesson["lob_order"](point, time, 3, 9.8), 0)
        assert math.dist(shell.path[-1], point) < 0.01
        assert shell.lands == pytest.approx(time, abs=0.001)


def test_no_road_is_more_than_46_m_away():
    for seed in range(200):
        road = survey(seed=seed).creeps[0].road
        assert np.linalg.norm(road.points, axis=1).max() <= 46


@pytest.mark.parametrize("kind", [float, np.float32])
def test_the_terrain_test_agrees_with_the_battle(lesson, kind):
    dice, seen = np.random.default_rng(19), []
    for seed in range(200):
        field, time = survey(level=3, seed=seed), dice.uniform(3.4, 4.2)
        point = field.creeps[0].road.point_at(dice.uniform(30, 110))
        order = np.array(lesson["lob_at"](field, point, time), kind).tolist()
        shell = carry_out(field, order, 0)
        if shell.path is not None:
            flight, ground = lesson["side_view"](field, order)
            clear = lesson["first_landing"](flight, ground) > time - 0.001
            # Finer than the battle's ticks, between which a shell can cut a corner.
            sheet = [(math.cos(order[0]), 0, math.sin(order[0])), (0, 1, 0)]
            path = flight.position_at(np.arange(0, time - 0.001, 2e-4)) @ sheet
            assert clear == (path[:, 1] > field.ground_height(path)).all()
            assert not clear or math.dist(shell.path[-1], point) < 0.01
            seen.append(clear)
    assert 30 < sum(seen) < len(seen) - 30


@pytest.mark.parametrize(
    "slip",
    [
        ("creep.position_at(time)", "creep.position + creep.velocity * time"),
        (" - field.barrel", ""),
    ],
)
def test_the_usual_mistakes_lose_the_round(lesson, monkeypatch, slip):
    code = EXERCISES["road_commander"].solution.replace(*slip)
    monkeypatch.setitem(lesson, "road_commander", answer_from("road_commander", code))
    toy = solved("19").toys["your_tower"]
    endings = [toy.drawing({}, fired=True, scene=n).ending for n in range(5)]
    assert endings.count("hit") < 5
