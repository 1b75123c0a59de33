"""What moves on Fire: each function here gives the marks for any time."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ...arguments import Vector
from .marks import Mark
from .outcome import Firing, Outcome
from .places import Place, Scenery, moves
from .props import PROPS

Action = Callable[[float], list[Mark]]

AFTERMATH = 0.4  # seconds for a burst to settle, and for a prop to fall over
CRASH = 0.9  # seconds for what flies to come down


def prop_action(
    look: Mark, place: Place, shot: Outcome | None, scenery: Scenery
) -> tuple[Action, float]:
    """A prop that follows its place until `shot` hits it, and when it comes to rest."""
    prop, place_at, ground = PROPS[look.glyph], scenery.track(place), scenery.ground
    stops = shot.time if shot and shot.hit else math.inf
    falling = CRASH if prop.flies and ground is not None else AFTERMATH

    def pose(time: float) -> Mark:
        here, soon = place_at(min(time, stops) + np.array([0, 1 / 60]))
        step, share = soon - here, min(max(time - stops, 0) / falling, 1)
        if prop.flies and ground is not None:
            here = here + step * 30 * share
            here[1] += (ground - here[1]) * share**2
        return replace(
            look,
            points=here[np.newaxis],
            directions=step[np.newaxis] if look.directions is None else look.directions,
            tip=prop.fall * share**2,
        )

    def marks_at(time: float) -> list[Mark]:
        if shot and slipped_past(shot, place) and time > shot.nearest_time > 0:
            return [replace(pose(shot.nearest_time), label="", faint=True), pose(time)]
        return [pose(time)]

    return marks_at, stops + falling if shot and shot.hit else 0


def slipped_past(shot: Outcome, target: Place) -> bool:
    """A moving target is soon gone from where a miss came nearest, so we mark it."""
    return moves(target) and shot.time > 0.01 and not (shot.hit or shot.blocked)


def shot_action(
    firing: Firing, shot: Outcome, color: str, label: str, look: str
) -> Action:
    shell_at, target = firing.shell_at, firing.target
    times = firing.times_until(shot.time)
    trail, near_miss = shell_at(times), []
    if target is not None and slipped_past(shot, target):
        moment = np.asarray(shot.nearest_time)
        gap = np.array([shell_at(moment), firing.scenery.track(target)(moment)])
        near_miss = [
            Mark("line", gap, "ink", f"{shot.shown_miss} m"),
            Mark("glyph", gap, "ink", glyph="dot"),
        ]

    def marks_at(time: float) -> list[Mark]:
        if time <= firing.delay:
            return []
        flown, over = trail[times <= time], time >= shot.time
        line = Mark("line", flown, color, label if over else "", trail_of=trail)
        head = Mark("glyph", flown[-1:], color, "" if over else label, glyph=look)
        if look in PROPS:
            head = replace(head, directions=flown[-1:] - flown[-2:][:1])
        if over and shot.hit:
            swell = 0.8 * math.sin(math.pi * min((time - shot.time) / AFTERMATH, 1))
            head = replace(head, color="orange", glyph="burst", zoom=1 + swell)
        return [line, head, *(near_miss if time > shot.nearest_time else [])]

    return marks_at


def visit_action(rows: Vector, dt: float, color: str, label: str) -> Action:
    clock = np.arange(len(rows)) * dt

    def marks_at(time: float) -> list[Mark]:
        here = np.array([[np.interp(time, clock, column) for column in rows.T]])
        return [
            Mark("line", rows[clock <= time], color, faint=True, trail_of=rows),
            Mark("glyph", here, color, label, glyph="ball"),
        ]

    return marks_at
