"""A ball that has run out of bounce: it slides along a face, or swings round a tip."""

import math

import numpy as np
from numpy.polynomial.polynomial import polyder, polyval

from ...arguments import Values, Vector
from ..flights import Flight, column
from ..ground import descent
from .contact import spans
from .drag_flight import Complexes
from .media import Medium
from .roots import crossing
from .walls import Surface, dot, pair, plane, point_of, rows_of

SHARES = (1 - np.cos(np.linspace(0, np.pi, 8))) / 2
POWERS = np.arange(len(SHARES), dtype=float)
# From an acceleration at those shares of a time, to the terms of the distance it adds.
INTEGRATE_TWICE = np.linalg.inv(column(SHARES) ** POWERS) / column(
    (POWERS + 1) * (POWERS + 2)
)


def pressure(
    surface: Surface, point: Vector, velocity: Vector, medium: Medium
) -> float:
    """How hard a ball that slides here leans on the surface, as an acceleration."""
    centre, pull = point_of(point), point_of(medium.acceleration(velocity))
    leaning = -dot(surface.normal(centre), pull) - 1e-12 * abs(pull)
    if surface.length or medium.tick:
        return leaning
    return leaning - float(velocity @ velocity) / surface.distance(centre)


def slide(
    surface: Surface, point: Vector, velocity: Vector, medium: Medium, latest: float
) -> tuple[Flight, float]:
    """The flight along a surface, and how long it holds good."""
    tangent = pair(-1j * surface.normal(point_of(point)))
    if surface.length:
        flight = medium.along(tangent).fly(point, velocity)
        latest = time_on_face(flight, surface, latest)
    elif medium.tick:  # an engine goes straight for a tick, even round a tip
        flight = medium.along(tangent).fly(point, velocity)
        latest = min(latest, medium.tick)
    else:
        flight = Swing(surface.start, point, velocity, medium)
        latest = min(latest, flight.duration)

    def leaning(time: float) -> float:
        place = point + flight.displacement(time)
        return pressure(surface, place, flight.velocity_after(time), medium)

    lifts_off = leaning(latest) < 0 < leaning(0.0)
    return flight, crossing(leaning, 0.0, latest) if lifts_off else latest


def time_on_face(flight: Flight, face: Surface, latest: float) -> float:
    gone = dot(face.along, point_of(flight.position) - face.start)
    forwards = pair(face.along)

    def time_to_go(distance: float, way: Vector, early: float, late: float) -> float:
        time = descent(
            lambda time: max(distance, 1e-300) - float(flight.displacement(time) @ way),
            lambda time: -float(flight.velocity_after(time) @ way),
            early,
            late,
        )
        return latest if time is None else time

    for span in spans(0.0, latest):
        ahead = time_to_go(face.length - gone, forwards, *span)
        if (time := min(ahead, time_to_go(gone, -forwards, *span))) < latest:
            return time
    return latest


class Swing(Flight):
    """A short way round a tip. No formula gives its angle, so we fit a polynomial.

    A guess at the angle gives the acceleration, and that gives a better guess.
    """

    def __init__(
        self, tip: complex, point: Vector, velocity: Vector, medium: Medium
    ) -> None:
        self.position, self.arm = point, point_of(point) - tip
        spin = (point_of(velocity) / self.arm).imag
        toppling = math.sqrt(math.hypot(*medium.acceleration(velocity)) / abs(self.arm))
        self.duration = 0.3 / (abs(spin) + toppling + medium.drag_rate(velocity))
        self.angle = np.array([0, spin * self.duration])
        times = SHARES * self.duration
        for _ in range(8):
            pulls = np.array(
                [medium.acceleration(v) for v in self.velocity_after(times)]
            )
            turning = (plane(pulls) / self.arm_at(times)).imag * self.duration**2
            self.angle = np.append(self.angle[:2], INTEGRATE_TWICE @ turning)

    def arm_at(self, time: Values) -> Complexes:
        return self.arm * np.exp(1j * polyval(time / self.duration, self.angle))

    def displacement(self, time: Values) -> Vector:
        return rows_of(self.arm_at(time) - self.arm)

    def velocity_after(self, time: Values) -> Vector:
        spin = polyval(time / self.duration, polyder(self.angle)) / self.duration
        return rows_of(1j * spin * self.arm_at(time))
