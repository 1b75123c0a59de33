"""Named figures: scenes at equal scale, and ordinary graphs.

What needs matplotlib is imported on first use, so that a lesson starts without it.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from .camera import WIDTH, Camera, Stage
from .film import LOOK, Json, film
from .labels import Labeller
from .lettering import text_width
from .output import Live, check_name_and_alt, export, show
from .picture import compose
from .scene import Contents, Scene, contents
from .widget import View


@contextmanager
def figure(
    name: str, alt: str, *, panels: Sequence[str] = (), **stage: Any
) -> Iterator[Any]:
    """Draw on a `Scene`, or on one for each title in `panels`, then show the picture.

    `x` and `y` label the axes, `ground` is its y or None, `y_down` flips the
    picture, and `view` lists points to keep in it.
    """
    check_name_and_alt(name, alt)
    setting = Stage(**stage)
    scenes = [Scene(setting.ground, setting.y_down) for _ in panels or [name]]
    yield scenes if panels else scenes[0]
    if export.nothing:
        return
    drawn = [each.at(each.seconds) for each in map(contents, scenes)]
    if export.scenes:
        export.scenes(name, alt, drawn, setting, panels)
        return
    camera = Camera(setting, [m for each in drawn for m in each.marks], len(drawn))
    live = None
    if camera.in_3d and not panels:
        live = on_film(film(drawn, camera), alt, "turn it")
    show_pictures(drawn, camera, alt, panels, name=name, live=live)


def on_film(frames: Json, alt: str, purpose: str, button: str | None = None) -> Live:
    """A view that has all it needs, and never asks the kernel for more."""
    setup = {"alt": alt, "look": LOOK, "film": frames, "button": button}
    return Live(View(setup).model_id, purpose, setup)


def show_pictures(
    drawn: Sequence[Contents],
    camera: Camera,
    alt: str,
    titles: Sequence[str] = (),
    *,
    name: str | None = None,
    live: Live | None = None,
) -> None:
    notes = dict.fromkeys(f"{each.note}." for each in drawn if each.note)
    alt = " ".join([alt, *notes])
    # The browser edition saves a toy's picture by itself, so matplotlib can wait.
    saves_itself = live and live.is_toy and sys.platform == "emscripten"
    if saves_itself and "matplotlib" not in sys.modules:
        show(None, alt, name=name, live=live)
        return
    from .sheets import still_of, styled
    from .still import paint

    pictures = [compose(each, Labeller(camera)) for each in drawn]
    with styled() as style:
        still = still_of(paint(pictures, camera, style, titles))
    show(still, alt, name=name, live=live)


@contextmanager
def graph(name: str, alt: str, *, x: str, y: str | Sequence[str]) -> Iterator[Any]:
    """Draw on matplotlib axes, or on a row of them if `y` is a list of labels."""
    from matplotlib.figure import Figure

    from .sheets import still_of, styled
    from .still import GRAPH_HEIGHT, PIXELS_PER_INCH, add_legend

    check_name_and_alt(name, alt)
    labels = [y] if isinstance(y, str) else y
    with styled():
        sheet = Figure(
            figsize=(export.width, GRAPH_HEIGHT / PIXELS_PER_INCH), layout="constrained"
        )
        row = sheet.subplots(1, len(labels), squeeze=False)[0]
        for axes, label in zip(row, labels):
            axes.set(xlabel=x, ylabel=label)
        yield row[0] if isinstance(y, str) else row
        if export.nothing:
            return
        if export.graph:
            export.graph(name, alt, sheet)
        else:
            add_legend(sheet, WIDTH, text_width)
            show(still_of(sheet), alt, name=name)
