"""The tower-defence project's world: a seeded road, its creeps, and the mortar.

Like the firing range, it imports nothing from the physics.
The mortar's pivot is at the origin, on the ground, and y is up.
"""

import math
import random
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]

PACK_SPACING = 1.2  # metres, so that a blast takes all three only from the middle


@dataclass(frozen=True, eq=False)
class Road:
    points: Array

    @cached_property
    def milestones(self) -> Array:
        legs = np.linalg.norm(np.diff(self.points, axis=0), axis=1)
        return np.append(0, legs.cumsum())

    @property
    def length(self) -> float:
        return float(self.milestones[-1])

    def point_at(self, distance: ArrayLike) -> Array:
        along = np.asarray(distance, float)
        place = np.zeros((*along.shape, 3))
        for axis in 0, 2:
            place[..., axis] = np.interp(along, self.milestones, self.points[:, axis])
        return place


@dataclass(frozen=True, eq=False)
class Creep:
    number: int
    road: Road
    pace: float
    walked: float
    doomed: bool = False
    """A shell that is now in the air will destroy it."""

    @property
    def position(self) -> Array:
        return self.position_at(0)

    @property
    def velocity(self) -> Array:
        return (self.position_at(1e-6) - self.position) / 1e-6

    @property
    def time_left(self) -> float:
        return (self.road.length - self.walked) / self.pace

    def position_at(self, time: ArrayLike) -> Array:
        """Where it will be: one row for each time, if given several."""
        return self.road.point_at(self.walked + self.pace * np.asarray(time, float))

    def after(self, time: float) -> "Creep":
        return replace(self, walked=self.walked + self.pace * time)


@dataclass(frozen=True)
class Hill:
    """Round, with upright sides and a flat top."""

    x: float
    z: float
    radius: float
    height: float


@dataclass(frozen=True, eq=False)
class Field:
    """All that a commander knows when the mortar is loaded."""

    creeps: tuple[Creep, ...] = ()
    """Those on the road, with the one that has the least time left first."""
    shells: int = 12
    yaw: float = math.pi / 2
    turn_rate: float = math.inf
    hills: tuple[Hill, ...] = ()
    damping: float = 0.0
    barrel: float = 3.0
    max_speed: float = 22.0
    least_pitch: float = math.pi / 4
    blast: float = 1.5
    reload: float = 2.0
    gravity: float = 9.8
    tick: float = 1 / 60

    def ground_height(self, points: ArrayLike) -> Array:
        """Under a point (x, y, z), or under each of several rows."""
        x, _, z = np.asarray(points, float).T
        height = 0 * abs(x)
        for hill in self.hills:  # they do not overlap
            on_it = (x - hill.x) ** 2 + (z - hill.z) ** 2 <= hill.radius**2
            height = height + on_it * hill.height
        return height

    def swing_time(self, yaw: float) -> float:
        """How long the mortar takes to turn to this yaw, the short way."""
        return abs(math.remainder(yaw - self.yaw, math.tau)) / self.turn_rate


@dataclass(frozen=True)
class Wave:
    field: Field
    creeps: list[Creep]
    """As at time 0, when those that are still to come have walked less than 0."""
    entrances: list[float]
    may_pass: int = 2
    par: int | None = None

    @property
    def road(self) -> Road:
        return self.creeps[0].road

    def on_road(self, time: float) -> list[Creep]:
        return [
            creep.after(time)
            for creep, enters in zip(self.creeps, self.entrances)
            if enters <= time < creep.time_left
        ]


@dataclass(frozen=True)
class Level:
    field: Field
    packs: tuple[int, ...] = (1,) * 12
    """How many creeps walk together, in each group."""
    seconds_apart: float = 1.5
    paces: tuple[float, float] = (4, 6.5)
    hills: tuple[tuple[float, float], ...] = ()
    """The rough yaw of each, in degrees, and its height."""


RUSTY = Field(turn_rate=math.radians(20))
LEVELS = {
    0: Level(Field(shells=3), packs=(1, 1, 1), seconds_apart=-1.4),
    1: Level(Field(), seconds_apart=1),
    2: Level(RUSTY),
    # Slow creeps linger behind the hills, so that luck cannot pass this level.
    3: Level(RUSTY, paces=(2.5, 3.5), hills=((124, 32), (69, 16))),
    4: Level(replace(RUSTY, damping=0.1)),
    5: Level(replace(RUSTY, shells=10), packs=(3,) * 6 + (1,) * 4, seconds_apart=2),
}
# How far the road's corners are along z, from the entrance to the middle.
DEPTHS = [(8, 12), (25, 29), (13, 16), (28, 32), (19, 21)]


def make_wave(level: int, seed: int) -> Wave:
    """The same wave for the same level and seed. A seed has one road on every level."""
    if level not in tuple(LEVELS):
        raise ValueError(f"level must be a whole number from 0 to 5, not {level!r}")
    rules, dice = LEVELS[level], random.Random(f"road {seed}")

    def between(low: float, high: float) -> float:
        return round(low + (high - low) * dice.random(), 1)

    corners = zip(np.linspace(-38, 38, 9), DEPTHS + DEPTHS[-2::-1])
    road = Road(
        np.array([(x + between(-1.5, 1.5), 0, between(*z)) for x, z in corners])
    )
    hills = []
    for degrees, height in rules.hills:
        yaw = math.radians(degrees + between(-4, 4))
        hills.append(Hill(12 * math.cos(yaw), 12 * math.sin(yaw), 5, height))

    creeps: list[Creep] = []
    entrances = []
    for pack, size in enumerate(sorted(rules.packs, key=lambda _: dice.random())):
        pace, enters = between(*rules.paces), pack * rules.seconds_apart
        for ahead in reversed(range(size)):
            walked = ahead * PACK_SPACING - pace * enters
            creeps.append(Creep(len(creeps) + 1, road, pace, walked))
            entrances.append(enters)
    field = replace(rules.field, hills=tuple(hills))
    par = len(rules.packs) if max(rules.packs) > 1 else None
    return Wave(field, creeps, entrances, 2 if level else 1, par)
