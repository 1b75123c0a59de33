"""Tower defence."""

from dataclasses import dataclass
from functools import partial
from math import hypot

import numpy as np

from course_lib.arena.scoreboard import order_from
from course_lib.arena.towers.battle import Battle, Shell, fight
from course_lib.arena.towers.misses import destroyed_by, report, summary
from course_lib.arena.towers.view import MAP, draw_map, film_of
from course_lib.arena.towers.world import make_wave
from course_lib.arena.turret.world import as_order
from course_lib.arguments import Vector
from course_lib.judges import Function, NotYet, Scene, given_function, numbers, seeded
from course_lib.lesson.checking.answers import why_none
from course_lib.lesson.checking.function_judge import order_difference
from course_lib.lesson.checking.verdict import Judge, sentences

WAVES = range(5)


def lob(
    point: Vector, time: float, barrel: float, gravity: float
) -> tuple[float, float, float]:
    yaw, pitch, distance = as_order(point + (0, gravity * time**2 / 2, 0))
    return yaw, pitch, (distance - barrel) / time


lob_order = Function(
    right=lob,
    returns=numbers("three numbers (yaw, pitch, speed)", 3),
    difference=order_difference,
    places=2,
    cases=[
        ((0, 0, 15), 2, 5, 10),
        ((-30, 0, 12), 3.3, 3, 9.8),
        ((-20, 0, 0), 3, 0, 9.8),
        ((6, -9, -8), 1, 2, 1.6),
        *seeded(6, [(-40, 40), (-3, 6), (-30, 30)], (2.5, 6), (0.5, 4), (2, 20)),
    ],
    mistakes=[
        (
            lambda point, time, barrel, g: lob(point, time, 0, g),
            "That is the speed for a mortar with no barrel.",
        ),
        (
            lambda point, time, barrel, g: lob(point, time, -barrel, g),
            "The barrel is a head start, so it comes off the distance.",
        ),
        (
            lambda point, time, barrel, g: lob(point, time, barrel * time, g),
            "The barrel is a length. Take it off before you divide by the time.",
        ),
        (
            lambda point, time, barrel, g: lob(point, time, barrel, -g),
            "It aims below the point. The drop is paid for by aiming higher.",
        ),
        (
            lambda point, time, barrel, g: lob(point, time, barrel, 2 * g),
            "It pays twice over for the drop, which is g·T²/2.",
        ),
        (
            lambda point, time, barrel, g: lob(point, time, barrel, g / time),
            "The drop is a distance, g·T²/2. It is not g·T/2, which is a speed.",
        ),
        (
            lambda p, time, barrel, g: (
                np.array(lob(p, time, barrel, g)) * (1, 1, 0)
                + (0, 0, (hypot(*p) - barrel) / time)
            ),
            "The angles are right. But the speed must cover the whole aim line.",
        ),
    ],
    praise="Any point, at any time that you choose.",
)


@dataclass(frozen=True)
class CommanderTest(Judge):
    level: int
    praise: str

    def __call__(self, answer: object) -> str:
        battles = [self.won(answer, seed) for seed in WAVES]
        creeps = sum(len(battle.wave.creeps) for battle in battles)
        stopped = creeps - sum(battle.passed for battle in battles)
        shells = sum(len(battle.shells) for battle in battles)
        return (
            f"It held the road in five waves, and stopped {stopped} of {creeps} "
            f"creeps with {shells} shells. {self.praise}"
        )

    def won(self, answer: object, seed: int) -> Battle:
        commander = given_function(answer)
        battle = fight(make_wave(self.level, seed), partial(order_from, commander))
        if battle.held:
            return battle
        if not battle.shells:
            silent = "It returned None, and so held its fire, for the whole wave."
            guess = "Either it never gets to a return, or its tests refuse every shot."
            why = why_none(commander) if commander.printed else guess
            raise NotYet(sentences(silent, why))
        scene = Scene(None, y_down=True)
        draw_map(scene, battle.wave)
        draw, seconds = film_of(battle, [])
        draw(scene, seconds)
        lost = f"It lost the wave with seed {seed}."
        raise NotYet(
            sentences(lost, summary(battle), why_lost(battle)), scene, **vars(MAP)
        )


def why_lost(battle: Battle) -> str:
    misses = [shell for shell in battle.shells if not destroyed_by(battle, shell)]
    if misses:
        number = battle.shells.index(misses[0]) + 1
        count = f"Shells that did nothing: {len(misses)}. The first was shell {number}."
        return sentences(count, report(battle, misses[0]), timing(battle, misses))
    if len(battle.shells) == battle.wave.field.shells:
        return "Every shell hit, but they ran out. Each must catch more creeps."
    return "Every shell hit, but the mortar did not fire often enough."


def timing(battle: Battle, misses: list[Shell]) -> str:
    road = battle.wave.road
    middle = road.point_at(np.arange(0, road.length, 0.05))
    if all(
        shell.path is not None
        and np.linalg.norm(middle - shell.path[-1], axis=1).min() < 0.06
        for shell in misses
    ) and not all(map(battle.in_blast, misses)):
        return (
            "They all fell on the very middle of the road, so look at the timing. "
            "If the mortar has to swing, each new aim changes how long that takes."
        )
    return ""


road_commander = CommanderTest(1, "You have a tower.")
turning_commander = CommanderTest(2, "It knows how slow it is.")
hill_commander = CommanderTest(3, "It looks before it shoots.")
godot_commander = CommanderTest(4, "This one would work in the engine.")
rush_commander = CommanderTest(
    5, "That was the last exercise of the course. Now try for par."
)
