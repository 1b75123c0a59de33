"""Turning what callers pass into checked numbers and vectors."""

import math
import reprlib
from collections.abc import Collection, Sized
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vector = NDArray[np.float64]
Values = float | Vector

# Far beyond any game, and small enough that no product we form can overflow.
LARGEST = 1e30
# How far past a limit a number may be from rounding alone, even as a 32-bit float.
SLACK = 2.0**-23
MOST_POINTS = 100_000


class Frozen:
    """Keeps its arrays read-only when it is pickled or copied."""

    def __setstate__(self, state: dict[str, object]) -> None:
        freeze(self, **state)


def freeze(owner: Frozen, **attributes: object) -> None:
    for value in attributes.values():
        if isinstance(value, np.ndarray):
            value.flags.writeable = False
    vars(owner).update(attributes)


def numbers(value: object, name: str) -> Vector:
    """A float copy of a number or an array of numbers."""
    try:
        array = np.asarray(value)
        if value is None or array.dtype.kind not in "iufO":
            raise TypeError
        array = array.astype(float)
        if getattr(value, "is_Matrix", False):  # sympy has no vector, only a column
            array = array.squeeze()
    except (TypeError, ValueError, OverflowError):
        given = reprlib.repr(value)
        raise ValueError(f"{name} must be made of numbers, not {given}") from None
    if not (np.abs(array) <= LARGEST).all():
        given = reprlib.repr(value)
        raise ValueError(f"{name} must be finite and under {LARGEST:g}, not {given}")
    return array


def number(value: Any, name: str) -> float:
    if type(value) in (float, int) and abs(value) <= LARGEST:
        return float(value)
    array = numbers(value, name)
    if array.ndim:
        raise ValueError(f"{name} must be one number, not {value!r}")
    return float(array)


def positive(value: object, name: str) -> float:
    result = number(value, name)
    if result <= 0:
        raise ValueError(f"{name} must be greater than 0, not {result:g}")
    if result < 1 / LARGEST:
        raise ValueError(f"{name} must be at least {1 / LARGEST:g}, not {result:g}")
    return result


def not_negative(value: object, name: str) -> float:
    result = number(value, name)
    if result < 0:
        raise ValueError(f"{name} cannot be negative, but it is {result:g}")
    return result


def share(value: object, name: str) -> float:
    result = number(value, name)
    if not -SLACK <= result <= 1 + SLACK:
        raise ValueError(f"{name} must be from 0 to 1, not {result:.8g}")
    return min(max(result, 0.0), 1.0)


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(map(repr, choices))
        raise ValueError(f"{name} must be one of {listed}, not {value!r}")
    return value


def radians_within(value: object, limit: float, limit_name: str) -> float:
    angle = number(value, "angle")
    if abs(angle) > limit * (1 + SLACK):
        raise ValueError(
            f"angle must be in radians, within ±{limit_name}, not {angle:g}. "
            f"If that is in degrees, give math.radians({angle:g})"
        )
    return min(max(angle, -limit), limit)


def whole_number(value: Any, name: str, most: int) -> int:
    whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not whole or not 0 <= int(value) <= most:
        raise ValueError(
            f"{name} must be a whole number from 0 to {most:,}, not {value!r}"
        )
    return int(value)


def vector(value: object, name: str, size: int | None = None) -> Vector:
    """A read-only copy. Where the size is known, 0 stands for the zero vector."""
    array = numbers(value, name)
    if size and array.ndim == 0 and array == 0:
        array = np.zeros(size)
    if array.shape in ((2, 1), (3, 1)):
        array = array[:, 0].copy()
    if array.shape not in ((2,), (3,)):
        raise ValueError(f"{name} must have 2 or 3 coordinates, not {value!r}")
    if size and len(array) != size:
        raise ValueError(f"{name} is {len(array)}D, but the rest is {size}D")
    array.flags.writeable = False
    return array


def vectors(**values: ArrayLike) -> list[Vector]:
    """Vectors of one size, which is that of the first that is not a bare 0."""
    size = next(
        (
            len(vector(value, name))
            for name, value in values.items()
            if numbers(value, name).ndim
        ),
        2,
    )
    return [vector(value, name, size) for name, value in values.items()]


def point_list(value: ArrayLike, fewest: int) -> Vector:
    """A row for each point, less any that repeats the one before it."""
    if isinstance(value, Sized) and np.iterable(value) and len(value) > MOST_POINTS:
        raise ValueError(f"points may be at most {MOST_POINTS:,}, not {len(value):,}")
    rows = numbers(value, "points")
    if rows.ndim == 3 and rows.shape[2] == 1:
        rows = rows[..., 0]
    if rows.ndim != 2 or rows.shape[1] not in (2, 3) or not len(rows):
        raise ValueError(
            f"points must be like [(0, 0), (5, 2)], not {reprlib.repr(value)}"
        )
    rows = rows[np.append(True, length(np.diff(rows, axis=0)) > 1 / LARGEST)]
    if len(rows) < fewest:
        raise ValueError(f"points must hold at least {fewest} different points")
    return rows


def length(rows: Vector) -> Vector:
    return np.hypot.reduce(rows, axis=-1)


def direction(value: ArrayLike, name: str, size: int) -> Vector:
    """A unit vector, from one of any length but 0."""
    given = vector(value, name, size)
    if not given.any():
        raise ValueError(f"{name} must have a direction, but it is zero")
    return upward(-given)


def gravity_vector(gravity: ArrayLike, size: int) -> Vector:
    strength = numbers(gravity, "gravity")
    if strength.ndim:
        return vector(gravity, "gravity", size)
    if strength < 0:
        raise ValueError(
            f"gravity as a number is a strength towards -y and cannot be negative: "
            f"give {-strength:g}, or a vector for any other direction"
        )
    return vector([0, 0 - float(strength), 0][:size], "gravity")


def upward(gravity: Vector) -> Vector:
    """The unit vector against gravity, or +y where there is none."""
    largest = max(map(abs, gravity.tolist()))
    if largest == 0:
        return np.eye(len(gravity))[1]
    scaled = gravity / largest
    return -scaled / math.hypot(*scaled)
