"""Running a turret against a wave, and showing how it did."""

import math
from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np
from IPython.display import display

from ..checking.answers import ask
from ..checking.attempt import Attempt
from ..checking.verdict import NotAttempted, NotYet
from ..drawing.camera import Stage
from ..drawing.replay import show_replay
from ..drawing.scene import Scene
from .firing_range import PASS_MARK, Round, Sight, fire, wave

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
            print(attempt.printed[:500], end="")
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

    def draw(scene: Scene, time: float) -> str:
        draw_wall(scene, sights[0])
        for number, one in enumerate(rounds):
            since = time - number * SECONDS_APART
            draw_round(scene, one, since)
            if 0 <= since < one.seconds:
                scene.text(one.sight.position_at(since), str(number + 1))
        latest = min(int(time / SECONDS_APART), len(rounds) - 1)
        return f"Target {latest + 1}: {rounds[latest].report}"

    seconds = max(n * SECONDS_APART + one.seconds for n, one in enumerate(rounds))
    show_replay(
        draw, f"A replay of the turret's shots. {summary}", seconds + 0.3, Stage()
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
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    html = f'<b>{escape(summary)} {verdict}</b><ol style="columns:2 20em">{items}</ol>'
    display({"text/html": html, "text/plain": "\n".join([summary, *lines])}, raw=True)


def draw_wall(scene: Scene, sight: Sight) -> None:
    scene.ball((0, 0, 0), label="turret", color="ink")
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
    if time < 0 or (one.path is None and one.scored):
        return
    now = min(time, one.seconds)
    scene.line(one.sight.position_at(np.linspace(0, now, 5)), color="grey")
    label, color = ("hit", "green") if one.scored and time > now else ("target", "ink")
    scene.target(one.sight.position_at(now), label=label, color=color)
    if one.path is not None:
        tick = round(now / one.sight.tick)
        scene.line([*one.path[:tick:8], one.path[tick]], label="shell", color="blue")
        scene.cross(one.path[-1], label="where the shell ends", color="orange")
        if time < one.seconds:
            scene.ball(one.path[tick])
