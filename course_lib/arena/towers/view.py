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

LONG_BATTLE = 12  # seconds; a longer one plays at double speed, and so does its clock
BURST_LASTS = 0.8  # seconds of the battle
ROAD_WIDTH = 2.4
LIFT = 0.4  # the share of its height by which a shell is drawn up the screen
MAP = Stage("x (m)", "z (m)", None, True, [(-41, -5), (41, 32)], "grass")
# The player fills in between frames mark by mark, so what is absent keeps its place.
ABSENT = Mark("glyph", np.zeros((1, 2)), "ink", faint=True, glyph="cross", zoom=0)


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
    told = [numbered(battle, shell) for shell in misses[:1]]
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
    caption, speed_up = cache(partial(numbered, battle)), 2 if end > LONG_BATTLE else 1

    def draw(scene: Scene, time: float) -> str:
        now, contents(scene).speed_up = time * speed_up, speed_up
        contents(scene).marks += backdrop
        draw_moment(scene, battle, now, victims)
        landed = [shell for shell in battle.shells if shell.lands <= now]
        if not landed:
            return "Here they come…"
        stopped = sum(shell.lands <= now for shell in victims.values())
        scene.note(f"Stopped: {stopped} of {len(battle.wave.creeps)}")
        return caption(max(landed, key=lambda shell: shell.lands))

    return draw, end / speed_up


def draw_map(scene: Scene, wave: Wave) -> None:
    middle = wave.road.points[:, ::2] @ [1, 1j]
    legs = np.diff(middle) / abs(np.diff(middle))
    before, after = np.append(legs[0], legs), np.append(legs, legs[-1])
    mitre = 1j * ROAD_WIDTH / (before + after).conj()
    outline = np.append(middle + mitre, (middle - mitre)[::-1])
    scene.solid(np.column_stack([outline.real, outline.imag]), "road")
    for hill in wave.field.hills:
        scene.solid(ring((hill.x, hill.z), hill.radius), "stone")
        scene.text((hill.x, hill.z), f"{hill.height:g} m", "below")
    scene.prop("map_castle", wave.road.points[-1, ::2], size=5)


def ring(centre: Array | tuple[float, float], radius: float) -> Array:
    turn = np.linspace(0, math.tau, 25)
    return radius * np.column_stack([np.cos(turn), np.sin(turn)]) + centre


def draw_moment(
    scene: Scene, battle: Battle, now: float, victims: dict[int, Shell] | None = None
) -> None:
    victims, wave = victims or {}, battle.wave
    yaw = yaw_at(battle, now)
    scene.prop("map_mortar", (0, 0), (math.cos(yaw), math.sin(yaw)), size=5)
    for creep, enters in zip(wave.creeps, wave.entrances):
        shell = victims.get(creep.number)
        if shell and shell.lands <= now:
            scene.prop("coin", creep.position_at(shell.lands)[::2], size=1.6)
        elif enters <= now < creep.time_left:
            walker = creep.after(now)
            place, way = walker.position[::2], walker.velocity[::2]
            scene.prop("creep", place, way, size=2.8, label=str(creep.number))
        else:
            contents(scene).marks.append(ABSENT)
    for count, shell in enumerate(battle.shells, 1):
        draw_shell(scene, shell, now, count, shell in victims.values())


def draw_shell(scene: Scene, shell: Shell, now: float, count: int, hits: bool) -> None:
    """A ball, up the screen from its shadow. A miss leaves its blast's ring."""
    marks, up = contents(scene).marks, -LIFT if contents(scene).y_down else LIFT
    if shell.path is None or now < shell.fired:
        marks += ABSENT, ABSENT
    elif now < shell.lands:
        x, y, z = shell.path[int((now - shell.fired) / shell.field.tick)]
        scene.area(ring((0, 0), 0.9) * (1, 0.6) + (x, z), color="ink")
        scene.ball((x, z + up * y), label=f"shell {count}")
    elif hits:
        marks += ABSENT, ABSENT
        if now < shell.lands + BURST_LASTS:
            scene.burst(shell.path[-1, ::2])
    else:
        blast = ring(shell.path[-1, ::2], shell.field.blast)
        scene.line(blast, color="blue", label=f"✗ {count}")
        marks.append(ABSENT)


def yaw_at(battle: Battle, now: float) -> float:
    begun = [s for s in battle.shells if s.ordered <= now and s.path is not None]
    if not begun:
        return battle.wave.field.yaw
    shell = begun[-1]
    turn = math.remainder(shell.order[0] - shell.field.yaw, math.tau)
    share = np.interp(now, (shell.ordered, shell.fired), (0, 1))
    return shell.field.yaw + turn * float(share)
