"""The turret's firing range: seeded waves of targets, and the simulation that scores.

It imports nothing from the physics, so a mistake in the solvers cannot hide here.
The muzzle is at the origin, and y is up.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

Order = Sequence[float]
"""A yaw, a pitch and a speed."""

LEVELS = (1, 2, 3, 4)
PASS_MARK = 8
HIT_RADIUS = 0.5
LONGEST_FLIGHT = 8  # seconds

# What each level sends, mixed so that no one flight time passes level 2 or 3.
# "low" targets hide behind the wall; "hurried" and "high" ones leave soon.
MIXES = {
    1: ["ground"] * 10,
    2: ["swerving"] + ["hurried", "remote", "far"] * 3,
    3: ["low"] * 4 + ["high"] * 4 + ["far"] * 2,
    4: ["distant"] * 8 + ["far"] * 2,
}
# Ranges of ground distance, height and acceleration, and the seconds allowed.
KINDS = {
    "ground": ((15, 35), (0, 0), (0, 0), 8),
    "swerving": ((25, 35), (2, 12), (2, 3), 8),
    "hurried": ((20, 26), (2, 8), (2, 3), 1.6),
    "remote": ((62, 68), (2, 6), (0.5, 1), 8),
    "low": ((18, 32), (0.5, 2), (0.3, 0.8), 8),
    "high": ((18, 24), (15, 19), (0.5, 1.5), 1.7),
    "distant": ((42, 50), (2, 8), (0.3, 0.8), 8),
    "far": ((95, 105), (8, 20), (0, 0), 8),
}


@dataclass(frozen=True, eq=False)
class Sight:
    """All that a turret knows when it must decide."""

    position: Any
    velocity: Any
    acceleration: Any
    time_left: float
    max_speed: float = 30.0
    gravity: float = 9.8
    wall_distance: float = 0.0
    wall_height: float = -math.inf  # so that a test for a wall passes with none
    damping: float = 0.0
    tick: float = 1 / 60

    def __post_init__(self) -> None:
        for name in ("position", "velocity", "acceleration"):
            object.__setattr__(self, name, np.array(getattr(self, name), float))

    def position_at(self, time: Any) -> Any:
        """Where the target will be: one row for each time, if given several."""
        t = np.asarray(time, float)[..., np.newaxis]
        return self.position + self.velocity * t + self.acceleration * t * t / 2


@dataclass(frozen=True)
class Round:
    """One target, and what became of it."""

    sight: Sight
    scored: bool
    report: str
    path: Any = None
    """The shell's position at each tick, if one was fired."""
    side: str = ""
    """Whether a miss passed "ahead" of the target or "behind" it, if either."""

    @property
    def seconds(self) -> float:
        return 0 if self.path is None else (len(self.path) - 1) * self.sight.tick


def wave(level: int = 1, seed: int = 0) -> list[Sight]:
    """Ten targets; the same ten for the same level and seed."""
    if level not in LEVELS:
        raise ValueError(f"level must be 1, 2, 3 or 4, not {level!r}")
    dice = random.Random(f"{level} {seed}")

    def between(low: float, high: float) -> float:
        return low + (high - low) * dice.random()

    world: dict[str, Any] = {
        3: {"wall_distance": 8.0, "wall_height": 5.5},
        4: {"damping": 0.1},
    }.get(level, {})
    sights = []
    for kind in sorted(MIXES[level], key=lambda _: dice.random()):
        distances, heights, pushes, time_left = KINDS[kind]
        bearing = between(-math.pi, math.pi)
        outward = np.array([math.cos(bearing), 0, math.sin(bearing)])
        across = np.array([-outward[2], 0, outward[0]])
        position = outward * between(*distances) + (0, between(*heights), 0)
        velocity = across * math.copysign(between(2, 6), between(-1, 1))
        acceleration = across * math.copysign(between(*pushes), between(-1, 1))
        if kind in ("swerving", "hurried"):
            velocity[1], acceleration[1] = between(0, 1), between(0, 0.4)
        vectors = (position.round(2), velocity.round(2), acceleration.round(2))
        sights.append(Sight(*vectors, time_left, **world))
    return sights


def as_order(velocity: Any) -> tuple[float, float, float]:
    """The yaw, pitch and speed that fire a shell with this velocity."""
    x, y, z = velocity
    return math.atan2(z, x), math.atan2(y, math.hypot(x, z)), math.hypot(x, y, z)


def as_velocity(yaw: float, pitch: float, speed: float) -> Any:
    level = math.cos(pitch)
    barrel = (level * math.cos(yaw), math.sin(pitch), level * math.sin(yaw))
    return speed * np.array(barrel)


def is_out_of_reach(sight: Sight) -> bool:
    """Only "far" targets are: they start beyond the greatest range and stay there."""
    return math.hypot(*sight.position[::2]) > sight.max_speed**2 / sight.gravity


def fire(sight: Sight, order: Order | None) -> Round:
    """Carry out a turret's order: (yaw, pitch, speed), or None to hold fire."""
    if order is None:
        if is_out_of_reach(sight):
            return Round(sight, True, "Held fire, rightly: it was out of reach.")
        return Round(sight, False, "Held fire, but it could have been hit.")
    yaw, pitch, speed = order
    if not 0 <= speed <= sight.max_speed * (1 + 1e-9):
        if is_out_of_reach(sight):
            return Round(
                sight, False, "Does not count: it was out of reach, so hold fire."
            )
        return Round(
            sight,
            False,
            f"Does not count: speed {speed:.6g} is not from 0 to "
            f"{sight.max_speed:g} m/s.",
        )
    path, walled = fly(sight, as_velocity(yaw, pitch, speed))
    in_time = path[: round(sight.time_left / sight.tick) + 1]
    time, gap = nearest_pass(sight, in_time)
    if math.hypot(*gap) <= HIT_RADIUS:
        hit = f"Hit after {time:.2f} s."
        return Round(sight, True, hit, path[: int(time / sight.tick) + 2])
    if is_out_of_reach(sight):
        report, side = "Wasted: it was out of reach, so hold fire.", ""
    elif walled and len(path) == len(in_time):
        report, side = "Stopped by the wall.", ""
    else:
        report, side = describe_miss(sight, path, math.hypot(*gap))
    return Round(sight, False, report, in_time, side)


def nearest_pass(sight: Sight, path: Any) -> tuple[float, Any]:
    """When the shell is nearest the target, and the arrow from the target to it."""
    # Within a tick, the shell moves in a straight line as the target sees it.
    gaps = path - sight.position_at(np.arange(len(path)) * sight.tick)
    moves = np.diff(gaps, axis=0)
    shares = -(gaps[:-1] * moves).sum(1) / np.maximum((moves * moves).sum(1), 1e-18)
    shares = shares.clip(0, 1)
    nearest = gaps[:-1] + moves * shares[:, np.newaxis]
    tick = int(np.linalg.norm(nearest, axis=1).argmin())
    return (tick + shares[tick]) * sight.tick, nearest[tick]


def describe_miss(sight: Sight, path: Any, nearest_in_time: float) -> tuple[str, str]:
    """The report and the side, from the whole flight, as if the target had stayed."""
    time, gap = nearest_pass(sight, path)
    miss, left = math.hypot(*gap), sight.time_left
    if miss <= HIT_RADIUS:
        return (
            f"Too slow: it needed {time:.2f} s, and the target left after {left:g} s.",
            "",
        )
    least = HIT_RADIUS + 0.1  # a near miss must not read as a hit
    miss, nearest_in_time = max(miss, least), max(nearest_in_time, least)
    if time > left:
        return (
            f"Missed: it was {nearest_in_time:.1f} m away, at best, before the target "
            f"left after {left:g} s.",
            "",
        )
    heading = sight.velocity + sight.acceleration * time
    if abs(gap @ heading) <= 0.7 * math.hypot(*gap) * math.hypot(*heading):
        return f"Missed: {miss:.1f} m from the target.", ""
    if gap @ heading < 0:
        return f"Missed: {miss:.1f} m behind the target.", "behind"
    return f"Missed: {miss:.1f} m ahead of the target.", "ahead"


def fly(sight: Sight, velocity: Any) -> tuple[Any, bool]:
    """The shell's path until it lands, and whether the wall stopped it sooner."""
    dt, pull = sight.tick, np.array([0, -sight.gravity, 0])
    path = [np.zeros(3)]
    for _ in range(round(max(LONGEST_FLIGHT, sight.time_left) / dt)):
        if sight.damping:  # Godot's tick
            velocity = velocity * (1 - sight.damping * dt) + pull * dt
            path.append(path[-1] + velocity * dt)
        else:
            path.append(path[-1] + velocity * dt + pull * dt * dt / 2)
            velocity = velocity + pull * dt
        before, after = (math.hypot(x, z) for x, _, z in path[-2:])
        if before < sight.wall_distance <= after:
            share = (sight.wall_distance - before) / (after - before)
            if path[-2][1] + share * (path[-1][1] - path[-2][1]) <= sight.wall_height:
                return np.array(path), True
        if path[-1][1] < 0:
            break
    return np.array(path), False
