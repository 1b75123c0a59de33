"""A picture with handles, sliders, Fire and a read-out, as one output."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

import ipywidgets as widgets
from numpy.typing import ArrayLike

from ...arguments import whole_number
from ..drawing.camera import Stage
from ..drawing.figures import show_pictures
from ..drawing.film import LOOK
from ..drawing.lettering import is_wide
from ..drawing.output import Live, check_name_and_alt, export
from ..drawing.widget import View
from .controls import Range
from .rounds import Round
from .toy import Draw, Toy

# The latest toy of each name, for tests and benchmarks to drive.
toys: dict[str, Toy] = {}


def explore(
    name: str,
    alt: str,
    *,
    ghosts: int = 0,
    drag_from: ArrayLike | None = None,
    round: Round | None = None,
    **stage: Any,
) -> Callable[[Draw], Draw]:
    """Show `draw(scene, angle=Slider(...), aim=Handle(...))`, with those controls.

    The function draws on the scene and returns the read-out. If it shoots or animates,
    there is a Fire button. `ghosts` earlier shots stay behind, faded. With `drag_from`,
    dragging anywhere sets the first two sliders to the offset from that point, and
    letting go fires. An argument `released` is True when the player has fired. The
    player can ask for a `round`; a toy with `Yours` plays it by itself. Other options
    are those of `figure`.
    """
    check_name_and_alt(name, alt)
    ghosts = whole_number(ghosts, "ghosts", 10_000)

    def decorate(draw: Draw) -> Draw:
        if not export.nothing:
            toys[name] = Toy(draw, Stage(**stage).as_place(), drag_from, round)
            show_toy(toys[name], name, alt, ghosts)
        return draw

    return decorate


def show_toy(toy: Toy, name: str, alt: str, ghosts: int) -> None:
    still, camera = toy.still()
    alt_of_still = f"{alt} {still.caption}".strip()
    if export.scenes:  # on a page, no room need be kept for other settings
        stage = replace(toy.stage, view=None) if len(still.marks) > 1 else toy.stage
        action = toy.first_go()
        if action.ending == "out of reach":  # there is no read-out to say so
            action.note = action.note or "Out of reach"
        export.scenes(name, alt_of_still, [action], stage)
        return
    sliders = {each: slider_widget(toy.ranges[each]) for each in toy.sliders}
    common = {"alt": alt, "look": LOOK, "button": "Fire" if toy.fires else None}
    box = widgets.VBox()
    view = View(
        common
        | {
            "film": toy.film(toy.start),
            "output": box.model_id,
            "ghosts": ghosts,
            "round": {"scenes": toy.locks, "byCode": bool(toy.borrowed)},
            "ranges": {each: asdict(numbers) for each, numbers in toy.ranges.items()},
            "handles": [asdict(grip) for grip in toy.grips],
            "sliders": {each: slider.model_id for each, slider in sliders.items()},
        }
    )
    view.answer_with(toy.film)
    box.children = [view, slider_panel(list(sliders.values()))]
    box.add_class("course-toy")
    page = None
    if export.pages and (toy.fires or camera.in_3d):
        page = common | {"film": toy.film(toy.start, fired=True)}
    legend: dict[str, object] = {
        "settings": settings(toy),
        "readout": still.caption,
        "borrows": bool(toy.borrowed),
    }
    show_pictures(
        [still],
        camera,
        alt_of_still,
        name=name,
        live=Live(box.model_id, "play with it", page, legend, is_toy=True),
    )


def settings(toy: Toy) -> list[str]:
    """The values that a toy starts with, in words such as "speed 16 m/s"."""
    # A handle that is a place in the picture has the units of the axes.
    of_axes = {
        part: "".join(re.findall(r"\(([^()]*)\)$", label))
        for grip in toy.grips
        if grip.scale == 1 and not grip.polar
        for part, label in zip(grip.parts, [toy.stage.x, toy.stage.y])
        if part not in toy.sliders
    }
    said = []
    for name, each in toy.ranges.items():
        amount = f"{each.value:g} {each.unit or of_axes.get(name, '')}".strip()
        said.append(f"{each.label} {amount.replace(' °', '°')}")
    return said


def slider_widget(numbers: Range) -> Any:
    return (widgets.IntSlider if numbers.whole else widgets.FloatSlider)(
        min=numbers.low,
        max=numbers.high,
        value=numbers.value,
        step=numbers.step,
        description=numbers.description,
        readout_format=f".{numbers.decimals}f",
        layout={"width": "auto"},
    )


def digits_wide(words: str) -> float:
    return sum(2 if is_wide(letter) else 0.8 for letter in words)


def slider_panel(sliders: list[Any]) -> Any:
    # Long sliders are easier to set, but more than two rows crowd out the picture.
    columns = 1 if len(sliders) <= 2 else 2
    for column in range(columns):
        widths = [digits_wide(each.description) for each in sliders[column::columns]]
        for slider in sliders[column::columns]:
            slider.style.description_width = f"{max(widths) + 2:.0f}ch"
    layout = {"grid_template_columns": f"repeat({columns}, minmax(0, 1fr))"}
    return widgets.GridBox(sliders, layout=layout)
