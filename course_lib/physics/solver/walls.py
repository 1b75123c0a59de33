"""Walls in 2D, with their faces and tips. A point is a complex number here."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...arguments import Vector, not_negative, point_list
from .drag_flight import Complexes

Indices = NDArray[np.intp]


class Terrain:
    def __init__(self, points: ArrayLike, radius: float) -> None:
        rows = point_list(points, fewest=2)
        if rows.shape[1] != 2:
            raise ValueError("points must be 2D, not 3D")
        self.corners, radius = plane(rows), not_negative(radius, "radius")
        spans = self.corners[1:] - self.corners[:-1]
        self.lengths = abs(spans)
        self.along = spans / self.lengths
        self.extent = float(abs(rows).max()) + radius
        # A ball that goes no deeper than this into a wall only grazes it.
        self.skin = 2e-14 * self.extent
        # Even a point is given some size, so that rounding cannot let it through.
        self.radius = max(radius, 10 * self.skin)

    def distances(
        self, point: complex | Complexes, walls: Indices | slice = slice(None)
    ) -> Vector:
        seen = (point - self.corners[:-1][walls]) * self.along[walls].conj()
        return np.abs(seen - np.minimum(np.maximum(seen.real, 0), self.lengths[walls]))


class Surface(NamedTuple):
    """The left face of a wall that goes this way from `start`, or a tip there."""

    start: complex
    along: complex = 0
    length: float = 0

    def normal(self, point: complex) -> complex:
        return 1j * self.along or unit(point - self.start)

    def distance(self, point: complex) -> float:
        return dot(self.normal(point), point - self.start)

    def is_beside(self, point: complex, slack: float = 0) -> bool:
        return -slack <= dot(self.along, point - self.start) <= self.length + slack


def plane(rows: Vector) -> Complexes:
    return np.ascontiguousarray(rows).view(complex)[..., 0]


def rows_of(points: Complexes) -> Vector:
    return np.stack([points.real, points.imag], axis=-1)


def point_of(vector: Vector) -> complex:
    return complex(*vector.tolist())


def pair(point: complex) -> Vector:
    return np.array([point.real + 0.0, point.imag + 0.0])


def unit(arrow: complex) -> complex:
    return arrow / (abs(arrow) or 1)


def dot(first: complex, second: complex) -> float:
    return (first.conjugate() * second).real
