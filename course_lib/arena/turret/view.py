"""Running a turret against a wave, and showing how it did."""

import math
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

import numpy as np
from IPython.display import display

from ...lesson.checking.answers import ask
from ...lesson.checking.attempt import Attempt
from ...lesson.checking.verdict import NotAttempted, NotYet
from ...lesson.drawing.camera import Stage
from ...lesson.drawing.film import SPARING
from ...lesson.drawing.marks import Mark
from ...lesson.drawing.replay import show_replay
from ...lesson.drawing.scene import Scene, contents
from .world import PASS_MARK, Round, Sight, fire, wave

SECONDS_APART = 1.0


def order_for(turret: Any, sight: Sight) -> Any:
    wanted = "three numbers (yaw, pitch, speed), or None"
    return ask(turret, [sight], wanted, (3,), or_none=True)


def play(turret: Any, level: int = 1, seed: int = 0) -> None:
    """Score `turret(sight)` on one wave, with a scoreboard and a replay."""
    sights = wave(level, seed)
    if not callable(turret):
        raise ValueError(
            "turret must be your function itself, with no brackets after it"
        )
    attempt, rounds = Attempt(turret), []
    try:
        for sight in sights:
            rounds.append(fire(sight, order_for(attempt, sight)))
            print(attempt.printed, end="")
    except NotAttempted:
        print(
            "There is nothing to play yet. Write the turret, then run this cell again."
        )
        return
    except NotYet as fault:
        print(f"The turret broke down at target {len(rounds) + 1}. {fault}")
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
    show_list(f"{summary} {verdict}", lines)


def show_list(heading: str, lines: Sequence[str]) -> None:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    style = "columns:2 20em;column-gap:3em"
    html = f'<b>{escape(heading)}</b><ol style="{style}">{items}</ol>'
    display({"text/html": html, "text/plain": "\n".join([heading, *lines])}, raw=True)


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
