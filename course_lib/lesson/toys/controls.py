"""The defaults with which a drawing function asks for sliders and handles."""

import itertools
import math
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from numbers import Integral

import numpy as np

from ...arguments import Vector, number, positive

Values = Mapping[str, float]


@dataclass(frozen=True)
class Slider:
    """The default of an explorer's argument. Its range and steps take in `value`."""

    low: float
    high: float
    value: float
    unit: str = ""
    step: float = 1
    _: KW_ONLY
    label: str = ""

    def __post_init__(self) -> None:
        if number(self.low, "low") >= number(self.high, "high"):
            raise ValueError(f"a Slider needs low < high, not {self.low}, {self.high}")
        number(self.value, "value")
        positive(self.step, "step")


@dataclass(frozen=True)
class Range:
    """A slider's numbers, as the browser and the drawing function get them."""

    low: float
    high: float
    value: float
    step: float
    decimals: int
    whole: bool
    label: str
    unit: str
    description: str

    @classmethod
    def of(cls, name: str, slider: Slider) -> "Range":
        given = slider.low, slider.high, slider.value, slider.step
        whole = slider.high % 1 == 0 and all(
            isinstance(n, Integral) for n in (slider.low, slider.value, slider.step)
        )
        low, high, value, step = map(int if whole else float, given)
        low, high = min(low, value), max(high, value)
        step = step_through(value - low, step, whole)
        decimals = min(max(map(decimals_of, (low, high, step))), decimals_of(step) + 2)
        label, unit = slider.label or name.replace("_", " "), slider.unit
        description = f"{label} ({unit})" if unit else label
        return cls(low, high, value, step, decimals, whole, label, unit, description)

    def fit(self, value: float) -> float:
        value = min(max(value, self.low), self.high)
        return round(value) if self.whole else round(float(value), self.decimals + 8)


def step_through(start: float, step: float, whole: bool) -> float:
    """A slider jumps to its nearest step, so the steps must land on its first value."""
    if whole:
        return math.gcd(int(start), int(step))
    finer = [float(f"{step / parts:.12g}") for parts in (1, 2, 4, 5, 10, 20, 100)]
    return next(
        (s for s in finer if abs(math.remainder(start, s)) < s / 1e6), finer[-1]
    )


def decimals_of(value: float) -> int:
    return max(-int(Decimal(f"{value:.12g}").as_tuple().exponent), 0)


@dataclass(frozen=True)
class Handle:
    """A point to drag on a 2D picture. Its argument gets the two values as an array.

    Each of `x` and `y` is the name of a slider, which stays in step with the handle;
    a `Slider`, which gives it a range and is not shown; or a number, which stays put.
    The handle stands at `origin + scale * (x, y)`, where `origin` may name sliders
    too, or an earlier handle's values, as in "ship x".
    With `polar`, the values are an angle in degrees and a length. `label` is what
    screen readers and printed pages call it.
    """

    x: str | Slider | float
    y: str | Slider | float
    _: KW_ONLY
    origin: tuple[str | float, str | float] = (0, 0)
    scale: float = 1
    polar: bool = False
    label: str = ""

    def __post_init__(self) -> None:
        positive(self.scale, "scale")
        if not any(isinstance(part, str | Slider) for part in (self.x, self.y)):
            raise ValueError("a Handle needs a Slider, or a slider's name, for x or y")
        if len(self.origin) != 2:
            raise ValueError(f"origin must have 2 coordinates, not {self.origin!r}")


@dataclass(frozen=True)
class Grip:
    """A handle whose parts are all numbers, or the names of ranges."""

    name: str
    label: str
    parts: list[str | float]
    origin: list[str | float]
    scale: float = 1
    polar: bool = False
    sling: bool = False
    """A press anywhere takes hold of it, and letting go fires."""

    def pair(self, values: Values) -> Vector:
        return look_up(self.parts, values)

    def point(self, values: Values) -> Vector:
        x, y = self.pair(values)
        if self.polar:
            x, y = y * math.cos(math.radians(x)), y * math.sin(math.radians(x))
        return look_up(self.origin, values) + self.scale * np.array([x, y])

    def reach(self, ranges: Mapping[str, Range]) -> Vector:
        """Points round all the places that it can be dragged to."""
        names = [part for part in self.parts + self.origin if isinstance(part, str)]
        stops = [np.linspace(ranges[n].low, ranges[n].high, 2) for n in names]
        if self.polar and isinstance(self.parts[0], str):
            stops[0] = np.linspace(stops[0][0], stops[0][1], 13)
        return np.array(
            [self.point(dict(zip(names, each))) for each in itertools.product(*stops)]
        )


def look_up(parts: list[str | float], values: Values) -> Vector:
    return np.array([values[p] if isinstance(p, str) else p for p in parts], float)
