"""Running a commander against a wave, and showing the battle from above."""

import math
from dataclasses import replace
from functools import cache, partial

import numpy as np

from ...arguments import number
from ...lesson.drawing.camera import Stage
from ...lesson.drawing.film import SPARING
from ...lesson.drawing.marks import Mark
from ...lesson.drawing.output import export
from ...lesson.drawing.replay import show_replay
from ...lesson.drawing.scene import Animation, Scene, contents
from ..scoreboard import run_guarded, show_scoreboard
from .battle import Battle, Commander, Shell, creeps_seen, fight
from .misses import board_lines, destroyed_by, report, summary
from .world import Array, Field, Wave, make_wave

SPEED_UP = 2
BURST_LASTS = 0.8  # seconds of the battle
ROAD_WIDTH = 2.4
MAP = Stage("x (m)", "z (m)", ground=None, view=[(-40, -2), (40, 32)])
# The player fills in between frames mark by mark, so what is absent keeps its place.
NO_RING = Mark("line", np.zeros((2, 2)), "ink", faint=True)
NO_BALL = Mark("glyph", np.zeros((1, 2)), "ink", faint=True, glyph="ball", zoom=0)
NO_CREEP = replace(NO_BALL, glyph="cross")


def survey(level: int = 1, seed: int = 0, time: float = 0) -> Field:
    """The field that a commander sees after `time` seconds with no shot fired."""
    wave = make_wave(level, seed)
    return replace(wave.field, creeps=creeps_seen(wave, number(time, "time"), {}))


def defend(
    commander: Commander | None,
    level: int = 1,
    seed: int = 0,
    *,
    scene: Scene | None = None,
) -> None:
    """Fight one wave with `commander(field)`, and show a scoreboard and a replay.

    Given a toy's `scene`, it plays there on Fire; with no commander, it only draws.
    """
    if export.nothing:
        return
    wave = make_wave(level, seed)
    if scene:
        draw_map(scene, wave)
        if commander is None:
            draw_moment(scene, Battle(wave, []), 0)
        else:
            play_on(scene, fight(wave, commander))
    elif battle := run_guarded(
        partial(fight, wave),
        commander,
        "There is no battle yet. Write the commander, and run this again.",
        "The commander broke down.",
    ):
        heading = f"Level {level}, wave {seed}. {summary(battle)}"
        show_scoreboard(heading, board_lines(battle))
        backdrop = Scene(None)
        draw_map(backdrop, wave)
        draw, seconds = film_of(battle, contents(backdrop).marks)
        show_replay(
            draw, f"A replay of the battle. {heading}", seconds, MAP, rate=SPARING
        )


def play_on(scene: Scene, battle: Battle) -> None:
    draw, seconds = film_of(battle, [])
    scene.animate(seconds)(draw)
    misses = [s for s in battle.shells if not destroyed_by(battle, s)]
    told = [numbered(battle, shell) for shell in misses[: 3 if len(misses) < 4 else 1]]
    scene.result(" ".join([summary(battle), *told]), "hit" if battle.held else "landed")


def numbered(battle: Battle, shell: Shell) -> str:
    return f"Shell {battle.shells.index(shell) + 1} · {report(battle, shell)}"


def film_of(battle: Battle, backdrop: list[Mark]) -> tuple[Animation, float]:
    victims = battle.victims()
    ends = [
        victims[creep.number].lands if creep.number in victims else creep.time_left
        for creep in battle.wave.creeps
    ]
    landings = [shell.lands for shell in battle.shells]
    # With no shell left, nobody needs to watch the rest walk all the way to the gate.
    is_spent = len(battle.shells) == battle.wave.field.shells
    end = max(landings if is_spent else ends + landings) + 1.5 * BURST_LASTS
    caption = cache(partial(numbered, battle))

    def draw(scene: Scene, time: float) -> str:
        now, contents(scene).speed_up = time * SPEED_UP, SPEED_UP
        contents(scene).marks += backdrop
        draw_moment(scene, battle, now, victims)
        landed = [shell for shell in battle.shells if shell.lands <= now]
        if not landed:
            return "Here they come…"
        return caption(max(landed, key=lambda shell: shell.lands))

    return draw, end / SPEED_UP


def draw_map(scene: Scene, wave: Wave) -> None:
    middle = wave.road.points[:, ::2] @ [1, 1j]
    legs = np.diff(middle) / abs(np.diff(middle))
    before, after = np.append(legs[0], legs), np.append(legs, legs[-1])
    mitre = 1j * ROAD_WIDTH / (before + after).conj()
    outline = np.append(middle + mitre, (middle - mitre)[::-1])
    scene.area(np.column_stack([outline.real, outline.imag]))
    for hill in wave.field.hills:
        scene.area(ring((hill.x, hill.z), hill.radius), color="green")
        scene.text((hill.x, hill.z), f"{hill.height:g} m", "below", color="green")
    scene.prop("flag", wave.road.points[-1, ::2], size=3, label="gate")


def ring(centre: Array | tuple[float, float], radius: float) -> Array:
    turn = np.linspace(0, math.tau, 25)
    return radius * np.column_stack([np.cos(turn), np.sin(turn)]) + centre


def draw_moment(
    scene: Scene, battle: Battle, now: float, victims: dict[int, Shell] | None = None
) -> None:
    victims, wave = victims or {}, battle.wave
    yaw = yaw_at(battle, now)
    scene.prop(
        "turret", (0, 0), (math.cos(yaw), math.sin(yaw)), size=2 * wave.field.barrel
    )
    for creep, enters in zip(wave.creeps, wave.entrances):
        shell = victims.get(creep.number)
        if shell and shell.lands <= now:
            scene.cross(creep.position_at(shell.lands)[::2], color="purple")
        elif enters <= now:
            scene.prop(
                "runner",
                creep.position_at(now)[::2],
                size=3,
                label=f"creep {creep.number}" * (len(wave.creeps) <= 3),
                color="orange" if now >= creep.time_left else "purple",
            )
        else:
            contents(scene).marks.append(NO_CREEP)
    for shell in battle.shells:
        draw_shell(scene, shell, now, shell in victims.values())


def draw_shell(scene: Scene, shell: Shell, now: float, hits: bool) -> None:
    """A ball, in a ring that grows with its height. A miss leaves its blast's ring."""
    marks = contents(scene).marks
    if shell.path is None or now < shell.fired:
        marks += NO_RING, NO_BALL
    elif now < shell.lands:
        place = shell.path[int((now - shell.fired) / shell.field.tick)]
        scene.line(ring(place[::2], 0.8 + place[1] / 12), color="ink")
        scene.ball(place[::2])
    elif hits:
        marks += NO_RING, NO_BALL
        if now < shell.lands + BURST_LASTS:
            scene.burst(shell.path[-1, ::2])
    else:
        scene.line(ring(shell.path[-1, ::2], shell.field.blast), color="ink")
        marks.append(NO_BALL)


def yaw_at(battle: Battle, now: float) -> float:
    begun = [s for s in battle.shells if s.ordered <= now and s.path is not None]
    if not begun:
        return battle.wave.field.yaw
    shell = begun[-1]
    turn = math.remainder(shell.order[0] - shell.field.yaw, math.tau)
    share = (
        1
        if now >= shell.fired
        else (now - shell.ordered) / (shell.fired - shell.ordered)
    )
    return shell.field.yaw + turn * share
