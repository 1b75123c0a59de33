"""Quadratic drag, which has no closed form, by steps that choose their own length.

Drag only ever scales the velocity through the air, so that velocity is always
a·(what it was at launch) + b·gravity. We follow the pair as one complex number,
a + bi, which Python adds and scales far faster than an array. Its integral is P + Qi.
"""

import math
from bisect import bisect_right
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ...arguments import Values
from .media import Pair

Complexes = NDArray[np.complex128]
Number = TypeVar("Number", complex, Complexes)

TOLERANCE = 1e-10
MOST_STEPS = 20_000
PIECES = (2, 4, 6, 8, 10)


def weights(pieces: tuple[int, ...]) -> list[float]:
    """How to mix results from these numbers of pieces into that from endlessly many."""
    return [math.prod(n**2 / (n**2 - m**2) for m in pieces if m != n) for n in pieces]


MIXES = list(zip(PIECES, weights(PIECES), [*weights(PIECES[:-1]), 0]))


class Integration:
    """One flight, worked out only as far as it has been asked about.

    `launch` is its velocity through the air, as level + climb·i.
    """

    def __init__(
        self,
        launch: complex,
        pull: float,
        linear: float,
        quadratic: float,
        crosswind: float,
        tolerance: float,
    ) -> None:
        self.launch, self.pull, self.crosswind = launch, complex(0, -pull), crosswind
        self.linear, self.quadratic, self.tolerance = linear, quadratic, tolerance
        # Each knot is a time, P + Qi, a + bi and the length of step to try next.
        first_step = (abs(launch) / pull if pull else math.inf) / 4 or math.inf
        self.knots = [(0.0, 0j, 1 + 0j, max(first_step, 1e-3))]

    def sums(self, time: Values) -> Pair:
        sums, _ = self.at(time)
        return sums.real, sums.imag

    def rates(self, time: Values) -> Pair:
        _, pair = self.at(time)
        return pair.real, pair.imag

    def at(self, time: Values) -> tuple[complex, complex] | tuple[Complexes, Complexes]:
        """P + Qi and a + bi, by one more step from the knot before each time."""
        if isinstance(time, np.ndarray) and time.ndim:
            table = np.array(self.knots_to(time.max(initial=0)))
            index = table[:, 0].real.searchsorted(time, "right") - 1
            starts, sums, pairs, steps = table.T[:, index]
            since = time - starts.real
            moves, pairs, _ = self.step(pairs, np.minimum(since, steps.real))
            falls = 1j * pairs.imag * np.maximum(since - steps.real, 0)
            return sums + moves + falls, pairs
        time = float(time)
        knots = self.knots_to(time)
        start, total, pair, dt = knots[bisect_right(knots, time, key=first) - 1]
        move, pair, _ = self.step(pair, min(time - start, dt))
        return total + move + 1j * pair.imag * max(time - start - dt, 0), pair

    def knots_to(self, until: float) -> list[tuple[float, complex, complex, float]]:
        """The last is later than `until`, or has a step of 0: it falls steadily."""
        knots = self.knots.copy()  # so that another thread sees all of this or none
        time, sums, pair, dt = knots[-1]
        for _ in range(MOST_STEPS):
            if time > until or not dt:
                self.knots = max(knots, self.knots, key=len)
                return knots
            rate = self.linear + self.quadratic * abs(self.mix(pair))
            if pair.real < 1e-20 and abs(rate * pair.imag - 1) < 1e-13:
                knots[-1] = time, sums, pair, (dt := 0.0)
                continue
            # Steps longer than drag takes to act would be unstable.
            dt = min(dt, 0.7 / (rate or 1e-30), 1 + time)
            move, after, error = self.step(pair, dt)
            excess = self.size(error) / (self.tolerance * self.size(after) or 1)
            next_dt = dt * 0.8 / max(excess, 1e-5) ** (1 / 9)
            if excess <= 1:
                knots[-1] = time, sums, pair, math.inf
                time, sums, pair = time + dt, sums + move, after
                knots.append((time, sums, pair, next_dt))
            dt = next_dt
        raise ValueError(f"drag needs over {MOST_STEPS:,} steps to reach {until:g} s")

    def mix(self, pair: complex) -> complex:
        return pair.real * self.launch + pair.imag * self.pull + self.crosswind

    def size(self, pair: complex) -> float:
        return abs(pair.real * self.launch) + abs(pair.imag * self.pull)

    def step(self, start: Number, dt: float | Number) -> tuple[Number, Number, Number]:
        """The move, the new pair and its error, by Gragg, Bulirsch and Stoer's method.

        It leapfrogs across the step in 2, 4, … pieces, and follows the trend.
        """
        launch, pull, linear = self.launch, self.pull, self.linear
        quadratic, crosswind = self.quadratic, self.crosswind
        airspeed = abs(start.real * launch + start.imag * pull + crosswind)
        slope = 1j - (linear + quadratic * airspeed) * start
        move = end = error = start * 0
        for pieces, weight, rougher in MIXES:
            leap = 2 * dt / pieces
            before, pair, total = start, start + slope * (leap / 2), start / 2
            for _ in range(pieces):
                total = total + pair
                airspeed = abs(pair.real * launch + pair.imag * pull + crosswind)
                rate = linear + quadratic * airspeed
                earlier, before, pair = before, pair, before + (1j - rate * pair) * leap
            smooth = (earlier + 2 * before + pair) / 4
            move = move + weight * (total - before / 2) * (leap / 2)
            end, error = end + weight * smooth, error + (weight - rougher) * smooth
        return move, end, error


def first(knot: tuple[float, complex, complex, float]) -> float:
    return knot[0]
