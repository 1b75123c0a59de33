"""Firing the learner's shot, and drawing it if it misses."""

import math
from typing import Any

import numpy as np

from ..drawing.scene import Scene
from ..physics.arguments import Vector, gravity_vector
from ..physics.motion import Motion, landing_time
from .judging import close
from .verdict import NotYet

GRAVITY = 9.8
HIT_WITHIN = 0.05  # metres; lets through a velocity rounded to two decimals


def velocity_of(speed: float, angle: float) -> Vector:
    return speed * np.array([math.cos(angle), math.sin(angle)])


def thrown(velocity: Any, gravity: float = GRAVITY, origin: Any = 0) -> Motion:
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


def hits(shot: Motion, target: Motion) -> bool:
    return closest_approach(shot, target)[1] <= HIT_WITHIN


def require_hit(shot: Motion, target: Motion, opening: str, why: str) -> None:
    """Fire the shot. If it misses, say by how much, and draw it."""
    time, miss = closest_approach(shot, target)
    if miss <= HIT_WITHIN:
        return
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
    stage = {} if falls else {"ground": None, "x": "x (m)", "y": "y (m)"}
    message = f"{opening} {outcome} {why}"
    raise NotYet(message.strip(), scene, **stage)


def require_speed(velocity: Vector, speed: float, opening: str, why: str) -> None:
    if not close(actual := math.hypot(*velocity), speed, 1e-3):
        raise NotYet(f"{opening} Its speed is {actual:.4g} m/s, not {speed:g}. {why}")
