"""The tower-defence project: its simulation, its levels and its scoreboard."""

import ast
import math
import re
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from helpers.in_process import EXERCISES, answer_from, run_lesson
from pytest import approx

from course_lib import Route, aim_with_speed, engines
from course_lib.arena import as_order, defend, scoreboard, survey
from course_lib.arena.towers import battle
from course_lib.arena.towers import view as tower_defence
from course_lib.arena.towers import world as battlefield
from course_lib.arena.towers.battle import fight
from course_lib.arena.towers.misses import destroyed_by, report, summary
from course_lib.arena.towers.world import make_wave
from course_lib.arena.turret.world import Sight
from course_lib.lesson.checking.checker import assess
from course_lib.lesson.checking.judge_files import course_judge

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("19_tower_defence")]

SEEDS = range(100, 120)
SOLUTIONS = dict(
    enumerate([name for name in EXERCISES if name.endswith("_commander")], start=1)
)


@cache
def solution(name, old="", new=""):
    assert old in EXERCISES[name].solution
    return answer_from(name, EXERCISES[name].solution.replace(old, new))


def lesson(name):
    return run_lesson("19_tower_defence").names[name]


def wins(commander, level):
    return sum(fight(make_wave(level, seed), commander).held for seed in SEEDS)


def first_target(field):
    return next(creep for creep in field.creeps if not creep.doomed)


def test_the_simulation_imports_nothing_from_the_solvers():
    for module in battle, battlefield:
        tree = ast.parse(Path(module.__file__).read_text(encoding="utf-8"))
        ours = {n.module for n in ast.walk(tree) if getattr(n, "level", 0)}
        assert ours <= {"world", "turret.world"} and "course_lib" not in ast.unparse(
            tree
        )


@pytest.mark.parametrize("level", SOLUTIONS)
def test_each_solution_holds_its_level(level):
    assert wins(solution(SOLUTIONS[level]), level) == len(SEEDS)


@pytest.mark.parametrize(
    ("level", "earlier"), [(2, 1), (3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (5, 4)]
)
def test_each_level_needs_something_new(level, earlier):
    assert wins(solution(SOLUTIONS[earlier]), level) <= 1


def test_always_shooting_the_second_creep_does_not_pass_for_choosing():
    def second(field):
        creeps = [creep for creep in field.creeps if not creep.doomed]
        return lesson("order_at")(field, creeps[:2][-1], 3.4)

    assert assess(second, course_judge("rush_commander")).status == "not yet"


def test_a_swing_loop_that_stops_too_soon_is_told_about_its_timing():
    hasty = solution("turning_commander", "range(12)", "range(2)")
    assert "timing" in assess(hasty, course_judge("turning_commander")).message


def test_the_bug_hunt_loses_and_so_does_lobbing_blindly_over_hills():
    def highest_arc(field):
        times = np.arange(4.6, 3, -0.1)
        orders = (lesson("order_at")(field, first_target(field), t) for t in times)
        return next(filter(None, orders), None)

    assert wins(lesson("buggy_turning_commander"), 2) == 0
    assert wins(highest_arc, 2) == len(SEEDS)
    assert wins(highest_arc, 3) <= 2


@pytest.mark.parametrize(
    "turret",
    [("level_1_turret",), ("level_1_turret", "time = 2", "time = 3.4"), ("mortar",)],
)
def test_lesson_12s_turret_loses_even_with_its_targets_chosen_for_it(turret):
    def commander(field):
        creep = first_target(field)
        return solution(*turret)(Sight(creep.position, creep.velocity, (0, 0, 0), 8))

    assert wins(commander, 1) == 0


@pytest.mark.parametrize("level", [1, 4])
def test_the_librarys_aim_lands_on_the_creep(level):
    """Another method altogether: a fixed speed, and the solvers."""
    world = {"engine": engines.GODOT_3D} if level == 4 else {}

    def commander(field):
        creep, swing = first_target(field), 0
        road, start = creep.road, creep.position
        ahead = Route([start, *road.points[road.milestones > creep.walked]], creep.pace)
        for _ in range(40):
            aims = aim_with_speed(0, ahead, 22, barrel=3, delay=swing, **world)
            if not aims or aims[-1].angle < field.least_pitch:
                return None
            swing = field.swing_time(aims[-1].yaw)
        return as_order(aims[-1].velocity)

    fought = fight(make_wave(level, 0), commander)
    for shell in fought.shells:
        target = first_target(shell.field).position_at(shell.lands - shell.ordered)
        assert math.dist(shell.path[-1], target) < 0.01
    assert fought.held


def test_par_can_be_beaten_by_waiting_for_two_packs_to_meet():
    def patient(field):
        creeps = [creep for creep in field.creeps if not creep.doomed]
        best, most = None, 0 if creeps[0].time_left < 14 else 3
        for creep in creeps:
            if order := lesson("order_at")(field, creep, 3.4):
                lands = field.swing_time(order[0]) + 3.4
                places = np.array([other.position_at(lands) for other in creeps])
                gaps = np.linalg.norm(places - creep.position_at(lands), axis=1)
                caught, grazed = (gaps <= 1.5).sum(), (gaps <= 2.7).sum()
                if caught > most and caught == grazed:
                    best, most = order, caught
        return best

    battles = (fight(make_wave(5, seed), patient) for seed in range(10))
    assert any("under par" in summary(fought) for fought in battles)
    assert "That is par" in summary(fight(make_wave(5, 1), solution("rush_commander")))


BARREL, SWING = "had no barrel", "turned in no time"
DAMPING, CORNERS, STILL = "no damping", "no corners", "stood still"


@pytest.mark.parametrize(
    ("level", "commander", "causes"),
    [
        (1, ("road_commander", " - field.barrel", ""), {BARREL}),
        (1, ("road_commander", "position_at(time)", "position"), {STILL}),
        (1, ("road_commander", "_at(time)", " + creep.velocity * time"), {CORNERS}),
        (2, ("road_commander",), {SWING}),
        (4, ("turning_commander", "range(12)", "range(40)"), {DAMPING}),
        (4, ("road_commander", " - field.barrel", ""), {BARREL, SWING, DAMPING}),
    ],
)
def test_the_scoreboard_names_the_rules_that_were_left_out(level, commander, causes):
    named = []
    for seed in SEEDS[:4]:
        fought = fight(make_wave(level, seed), solution(*commander))
        for words in (report(fought, shell) for shell in fought.shells):
            if words.startswith("Missed"):
                every = {BARREL, SWING, DAMPING, CORNERS, STILL}
                named.append({cause for cause in every if cause in words})
    assert all(some and some <= causes for some in named) and causes in named


def test_every_report_is_true_of_a_wild_commander():
    dice, seen = np.random.default_rng(0), set()

    def wild(field):
        creep = field.creeps[dice.integers(len(field.creeps))]
        point = creep.position_at(3.4) + dice.normal(0, 1.5, 3) * (1, 0, 1)
        yaw, pitch, reach = as_order(point + (0, 9.8 * 3.4**2 / 2, 0))
        return yaw, pitch * dice.choice([0.6, *[1] * 9]), (reach - 3) / 3.4

    for level, seed in [(level, seed) for level in (1, 3) for seed in SEEDS]:
        fought = fight(wave := make_wave(level, seed), wild)
        for shell in fought.shells:
            words = report(fought, shell)
            seen.add(words.split()[0])
            assert words.startswith("Jammed") == (shell.order[1] < math.pi / 4 - 1e-3)
            if words.startswith(("Jammed", "A hill")):
                continue
            road, flown = Route(wave.road.points, 1), shell.lands - shell.ordered

            def walked(creep, flown=flown):
                return creep.walked + creep.pace * flown

            def miss_of(creep, road=road, point=shell.path[-1]):
                return math.dist(road.position_at(walked(creep)), point)

            dead = {n for n, by in fought.victims().items() if by.lands < shell.lands}
            alive = [
                creep.after(shell.ordered)
                for creep, enters in zip(wave.creeps, wave.entrances)
                if creep.number not in dead and enters <= shell.lands < creep.time_left
            ]
            if "no creep" in words:
                assert not alive
                continue
            creep = min(alive or shell.field.creeps, key=miss_of)
            if named := re.search(r"creeps? (\d+)", words):
                creep = wave.creeps[int(named[1]) - 1].after(shell.ordered)
            miss = miss_of(creep)
            if stated := re.search(r"([\d.]+) m (\w+)", words):
                assert 1.5 < miss <= float(stated[1]) < miss + 0.1
                steps = np.linspace(-5, 5, 101)
                places = road.position_at(abs(walked(creep) + steps))
                step = steps[np.linalg.norm(places - shell.path[-1], axis=1).argmin()]
                past = math.hypot(*shell.path[-1]) - math.hypot(*places[50])
                side = {"ahead": step, "behind": -step, "beyond": past, "short": -past}
                assert miss > 3 or side.get(stated[2], 1) > 0
            else:
                assert miss <= 1.5
                gone = walked(creep) >= road.times[-1] and creep.number not in dead
                assert words.startswith("Wasted") == (creep.number in dead)
                assert words.startswith("Too late") == gone
                assert words.startswith("Hit") == bool(destroyed_by(fought, shell))
    assert seen == {"Hit", "Missed:", "Jammed:", "Wasted:", "Too", "A"}


def test_a_creep_that_has_left_the_road_is_not_the_nearest():
    fought = fight(make_wave(2, 2), lesson("buggy_turning_commander"))
    assert re.search(r"13\.[89] m .* the nearest", report(fought, fought.shells[7]))


def test_a_creep_that_was_destroyed_never_gets_to_the_gate():
    late = []
    for seed in range(6):
        fought = fight(make_wave(2, seed), lesson("buggy_turning_commander"))
        words = " ".join(report(fought, shell) for shell in fought.shells)
        numbers = re.findall(r"creep (\d+) got to the castle", words)
        late += [int(number) in fought.victims() for number in numbers]
    assert late and not any(late)


def test_a_doomed_creep_dies_and_the_mortar_keeps_its_own_time():
    fought = fight(make_wave(2, 0), solution("turning_commander"))
    for before, shell in zip(fought.shells, fought.shells[1:]):
        turn = abs(math.degrees(shell.order[0] - before.order[0]))
        assert shell.fired - shell.ordered == approx(turn / 20)
        assert shell.ordered >= before.fired + 2 - 1e-9
        doomed = {creep.number for creep in shell.field.creeps if creep.doomed}
        assert doomed <= {
            number
            for number, by in fought.victims().items()
            if by.ordered < shell.ordered < by.lands
        }


def test_defend_shows_the_board_or_says_what_is_wrong(capsys):
    with (
        mock.patch.object(scoreboard, "display") as board,
        mock.patch.object(tower_defence, "show_replay") as replay,
    ):
        defend(lambda field: ...)
        defend(lambda field: print("aiming") or 1 / 0)
        assert not board.called
        defend(lambda field: None, level=3)
    assert "Creeps stopped: 0 of 12" in board.call_args.args[0]["text/plain"]
    assert replay.call_args.args[2] < 60
    said = capsys.readouterr().out
    assert re.search("no battle yet.*aiming.*broke down.*ZeroDivision", said, re.DOTALL)
    for call, cause in [
        (lambda: defend(3), "the player"),
        (lambda: survey(6), "level"),
    ]:
        with pytest.raises(ValueError, match=f"^{cause}"):
            call()
