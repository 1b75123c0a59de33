"""Aiming. Every problem here is a choice of flight time; the velocity then follows."""

import math

import numpy as np
from numpy.typing import ArrayLike

from ..arguments import LARGEST, Values, Vector, not_negative, positive, radians_within
from .drag import Drag, checked_drag
from .engine import Engine
from .solver.drag_aim import TrialShots
from .solver.gaps import Gap
from .solver.problem import USUAL_GRAVITY, Aim, Body, Problem, elevation


def aim_with_speed(
    shooter: Body,
    target: Body,
    speed: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
    barrel: float = 0,
    delay: float = 0,
    within: float | None = None,
) -> list[Aim]:
    """Every shot at this muzzle `speed` that hits, earliest first.

    shooter: a point, or a flight, whose velocity the shot takes with it.
    target:  a point, a flight such as a `Motion` or a `Route`, or a function from a
             time to a point.
    gravity: a strength towards -y, or a vector.
    engine:  in place of `gravity`, the engine that will move the shot.
    barrel:  how far the muzzle is from the shooter, who is the pivot.
    delay:   how many seconds from now the shot leaves. Its `time` counts from then.
    within:  the longest flight to consider. Unless given, a minute for a function,
             and at least an hour for anything else.

    >>> from course_lib import Motion
    >>> runner = Motion((30, 0), velocity=(-2, 0))
    >>> aims = aim_with_speed((0, 0), runner, 20)
    >>> [round(math.degrees(aim.angle), 1) for aim in aims]
    [20.8, 73.5]
    """
    speed = positive(speed, "speed")
    head_start = not_negative(barrel, "barrel") / speed
    problem = Problem(shooter, target, gravity, engine, within, delay, head_start)
    return problem.aims(times_at_speed(problem.gap, speed))


def times_at_speed(gap: Gap, speed: float) -> list[float]:
    """Lesson 08: every flight time needs some speed. Which times need the gun's?

    In a vacuum, time T needs |d + w·T + a·T²/2| / T, where d, w and a are the target's
    position, velocity and acceleration as seen from a shot that is merely let go.
    Squared, that makes a quartic, so there are up to four.
    """

    def error(time: Values) -> Values:
        return gap.speed(time) / speed - 1

    if gap.is_always_zero(error):
        raise undetermined("time", "this speed")
    return gap.zeros_of(error)


def aim_with_drag(
    shooter: Body,
    target: Body,
    speed: float,
    drag: Drag,
    *,
    gravity: ArrayLike = 9.8,
    barrel: float = 0,
    delay: float = 0,
    within: float | None = None,
) -> list[Aim]:
    """Every shot at this muzzle `speed` that hits through the air of a `drag`.

    The target feels no drag. `shooter`, `target`, `gravity`, `barrel`, `delay` and
    `within` are as for `aim_with_speed`.

    >>> aims = aim_with_drag((0, 0), (30, 0), 30, Drag(quadratic=0.01, wind=(-5, 0)))
    >>> [round(math.degrees(aim.angle), 1) for aim in aims]
    [13.0, 66.2]
    """
    speed, drag = positive(speed, "speed"), checked_drag(drag)
    head_start = not_negative(barrel, "barrel") / speed
    problem = Problem(shooter, target, gravity, None, within, delay, head_start, drag)
    if drag.quadratic:
        return TrialShots(problem, speed, drag).aims()
    return problem.aims(times_at_speed(problem.gap, speed))


def aim_with_time(
    shooter: Body,
    target: Body,
    time: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
    within: float | None = None,
) -> list[Aim]:
    """The shot that hits after `time` seconds, in a list.

    `shooter`, `target`, `gravity`, `engine` and `within` are as for `aim_with_speed`.

    >>> aim_with_time((0, 0), (30, 0), 2)[0].velocity
    array([15. ,  9.8])
    """
    problem = Problem(shooter, target, gravity, engine, within)
    time = positive(time, "time")
    if not problem.gap.speed(time) < LARGEST:
        raise ValueError(f"time {time:g} would need a speed of over {LARGEST:g}")
    return problem.aims([time])


def aim_with_ground_speed(
    shooter: Body,
    target: Body,
    speed: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
    within: float | None = None,
) -> list[Aim]:
    """Every shot that hits, having set off across the ground at this `speed`.

    `shooter`, `target`, `gravity`, `engine` and `within` are as for `aim_with_speed`.

    >>> round(aim_with_ground_speed((0, 0), (30, 0), 10)[0].time, 6)
    3.0
    """
    problem = Problem(shooter, target, gravity, engine, within)
    level, _ = problem.gap.split(problem.up)
    return problem.aims(times_at_speed(level, positive(speed, "speed")))


def aim_with_least_speed(
    shooter: Body,
    target: Body,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
    within: float | None = None,
) -> list[Aim]:
    """The gentlest shot that hits, in a list; none if there is always a gentler one.

    `shooter`, `target`, `gravity`, `engine` and `within` are as for `aim_with_speed`.

    >>> round(aim_with_least_speed((0, 0), (40, 0), gravity=10)[0].speed, 6)
    20.0
    """
    problem = Problem(shooter, target, gravity, engine, within)
    gap, first, last = problem.gap, problem.gap.times[0], problem.gap.times[-1]
    some_speed = gap.speed(min(last, 1.0))
    if gap.is_always_zero(lambda t: (gap.speed(t) - some_speed) / gap.scale(t)):
        raise undetermined("time", "the least speed")
    times = gap.turning_times() + ([problem.limit] if last == problem.limit else [])
    least = min(float(gap.speed(time)) for time in [first, *times, last])
    gentlest = [t for t in times if gap.speed(t) - least <= gap.rounding * gap.scale(t)]
    return problem.aims(gentlest[:1])


def aim_with_apex(
    shooter: Body,
    target: Body,
    height: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
    within: float | None = None,
) -> list[Aim]:
    """Every shot that peaks `height` above the muzzle, and hits on the way down.

    In an `engine`, the peak is the highest tick. `shooter`, `target`, `gravity` and
    `within` are as for `aim_with_speed`.

    >>> aim_with_apex((0, 0), (30, 0), 5, gravity=10)[0].velocity.round(6)
    array([15., 10.])
    """
    problem = Problem(shooter, target, gravity, engine, within)
    height = positive(height, "height")
    if not problem.medium.gravity.any():
        raise ValueError("gravity is 0, so a shot has no apex")
    climb, peak_time = problem.medium.climb_to(height)
    from_muzzle = climb - float(problem.carried @ problem.up)
    _, rise = problem.gap.split(problem.up)

    def error(time: Values) -> Values:
        return (rise.climb(time) - from_muzzle) / (rise.scale(time) + climb)

    if rise.is_always_zero(error):
        raise undetermined("time", "this height")
    return problem.aims(t for t in rise.zeros_of(error) if t >= peak_time * (1 - 1e-9))


def aim_with_angle(
    shooter: Body,
    target: Body,
    angle: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
    within: float | None = None,
) -> list[Aim]:
    """Every shot that hits, having left `angle` radians above the level.

    `shooter`, `target`, `gravity`, `engine` and `within` are as for `aim_with_speed`.

    >>> round(aim_with_angle((0, 0), (30, 0), math.radians(30))[0].speed, 1)
    18.4
    """
    problem = Problem(shooter, target, gravity, engine, within)
    angle = radians_within(angle, math.pi / 2, "π/2")
    return problem.aims(times_at_angle(problem.gap, problem.up, angle))


def aim_with_descent(
    shooter: Body,
    target: Body,
    angle: float,
    *,
    gravity: ArrayLike = USUAL_GRAVITY,
    engine: Engine | None = None,
    within: float | None = None,
) -> list[Aim]:
    """Every shot that arrives falling at `angle` radians below the level, 0 to π/2.

    That is as seen from the ground, and in an `engine` over one tick around the hit.
    `shooter`, `target`, `gravity` and `within` are as for `aim_with_speed`.

    >>> (throw,) = aim_with_descent((0, 2), (4.6, 3.05), math.radians(45))
    >>> round(throw.speed, 2), round(math.degrees(throw.angle), 1)
    (7.57, 55.5)
    """
    problem = Problem(shooter, target, gravity, engine, within)
    angle = radians_within(angle, math.pi / 2, "π/2")
    if angle < -1e-12:
        raise ValueError(f"angle counts down from the level: give {-angle:g}")
    return problem.aims(times_at_angle(problem.on_arrival(), problem.up, -angle))


def times_at_angle(gap: Gap, up: Vector, angle: float) -> list[float]:
    level, height = gap.split(up)
    cos, sin = math.cos(angle), math.sin(angle)

    def error(time: Values, mirror: int = 1) -> Values:
        climb = mirror * height.climb(time)
        return (climb * cos - level.speed(time) * sin) / gap.scale(time)

    def is_at_angle(time: float) -> bool:
        moves = gap.speed(time) > gap.rounding * gap.scale(time)
        return abs(elevation(np.array(gap.velocity(time)) * moves, up) - angle) <= 1e-9

    # Squaring the condition gives a quartic, which also admits the mirrored angle.
    if gap.is_always_zero(
        lambda t: np.minimum(*(np.abs(error(t, m)) for m in (1, -1)))
    ):
        if any(map(is_at_angle, gap.times)):
            raise undetermined("speed", "this angle")
        return []
    return list(filter(is_at_angle, gap.zeros_of(error, gap.cuts_for_angle(up, angle))))


def undetermined(unknown: str, given: str) -> ValueError:
    return ValueError(
        f"endlessly many shots hit this target with {given}: "
        f"the {unknown} is not determined. Use aim_with_time to choose one"
    )
