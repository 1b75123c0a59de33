"""Running a turret against a wave, and showing how it did."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from ...lesson.drawing.camera import Stage
from ...lesson.drawing.film import SPARING
from ...lesson.drawing.marks import Mark
from ...lesson.drawing.output import export
from ...lesson.drawing.replay import show_replay
from ...lesson.drawing.scene import Scene, contents
from ..scoreboard import run_guarded, show_scoreboard
from .world import PASS_MARK, Round, fire, wave

SECONDS_APART = 1.0


def play(turret: object, level: int = 1, seed: int = 0) -> None:
    """Score `turret(sight)` on one wave, with a scoreboard and a replay."""
    if export.nothing:
        return
    sights = wave(level, seed)
    rounds = run_guarded(
        lambda player: [fire(sight, player(sight)) for sight in sights],
        turret,
        "There is nothing to play yet. Write the turret, then run this cell again.",
        "The turret broke down at target {turn}.",
    )
    if not rounds:
        return
    summary = f"Level {level}, wave {seed}: {score(rounds)} out of {len(rounds)}."
    show_table(summary, rounds)

    @cache
    def numbered(number: int, time: float) -> list[Mark]:
        """Cached, since a round that is over looks the same in every later frame."""
        scene, one = Scene(), rounds[number]
        if one.path is not None or not one.scored:
            draw_round(scene, one, time)
            mark = ("✓" if one.scored else "✗") * (time >= one.seconds)
            scene.text(one.sight.position_at(time), f"{number + 1} {mark}", "below")
        return contents(scene).marks

    def draw(scene: Scene, time: float) -> str:
        latest = min(int(time / SECONDS_APART), len(rounds) - 1)
        draw_turret(scene, rounds[latest])
        for number, one in enumerate(rounds[: latest + 1]):
            since = min(time - number * SECONDS_APART, one.seconds)
            contents(scene).marks += numbered(number, since)
        return f"Target {latest + 1}: {rounds[latest].report}"

    seconds = max(n * SECONDS_APART + one.seconds for n, one in enumerate(rounds))
    show_replay(
        draw,
        f"A replay of the turret's shots. {summary}",
        seconds + 0.3,
        Stage(),
        rate=SPARING,
    )


def score(rounds: Sequence[Round]) -> int:
    return sum(one.scored for one in rounds)


def show_table(summary: str, rounds: Sequence[Round]) -> None:
    verdict = (
        "That is a pass." if score(rounds) >= PASS_MARK else f"A pass is {PASS_MARK}."
    )
    lines = [
        f"{'✓' if one.scored else '✗'} {math.hypot(*one.sight.position):.0f} m "
        f"away. {one.report}"
        for one in rounds
    ]
    show_scoreboard(f"{summary} {verdict}", lines)


def draw_turret(scene: Scene, one: Round) -> None:
    """The turret as it fires this round, and its wall if it has one."""
    sight = one.sight
    scene.prop("turret", (0, 0, 0), (1, 0, 0) if one.path is None else one.path[1])
    if sight.wall_distance:
        turn = np.linspace(0, 2 * np.pi, 25)
        foot = sight.wall_distance * np.column_stack(
            [np.cos(turn), 0 * turn, np.sin(turn)]
        )
        top = foot + (0, sight.wall_height, 0)
        for side in (slice(None, 13), slice(12, None)):
            scene.area([*foot[side], *top[side][::-1]], label="wall")
        scene.line(top, color="ink")


def draw_round(scene: Scene, one: Round, time: float) -> None:
    """The round as it stands `time` seconds after its shot."""
    sight, over = one.sight, time >= one.seconds
    scene.prop(
        "drone" if sight.position[1] else "truck",
        sight.position_at(time),
        sight.velocity,
        size=2.5 + math.hypot(*sight.position) / 15,
        color="green" if one.scored and over else "orange",
    )
    if one.path is not None:
        flown = one.path[: round(time / sight.tick) + 1]
        trail = Mark("line", flown, "blue", faint=over, trail_of=one.path)
        contents(scene).marks.append(trail)
        if not (over and one.scored):
            scene.ball(flown[-1])
