"""Where a ball first meets a line of walls, in 2D. A point is a complex number here.

The ball's centre must stay its radius away from each wall's two faces and two tips. We
cut the flight into short stretches, and see which walls are near each. Then we ask when
the height above their faces and tips comes down to 0, as `landing_time` does.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ...arguments import Vector, upward
from ..flights import Flight, Motion
from ..ground import descent
from .media import Shot
from .roots import crossing
from .scanning import grid, with_corners
from .walls import Indices, Surface, Terrain, dot, pair, plane, point_of, unit

STRETCHES = np.linspace(0, 1, 21)
# To compare more stretches with more walls than this, it is quicker to halve the time.
MOST_PAIRS = 2_000


class Hit(NamedTuple):
    time: float
    point: Vector
    """The ball's centre."""
    normal: Vector
    """A unit vector out of the wall, towards the ball."""


def spans(early: float, latest: float) -> Iterator[tuple[float, float]]:
    """Ever longer times: most flights need not be worked out to the end."""
    while early < latest:
        late = min(max(3 * early, 5.0), latest)
        yield early, late
        early = late


class Contact(NamedTuple):
    hit: Hit
    surface: Surface


class Search:
    """One flight against the terrain, but for a surface that it is `sliding_on`."""

    def __init__(
        self, terrain: Terrain, flight: Flight, sliding_on: Surface | None = None
    ) -> None:
        if len(flight.position) != 2:
            raise ValueError("flight must be 2D, as the walls are, not 3D")
        self.terrain, self.flight, self.sliding_on = terrain, flight, sliding_on
        self.start, self.radius = point_of(flight.position), terrain.radius
        if isinstance(flight, Motion):  # far quicker without arrays
            launch, pull = point_of(flight.velocity), point_of(flight.acceleration)
            self.place = lambda t: self.start + t * (launch + t * pull / 2)
            self.velocity = lambda t: launch + t * pull
        else:
            self.place = cache(lambda t: self.start + point_of(flight.displacement(t)))
            self.velocity = cache(lambda t: point_of(flight.velocity_after(t)))
        self.room = float(terrain.distances(self.start).min())
        if self.room < terrain.skin:
            # Exactly on a wall is taken as above it; on an upright one, as past it.
            up = point_of(upward(flight.gravity))
            ahead = 1j * up if dot(1j * up, self.velocity(0.0)) > 0 else -1j * up
            self.start += terrain.skin * (1000 * up + 10 * ahead)
            self.room = float(terrain.distances(self.start).min())

    def first_contact(self, latest: float) -> Contact | None:
        terrain, latest, clear = self.terrain, min(latest, self.flight.duration), 0.0
        if self.room < terrain.radius - 10 * terrain.skin:
            # A ball that starts partly in a wall is a smaller one until it is clear.
            clear = self.time_when_clear(latest)
            self.radius = max(self.room, 10 * terrain.skin)
            if found := self.between(0.0, clear):
                return found
            self.radius = terrain.radius
        return self.between(clear, latest)

    def time_when_clear(self, latest: float) -> float:
        for time in grid(0.2)[grid(0.2) < latest].tolist():
            if self.terrain.distances(self.place(time)).min() > self.terrain.radius:
                return time
        return latest

    def between(self, early: float, latest: float) -> Contact | None:
        for span in spans(early, latest):
            if found := self.among(np.arange(len(self.terrain.along)), *span):
                return found
        return None

    def among(self, walls: Indices, early: float, late: float) -> Contact | None:
        terrain, corners = self.terrain, self.flight.corners(early, late)
        times = with_corners(early + (late - early) * STRETCHES, corners)
        twice = times.repeat(2)
        ends_and_middles = (twice[:-1] + twice[1:]) / 2
        path = self.start + plane(self.flight.displacement(ends_and_middles))
        middles, steps = path[1::2], abs(path[1:] - path[:-1])
        reaches = 1.2 * np.maximum(steps[::2], steps[1::2]) + self.radius + terrain.skin
        if (abs(middles) - reaches).min() > 1.5 * terrain.extent:  # off the map
            return None
        if len(walls) * len(middles) > MOST_PAIRS and late - early > 1e-13 * late:
            centre = middles[len(middles) // 2]
            reach = (abs(middles - centre) + reaches).max()
            walls = walls[terrain.distances(centre, walls) <= reach]
            if len(walls) and 50 * steps.sum() > terrain.lengths[walls].mean():
                half = (early + late) / 2
                return self.among(walls, early, half) or self.among(walls, half, late)
        near = terrain.distances(middles[:, None], walls) <= reaches[:, None]
        for i, pairs in groupby(np.argwhere(near).tolist(), itemgetter(0)):
            three = path[2 * i : 2 * i + 3].tolist()
            surfaces = self.surfaces_near([walls[j] for _, j in pairs], *three)
            if found := self.earliest(surfaces, *times[i : i + 2].tolist()):
                return found
        return None

    def surfaces_near(
        self, walls: list[int], first: complex, middle: complex, last: complex
    ) -> list[Surface]:
        """Those in the lane that the ball sweeps on its way through three points."""
        terrain, sideways, surfaces = self.terrain, 1j * unit(last - first), []
        bend = first + last - 2 * middle
        width = self.radius + abs(bend) + 2 * terrain.skin
        reach = abs(last - first) / 2 + abs(bend) + width
        for wall in walls:
            ends = terrain.corners[wall : wall + 2].tolist()
            offsets = [dot(sideways, end - middle) for end in ends]
            if min(offsets) > width or max(offsets) < -width:
                continue
            along, length = terrain.along.item(wall), terrain.lengths.item(wall)
            for end, way, offset in zip(ends, (along, -along), offsets):
                heights = dot(1j * way, first - end), dot(1j * way, last - end)
                if min(heights) <= width and max(heights) > -abs(dot(1j * way, bend)):
                    surfaces.append(Surface(end, way, length))
                if abs(offset) <= width and abs(end - middle) <= reach:
                    surfaces.append(Surface(end))
        return [each for each in dict.fromkeys(surfaces) if each != self.sliding_on]

    def earliest(
        self, surfaces: list[Surface], early: float, late: float
    ) -> Contact | None:
        times = {each: self.time_to(each, early, late) for each in surfaces}
        time = min(times.values(), default=math.inf)
        if time == math.inf:
            return None
        point, surface = self.place(time), min(surfaces, key=times.__getitem__)
        for face in surfaces:
            # At a joint, a face may be as close as the tip, and has the truer normal.
            touched = 0 < face.distance(point) < self.radius - self.terrain.skin / 4
            if face.length and not surface.length and touched and face.is_beside(point):
                surface = face
        normal = surface.normal(point)
        point += normal * (self.radius - surface.distance(point))
        return Contact(Hit(time, pair(point), pair(normal)), surface)

    def time_to(self, surface: Surface, early: float, late: float) -> float:
        skin = self.terrain.skin
        # Tips stand out a little, so that no ball slips in between a tip and a face.
        level = self.radius - (skin if surface.length else skin / 2)
        if surface.is_beside(self.place(early), skin):
            # In a wedge, one wall may have pushed the ball a hair into the other.
            level = min(level, abs(surface.distance(self.place(early))))

        # Never quite 0 at the start, so that a ball at that level can still come down.
        def height(time: float) -> float:
            return surface.distance(self.place(time)) - level + 1e-300

        def climb(time: float) -> float:
            velocity = self.velocity(time)
            rate = dot(surface.normal(self.place(time)), velocity)
            return rate if abs(rate) > 1e-12 * abs(velocity) else 0

        cuts = [early, late] if surface.length else self.cuts(surface, early, late)
        for first, last in pairwise(cuts):
            time = descent(height, climb, first, last)
            if time is None and height(last) < 2 * skin < height(first):
                # A flight that ends on the wall, or has its own bounce there.
                arriving = self.velocity(last * (1 - 1e-9))
                slope = dot(surface.normal(self.place(last)), unit(arriving))
                time = last if slope < -1e-3 else None
            if time is not None:
                slack = skin + 4e-15 * time * abs(self.velocity(time))
                if surface.is_beside(self.place(time), slack):
                    return time
        return math.inf

    def cuts(self, tip: Surface, early: float, late: float) -> list[float]:
        """Times between which the distance from a tip turns at most once."""
        medium = self.flight.medium if isinstance(self.flight, Shot) else None
        if medium and (tick := medium.tick):
            ticks = np.arange(early // tick, late / tick + 1)
            either_side = np.add.outer(ticks, [-1e-7, 1e-7]) * tick
            return sorted({*either_side.clip(early, late).ravel().tolist()})
        mean_pull = (self.velocity(late) - self.velocity(early)) / (late - early)

        # The third and second derivatives of the squared distance, but for a factor.
        def third(time: float) -> float:
            return dot(self.velocity(time), mean_pull)

        def second(time: float) -> float:
            velocity, away = self.velocity(time), self.place(time) - tip.start
            pull = (
                point_of(medium.acceleration(pair(velocity))) if medium else mean_pull
            )
            return abs(velocity) ** 2 + dot(away, pull)

        cuts = [early, late]
        for rate in third, second:
            turns = [(a, b) for a, b in pairwise(cuts) if rate(a) * rate(b) < 0]
            cuts = sorted(cuts + [crossing(rate, *turn) for turn in turns])
        return cuts
