"""Named figures: scenes at equal scale, and ordinary graphs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from matplotlib.figure import Figure

from .camera import WIDTH, Camera, Stage
from .output import check_name_and_alt, show, styled
from .scene import Scene
from .still import PIXELS_PER_INCH, legend_columns, paint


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
    scenes = [Scene(setting.ground) for _ in panels or [name]]
    yield scenes if panels else scenes[0]
    marks = [mark for scene in scenes for mark in scene._marks]
    camera = Camera(setting, marks, len(scenes))
    show_scenes(scenes, camera, alt, titles=panels, name=name)


def show_scenes(
    scenes: Sequence[Scene],
    camera: Camera,
    alt: str,
    titles: Sequence[str] = (),
    **output: Any,
) -> None:
    notes = dict.fromkeys(f"{scene._note}." for scene in scenes if scene._note)
    with styled() as style:
        show(paint(scenes, camera, style, titles), " ".join([alt, *notes]), **output)


@contextmanager
def graph(name: str, alt: str, *, x: str, y: str | Sequence[str]) -> Iterator[Any]:
    """Draw on matplotlib axes, or on a row of them if `y` is a list of labels."""
    check_name_and_alt(name, alt)
    labels = [y] if isinstance(y, str) else y
    with styled():
        sheet = Figure(figsize=(WIDTH / PIXELS_PER_INCH, 3.3), layout="constrained")
        row = sheet.subplots(1, len(labels), squeeze=False)[0]
        for axes, label in zip(row, labels):
            axes.set(xlabel=x, ylabel=label)
        yield row[0] if isinstance(y, str) else row
        entries = {
            label: handle
            for axes in row
            for handle, label in zip(*axes.get_legend_handles_labels())
        }
        if entries:
            columns = legend_columns(list(entries))
            sheet.legend(
                entries.values(), entries, loc="outside upper center", ncols=columns
            )
        show(sheet, alt, name=name)
