"""One finished picture, as either painter takes it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...arguments import Vector
from .camera import Camera, as_number
from .labels import Label, Labeller
from .marks import Mark
from .props import PROPS
from .scene import Contents

SIGN_INSET, SIGNS_APART = 10, 40  # pixels
FARTHEST = 20  # picture widths; a painter chokes on dashes that run on for ever


@dataclass(frozen=True)
class Picture:
    marks: list[Mark]
    labels: list[Label]
    note: str


def compose(drawn: Contents, labeller: Labeller, search: bool = True) -> Picture:
    camera, floor = labeller.camera, labeller.camera.floor
    if camera.in_3d:
        marks = [*shadows(drawn.marks), *drawn.marks]
    else:
        marks = [drawn_in(mark, camera) for mark in drawn.marks]
        marks += edge_signs(drawn.marks, camera)
    labels = labeller.place(marks, drawn.note, search)
    shapes = [mark for mark in floor + marks if mark.kind != "text"]
    return Picture(sorted(shapes, key=layer), labels, drawn.note)


def layer(mark: Mark) -> int:
    if mark.kind != "glyph":
        return mark.kind == "line"
    return {"dot": 2, "arrowhead": 2, "ball": 4, "burst": 5}.get(mark.glyph, 3)


def shadows(marks: Sequence[Mark]) -> list[Mark]:
    """On the floor, so that depth can be judged."""
    return [
        Mark(
            mark.kind,
            mark.points * (1, 0, 1),
            mark.color,
            faint=True,
            glyph=mark.glyph,
            trail_of=None if mark.trail_of is None else mark.trail_of * (1, 0, 1),
        )
        for mark in marks
        if mark.glyph == "ball"
        or (mark.kind == "line" and len(mark.points) > 5 and not mark.faint)
    ]


def overshoot(points: Vector, camera: Camera) -> Vector:
    """1 on the edge of the window, and more beyond it."""
    return np.abs(camera.to_pixels(points) / camera.size * 2 - 1).max(axis=-1)


def drawn_in(mark: Mark, camera: Camera) -> Mark:
    beyond = overshoot(mark.points, camera)[:, np.newaxis] / FARTHEST
    if beyond.max() <= 1:
        return mark
    points = camera.middle + (mark.points - camera.middle) / np.maximum(beyond, 1)
    return replace(mark, points=points, trail_of=None)


def edge_signs(marks: Sequence[Mark], camera: Camera) -> list[Mark]:
    """A dart on the edge for each thing that has left, which says where it is."""
    signs: list[Mark] = []
    spots: list[Vector] = []
    for mark in sorted(marks, key=lambda m: (m.glyph not in PROPS, m.kind != "glyph")):
        if mark.faint or mark.kind == "text" or mark.glyph == "arrowhead":
            continue
        beyond = overshoot(mark.points, camera)
        if beyond.max() <= 1:
            continue
        far = mark.points[beyond.argmax()]
        spot = camera.to_pixels(far).clip(SIGN_INSET, camera.size - SIGN_INSET)
        crowded = any(np.hypot(*(spot - other)) < SIGNS_APART for other in spots)
        if crowded and (len(mark.points) > 1 or mark.glyph in ("ball", "dot")):
            continue
        # No finer than the picture can show, or rounding errors would be printed.
        x, y = map(as_number, far.round(max(int(math.log10(camera.scale / 5)), 0)))
        where = " at" if len(mark.points) == 1 else ": out to"
        point = camera.from_pixels(spot[np.newaxis])
        words = f"{name_of(mark) or 'path'}{where} ({x}, {y})"
        spots.append(spot)
        sign = Mark("glyph", point, mark.color, words, glyph="dart", zoom=1.3)
        signs.append(replace(sign, directions=far - point))
    return signs


def name_of(mark: Mark) -> str:
    usual = {"burst": "hit", "dot": "", "dart": ""}.get(mark.glyph, mark.glyph)
    return mark.label or usual.removeprefix("map_")
