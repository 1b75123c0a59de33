"""What a ball does each time it meets the terrain: it hops, slides on or rests."""

import math

import numpy as np

from ...arguments import Vector, upward
from ..flights import Flight, Motion
from .contact import Contact, Search
from .media import Medium, Shot
from .sliding import Swing, pressure, slide
from .walls import Terrain, dot, point_of

MOST_BOUNCES = 50_000
# After this many contacts on one spot, a ball is wedged.
WEDGED = 400


class Ball:
    """A ball on its way over terrain. Each of its legs is a hop, a slide or a rest."""

    def __init__(
        self,
        terrain: Terrain,
        flight: Flight,
        medium: Medium,
        restitution: float,
        friction: float,
    ) -> None:
        self.terrain, self.medium = terrain, medium
        self.restitution, self.friction = restitution, friction
        self.lowest_hop = 1e-7 * min(terrain.extent, 1) + 2000 * terrain.skin
        self.starts, self.legs, self.bounces = [0.0], [flight], list[float]()
        self.normals_on_this_spot: list[complex] = []

    def go_on_until(self, duration: float) -> None:
        sliding_on, span = None, duration
        while len(self.legs) <= MOST_BOUNCES:
            leg, left = self.legs[-1], duration - self.starts[-1]
            contact = Search(self.terrain, leg, sliding_on).first_contact(span)
            if not contact and span >= left:
                return
            time = contact.hit.time if contact else span
            self.starts.append(self.starts[-1] + time)
            arriving = arrival(leg, time, sliding_on is not None)
            speed = max(math.hypot(*arriving), math.hypot(*leg.velocity_after(0.0)))
            if time * speed > self.lowest_hop:
                self.normals_on_this_spot = []
            if contact:
                point, sliding_on = contact.hit.point, contact.surface
                velocity, slides = self.rebound(contact, arriving)
            else:
                point, velocity = leg.position + leg.displacement(time), arriving
                slides = isinstance(leg, Swing) and span == leg.duration
            if velocity is None:
                self.legs.append(Motion(point))
                return
            span = duration - self.starts[-1]
            if slides and sliding_on:
                leg, span = slide(sliding_on, point, velocity, self.medium, span)
            else:
                leg, sliding_on = self.medium.fly(point, velocity), None
            self.legs.append(leg)
        raise too_many_bounces(self.starts[-1])

    def rebound(self, contact: Contact, velocity: Vector) -> tuple[Vector | None, bool]:
        """The velocity after a contact, or None at rest, and whether it is a slide."""
        (_, point, normal), medium = contact.hit, self.medium
        rising = float(velocity @ normal)
        along = velocity - rising * normal
        leaning = max(pressure(contact.surface, point, along, medium), 0)
        least = self.least_speed(leaning)
        if rising < 0:
            # It is lifted out of the wall's skin, and must pay for that height.
            impact = math.sqrt(max(rising**2 - 2 * leaning * self.terrain.skin, 0))
            rising, along = self.restitution * impact, (1 - self.friction) * along
            since = self.starts[-1] - self.bounces[-1] if self.bounces else math.inf
            if impact > least and since * math.hypot(*velocity) > self.lowest_hop:
                self.bounces.append(self.starts[-1])

        normals = self.normals_on_this_spot
        normals.append(point_of(normal))
        pull = point_of(medium.acceleration(0 * velocity))
        held = len(normals) > 1 and is_between(-pull, *normals[-2:])
        if len(normals) > WEDGED:
            # Between walls that face each other it can go on. In a wedge it cannot.
            rising, along = 0, along * (abs(sum(normals[-2:])) < 1e-5)
        velocity = along + rising * normal
        if held and math.hypot(*velocity) <= self.least_speed(abs(pull)):
            return None, False
        if leaning and rising <= least:
            # Endlessly many bounces are left, so any friction takes all of its speed.
            balanced = not along.any() and not dot(1j * normals[-1], pull)
            return None if self.friction or balanced else along, True
        return velocity, False

    def least_speed(self, pull: float) -> float:
        """What a hop needs against this pull. In an engine, it must last a tick."""
        one_tick = pull * self.medium.tick / self.medium.kept
        return math.sqrt(2 * pull * self.lowest_hop) + one_tick


def is_between(arrow: complex, first: complex, second: complex) -> bool:
    same_way_round = dot(1j * first, arrow) * dot(1j * arrow, second) > 0
    return same_way_round and dot(arrow, first + second) > 1e-9 * abs(arrow)


def arrival(leg: Flight, time: float, slid: bool) -> Vector:
    """The velocity at the end of a leg, less any energy that an engine made up."""
    velocity = leg.velocity_after(time)
    if not isinstance(leg, Shot) or not (tick := leg.medium.tick):
        return velocity
    if slid or time < tick:
        # Each leg starts a new tick, so many short legs must not each get a whole one.
        ticks, part = divmod(time / tick, 1)
        velocity = [1 - part, part] @ leg.velocity_after(
            np.array([ticks, ticks + 1]) * tick
        )
    gained = 2 * leg.gravity @ leg.displacement(time)
    most = max(float(leg.velocity @ leg.velocity + gained), 0)
    if velocity @ velocity <= most:
        return velocity
    # Gravity gave too much, so the level part is the last to give any back.
    up = upward(leg.gravity)
    climb = float(velocity @ up)
    level = velocity - climb * up
    if level @ level > most:
        return level * math.sqrt(most / (level @ level))
    return level + up * math.copysign(math.sqrt(most - level @ level), climb)


def too_many_bounces(time: float) -> ValueError:
    return ValueError(
        f"the ball meets a wall more than {MOST_BOUNCES:,} times in the first "
        f"{time:.3g} s: give a shorter duration"
    )
