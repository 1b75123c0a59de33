"""Measures the library's figures in docs/performance.md, on an otherwise idle machine.

The comparison under quadratic drag needs `pip install ballistic-solver`.
"""

import contextlib
import math
import statistics
import time
import timeit
import tracemalloc
from functools import partial

import ballistic_solver
import numpy as np

import course_lib as lib
from course_lib import Drag, Motion, Route, aim_with_drag, aim_with_speed, engines


def milliseconds(call, number=10):
    batches = timeit.repeat(call, number=number, repeat=25, timer=time.process_time)
    return min(batches) * 1000 / number


def kilobytes(call):
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1000


def measure_aims():
    target = Motion((20, 3, 5), (1, 0, 2))
    thin, thick = Drag(linear=0.3), Drag(quadratic=0.02)
    calls = {
        "aim_with_speed": lambda: aim_with_speed(0, target, 30),
        "in an engine": lambda: aim_with_speed(0, target, 30, engine=engines.GODOT_3D),
        "with linear drag": lambda: aim_with_drag(0, target, 30, thin),
        "with quadratic drag": lambda: aim_with_drag(0, target, 30, thick),
    }
    for name, call in calls.items():
        assert len(call()) == 2
        print(f"{name}: {milliseconds(call):.2g} ms")


def race(target, speed, quadratic):
    """Our time, theirs for both arcs, and how far the angles differ; or None."""
    settings = ballistic_solver.params_preset("precise")
    settings.g = 9.8
    z_up = [tuple(part[[0, 2, 1]]) for part in (target.position, target.velocity)]

    def ours():
        return aim_with_drag(0, target, speed, Drag(quadratic=quadratic))

    def theirs():
        return [
            ballistic_solver.solve(*z_up, speed, quadratic, arc, settings)
            for arc in ("low", "high")
        ]

    if len(ours()) != 2 or not all(shot["success"] for shot in theirs()):
        return None
    gap = max(abs(aim.angle - shot["theta"]) for aim, shot in zip(ours(), theirs()))
    return milliseconds(ours, 3), milliseconds(theirs, 3), math.degrees(gap)


def measure_drag_against_cpp():
    dice = np.random.default_rng(0)
    races = [
        race(
            Motion(
                dice.uniform((10, 0, -10), (35, 6, 10)),
                dice.uniform((-2, 0, -2), (2, 0, 2)),
            ),
            dice.uniform(25, 45),
            dice.uniform(0.002, 0.02),
        )
        for _ in range(30)
    ]
    ours, theirs, gaps = np.array([each for each in races if each]).T
    print(
        f"{len(ours)} scenes with two arcs: {statistics.median(ours):.2g} ms against "
        f"{statistics.median(theirs):.2g} ms; {statistics.median(ours / theirs):.1f} "
        f"times as long, at most {max(ours / theirs):.1f}; "
        f"angles within {max(gaps):.0e} degrees"
    )


def bare_quadratic(start, velocity, gravity, hills):
    """Lesson 16's `segment_time` for all the segments at once, with no checks."""
    offset, along = start - hills[:-1], np.diff(hills, axis=0)
    normal = along[:, ::-1] * (-1, 1)
    a, b, c = -gravity * normal[:, 1] / 2, normal @ velocity, (offset * normal).sum(1)
    with np.errstate(all="ignore"):
        times = (-b + [[-1], [1]] * np.sqrt(b * b - 4 * a * c)) / (2 * a)
    x = offset[:, 0] + velocity[0] * times
    y = offset[:, 1] + velocity[1] * times - gravity * times**2 / 2
    shares = (x * along[:, 0] + y * along[:, 1]) / (along * along).sum(1)
    return times[(times > 1e-9) & (shares >= 0) & (shares <= 1)].min()


def preview_times(throw, hills):
    """The bare quadratic, `first_hit` for a point and a ball, and ten bounces."""
    bare = partial(bare_quadratic, throw.position, throw.velocity, 9.8, hills)
    point = partial(lib.first_hit, throw, hills)
    assert math.isclose(bare(), point().time)
    rough = {"radius": 0.1, "restitution": 0.6, "friction": 0.2}
    grenade = partial(lib.bounce_on, throw, hills, **rough)
    fuse = grenade(60).bounce_times[9:11].mean()
    assert len(grenade(fuse).bounce_times) == 10
    hits = [milliseconds(call) for call in (bare, point, partial(point, radius=0.1))]
    return *hits, milliseconds(partial(grenade, fuse), 1)


def measure_preview():
    x = np.linspace(-10, 70, 81)
    hills = np.column_stack([x, 2 * np.sin(x / 4) + np.sin(x) / 2 - 1])
    throws = [
        lib.launch(speed, math.radians(angle), origin=(0, 2))
        for speed in (8, 14, 20)
        for angle in (15, 35, 55, 75)
    ]
    bare, point, ball, grenade = np.transpose([preview_times(t, hills) for t in throws])
    print(f"the bare quadratic on 80 segments: {np.median(bare):.2g} ms")
    for name, times in ("a point", point), ("a ball", ball):
        print(
            f"first_hit for {name}: {np.median(times):.2g} ms; "
            f"{np.median(times / bare):.1f} times as long, "
            f"at most {max(times / bare):.1f} (the goal is 8)"
        )
    print(
        f"a grenade of ten bounces: {np.median(grenade):.2g} ms, "
        f"at most {max(grenade):.2g} (the goal is 5.5)"
    )


def growing_calls(count):
    along = np.linspace(0, 1, count)
    road = np.column_stack([20 + 5 * np.sin(9 * along), 0 * along, 40 * along - 10])
    hills = np.column_stack([60 * along - 5, np.sin(20 * along) - 2])
    shot = lib.launch(15, 0.8)
    return {
        "aim at a Route": lambda: aim_with_speed(0, Route(road, 5), 25),
        "first_hit": lambda: lib.first_hit(shot, hills, radius=0.2),
        "bounce_on": lambda: lib.bounce_on(shot, hills, 5, radius=0.2, restitution=0.6),
    }


def measure_growth():
    for count in 10, 100, 1000, 10_000, 100_000:
        for name, call in growing_calls(count).items():
            taken, memory = milliseconds(call, 1), kilobytes(call)
            print(f"{name}, {count:,} points: {taken:.2g} ms, {memory:,.0f} kB")
    too_many = [(0, 0)] * 10_000_000

    def refused():
        with contextlib.suppress(ValueError):
            Route(too_many, 1)

    print(f"refusing 10,000,000 points: {milliseconds(refused):.1g} ms")


if __name__ == "__main__":
    measure_aims()
    measure_drag_against_cpp()
    measure_preview()
    measure_growth()
