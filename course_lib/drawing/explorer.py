"""Sliders, a picture and a read-out, as one output."""

import inspect
import itertools
import math
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape
from typing import Any

import ipywidgets as widgets
from ipyevents import Event
from numpy.typing import ArrayLike

from ..physics.arguments import number, positive, vector
from . import live
from .camera import TOP, WIDTH, Camera, Stage
from .figures import show_scenes
from .output import check_name_and_alt
from .scene import Mark, Scene

Draw = Callable[..., str | None]

# The latest explorer of each name, for tests and benchmarks to drive.
explorers: dict[str, "Explorer"] = {}


@dataclass(frozen=True)
class Slider:
    """The default of an explorer's argument. Its range stretches to take in `value`."""

    low: float
    high: float
    value: float
    unit: str = ""
    step: float = 1

    def __post_init__(self) -> None:
        if number(self.low, "low") >= number(self.high, "high"):
            raise ValueError(f"a Slider needs low < high, not {self.low}, {self.high}")
        number(self.value, "value")
        positive(self.step, "step")


def explore(
    name: str,
    alt: str,
    *,
    ghosts: int = 0,
    drag_from: ArrayLike | None = None,
    **stage: Any,
) -> Callable[[Draw], Draw]:
    """Show `draw(scene, some_name=Slider(...), ...)` with a slider for each argument.

    The function draws on the scene and returns the read-out. The axes are fixed:
    they fit all that the sliders can draw, or the first picture and `view` if that
    is given. `ghosts` earlier lines stay behind, faded. With `drag_from`, dragging
    on the picture sets the first two sliders to the offset from that point, and the
    function also takes `released`. Other options are those of `figure`.
    """
    check_name_and_alt(name, alt)

    def decorate(draw: Draw) -> Draw:
        explorer = Explorer(draw, alt, Stage(**stage), ghosts)
        if drag_from is not None:
            explorer.follow_mouse(drag_from)
        explorer.show(name)
        explorers[name] = explorer
        return draw

    return decorate


class Explorer:
    def __init__(self, draw: Draw, alt: str, stage: Stage, ghosts: int) -> None:
        self.draw, self.alt, self.stage = draw, alt, stage
        self.sliders = {
            name: slider_widget(name, argument.default)
            for name, argument in inspect.signature(draw).parameters.items()
            if isinstance(argument.default, Slider)
        }
        self.controls = list(self.sliders.values())
        self.camera = Camera(stage, self.marks_to_fit())
        self.ghosts: deque[Mark] = deque(maxlen=ghosts)
        # Callbacks may come on another thread than the one that runs cells.
        self.lock = threading.RLock()
        self.held = False
        self.flights = 0
        self.backdrop_class = f"course-backdrop-{id(self)}"
        self.screen = widgets.HTML(layout={"max_width": f"{WIDTH}px", "margin": "0"})
        self.screen.add_class("course-screen")
        for slider in self.sliders.values():
            slider.observe(self.on_slide, "value")

    def scene(self, **values: Any) -> tuple[Scene, str]:
        scene = Scene(self.stage.ground)
        now = {name: slider.value for name, slider in self.sliders.items()}
        return scene, str(self.draw(scene, **now | values) or "")

    def marks_to_fit(self) -> list[Mark]:
        marks = self.scene()[0]._marks
        if self.stage.view is None:
            stops = [
                (s.min, type(s.value)((s.min + s.max) / 2), s.max)
                for s in self.sliders.values()
            ]
            for values in itertools.product(*stops):
                with suppress(Exception):  # the read-out reports it when it happens
                    marks += self.scene(**dict(zip(self.sliders, values)))[0]._marks
        return marks

    def redraw(self, **values: Any) -> None:
        with self.lock:
            try:
                scene, readout = self.scene(**values)
                shapes = live.shapes(scene, self.camera, self.ghosts)
            except Exception as error:  # JupyterLab would hide it
                scene, shapes = Scene(), []
                readout = f"⚠ The drawing code raised {type(error).__name__}: {error}"
            lines = [mark for mark in scene._marks if mark.kind == "line"]
            self.ghosts.extend(replace(mark, faint=True) for mark in lines[:1])
            attributes = (
                f'class="{self.backdrop_class}" aria-label="{escape(self.alt)}" '
                f'data-flight="{self.flights}"'
            )
            self.screen.value = (
                f'<div style="{live.PAPER}">'
                f"{live.picture(self.camera, ''.join(shapes), attributes)}"
                f"{live.legend(scene._marks)}"
                '<div role="status" style="padding:4px 12px;min-height:44px">'
                f"{escape(readout)}</div></div>"
            )

    def on_slide(self, change: Any) -> None:
        # The browser sends back what we set, with rounding error: that is no move.
        moved = abs(change["new"] - change["old"]) > change["owner"].step / 1000
        if moved and not self.held:
            self.redraw()

    def release(self) -> None:
        self.flights += 1  # makes the HTML differ, so the same shot flies again
        self.redraw(released=True)

    def follow_mouse(self, origin: ArrayLike) -> None:
        if len(self.sliders) < 2:
            raise ValueError("drag_from needs two sliders, for the x and y of the drag")
        self.origin, self.dragging = vector(origin, "drag_from", 2), False
        button = widgets.Button(description="Release", layout={"margin": "2px auto"})
        button.on_click(lambda _: self.release())
        self.controls.append(button)
        self.screen.add_class("course-grab")
        self.mouse = Event(
            source=self.screen,
            watched_events=["mousedown", "mousemove", "mouseup", "mouseleave"],
            prevent_default_action=True,
        )
        self.mouse.on_dom_event(self.on_mouse)

    def on_mouse(self, event: dict[str, Any]) -> None:
        zoom = WIDTH / event["boundingRectWidth"]
        right, down = event["relativeX"] * zoom, event["relativeY"] * zoom
        with self.lock:
            if event["type"] == "mousedown" and event["button"] == 0:
                self.dragging = down <= TOP + self.camera.height + self.camera.bottom
            if not self.dragging:
                return
            values = self.values_for(self.camera.from_pixels(right, down) - self.origin)
            self.dragging = event["type"] in ("mousedown", "mousemove")
            if self.dragging:
                # The sliders wait for the release: their late echoes would undo it.
                self.redraw(**values)
                return
            self.held = True
            for name, value in values.items():
                self.sliders[name].value = value
            self.held = False
            self.release()

    def values_for(self, offset: Any) -> dict[str, float]:
        """A long drag is shortened as a whole: clamping each part would turn it."""
        parts = list(zip(self.sliders.items(), offset.tolist()))
        excess = max(
            v / ((s.max if v > 0 else s.min) or math.inf) for (_, s), v in parts
        )
        return {
            name: min(max(round(v / max(excess, 1) / s.step) * s.step, s.min), s.max)
            for (name, s), v in parts
        }

    def show(self, name: str) -> None:
        self.redraw()
        # The picture is replaced under the pointer, so it must not be the event target.
        css = (
            f".{self.backdrop_class}{{{live.backdrop(self.camera)}}}"
            ".course-screen svg{pointer-events:none}"
            ".course-grab{cursor:grab;user-select:none}"
        )
        box = widgets.VBox(
            [
                widgets.HTML(f"<style>{css}</style>", layout={"display": "none"}),
                control_panel(self.controls),
                self.screen,
            ]
        )
        view = {"version_major": 2, "version_minor": 0, "model_id": box.model_id}
        scene, readout = self.scene()
        show_scenes(
            [scene],
            self.camera,
            f"{self.alt} {readout}".strip(),
            name=name,
            live="Run this cell to get the sliders.",
            widget={"application/vnd.jupyter.widget-view+json": view},
        )


def slider_widget(name: str, slider: Slider) -> Any:
    whole = all(isinstance(n, int) for n in (slider.low, slider.value, slider.step))
    decimals = len(f"{slider.step:g}".partition(".")[2])
    unit = f" ({slider.unit})" if slider.unit else ""
    return (widgets.IntSlider if whole else widgets.FloatSlider)(
        min=min(slider.low, slider.value),
        max=max(slider.high, slider.value),
        value=slider.value,
        step=slider.step,
        description=name.replace("_", " ") + unit,
        readout_format=f".{decimals}f",
        layout={"width": "auto"},
    )


def control_panel(controls: Sequence[Any]) -> Any:
    longest = max((len(control.description) for control in controls), default=0)
    for control in controls:
        if isinstance(control.style, widgets.SliderStyle):
            control.style.description_width = f"{longest * 0.9 + 1:.0f}ch"
    # Long sliders are easier to set, but more than four rows crowd out the picture.
    columns = "1fr" if len(controls) <= 4 else "repeat(auto-fit, minmax(340px, 1fr))"
    layout = {"grid_template_columns": columns, "max_width": f"{WIDTH}px"}
    return widgets.GridBox(controls, layout=layout)
