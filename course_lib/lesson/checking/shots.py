"""Firing the learner's shot, and drawing it if it misses."""

import math
from typing import Any

import numpy as np

from ...arguments import Vector, gravity_vector
from ...physics.flights import Motion
from ...physics.ground import landing_time
from ..drawing.scene import Scene
from .verdict import NotYet

HIT_WITHIN = 0.05  # metres
FROM_ABOVE: dict[str, Any] = {"ground": None, "x": "x (m)", "y": "y (m)"}


def velocity_of(speed: float, angle: float) -> Vector:
    return speed * np.array([math.cos(angle), math.sin(angle)])


def thrown(velocity: Any, gravity: float, origin: Any = 0) -> Motion:
    return Motion(origin, velocity, gravity_vector(gravity, len(velocity)))


def closest_approach(shot: Motion, target: Motion) -> tuple[float, float]:
    """The time at which the two are nearest, and how near."""
    d = target.position - shot.position
    w = target.velocity - shot.velocity
    a = target.acceleration - shot.acceleration
    slope = [a @ a / 2, 1.5 * (w @ a), w @ w + d @ a, d @ w]
    times = [0.0, *(t.real for t in np.roots(slope) if 0 < t.real < 1e6)]
    gaps = [math.hypot(*(d + w * t + a * t * t / 2)) for t in times]
    return times[np.argmin(gaps)], min(gaps)


def require_hit(shot: Motion, target: Motion) -> float:
    """Fire the shot, and return when it hits. If it misses, draw that."""
    time, miss = closest_approach(shot, target)
    if miss <= HIT_WITHIN:
        return time
    falls = shot.acceleration.any()
    landing = landing_time(shot, min(target.position_at(time)[1], 0)) if falls else 0
    scene, outcome = Scene(), f"The shot passed {miss:.3g} m from the target."
    if landing is None:
        scene.arrow(shot.position, shot.velocity / 5, label="your shot")
        outcome = "The shot went into the ground at your feet."
    else:
        scene.path(shot, max(time, landing) or 1, label="your shot")
    if target.velocity.any() or target.acceleration.any():
        scene.path(target, time, label="target's path", color="grey")
        scene.ball(shot.position_at(time), label="shot when nearest")
    scene.target(target.position_at(time))
    raise NotYet(outcome, scene, **({} if falls else FROM_ABOVE))


def require_speed(velocity: Vector, speed: float) -> None:
    if not math.isclose(actual := math.hypot(*velocity), speed, rel_tol=5e-3):
        raise NotYet(f"It hits, but its speed is {actual:.4g} m/s, not {speed:g}.")
