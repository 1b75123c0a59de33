"""Fighting one wave: carrying out a commander's orders, and flying the shells."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..turret.world import Order
from .world import Array, Creep, Field, Wave

Commander = Callable[[Field], Order | None]

ASKED_EVERY = 0.25  # seconds, while the commander holds fire
ROUNDING = 1e-3  # by which an order may pass the mortar's limits


@dataclass(frozen=True, eq=False)
class Shell:
    field: Field
    """As the commander saw it."""
    order: Order
    ordered: float
    fired: float
    lands: float
    path: Array | None
    """Its position at each tick and at its end, or None if the mortar jammed."""


@dataclass(frozen=True)
class Battle:
    wave: Wave
    shells: list[Shell]

    def victims(self) -> dict[int, Shell]:
        """The shell that destroys each creep, by the creep's number."""
        victims: dict[int, Shell] = {}
        for shell in sorted(self.shells, key=lambda shell: shell.lands):
            for creep in self.in_blast(shell):
                victims.setdefault(creep.number, shell)
        return victims

    def in_blast(self, shell: Shell) -> list[Creep]:
        """Whether or not an earlier shell got them."""
        return [
            creep
            for creep in self.wave.on_road(shell.lands)
            if shell.path is not None
            and math.dist(creep.position, shell.path[-1]) <= shell.field.blast
        ]

    @property
    def passed(self) -> int:
        return len(self.wave.creeps) - len(self.victims())

    @property
    def held(self) -> bool:
        return self.passed <= self.wave.may_pass


def fight(wave: Wave, commander: Commander) -> Battle:
    battle, field, now = Battle(wave, []), wave.field, 0.0
    end = max(creep.time_left for creep in wave.creeps)
    deaths: dict[int, float] = {}
    while field.shells and now < end and len(deaths) < len(wave.creeps):
        field = replace(field, creeps=creeps_seen(wave, now, deaths))
        has_target = not all(creep.doomed for creep in field.creeps)
        order = commander(field) if has_target else None
        if order is None:
            now += ASKED_EVERY
            continue
        shell = carry_out(field, order, now)
        battle.shells.append(shell)
        deaths = {number: by.lands for number, by in battle.victims().items()}
        yaw = field.yaw if shell.path is None else order[0]
        field = replace(field, shells=field.shells - 1, yaw=yaw)
        now = shell.fired + field.reload
    return battle


def creeps_seen(wave: Wave, now: float, deaths: dict[int, float]) -> tuple[Creep, ...]:
    alive = (
        replace(creep, doomed=creep.number in deaths)
        for creep in wave.on_road(now)
        if deaths.get(creep.number, math.inf) > now
    )
    return tuple(sorted(alive, key=lambda creep: creep.time_left))


def pitch_is_allowed(field: Field, pitch: float) -> bool:
    return field.least_pitch - ROUNDING <= pitch <= math.pi / 2 + ROUNDING


def carry_out(field: Field, order: Order, now: float) -> Shell:
    yaw, pitch, speed = order
    if not (pitch_is_allowed(field, pitch) and 0 < speed <= field.max_speed + ROUNDING):
        return Shell(field, order, now, now, now, None)
    fired = now + field.swing_time(yaw)
    path, seconds = fly(field, order)
    return Shell(field, order, now, fired, fired + seconds, path)


def fly(field: Field, order: Order) -> tuple[Array, float]:
    """The shell's path to the ground or a hill, and how long it takes."""
    yaw, pitch, speed = order
    dt, kept = field.tick, 1 - field.damping * field.tick
    out, up = field.barrel * math.cos(pitch), field.barrel * math.sin(pitch)
    onward, climb = speed * math.cos(pitch), speed * math.sin(pitch)
    # Godot moves at the velocity that a tick ends with; a parabola, at its average.
    catch_up = 0 if field.damping else field.gravity * dt / 2
    steps = [(out, up)]
    while up >= 0:
        onward, climb = onward * kept, climb * kept - field.gravity * dt
        out, up = out + onward * dt, up + (climb + catch_up) * dt
        steps.append((out, up))
    path = np.array(steps) @ [(math.cos(yaw), 0, math.sin(yaw)), (0, 1, 0)]
    for tick in np.flatnonzero(path[:-1, 1] < field.ground_height(path[:-1]))[:1]:
        return path[: tick + 1], tick * dt
    share = path[-2, 1] / (path[-2, 1] - path[-1, 1])
    path[-1] = (path[-2] + share * (path[-1] - path[-2])) * (1, 0, 1)
    return path, (len(path) - 2 + share) * dt
