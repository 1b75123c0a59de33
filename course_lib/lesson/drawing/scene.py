"""What a lesson draws on: marks that stand still, and actions that play on Fire."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...arguments import Vector, not_negative, numbers, one_of, positive
from ...physics.flights import Followed, Motion, Traced, as_flight
from ...physics.ground import landing_time
from ...physics.solver.media import Shot
from ...physics.solver.problem import Aim
from . import actions
from .marks import SIDES, Mark, checked, pen
from .outcome import NEVER_LANDS, Ending, Firing, Outcome, Reaches
from .places import Place, Scenery, moves, running_time, track
from .props import PROPS
from .style import MATERIALS, SERIES

Animation = Callable[["Scene", float], str | None]

POINTS_ON_A_PATH = 90
LONGEST_FILM = 60


@dataclass
class Contents:
    """All that has been drawn on a scene."""

    ground: float | None
    y_down: bool = False
    marks: list[Mark] = field(default_factory=list)
    animations: list[Animation] = field(default_factory=list)
    seconds: float = 0
    speed_up: float = 1
    """Seconds on the clock for each second of the film."""
    plays_at_once: bool = False
    note: str = ""
    caption: str = ""
    result: str = ""
    ending: Ending | None = None
    """How the run ends, if the toy is one that can be won."""
    passes: bool | None = None
    """Whether the learner's functions pass their checks, once they have played."""
    problem: str = ""
    """Why the toy cannot be played. It takes the place of the read-out."""

    def at(self, time: float) -> "Contents":
        """The picture this long after Fire."""
        scene = Scene(self.ground, self.y_down)
        now = contents(scene)
        now.marks, now.note = self.marks.copy(), self.note
        now.animations = self.animations.copy()
        # An animation may add more, as when it draws a prop that moves.
        captions = [animate(scene, time) for animate in now.animations]
        now.animations, now.seconds = [], 0
        now.caption = " ".join(str(words) for words in captions if words)
        return now


def contents(scene: "Scene") -> Contents:
    """A function, so that every method of a scene is one for lessons to call."""
    return scene._contents


class Scene:
    """A picture at equal scale. Points have 2 coordinates, or 3 with y up.

    A `label` stands beside its mark. A `color` is "blue", "orange", "green", "purple",
    "ink" or "grey"; lines and arrows without one take the next that is free.
    """

    def __init__(self, ground: float | None = 0, y_down: bool = False) -> None:
        self._contents = Contents(ground, y_down)
        self._scenery = Scenery(ground, -1 if y_down else 1)

    def path(
        self,
        flight: Followed,
        until: float | None = None,
        *,
        label: str = "",
        color: str | None = None,
        dots: float | None = None,
    ) -> None:
        """A flight until a time, its landing or its end, with a dot every `dots` s.

        One that never lands is drawn for two seconds, and ends in an arrowhead.
        """
        end = self._end_of(flight) if until is None else until
        until = NEVER_LANDS if math.isinf(end) else end
        color = color or self._free_color(label)
        flight = as_flight(flight, "flight")
        times = np.linspace(0, until, POINTS_ON_A_PATH)
        if not isinstance(flight, Traced) and len(turns := flight.corners(0, until)):
            times = np.union1d(times, turns)
        points = flight.position_at(times)
        self.line(points, label=label, color=color)
        if math.isinf(end):
            self._arrowhead(points, color)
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
        tail, color = numbers(start, "start"), color or self._free_color(label)
        ends = np.array([tail, tail + numbers(vector, "vector")])
        self.line(ends, label=label, color=color)
        self._arrowhead(ends, color)

    def circle(
        self, center: ArrayLike, radius: float, *, label: str = "", color: str = "ink"
    ) -> None:
        turn = np.linspace(0, 2 * np.pi, 61)
        ring = radius * np.column_stack([np.cos(turn), np.sin(turn)])
        self._add("line", numbers(center, "center") + ring, color, label)

    def area(self, outline: ArrayLike, *, label: str = "", color: str = "grey") -> None:
        self._add("area", outline, color, label, faint=True)

    def solid(
        self, outline: ArrayLike, material: str = "earth", *, label: str = ""
    ) -> None:
        """Opaque scenery, such as a ledge or a road. It stops no shot."""
        shape = checked("area", outline, "ink", label)
        color = one_of(material, "material", MATERIALS)
        self._contents.marks.append(replace(shape, color=color))

    def wall(
        self, x: float, height: float, *, width: float = 0, label: str = "wall"
    ) -> None:
        """A wall that stands on the ground, and stops the shots drawn after it."""
        half, foot = not_negative(width, "width") / 2, self._contents.ground or 0
        outline = numbers(
            [
                (x - half, foot),
                (x - half, height),
                (x + half, height),
                (x + half, foot),
            ],
            "a wall",
        )
        self._scenery.walls.append(outline[::2])
        self._contents.marks.append(Mark("area", outline, "stone", label))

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
            self._add("glyph", points, color, label, glyph="dot")
        else:
            self._add("glyph", points, color, label, directions, glyph="dart")

    def ball(self, point: ArrayLike, *, label: str = "", color: str = "blue") -> None:
        self._add("glyph", point, color, label, glyph="ball")

    def target(
        self, point: ArrayLike, *, label: str = "target", color: str = "ink"
    ) -> None:
        self._add("glyph", point, color, label, glyph="target")

    def cross(self, point: ArrayLike, *, label: str = "", color: str = "ink") -> None:
        self._add("glyph", point, color, label, glyph="cross")

    def burst(self, point: ArrayLike, *, label: str = "") -> None:
        self._add("glyph", point, "orange", label, glyph="burst")

    def text(
        self, point: ArrayLike, words: str, side: str = "above", *, color: str = "ink"
    ) -> None:
        """Words "above", "below", "left" or "right" of a point, if there is room."""
        self._add("text", point, color, words, side=one_of(side, "side", SIDES))

    def note(self, words: str) -> None:
        """A short message across the top of the picture."""
        self._contents.note = str(words)

    def prop(
        self,
        name: str,
        place: Place,
        direction: ArrayLike | None = None,
        *,
        size: float | None = None,
        label: str = "",
        color: str | None = None,
        hit_by: Outcome | None = None,
    ) -> None:
        """A cannon, a ship or the like, `size` wide and pointing along `direction`.

        At a flight, or at a row of points for every 1/60 s, it moves on Fire. It falls
        over if the shot `hit_by` hits, and a ghost of it marks a miss.
        """
        look = checked(
            "glyph",
            track(place)(np.zeros(1)),
            color or PROPS[one_of(name, "name", PROPS)].color,
            label,
            direction,
            glyph=one_of(name, "name", PROPS),
            size=None if size is None else positive(size, "size"),
        )
        if hit_by or moves(place):
            self._play(*actions.prop_action(look, place, hit_by, self._scenery))
        else:
            self._contents.marks.append(look)

    def shoot(
        self,
        shell: Place,
        at: Place | None = None,
        *,
        radius: float = 1,
        until: float | None = None,
        delay: float = 0,
        blast: bool = False,
        reaches: Reaches | None = None,
        look: str = "ball",
        label: str = "",
        color: str = "blue",
    ) -> Outcome:
        """On Fire, fly a shell until it hits, lands, meets a wall or gets to `until`.

        It hits if it passes within `radius` of `at`. Both are places, as for `prop`.
        With `blast`, only where it ends counts. It leaves `delay` seconds after Fire.
        `reaches(point)` says whether any shot that the player can make gets there.
        `look` names a prop to draw in place of a ball.
        """
        firing = Firing(
            self._scenery,
            shell,
            at,
            positive(radius, "radius"),
            None if until is None else not_negative(until, "until"),
            not_negative(delay, "delay"),
            blast,
            reaches,
        )
        shot = firing.outcome()
        look = one_of(look, "look", ["ball", *PROPS])
        flight = actions.shot_action(firing, shot, pen(color), str(label), look)
        self._play(flight, shot.time + actions.AFTERMATH)
        if at is not None and self._contents.ending != "hit":
            self._contents.ending = shot.ending
        return shot

    def hold_fire(self, could_hit: object) -> str:
        """End the run with no shot, and give the read-out that says so."""
        self._contents.ending = "held fire" if could_hit else "out of reach"
        if could_hit:
            return "Your function holds its fire, but there is a shot that hits."
        return "Your function holds its fire. No shot can get to the target's middle."

    def animate(self, seconds: float) -> Callable[[Animation], Animation]:
        """Decorates `draw(scene, time)`, which Fire plays for at least this long."""
        if not_negative(seconds, "seconds") > LONGEST_FILM:
            raise ValueError(f"seconds must be at most {LONGEST_FILM}, not {seconds:g}")

        def decorate(draw: Animation) -> Animation:
            self._contents.animations.append(draw)
            self._contents.seconds = max(self._contents.seconds, seconds)
            return draw

        return decorate

    def result(self, words: str, ending: Ending | None = None) -> None:
        """The read-out once all that Fire set going has ended.

        A toy that is won by some other rule than a shot's also gives its `ending`.
        """
        self._contents.result = str(words)
        self._contents.ending = ending or self._contents.ending

    def fly(
        self, points: ArrayLike, dt: float, *, label: str = "", color: str = "orange"
    ) -> None:
        """A ball that visits the points, `dt` seconds apart, once and at real speed."""
        rows, dt = checked("line", points, color).points, positive(dt, "dt")
        if rows.size:
            self._contents.plays_at_once = True
            visit = actions.visit_action(rows, dt, color, str(label))
            self._play(visit, min((len(rows) - 1) * dt, LONGEST_FILM))

    def _play(self, action: actions.Action, seconds: float) -> None:
        self.animate(seconds)(
            lambda scene, time: contents(scene).marks.extend(action(time))
        )

    def _end_of(self, flight: Followed) -> float:
        if isinstance(flight, Motion | Shot):
            return landing_time(flight, self._contents.ground or 0) or math.inf
        return running_time(flight)

    def _arrowhead(self, points: Vector, color: str) -> None:
        along = np.diff(points[-2:], axis=0)
        if along.any():
            self._add("glyph", points[-1], color, glyph="arrowhead", directions=along)

    def _free_color(self, label: str) -> str:
        lines = [mark for mark in self._contents.marks if mark.kind == "line"]
        same = [mark.color for mark in lines if label and mark.label == label]
        used = [mark.color for mark in lines]
        return same[0] if same else min(SERIES, key=used.count)

    def _add(self, *basics: Any, **more: Any) -> None:
        mark = checked(*basics, **more)
        if mark.points.size:
            self._contents.marks.append(mark)
