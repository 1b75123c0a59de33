"""What became of each shell in a battle. A cause is named only after trying it out."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations

import numpy as np

from ...lesson.checking.verdict import sentences
from ...lesson.drawing.outcome import rounded_up
from .battle import Battle, Shell, carry_out, pitch_is_allowed
from .world import Array, Creep, Field

DEAD_ON = 0.06  # metres; near enough that it is not luck
ON_THE_ROAD = 1.0

SIMPLER_MORTARS: dict[str, Callable[[Field], Field]] = {
    "the mortar had no barrel": partial(replace, barrel=0),
    "the mortar turned in no time": partial(replace, turn_rate=math.inf),
    "shells had no damping": partial(replace, damping=0),
}
SIMPLER_CREEPS = {
    "": lambda creep, time: creep.position_at(time),
    "the road had no corners": lambda c, time: c.position + c.velocity * time,
    "the creep stood still": lambda creep, time: creep.position,
}


def summary(battle: Battle) -> str:
    wave, used = battle.wave, len(battle.shells)
    count = len(wave.creeps)
    stopped = f"Creeps stopped: {count - battle.passed} of {count}."
    needed = f"You must stop {count - wave.may_pass}."
    verdict = "The road is held!" if battle.held else needed
    spent = f"Shells used: {used} of {wave.field.shells}."
    par = f"Par is {wave.par} shells, with no creep let through." if wave.par else ""
    if wave.par and not battle.passed and used <= wave.par:
        par = "That is under par!" if used < wave.par else "That is par."
    return sentences(stopped, verdict, spent, par)


def destroyed_by(battle: Battle, shell: Shell) -> list[int]:
    return sorted(number for number, by in battle.victims().items() if by is shell)


def report(battle: Battle, shell: Shell) -> str:
    return sentences(*facts_and_cause(battle, shell))


def board_lines(battle: Battle) -> list[str]:
    """A cause is spelt out only the first time."""
    lines: list[str] = []
    first_with: dict[str, int] = {}
    for number, shell in enumerate(battle.shells, 1):
        facts, cause = facts_and_cause(battle, shell)
        if cause and (first := first_with.setdefault(cause, number)) != number:
            cause = f"Same cause as shell {first}."
        mark = "✓" if destroyed_by(battle, shell) else "✗"
        lines.append(sentences(f"{mark} {shell.lands:.1f} s ·", facts, cause))
    return lines


def facts_and_cause(battle: Battle, shell: Shell) -> tuple[str, str]:
    if shell.path is None:
        return why_it_jammed(shell), ""
    if numbers := destroyed_by(battle, shell):
        listed = ", ".join(map(str, numbers))
        return f"Hit creeps {listed}." if numbers[1:] else f"Hit creep {listed}.", ""
    point, flown = shell.path[-1], shell.lands - shell.ordered
    if shell.field.ground_height(point):
        return f"A hill stopped it, {point[1]:.0f} m up.", ""

    def distance(creep: Creep) -> float:
        return math.dist(point, creep.position)

    # An order does not say whom it is for. Without evidence, we speak of a creep that
    # the blast would have got, or else of the nearest that is still on the road.
    meant, changes = exact_for(shell)
    dead = {n for n, by in battle.victims().items() if by.lands <= shell.lands}
    for creep in [meant] if meant else shell.field.creeps:
        if distance(creep.after(flown)) > shell.field.blast:
            continue
        if creep.number in dead:
            return f"Wasted: another shell had already got creep {creep.number}.", ""
        return f"Too late: creep {creep.number} got to the castle first.", ""
    cause = f"It would have hit if {', and '.join(changes)}." if changes else ""
    living = [c for c in battle.wave.on_road(shell.lands) if c.number not in dead]
    if not living:
        return "Missed: no creep was left on the road.", cause
    aimed_at = [c for c in living if meant and c.number == meant.number]
    return missed(point, min(aimed_at or living, key=distance), bool(aimed_at)), cause


def why_it_jammed(shell: Shell) -> str:
    field, (_, pitch, speed) = shell.field, shell.order
    if pitch_is_allowed(field, pitch):
        return f"Jammed: speed {speed:.5g} is not from 0 to {field.max_speed:g} m/s."
    return (
        f"Jammed: a pitch of {pitch:.4g} radians is {math.degrees(pitch):.4g}°, and "
        f"not from {math.degrees(field.least_pitch):g}° to 90°."
    )


def missed(point: Array, creep: Creep, was_meant: bool) -> str:
    """Where a shell fell, from where the creep was at that moment."""
    miss = rounded_up(math.dist(creep.position, point))
    whom = f"creep {creep.number}" if was_meant else "the nearest creep"
    along = np.arange(0, creep.road.length, 0.2)
    gaps = np.linalg.norm(creep.road.point_at(along) - point, axis=1)
    farther = math.hypot(*point) - math.hypot(*creep.position)
    if gaps.min() <= ON_THE_ROAD and along[gaps.argmin()] > creep.walked:
        return f"Missed: on the road, {miss:.1f} m ahead of {whom}."
    if gaps.min() <= ON_THE_ROAD:
        return f"Missed: on the road, {miss:.1f} m behind {whom}."
    if farther < -0.8 * miss:
        return f"Missed: {miss:.1f} m short of {whom}."
    if farther > 0.8 * miss:
        return f"Missed: {miss:.1f} m beyond {whom}."
    return f"Missed: off the road, {miss:.1f} m from {whom}."


def exact_for(shell: Shell) -> tuple[Creep | None, list[str]]:
    """A creep on which this order is dead on, with the fewest changes to the rules."""
    found: list[tuple[Creep, list[str]]] = []
    for count in range(len(SIMPLER_MORTARS) + 1):
        for changes in combinations(SIMPLER_MORTARS, count):
            field = shell.field
            for change in changes:
                field = SIMPLER_MORTARS[change](field)
            again = carry_out(field, shell.order, 0)
            assert again.path is not None
            found += [
                (creep, [*changes, *filter(None, [walk])])
                for walk, place in SIMPLER_CREEPS.items()
                for creep in shell.field.creeps
                if math.dist(place(creep, again.lands), again.path[-1]) <= DEAD_ON
            ]
    found.sort(key=lambda each: (len(each[1]), each[0].doomed))
    return found[0] if found else (None, [])
