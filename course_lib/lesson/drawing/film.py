"""Pictures as the plain data that the browser's painter and player take."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from ...arguments import Vector
from .camera import TILT, TOP, TURN, Camera
from .labels import Label, Labeller
from .marks import Mark
from .picture import compose
from .props import GLYPHS
from .scene import Contents
from .style import FAINT, PENS

Json = dict[str, Any]

# Frames a second. The player fills in between them.
SMOOTH, SPARING = 30, 12
LABELS_MOVE_EVERY = 6  # frames

LOOK = {
    "faint": FAINT,
    "pens": PENS,
    "glyphs": {
        name: [(p.color, p.turns, p.outline.round(3).tolist()) for p in glyph.parts]
        for name, glyph in GLYPHS.items()
    },
}


def frame_times(seconds: float, rate: float) -> list[float]:
    """A short film costs little, so it is always smooth."""
    count = max(seconds * rate, min(seconds, 1.5) * SMOOTH)
    return np.linspace(0, seconds, math.ceil(count) + 1).tolist()


def film(
    frames: Sequence[Contents],
    camera: Camera,
    seconds: float = 0,
    handles: Sequence[Vector] = (),
) -> Json:
    """What stands still is stored once, and so is the path of each trail."""
    shapes, paths = Shelf(), Shelf()
    digits = math.ceil(math.log10(camera.scale * 10))
    labeller = Labeller(camera, handles)
    numbered: dict[Mark | Label, int] = {}

    def path_number(points: Vector) -> int:
        return paths.add(points.tobytes(), lambda: points.round(digits).tolist())

    def shape_number(item: Mark | Label) -> int:
        if item not in numbered:
            if isinstance(item, Label):
                shape, points = words(item), item.point[np.newaxis]
            else:
                shape = describe(item, camera)
                points = item.points if item.trail_of is None else item.trail_of
            shape["path"] = path_number(points)
            numbered[item] = shapes.add(repr(shape), lambda: shape)
        return numbered[item]

    listed = []
    for number, frame in enumerate(frames):
        search = number % LABELS_MOVE_EVERY == 0 or frame is frames[-1]
        picture = compose(frame, labeller, search)
        numbers = [
            *map(shape_number, picture.marks),
            *map(shape_number, picture.labels),
        ]
        listed.append({"shapes": numbers, "note": frame.note, "words": frame.caption})
    return {
        "camera": window(camera),
        "seconds": seconds,
        "speedUp": frames[0].speed_up,
        "frames": listed,
        "shapes": shapes.items,
        "paths": paths.items,
    }


class Shelf:
    """A list that holds one item for each key."""

    def __init__(self) -> None:
        self.items: list[Any] = []
        self.numbers: dict[Hashable, int] = {}

    def add(self, key: Hashable, make: Callable[[], Any]) -> int:
        number = self.numbers.setdefault(key, len(self.items))
        if number == len(self.items):
            self.items.append(make())
        return number


def describe(mark: Mark, camera: Camera) -> Json:
    shape: Json = {"kind": mark.kind, "color": mark.color, "count": len(mark.points)}
    if mark.faint:
        shape["faint"] = True
    if mark.trail_of is not None:
        shape["trail"] = True
    if mark.kind == "glyph":
        radius = round(mark.radius(camera.scale), 1)
        shape |= {"glyph": mark.glyph, "radius": radius, "tip": round(mark.tip, 2)}
    if mark.directions is not None:
        longest = np.abs(mark.directions).max(axis=1, keepdims=True)
        units = mark.directions / np.where(longest, longest, 1)
        shape["directions"] = units.round(3).tolist()
    return shape


def words(label: Label) -> Json:
    return {
        "kind": "text",
        "color": label.color,
        "count": 1,
        "words": label.words,
        "offset": label.offset.round().tolist(),
        "half": label.half.round().tolist(),
        "leader": None if label.leader is None else label.leader.round().tolist(),
    }


def window(camera: Camera) -> Json:
    stage = camera.stage
    about: Json = {
        "sheet": [camera.sheet, TOP + camera.height + camera.bottom],
        "box": [camera.left, TOP, camera.width, camera.height],
        "middle": camera.middle.tolist(),
        "scale": camera.scale,
        "flip": int(camera.flip[1]),
        "background": camera.backdrop.color,
        "soil": camera.backdrop.ground,
        "scatter": [
            (glyph, GLYPHS[glyph].pixels / 2, pixels.round().tolist())
            for glyph, pixels in camera.scatter.items()
        ],
    }
    if camera.in_3d:
        return about | {
            "turn": TURN,
            "tilt": TILT,
            "padding": camera.padding.tolist(),
            "hull": outermost(camera.points).tolist(),
        }
    return about | {
        "ground": None if stage.ground is None else float(stage.ground),
        "titles": [stage.x, stage.y],
        "ticks": [list(ticks.items()) for ticks in camera.ticks],
    }


def outermost(points: Vector) -> Vector:
    """Enough of the points to fit the picture again, however it is turned."""
    turn = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    ways = [(np.cos(turn), 0 * turn + rise, np.sin(turn)) for rise in (-2, 0, 1, 4)]
    return points[np.unique((points @ np.hstack(ways)).argmax(axis=0))]
