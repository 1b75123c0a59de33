"""Aiming. Every problem here is a choice of flight time; the velocity then follows."""

import math

import numpy as np
from numpy.typing import ArrayLike

from .arguments import (
    LARGEST,
    positive,
    radians_within,
)
from .problem import ROUNDING, USUAL_GRAVITY, Aim, Body, Problem, undetermined
from .roots import EARLIEST, LATEST, TOUCHING, turning_times, zeros
from .ticking import Engine, Sums


def aim_with_time(
    shooter: Body,
    target: Body,
    time: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
) -> list[Aim]:
    """The shot that hits after `time` seconds."""
    problem, time = Problem(shooter, target, gravity, engine), positive(time, "time")
    if not problem.gap.speed(time) < LARGEST:
        raise ValueError(f"time {time:g} would need a speed of over {LARGEST:g}")
    if engine is None:
        return [problem.aim(time)]
    sums, when = Sums(engine), np.asarray(time)
    if sums.forgets_launch:
        return []
    velocity = problem.velocity_needed(when, *sums.of_displacement(when))
    return problem.aims_in(engine, [(time, velocity)])


def aim_with_speed(
    shooter: Body,
    target: Body,
    speed: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
) -> list[Aim]:
    """Every shot at this muzzle speed that hits, earliest first: up to four.

    In an `engine`, it looks for hits within an hour.
    """
    problem, speed = Problem(shooter, target, gravity, engine), positive(speed, "speed")
    if engine is None:
        return [problem.aim(time) for time in problem.gap.times_at_speed(speed)]
    sums = Sums(engine)
    if sums.forgets_launch:
        return []
    return problem.aims_in(engine, problem.shots_at_speed(speed, sums.of_displacement))


def aim_with_ground_speed(
    shooter: Body, target: Body, speed: float, *, gravity: ArrayLike = 9.8
) -> list[Aim]:
    """Every shot that hits while covering the ground at this speed."""
    problem = Problem(shooter, target, gravity)
    level, _ = problem.gap.split(problem.up)
    times = level.times_at_speed(positive(speed, "speed"))
    return [problem.aim(time) for time in times]


def aim_with_least_speed(
    shooter: Body, target: Body, *, gravity: ArrayLike = 9.8
) -> list[Aim]:
    """The gentlest shot that hits; none if a gentler one can always be found."""
    problem = Problem(shooter, target, gravity)
    gap = problem.gap
    if not any(gap.d + gap.a):
        raise undetermined("time", "the least speed")
    times = gap.turning_times()
    least = min(gap.speed(time) for time in [EARLIEST, *times, LATEST])
    gentlest = [t for t in times if gap.speed(t) - least <= ROUNDING * gap.scale(t)]
    return [problem.aim(time) for time in gentlest[:1]]


def aim_with_angle(
    shooter: Body, target: Body, angle: float, *, gravity: ArrayLike = 9.8
) -> list[Aim]:
    """Every shot at this elevation, in radians, that hits."""
    problem = Problem(shooter, target, gravity)
    angle = radians_within(angle, math.pi / 2, "π/2")
    level, height = problem.gap.split(problem.up)
    cos, sin = math.cos(angle), math.sin(angle)

    def error(time: float, mirror: int = 1) -> float:
        climb = mirror * height.velocity(time)[0]
        return (climb * cos - level.speed(time) * sin) / problem.gap.scale(time)

    # Squaring the condition gives a quartic, which also admits the mirrored angle.
    # It is 0 at five times only if it is 0 always.
    samples = (0.01, 0.3, 1, 7, 100)
    if all(min(abs(error(t)), abs(error(t, -1))) <= TOUCHING for t in samples):
        for time in (EARLIEST, *problem.gap.turning_times(), *samples, LATEST):
            climb = height.velocity(time)[0]
            if abs(math.atan2(climb, level.speed(time)) - angle) <= 1e-9:
                raise undetermined("speed", "this angle")
        return []
    quartic = [
        rise * cos**2 - run * sin**2
        for rise, run in zip(height.squared(), level.squared())
    ]
    # The error can fade towards either end of time. More cuts keep roots in view.
    cuts = [*turning_times(quartic), *(10.0**power for power in range(-10, 11, 2))]
    aims = [problem.aim(time) for time in zeros(error, cuts)]
    return [aim for aim in aims if abs(aim.angle - angle) <= 1e-9]


def aim_with_apex(
    shooter: Body, target: Body, height: float, *, gravity: ArrayLike = 9.8
) -> list[Aim]:
    """Every shot that peaks `height` above the muzzle and hits on the way down."""
    problem = Problem(shooter, target, gravity)
    height, pull = positive(height, "height"), math.hypot(*problem.gravity)
    if pull == 0:
        raise ValueError("gravity is 0, so a shot has no apex")
    climb = math.sqrt(2 * pull * height)
    from_muzzle = climb - float(problem.shooter.velocity @ problem.up)
    _, rise = problem.gap.split(problem.up)

    def error(time: float) -> float:
        return (rise.velocity(time)[0] - from_muzzle) / (rise.scale(time) + climb)

    if not any(rise.d + rise.a) and abs(error(1)) <= TOUCHING:
        raise undetermined("time", "this height")
    peak_time = climb / pull
    times = zeros(error, rise.turning_times())
    return [problem.aim(time) for time in times if time >= peak_time * (1 - 1e-9)]
