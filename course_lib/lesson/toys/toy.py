"""From the controls' values to a film, with no widget and no state."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ...arguments import number, vector
from ..checking.signatures import signature_of
from ..drawing.camera import Camera, Stage
from ..drawing.film import SPARING, Json, film, frame_times
from ..drawing.marks import Mark
from ..drawing.props import PROPS
from ..drawing.scene import Contents, Scene, contents
from .controls import Grip, Handle, Range, Slider, Values
from .rounds import SCENES, Dealt, Round
from .yours import Yours

Draw = Callable[..., str | None]

PASSES = "✓ Your {name} passes its check."
FAILS = "✗ Your {name} does not pass its check yet."
PHONE_WIDTH = 440  # pixels; shrunk from the usual width, labels would be too small
LOWEST_REFITTING = 260  # pixels; a flat first picture must leave room for a tall one


class Toy:
    """A drawing function, the controls that it asks for, and the window on it."""

    def __init__(
        self,
        draw: Draw,
        stage: Stage,
        drag_from: ArrayLike | None = None,
        round: Round | None = None,
    ) -> None:
        self.draw, self.stage, self.round = draw, stage, round
        arguments = signature_of(draw).parameters
        defaults = {name: argument.default for name, argument in arguments.items()}
        self.sliders = [n for n, d in defaults.items() if isinstance(d, Slider)]
        self.ranges = {name: Range.of(name, defaults[name]) for name in self.sliders}
        self.handles = {
            n: self._grip(n, d) for n, d in defaults.items() if isinstance(d, Handle)
        }
        self.grips = list(self.handles.values())
        if drag_from is not None:
            if len(self.sliders) < 2:
                raise ValueError("drag_from needs two sliders, for the drag's x and y")
            origin = vector(drag_from, "drag_from", 2).tolist()
            label = ", ".join(self.ranges[name].label for name in self.sliders[:2])
            pull = Grip("pull", label, [*self.sliders[:2]], origin, sling=True)
            self.grips.append(pull)
        self.borrowed = {n: d for n, d in defaults.items() if isinstance(d, Yours)}
        self.takes_released = "released" in arguments
        self.start = {name: each.value for name, each in self.ranges.items()}
        if round and (unknown := sorted(set(round.names) - set(arguments))):
            raise ValueError(
                f"the round deals {unknown[0]}: the toy has no such argument"
            )
        self.scenes = round.scenes if round else []
        self.locks = [self._controls_of(scene) for scene in self.scenes]
        self._fit()

    def _controls_of(self, scene: Dealt) -> dict[str, float]:
        """The values at which a dealt scene holds the sliders and handles."""
        held = {}
        for name, value in scene.items():
            parts = self.handles[name].parts if name in self.handles else [name]
            for part, amount in zip(parts, np.atleast_1d(value).tolist()):
                if isinstance(part, str) and part in self.ranges:
                    held[part] = amount
        return held

    def _grip(self, name: str, handle: Handle) -> Grip:
        label = handle.label or name.replace("_", " ")

        def part(given: str | Slider | float, axis: str) -> str | float:
            if isinstance(given, Slider):
                self.ranges[f"{name} {axis}"] = Range.of(f"{label} {axis}", given)
                return f"{name} {axis}"
            if not isinstance(given, str):
                return number(given, f"{name}'s {axis}")
            if given not in self.ranges:
                raise ValueError(f"the handle {name} names {given!r}: no such slider")
            return given

        axes = ("angle", "length") if handle.polar else ("x", "y")
        parts = list(map(part, (handle.x, handle.y), axes))
        origin = [part(given, "origin") for given in handle.origin]
        return Grip(name, label, parts, origin, float(handle.scale), handle.polar)

    def _fit(self) -> None:
        # A learner's wild shot must not shrink the scenery, so their code stays out.
        first = self.drawing(self.start, notebook={})
        self.fires = bool(first.seconds and not first.plays_at_once)
        self.fires |= self.takes_released or bool(self.borrowed)
        self.home = first.at(0).marks
        if self.grips and any(mark.points.shape[1] == 3 for mark in self.home):
            raise ValueError("handles are for 2D pictures: dragging turns a 3D one")
        self.home += [Mark("line", g.reach(self.ranges), "ink") for g in self.grips]
        if self.stage.view is None:
            self.home += first.at(first.seconds).marks
        if self.stage.view is None and self.grips:
            for end in ("low", "high"):
                ends = {name: getattr(each, end) for name, each in self.ranges.items()}
                for values in [ends, *({name: ends[name]} for name in ends)]:
                    self.home += self._safely(values).marks
        self.camera = Camera(self.stage, self.home)
        # Axes that moved would take a handle from under the pointer.
        self.refits = self.camera.in_3d or not (
            self.grips or self.stage.view is not None
        )
        if self.scenes and not self.refits:
            for scene in range(SCENES):
                dealt = self.drawing(self.start, notebook={}, scene=scene).at(0)
                self.home += [mark for mark in dealt.marks if mark.glyph in PROPS]
            self.camera = Camera(self.stage, self.home)
        if self.refits and self.camera.height < LOWEST_REFITTING:
            self.camera = Camera(self.stage, self.home, height=LOWEST_REFITTING)

    def drawing(
        self,
        values: Values,
        fired: bool = False,
        notebook: Mapping[str, object] | None = None,
        scene: int | None = None,
    ) -> Contents:
        """Call the drawing function, in free play or on this `scene` of the round."""
        values = self._complete(values, scene)
        canvas = Scene(self.stage.ground, self.stage.y_down)
        if notebook is None:
            notebook = getattr(inspect.unwrap(self.draw), "__globals__", {})
        arguments: dict[str, object] = {name: values[name] for name in self.sliders}
        arguments |= {name: grip.pair(values) for name, grip in self.handles.items()}
        if self.takes_released:
            arguments["released"] = fired
        if scene is not None:
            arguments = deepcopy(self.scenes[scene]) | arguments
        drawn = contents(canvas)
        try:
            for name, wanted in self.borrowed.items():
                arguments[name] = wanted.borrow(name, notebook, canvas)
            drawn.caption = str(self.draw(canvas, **arguments) or "")
        except Exception:
            if not drawn.problem:  # else this is only what followed from it
                raise
        if drawn.problem:
            return replace(drawn.at(0), caption=drawn.problem, problem=drawn.problem)
        if fired:
            self._add_verdicts(drawn, notebook)
        return drawn

    def _add_verdicts(self, drawn: Contents, notebook: Mapping[str, object]) -> None:
        """One run cannot show that a function is right, so only its judge says so."""
        for name, wanted in self.borrowed.items():
            if (passes := wanted.passes(name, notebook)) is not None:
                verdict = (PASSES if passes else FAILS).format(name=name)
                drawn.result = f"{drawn.result or drawn.caption} {verdict}".strip()
                drawn.passes = passes and drawn.passes is not False

    def _complete(self, values: Values, scene: int | None) -> Values:
        given = self.start | dict(values)
        fitted = {name: each.fit(given[name]) for name, each in self.ranges.items()}
        return fitted if scene is None else fitted | self.locks[scene]

    def _safely(self, values: Values) -> Contents:
        try:
            return self.drawing(values)
        except Exception as error:
            return failure(error)

    def camera_for(self, drawn: Contents, narrow: bool = False) -> Camera:
        usual = self.narrow_camera if narrow else self.camera
        if not self.refits:
            return usual
        marks = [*self.home, *drawn.at(drawn.seconds).marks]
        return Camera(self.stage, marks, height=self.camera.height, sheet=usual.sheet)

    @cached_property
    def narrow_camera(self) -> Camera:
        return Camera(self.stage, self.home, sheet=PHONE_WIDTH)

    def film(
        self,
        values: Values,
        fired: bool = False,
        hits: Sequence[bool] | None = None,
        narrow: bool = False,
    ) -> Json:
        """One frame while the player aims, and all of the action when they fire.

        In a round, `hits` has how each scene so far has ended.
        """
        scene = None if hits is None else len(hits)
        if self.borrowed and scene is not None:
            values = self.start
        try:
            drawn = self.drawing(values, fired, scene=scene)
            seconds = drawn.seconds if fired or drawn.plays_at_once else 0
            frames = [drawn.at(time) for time in frame_times(seconds, SPARING)]
            meanwhile = "Here it goes…" if seconds and drawn.result else drawn.caption
            for frame in frames:
                frame.caption = (
                    frame.caption if seconds and frame.caption else meanwhile
                )
            if (seconds or fired) and drawn.result:
                frames[-1].caption = drawn.result
            handles = [grip.point(self._complete(values, scene)) for grip in self.grips]
            made = film(frames, self.camera_for(drawn, narrow), seconds, handles)
            if self.round and hits is not None and fired and not drawn.problem:
                made["hits"] = hits = [*hits, drawn.ending == "hit"]
                if len(hits) == SCENES:
                    made["score"] = self.round.score(hits, by_code=bool(self.borrowed))
            return made
        except Exception as error:  # JupyterLab would hide it
            return film([failure(error)], self.camera)

    def first_go(self) -> Contents:
        drawn = self.drawing(self.start, fired=True)
        return self.drawing(self.start) if drawn.plays_at_once else drawn

    def still(self) -> tuple[Contents, Camera]:
        """The end of the first shot, or the first picture if nothing is shot."""
        drawn = self.first_go()
        last = drawn.at(drawn.seconds)
        last.caption = drawn.result or last.caption or drawn.caption
        return last, self.camera_for(drawn)


def failure(error: Exception) -> Contents:
    words = f"⚠ The drawing code raised {type(error).__name__}: {error}"
    return Contents(None, caption=words)
