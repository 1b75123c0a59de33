"""How a shot in a toy ends. It is decided here, once, for the picture and the words."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...arguments import Vector
from ...physics.flights import Motion
from .places import Place, Scenery, Track, running_time, track

Stop = Literal["hit", "blocked", "landed", "passed", "out of time"]
Ending = Stop | Literal["out of reach", "held fire"]
Reaches = Callable[[Vector], object]

SAMPLES_PER_SECOND = 120
NEVER_LANDS = 2.0  # seconds that are shown of such a flight
LONGEST_SHOT = 30.0
FLIES_ON = 0.4  # seconds after it has passed its target

SENTENCES = {
    "hit": "Hit after {time:.2f} s!",
    "blocked": "The wall stops the shot.",
    "at once": "Missed. The shot goes straight into the ground.",
    "out of time": "Time is up after {time:.3g} s, with {miss} m still to go.",
    "blast": "Missed. It ends {miss} m away, and must be within {radius:g} m.",
    "above": "Missed. At its nearest it was {miss} m above the target.",
    "below": "Missed. At its nearest it was {miss} m below the target.",
    "ahead": "Missed. At its nearest it was {miss} m ahead of the target.",
    "behind": "Missed. At its nearest it was {miss} m behind the target.",
    "short": "Missed. At its nearest it was {miss} m short of the target.",
    "beyond": "Missed. At its nearest it was {miss} m beyond the target.",
    "": "Missed. At its nearest it was {miss} m from the target.",
}
TOO_SLOW = "At this speed, no direction would hit."
HOPELESS = "No shot can hit it there."


@dataclass(frozen=True)
class Outcome:
    stop: Stop
    """What ended the flight."""
    time: float
    point: Vector
    miss: float = math.inf
    """Its least distance from the target's middle."""
    nearest_time: float = 0
    side: str = ""
    """Where a miss went, as a key of SENTENCES."""
    out_of_reach: bool = False
    words: str = ""

    @property
    def ending(self) -> Ending:
        return "out of reach" if self.out_of_reach else self.stop

    @property
    def hit(self) -> bool:
        return self.stop == "hit"

    @property
    def blocked(self) -> bool:
        return self.stop == "blocked"

    @property
    def shown_miss(self) -> float:
        return rounded_up(self.miss)


@dataclass(frozen=True)
class Firing:
    """The arguments of `Scene.shoot`, and the scenery that the shell flies through."""

    scenery: Scenery
    shell: Place
    target: Place | None
    radius: float
    until: float | None
    delay: float
    blast: bool
    reaches: Reaches | None

    @property
    def shell_at(self) -> Track:
        return track(self.shell, self.delay)

    def outcome(self) -> Outcome:
        stop, times = self.flight()
        if self.target is None:
            return Outcome(stop, float(times[-1]), self.shell_at(times[-1]))
        target_at = self.scenery.track(self.target)
        counted = times[[-1, -1]] if self.blast else times
        gaps = self.shell_at(counted) - target_at(counted)
        nearest_time, miss = nearest(counted, gaps, self.radius)
        end, side = float(times[-1]), ""
        if miss <= self.radius + 1e-7:
            stop, end = "hit", nearest_time
        elif self.blast:
            stop, side = "blocked" if stop == "blocked" else "landed", "blast"
        elif stop != "out of time" or nearest_time < end - 1e-9:
            side = self.side_at(nearest_time, target_at, nearest_time >= end - 1e-9)
            if stop == "out of time":
                stop = "passed"
                if self.until is None and math.isinf(running_time(self.shell)):
                    shown = max(nearest_time + FLIES_ON, self.delay + NEVER_LANDS)
                    end = min(end, shown)
        if stop == "landed" and end - self.delay < 1 / SAMPLES_PER_SECOND:
            side = "at once"
        sentence = SENTENCES[side if stop in ("landed", "passed") else stop]
        words = sentence.format(time=end, miss=rounded_up(miss), radius=self.radius)
        if hopeless := stop != "hit" and not self.could_reach(target_at):
            words += f" {HOPELESS if self.reaches else TOO_SLOW}"
        point = self.shell_at(np.asarray(end))
        return Outcome(stop, end, point, miss, nearest_time, side, hopeless, words)

    def flight(self) -> tuple[Stop, Vector]:
        """What would stop the shell if it had no target, and the times up to then."""
        lands = self.delay + self.scenery.landing(self.shell)
        ends = min(lands, self.delay + running_time(self.shell))
        if self.until is not None:
            ends = min(lands, self.until)
        elif math.isinf(ends) and self.target is None:
            ends = self.delay + NEVER_LANDS
        ends = max(min(ends, LONGEST_SHOT), self.delay)
        times = self.times_until(ends)
        path = self.shell_at(times)
        floor, wall = self.scenery.sinking(path), self.scenery.blocking(path)
        if math.isinf(steps := min(floor, wall)):
            return "landed" if ends == lands else "out of time", times
        end = float(np.interp(steps, np.arange(len(times)), times))
        return "blocked" if wall < floor else "landed", self.times_until(end)

    def times_until(self, end: float) -> Vector:
        before = np.arange(self.delay, end, 1 / SAMPLES_PER_SECOND)
        return np.append(before if len(before) else self.delay, end)

    def side_at(self, time: float, target_at: Track, is_over: bool) -> str:
        """The one direction that makes up most of the miss, if there is one."""
        moments = np.array([time, time + 0.01])
        (shell, onward), (target, soon) = self.shell_at(moments), target_at(moments)
        up = np.eye(len(shell))[1] * self.scenery.up * (self.scenery.ground is not None)
        level = 1 - abs(up)
        axes = [("ahead", "behind", (soon - target) * level), ("above", "below", up)]
        # A shell that climbs past in front of its target has not fallen short.
        if is_over or (onward - shell) @ up < 0:
            outward = (target - self.shell_at(np.asarray(0))) * level
            axes.append(("beyond", "short", outward))
        gap = shell - target
        for more, less, axis in axes:
            if abs(gap @ axis) > 0.7 * np.linalg.norm(gap) * np.linalg.norm(axis):
                return more if gap @ axis > 0 else less
        return ""

    def could_reach(self, target_at: Track) -> bool:
        radius, shell = self.radius * 1.01, self.shell
        if self.reaches:
            middle, turn = target_at(np.asarray(0)), np.linspace(0, 2 * np.pi, 25)
            rim = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn])
            points = [middle, *(middle + radius * rim[:, : len(middle)])]
            return any(self.reaches(point) for point in points)
        if not isinstance(shell, Motion) or self.blast:
            return True
        # All the shells of one speed lie on a sphere that grows, and falls.
        times = np.geomspace(1e-3, 1e4, 3000)
        centres = shell.position_at(times) - np.outer(times, shell.velocity)
        gaps = np.linalg.norm(target_at(self.delay + times) - centres, axis=1)
        return bool((gaps - np.linalg.norm(shell.velocity) * times <= radius).any())


def rounded_up(miss: float) -> float:
    """A near miss must not read as the hit radius."""
    return math.ceil(miss * 10 - 1e-6) / 10


def nearest(times: Vector, gaps: Vector, radius: float) -> tuple[float, float]:
    """The time and the distance of the first pass within `radius`, or the closest."""
    steps = np.diff(gaps, axis=0)
    along = -(gaps[:-1] * steps).sum(1) / np.maximum((steps * steps).sum(1), 1e-30)
    shares = along.clip(0, 1)
    misses = np.linalg.norm(gaps[:-1] + steps * shares[:, np.newaxis], axis=1)
    passes = np.flatnonzero((misses <= radius) & (along < 1))
    step = passes[0] if len(passes) else misses.argmin()
    time = times[step] + shares[step] * (times[step + 1] - times[step])
    return float(time), float(misses[step])
