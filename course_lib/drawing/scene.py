"""What a lesson draws on: a list of marks, which a still or a live view then paints."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ..physics.arguments import Vector, numbers, positive
from ..physics.motion import Flight, landing_time
from ..physics.problem import Aim
from .style import DASHES, SERIES

Kind = Literal[
    "line", "arrow", "area", "dot", "ball", "dart", "target", "cross", "text", "flying"
]
SIDES = {"above": (0, 1), "below": (0, -1), "left": (-1, 0), "right": (1, 0)}
POINTS_ON_A_PATH = 90


@dataclass(frozen=True)
class Mark:
    kind: Kind
    points: Vector
    color: str
    label: str = ""
    faint: bool = False
    directions: Vector | None = None
    words: str = ""
    side: str = "above"
    seconds: float = 0


class Scene:
    """A picture at equal scale. Points have 2 coordinates, or 3 with y up.

    A `label` goes in the legend. A `color` is "blue", "orange", "green", "purple",
    "ink" or "grey"; lines and arrows without one take the next that is free.
    """

    def __init__(self, ground: float | None = 0) -> None:
        self._ground = ground
        self._marks: list[Mark] = []
        self._note = ""

    def path(
        self,
        flight: Flight,
        until: float | None = None,
        *,
        label: str = "",
        color: str | None = None,
        dots: float | None = None,
    ) -> None:
        """A flight until a time, or until it lands, with a dot every `dots` seconds."""
        if until is None:
            until = landing_time(flight, self._ground or 0) or 0
        color = color or self._free_color(label)
        times = np.linspace(0, until, POINTS_ON_A_PATH)
        self.line(flight.position_at(times), label=label, color=color)
        if dots is not None:
            count = min(int(until / positive(dots, "dots") + 1e-9), 500)
            self.dots(flight.position_at(np.arange(count + 1) * dots), color=color)

    def shots(self, aims: Sequence[Aim], *, dots: float | None = None) -> None:
        """Each shot, labelled with its angle and time, or a note that there is none."""
        for aim in aims:
            label = f"{math.degrees(aim.angle):.1f}°, {aim.time:.2f} s"
            self.path(aim.motion, aim.time, label=label, dots=dots)
        if not aims:
            self.note("The target is out of reach")

    def line(
        self, points: ArrayLike, *, label: str = "", color: str | None = None
    ) -> None:
        self._add("line", points, color or self._free_color(label), label)

    def arrow(
        self,
        start: ArrayLike,
        vector: ArrayLike,
        *,
        label: str = "",
        color: str | None = None,
    ) -> None:
        tail = numbers(start, "start")
        ends = [tail, tail + numbers(vector, "vector")]
        self._add("arrow", ends, color or self._free_color(label), label)

    def circle(
        self, center: ArrayLike, radius: float, *, label: str = "", color: str = "ink"
    ) -> None:
        turn = np.linspace(0, 2 * np.pi, 61)
        ring = radius * np.column_stack([np.cos(turn), np.sin(turn)])
        self._add("line", numbers(center, "center") + ring, color, label)

    def area(self, outline: ArrayLike, *, label: str = "", color: str = "grey") -> None:
        self._add("area", outline, color, label)

    def wall(self, x: float, height: float, *, label: str = "wall") -> None:
        """A thin wall that stands on the ground."""
        self._add("line", [(x, self._ground or 0), (x, height)], "ink", label)

    def dots(
        self,
        points: ArrayLike,
        directions: ArrayLike | None = None,
        *,
        label: str = "",
        color: str = "blue",
    ) -> None:
        """Small dots; given directions, small darts that point along them."""
        if directions is None:
            self._add("dot", points, color, label)
        else:
            along = np.atleast_2d(numbers(directions, "directions"))
            self._add("dart", points, color, label, directions=along)

    def ball(self, point: ArrayLike, *, label: str = "", color: str = "blue") -> None:
        self._add("ball", point, color, label)

    def target(
        self, point: ArrayLike, *, label: str = "target", color: str = "ink"
    ) -> None:
        self._add("target", point, color, label)

    def cross(self, point: ArrayLike, *, label: str = "", color: str = "ink") -> None:
        self._add("cross", point, color, label)

    def text(
        self, point: ArrayLike, words: str, side: str = "above", *, color: str = "ink"
    ) -> None:
        """Words "above", "below", "left" or "right" of a point."""
        if side not in SIDES:
            raise ValueError(f"side must be one of {', '.join(SIDES)}, not {side!r}")
        self._add("text", point, color, words=words, side=side)

    def note(self, words: str) -> None:
        """A short message across the top of the picture."""
        self._note = words

    def fly(
        self, points: ArrayLike, dt: float, *, label: str = "", color: str = "orange"
    ) -> None:
        """A ball that visits the points, `dt` seconds apart, once and at real speed."""
        steps = len(np.atleast_2d(points)) - 1
        self._add("flying", points, color, label, seconds=steps * positive(dt, "dt"))

    def _free_color(self, label: str) -> str:
        lines = [mark for mark in self._marks if mark.kind in ("line", "arrow")]
        same = [mark.color for mark in lines if label and mark.label == label]
        used = [mark.color for mark in lines]
        return same[0] if same else min(SERIES, key=used.count)

    def _add(
        self, kind: Kind, points: Any, color: str, label: str = "", **more: Any
    ) -> None:
        if color not in DASHES:
            raise ValueError(f"color must be one of {', '.join(DASHES)}, not {color!r}")
        rows = np.atleast_2d(numbers(points, "points"))
        if rows.size == 0:
            return
        if rows.ndim != 2 or rows.shape[1] not in (2, 3):
            raise ValueError("points must be rows of 2 or 3 coordinates")
        self._marks.append(Mark(kind, rows, color, label, **more))


def legend_entries(marks: Sequence[Mark]) -> list[Mark]:
    return list({mark.label: mark for mark in marks if mark.label}.values())
