"""A game engine, as a medium: a fixed tick, damping, and an order of updates."""

import dataclasses
import math
from bisect import bisect_left
from dataclasses import dataclass
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from ..arguments import (
    Frozen,
    Values,
    Vector,
    freeze,
    length,
    not_negative,
    one_of,
    positive,
    upward,
    vector,
    whole_number,
)
from .flights import HOUR, Flight, column
from .solver.drag_flight import Complexes
from .solver.media import Medium, Pair, Shot, Sums, decay_shares

Order = Literal["damp-gravity-move", "gravity-damp-move", "move-damp-gravity"]
DampingLaw = Literal["linear", "inverse", "exponential"]

MOST_TICKS = 1_000_000
# A tick that keeps under e⁻⁵⁰ of the velocity keeps none, as far as a sum can tell.
FASTEST_DECAY = 50.0


@dataclass(frozen=True, init=False, eq=False)
class Engine(Frozen):
    """How an engine moves a body that touches nothing.

    `gravity` is a vector, and `tick` is in seconds. Each tick does three things, in
    this `order`. With c for `damping` and h for `tick`, it multiplies the velocity by
    max(0, 1 − ch), 1/(1 + ch) or exp(−ch), by `damping_law`. `speed_cap` is the most
    that a body's speed may be, and `move_cap` the farthest that it may go in a tick.

    >>> Engine(gravity=(0, -10), tick=0.5).fly((0, 0), (4, 10), ticks=2)
    array([[0. , 0. ],
           [2. , 2.5],
           [4. , 2.5]])
    """

    gravity: Vector
    tick: float
    damping: float
    order: Order
    damping_law: DampingLaw
    speed_cap: float | None
    move_cap: float | None

    def __init__(
        self,
        gravity: ArrayLike,
        tick: float,
        damping: float = 0,
        order: Order = "damp-gravity-move",
        damping_law: DampingLaw = "linear",
        speed_cap: float | None = None,
        move_cap: float | None = None,
    ) -> None:
        freeze(
            self,
            gravity=vector(gravity, "gravity"),
            tick=positive(tick, "tick"),
            damping=not_negative(damping, "damping"),
            order=one_of(order, "order", get_args(Order)),
            damping_law=one_of(damping_law, "damping_law", get_args(DampingLaw)),
            speed_cap=None if speed_cap is None else positive(speed_cap, "speed_cap"),
            move_cap=None if move_cap is None else positive(move_cap, "move_cap"),
        )

    def replace(self, **changes: Any) -> "Engine":
        """A copy with some settings changed, as in `.replace(damping=0)`."""
        for name in changes:
            one_of(name, "a setting", list(vars(self)))
        return dataclasses.replace(self, **changes)

    def fly(self, position: ArrayLike, velocity: ArrayLike, ticks: int) -> Vector:
        """The position at the start and after each tick, a row each, by stepping."""
        position, velocity = self._start(position, velocity)
        ticks = whole_number(ticks, "ticks", MOST_TICKS)
        sums = CappedSums(Ticks(self), velocity).step(ticks)[0][:, np.newaxis]
        return position + sums.real * velocity + sums.imag * self.gravity

    def motion(self, position: ArrayLike, velocity: ArrayLike) -> Flight:
        """The flight at any time, going straight from each tick to the next."""
        return Ticks(self).fly(*self._start(position, velocity))

    def _start(self, position: ArrayLike, velocity: ArrayLike) -> tuple[Vector, Vector]:
        size = len(self.gravity)
        return vector(position, "position", size), vector(velocity, "velocity", size)


def decay(engine: Engine) -> float:
    """The k for which a tick multiplies the velocity by e⁻ᵏ."""
    loss = engine.damping * engine.tick
    if engine.damping_law == "linear":
        return -math.log1p(-loss) if loss < 1 else math.inf
    return math.log1p(loss) if engine.damping_law == "inverse" else loss


class Ticks(Medium):
    """What the ticks add up to, in closed form. Its own sums know nothing of a cap."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine.gravity)
        self.tick, self.decay = engine.tick, min(decay(engine), FASTEST_DECAY)
        self.kept, self.one_tick = math.exp(-self.decay), decay_shares(self.decay)
        self.moves_first = engine.order == "move-damp-gravity"
        damped_kick = engine.order == "gravity-damp-move"
        self.kick = self.tick * (self.kept if damped_kick else 1)
        speed_cap = engine.speed_cap or math.inf
        self.cap = min(speed_cap, (engine.move_cap or math.inf) / self.tick)
        self.launch_cap = self.cap if self.moves_first else speed_cap

    def sums(self, time: Values) -> Pair:
        n, part = divmod(time / self.tick, 1)
        once, twice = self.series(n)
        once, twice = once + part * self.kept**n, twice + part * once
        if self.moves_first:
            return self.tick * once, self.tick * self.kick * twice
        return self.tick * self.kept * once, self.tick * self.kick * (once + twice)

    def rates(self, time: Values) -> Pair:
        n = self.updates_by(time)
        return self.kept**n, self.kick * self.series(n)[0]

    def smooth_rates(self, time: Values) -> Pair:
        early = np.maximum(time - self.tick / 2, 0)
        (p, q), (p_late, q_late) = self.sums(early), self.sums(early + self.tick)
        return (p_late - p) / self.tick, (q_late - q) / self.tick

    def series(self, n: Values) -> Pair:
        """S(n) = 1 + r + … + rⁿ⁻¹ for r = e⁻ᵏ, and S(0) + S(1) + … + S(n − 1)."""
        (first, second), one = decay_shares(n * self.decay), self.one_tick
        return n * first / one[0], n * (n * second - one[1]) / one[0] ** 2

    def updates_by(self, time: Values) -> Vector:
        """How often the velocity has changed; a time on a tick may be rounded off."""
        ticks = time / self.tick
        if self.moves_first:
            return np.floor(ticks * (1 + 1e-14))
        return np.ceil(ticks * (1 - 1e-14))

    def felt_by(self, velocity: Vector) -> Sums:
        return self if self.cap == math.inf else CappedSums(self, velocity)

    def fly(self, position: Vector, velocity: Vector) -> Flight:
        return Shot(position, velocity, self)

    def obeys_sums(self, velocity: Vector, time: float) -> bool:
        forgets_launch = self.decay == FASTEST_DECAY and not self.moves_first
        return not forgets_launch and not self.caps(velocity, time)

    def caps(self, velocity: Vector, time: Values) -> bool:
        if self.cap == math.inf:
            return False
        # The velocity changes along a straight line, so it is greatest at an end.
        last = np.max(time, initial=0)
        a, b = self.rates(np.array([0, min(self.tick / 2, last), last]))
        speeds = length(column(a) * velocity + column(b) * self.gravity)
        later_cap = self.cap if last else self.launch_cap
        return bool((speeds / (1 + 1e-11) > [self.launch_cap, *[later_cap] * 2]).any())

    def climb_to(self, height: float) -> tuple[float, float]:
        """The least climb that is at this height after some tick: none goes higher."""
        pull = math.hypot(*self.gravity)

        def climb(n: int) -> float:
            p, q = self.sums(n * self.tick)
            return float((height + q * pull) / p)

        ticks = range(1, min(math.ceil(HOUR / self.tick), 2**50))
        peak = 1 + bisect_left(ticks, True, key=lambda n: climb(n + 1) >= climb(n))
        return climb(peak), peak * self.tick


class CappedSums:
    """One shot's sums, tick by tick once a cap acts. P + Qi is one complex number."""

    def __init__(self, medium: Ticks, velocity: Vector) -> None:
        self.medium, self.velocity = medium, velocity
        self.steps = self.step(0)

    def sums(self, time: Values) -> Pair:
        if not self.medium.caps(self.velocity, time):
            return self.medium.sums(time)
        n, part = np.divmod(time / self.medium.tick, 1)
        path, whole = self.steps_to(time)[0], n.astype(int)
        sums = path[whole] + part * (path[whole + 1] - path[whole])
        return sums.real, sums.imag

    def rates(self, time: Values) -> Pair:
        if not self.medium.caps(self.velocity, time):
            return self.medium.rates(time)
        pair = self.steps_to(time)[1][self.medium.updates_by(time).astype(int)]
        return pair.real, pair.imag

    def steps_to(self, time: Values) -> tuple[Complexes, Complexes]:
        ticks = int(np.max(time, initial=0) / self.medium.tick) + 1
        if ticks > MOST_TICKS:
            raise ValueError(f"t is over {MOST_TICKS:,} ticks into a capped flight")
        steps = self.steps
        if len(steps[0]) <= ticks:
            steps = self.steps = self.step(ticks)
        return steps

    def step(self, ticks: int) -> tuple[Complexes, Complexes]:
        """P + Qi and a + bi, at the start and after each tick."""
        medium, up = self.medium, upward(self.medium.gravity)
        climb, pull = float(self.velocity @ up), -1j * math.hypot(*medium.gravity)
        launch = complex(math.hypot(*(self.velocity - climb * up)), climb)

        def capped(pair: complex, cap: float) -> complex:
            speed = abs(pair.real * launch + pair.imag * pull)
            return pair * (cap / speed) if speed > cap else pair

        pairs = [capped(1 + 0j, medium.launch_cap)]
        for _ in range(ticks):
            pairs.append(capped(pairs[-1] * medium.kept + medium.kick * 1j, medium.cap))
        moves = pairs[:-1] if medium.moves_first else pairs[1:]
        return np.cumsum([0j, *moves]) * medium.tick, np.array(pairs)
