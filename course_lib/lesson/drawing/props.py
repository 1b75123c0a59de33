"""Props and markers as flat polygons, for matplotlib and the browser alike.

A prop faces right with y up, and is two units across. The point at which it is put is
(0, 0): the feet of what stands, the pivot of what aims, and the middle of the rest.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arguments import Vector

OWN = "own"  # the colour that the lesson gave


@dataclass(frozen=True)
class Part:
    color: str
    outline: Vector
    turns: bool = False
    """It points along the prop's direction. Other parts only face left or right."""


@dataclass(frozen=True)
class Prop:
    pixels: float
    color: str
    parts: list[Part]
    fall: float = 0.4
    """Radians by which it tips over when it is hit."""
    flies: bool = False

    @cached_property
    def corners(self) -> Vector:
        """Lower left and upper right, wherever its turning parts point."""
        points = [part.outline for part in self.parts]
        for part in self.parts:
            if part.turns:
                reach = 0.8 * np.hypot(*part.outline.T).max()
                points.append(np.array([(-reach, -reach), (reach, reach)]))
        every = np.concatenate(points)
        return np.array([every.min(axis=0), every.max(axis=0)])


def polygon(*coordinates: float) -> Vector:
    return np.reshape(coordinates, (-1, 2)).astype(float)


def box(left: float, bottom: float, right: float, top: float) -> Vector:
    return polygon(left, bottom, right, bottom, right, top, left, top)


def disc(radius: float, x: float = 0, y: float = 0, squash: float = 1) -> Vector:
    turn = np.linspace(0, 2 * np.pi, 25)
    return (x, y) + radius * np.column_stack([np.cos(turn), squash * np.sin(turn)])


def ring(outer: float, inner: float, x: float = 0, y: float = 0) -> Vector:
    return np.vstack([disc(outer, x, y), disc(inner, x, y)[::-1]])


def bar(x0: float, y0: float, x1: float, y1: float, width: float) -> Vector:
    start, end = np.array([x0, y0]), np.array([x1, y1])
    side = np.array([y0 - y1, x1 - x0]) * width / 2 / np.hypot(x1 - x0, y1 - y0)
    return np.array([start + side, end + side, end - side, start - side])


def star(radius: float) -> Vector:
    turn = np.arange(18) * np.pi / 9 + 0.2
    reach = radius * np.resize([1, 0.5, 0.8, 0.45, 0.95, 0.55], 18)
    return np.column_stack([reach * np.cos(turn), reach * np.sin(turn)])


def mound(left: float, right: float, height: float) -> Vector:
    share = np.linspace(0, 1, 25)
    rise = height * np.sin(np.pi * share) ** 2
    return np.column_stack([left + share * (right - left), rise])


def fixed(color: str, *outlines: Vector) -> list[Part]:
    return [Part(color, outline) for outline in outlines]


def turning(color: str, *outlines: Vector) -> list[Part]:
    return [Part(color, outline, turns=True) for outline in outlines]


def wheels(radius: float, y: float, *xs: float) -> list[Part]:
    return [
        *fixed("ink", *(disc(radius, x, y) for x in xs)),
        *fixed("stone", *(disc(radius * 0.45, x, y) for x in xs)),
    ]


def standing(feet: float) -> list[Part]:
    legs = [bar(0, feet + 0.9, x, feet, 0.19) for x in (-0.26, 0.2)]
    body = box(-0.2, feet + 0.8, 0.2, feet + 1.55), disc(0.22, 0.02, feet + 1.78)
    return [*fixed("ink", *legs), *fixed(OWN, *body)]


FLAMES = polygon(
    0, 0.75, -1.6, 0.55, -1, 0.25, -2.2, 0, -1, -0.25, -1.6, -0.55, 0, -0.75
)
SPOKES = [bar(-x, -y - 0.1, x, y - 0.1, 0.06) for x, y in disc(0.3)[1:12:4]]
SAIL = polygon(0, 0.52, 0.2, 0.28, 0.26, 0, 0.2, -0.28, 0, -0.52)
DART = polygon(1, 0, -0.8, 0.65, -0.4, 0, -0.8, -0.65)

PROPS = {
    "cannon": Prop(68, "ink", [
        *turning(OWN, disc(0.23, -0.2), disc(0.08, -0.46), box(0.88, -0.19, 1, 0.19)),
        *turning(OWN, polygon(-0.2, 0.23, 0.95, 0.14, 0.95, -0.14, -0.2, -0.23)),
        *fixed("wood", bar(0, -0.1, -0.72, -0.42, 0.15), ring(0.37, 0.27, 0, -0.1)),
        *fixed("wood", *SPOKES, disc(0.1, 0, -0.1)),
    ]),
    "turret": Prop(64, "ink", [
        *turning(OWN, box(0, -0.09, 0.95, 0.09), box(0.8, -0.14, 1, 0.14)),
        *fixed("stone", polygon(-0.62, -0.4, 0.62, -0.4, 0.44, -0.08, -0.44, -0.08)),
        *fixed(OWN, disc(0.4, 0, -0.08)[:13]),
        *fixed("flame", disc(0.08, 0, 0.08)),
    ]),
    "catapult": Prop(64, "ink", [
        *fixed("wood", box(-0.8, -0.24, 0.6, -0.1), bar(0.45, -0.15, 0.1, 0.4, 0.11)),
        *fixed("wood", bar(0.05, -0.15, 0.1, 0.45, 0.11)),
        *fixed(OWN, bar(0.1, -0.12, -0.6, 0.5, 0.08), disc(0.17, -0.66, 0.62)[12:]),
        *wheels(0.19, -0.26, -0.55, 0.38),
    ]),
    "flag": Prop(44, "orange", [
        *fixed(OWN, polygon(0, 2, 1.15, 1.55, 0, 1.1)),
        *fixed("ink", box(-0.06, 0, 0.06, 2), disc(0.11, 0, 2.02)),
    ], fall=1.4),
    "slingshot": Prop(44, "ink", [
        *fixed("wood", *(bar(0, -1.7, x, 0.35, 0.3) for x in (-0.85, 0.85))),
        *fixed(OWN, disc(0.17, -0.8, 0.25), disc(0.17, 0.8, 0.25)),
    ]),
    "crate": Prop(26, "orange", [
        *fixed(OWN, box(-1, -1, 1, 1)),
        *fixed("flame", box(-0.68, -0.68, 0.68, 0.68)),
        *fixed(OWN, bar(-0.8, -0.8, 0.8, 0.8, 0.36), bar(-0.8, 0.8, 0.8, -0.8, 0.36)),
    ]),
    "ship": Prop(52, "orange", [
        *turning(OWN, polygon(-0.9, 0.24, -0.4, 0.36, 0.3, 0.34, 0.7, 0.2, 1.05, 0,
                              0.7, -0.2, 0.3, -0.34, -0.4, -0.36, -0.9, -0.24)),
        *turning("ink", *(SAIL * (1.4, 1.1) + (x - 0.06, 0) for x in (-0.55, 0.1))),
        *turning("paper", SAIL - (0.55, 0), SAIL + (0.1, 0)),
    ]),
    "hovercraft": Prop(42, "purple", [
        *turning("ink", disc(1, squash=0.66)),
        *turning(OWN, disc(0.84, squash=0.6)),
        *turning("paper", disc(0.28, 0.3)),
        *turning("ink", box(-0.66, -0.42, -0.5, 0.42)),
    ]),
    "drone": Prop(46, "purple", [
        *fixed("ink", box(-0.66, 0.04, 0.66, 0.14), box(-0.68, 0.1, -0.58, 0.36)),
        *fixed("ink", box(0.58, 0.1, 0.68, 0.36), bar(-0.15, 0, -0.36, -0.45, 0.07)),
        *fixed("ink", bar(0.15, 0, 0.36, -0.45, 0.07)),
        *fixed("grey", disc(0.4, -0.62, 0.38, 0.16), disc(0.4, 0.62, 0.38, 0.16)),
        *fixed(OWN, disc(0.42, squash=0.66)),
        *fixed("paper", disc(0.1, 0.18)),
    ], fall=2.8, flies=True),
    "truck": Prop(46, "orange", [
        *fixed(OWN, box(-1, 0.2, 0.28, 1)),
        *fixed(OWN, polygon(0.34, 0.2, 1, 0.2, 1, 0.52, 0.76, 0.84, 0.34, 0.84)),
        *fixed("paper", polygon(0.46, 0.54, 0.86, 0.54, 0.71, 0.75, 0.46, 0.75)),
        *wheels(0.21, 0.2, -0.56, 0.6),
    ]),
    "runner": Prop(44, "blue", [
        *fixed("ink", bar(0, 0.9, 0.38, 0.55, 0.2), bar(0.36, 0.6, 0.26, 0, 0.17)),
        *fixed("ink", bar(0, 0.9, -0.2, 0.42, 0.2), bar(-0.16, 0.45, -0.6, 0.2, 0.17)),
        *fixed(OWN, bar(-0.02, 0.82, 0.14, 1.52, 0.36), disc(0.23, 0.22, 1.77)),
        *fixed(OWN, bar(0.1, 1.4, 0.4, 1.12, 0.14), bar(0.36, 1.12, 0.68, 1.32, 0.13)),
        *fixed(OWN, bar(0.1, 1.42, -0.36, 1.3, 0.14), bar(-0.33, 1.33, -0.46, 1, 0.13)),
    ]),
    "hoop": Prop(40, "orange", [
        *fixed("grey", *(bar(x, 0, 0.55 * x + lean, -1.05, 0.06)
                         for x in (-0.9, -0.3, 0.3, 0.9) for lean in (-0.15, 0.15))),
        *fixed(OWN, ring(1, 0.78) * (1, 0.4)),
    ]),
    "car": Prop(46, "blue", [
        *fixed(OWN, polygon(-1, 0.16, 1, 0.16, 1, 0.44, 0.5, 0.54, 0.24, 0.84,
                            -0.5, 0.84, -0.74, 0.54, -1, 0.5)),
        *fixed("paper", polygon(-0.56, 0.55, 0.34, 0.55, 0.17, 0.75, -0.43, 0.75)),
        *wheels(0.2, 0.2, -0.56, 0.58),
    ]),
    "hero": Prop(30, "blue", [
        *fixed("ink", box(-0.5, 0, -0.08, 0.5), box(0.12, 0, 0.62, 0.5)),
        *fixed(OWN, box(-0.55, 0.35, 0.55, 1.15), disc(0.56, 0, 1.44)),
        *fixed("flame", polygon(0.55, 0.9, 0.55, 1.12, -1, 1.25, -0.9, 0.85)),
        *fixed("paper", box(0, 1.3, 0.54, 1.62)),
        *fixed("ink", box(0.28, 1.36, 0.42, 1.56)),
    ]),
    "soldier": Prop(44, "green", [
        *standing(-1.4),
        *turning("ink", box(-0.25, -0.08, 0.45, 0.08), box(0, -0.04, 1, 0.05)),
    ]),
    "golfer": Prop(44, "blue", [
        *standing(0),
        *fixed("ink", bar(0.1, 1.3, 0.62, 0.06, 0.06), box(0.55, 0, 0.82, 0.12)),
    ]),
    "wizard": Prop(44, "purple", [
        *fixed("flame", disc(0.2, 0.04, 1.36), disc(0.14, 0.6, 1.62)),
        *fixed(OWN, polygon(-0.48, 0, 0.44, 0, 0.18, 1.2, -0.14, 1.2)),
        *fixed(OWN, polygon(-0.42, 1.44, 0.44, 1.44, 0.18, 1.56, -0.12, 2, -0.2, 1.56)),
        *fixed("wood", bar(0.6, 0, 0.6, 1.5, 0.08)),
    ]),
    "tree": Prop(44, "green", [
        *fixed("wood", box(-0.14, 0, 0.14, 1.1)),
        *fixed("leaf", disc(0.6, -0.4, 1.35), disc(0.6, 0.4, 1.35), disc(0.6, 0, 1.85)),
    ]),
    "mortar": Prop(44, "ink", [
        *turning(OWN, box(-0.1, -0.22, 0.85, 0.22), box(0.76, -0.29, 0.95, 0.29)),
        *fixed("stone", polygon(-0.6, -0.35, 0.6, -0.35, 0.3, 0.1, -0.3, 0.1)),
    ]),
    "grenade": Prop(15, "green", [
        *fixed(OWN, disc(0.9)),
        *fixed("ink", box(-0.3, 0.7, 0.3, 1.25), bar(0, 1.15, 0.9, 0.7, 0.22)),
    ]),
    "fireball": Prop(20, "orange", [
        *turning("orange", disc(0.75), FLAMES),
        *turning("flame", disc(0.45, 0.1), FLAMES * 0.5),
    ]),
    "boulder": Prop(15, "grey", fixed("grey", disc(1)[[0, 3, 7, 10, 13, 17, 21]])),
    "coin": Prop(18, "orange", [*fixed(OWN, disc(1)), *fixed("flame", disc(0.8))]),
    # Seen from above.
    "map_turret": Prop(56, "ink", [
        *fixed("stone", disc(0.58)[::3]),
        *turning(OWN, disc(0.34), box(0, -0.09, 1, 0.09), box(0.8, -0.14, 1, 0.14)),
        *fixed("flame", disc(0.1)),
    ]),
    "map_mortar": Prop(36, "ink", [
        *fixed("wood", *(disc(0.22, x, y) for x, y in disc(0.8)[:24:2])),
        *fixed("stone", disc(0.7)),
        *turning(OWN, box(-0.25, -0.27, 0.4, 0.27), disc(0.34, 0.4)),
        *turning("grey", disc(0.2, 0.4)),
    ]),
    "map_runner": Prop(26, "blue", [
        *turning("ink", disc(0.4, 0.5, 0.3, 0.5), disc(0.4, -0.5, -0.3, 0.5)),
        *turning(OWN, disc(0.45, squash=2.1)),
        *turning("flame", disc(0.38, 0.1)),
    ]),
    "map_drone": Prop(32, "purple", [
        *turning("ink", *(bar(-0.6, y, 0.6, -y, 0.16) for y in (-0.6, 0.6))),
        *turning("grey", *(ring(0.4, 0.26, x, y) for x, y in disc(0.85)[3::6])),
        *turning(OWN, disc(0.48, squash=0.75)),
        *turning("paper", disc(0.12, 0.24)),
    ], fall=2.8),
    "map_wizard": Prop(32, "purple", [
        *turning("wood", bar(-0.3, -0.6, 0.9, -0.6, 0.12)),
        *turning("flame", disc(0.18, 0.9, -0.6)),
        *turning(OWN, disc(0.66)),
        *turning("flame", ring(0.36, 0.24, -0.06)),
    ]),
    "map_tree": Prop(30, "green", [
        *fixed("leaf", *(disc(0.45, x, y) for x, y in disc(0.55)[:24:4])),
        *fixed("earth", disc(0.45, -0.1, 0.1)),
    ]),
    "map_castle": Prop(40, "orange", [
        *fixed("stone", box(-0.7, -0.7, 0.7, 0.7)),
        *fixed("grey", *(disc(0.3, x, y) for x, y in disc(1)[3::6])),
        *fixed(OWN, box(-0.3, -0.3, 0.3, 0.3)),
    ]),
    "creep": Prop(24, "purple", [
        *turning("ink", *(bar(x, -0.8, -x, 0.8, 0.14) for x in (-0.65, -0.01, 0.65))),
        *turning("ink", disc(0.34, 0.66)),
        *turning(OWN, disc(0.75, -0.15, squash=0.75)),
    ]),
}  # fmt: skip

MARKERS = {
    "dot": Prop(6.4, "blue", fixed(OWN, disc(1)[::2])),
    "ball": Prop(12.5, "blue", fixed(OWN, disc(1))),
    "dart": Prop(14, "blue", turning(OWN, DART)),
    "arrowhead": Prop(15, "blue", turning(OWN, DART - (0.5, 0))),
    "target": Prop(19, "ink", fixed(OWN, ring(1, 0.7), disc(0.22))),
    "cross": Prop(12, "ink", fixed(OWN, *(bar(-1, y, 1, -y, 0.45) for y in (-1, 1)))),
    "burst": Prop(36, "orange", [*fixed(OWN, star(1)), *fixed("flame", star(0.66))]),
}
SCATTERED = {
    "cloud": Prop(84, "ink", fixed(
        "cloud", disc(1, squash=0.2), disc(0.3, -0.3, 0.14), disc(0.38, 0.18, 0.2))),
    "far_hills": Prop(330, "ink", fixed(
        "haze", mound(-1, 0.3, 0.3), mound(-0.2, 1, 0.19))),
    "tuft": Prop(11, "ink", fixed(
        "earth", *(polygon(-0.6, 0, 0.6, 0, x, 1.3) for x in (-1, 0, 1)))),
    "wave": Prop(22, "ink", fixed(
        "water", mound(-1, 0.1, 0.26), mound(-0.1, 1, 0.26))),
    "star": Prop(7, "ink", fixed("stone", star(1))),
    "bricks": Prop(50, "ink", fixed(
        "brick", box(-1, 0, -0.04, 0.36), box(0.04, 0, 1, 0.36),
        box(-0.48, 0.44, 0.48, 0.8))),
}  # fmt: skip
GLYPHS = PROPS | MARKERS | SCATTERED
