"""Motion that plays in the browser at real speed, with no help from the kernel."""

from collections.abc import Callable
from typing import Any

from ...arguments import positive
from .camera import Camera, Stage
from .figures import on_film, show_pictures
from .film import SMOOTH, film, frame_times
from .output import check_name_and_alt, export
from .scene import Animation, Scene, contents


def replay(
    name: str, alt: str, *, seconds: float, **stage: Any
) -> Callable[[Animation], Animation]:
    """Play `draw(scene, time)` from 0 to `seconds`. It may return a caption.

    The last frame is the still. Other options are those of `figure`.
    """
    check_name_and_alt(name, alt)
    positive(seconds, "seconds")
    setting = Stage(**stage).as_place()

    def decorate(draw: Animation) -> Animation:
        if not export.nothing:
            show_replay(draw, alt, seconds, setting, name)
        return draw

    return decorate


def show_replay(
    draw: Animation,
    alt: str,
    seconds: float,
    stage: Stage,
    name: str | None = None,
    rate: float = SMOOTH,
) -> None:
    scene = Scene(stage.ground, stage.y_down)
    scene.animate(seconds)(draw)
    if name and export.scenes:
        export.scenes(name, alt, [contents(scene)], stage)
        return
    frames = [contents(scene).at(time) for time in frame_times(seconds, rate)]
    camera = Camera(stage, [mark for frame in frames for mark in frame.marks])
    live = on_film(film(frames, camera, seconds), alt, "watch it move", "Play")
    live.legend["readout"] = frames[-1].caption
    show_pictures(frames[-1:], camera, alt, name=name, live=live)
