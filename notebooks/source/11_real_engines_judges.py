"""Real engines."""

import numpy as np

from course_lib.arguments import Vector
from course_lib.engines import GODOT_3D
from course_lib.judges import (
    Expression,
    Function,
    NotYet,
    Number,
    Scene,
    Trial,
    numbers,
    seeded,
    vector,
)
from course_lib.lesson.checking.shots import HIT_WITHIN

speed_left = Number(
    right=20 * (1 - 0.1 / 60) ** 180,
    within=0.06,
    mistakes=[
        (
            14,
            "That takes off a tenth of the starting speed each second. Each tick "
            "takes a share of what is left.",
        ),
        (20 * (1 - 0.1 / 60) ** 3, "That is three ticks. Three seconds are 180 ticks."),
        (
            20 * 0.9**3,
            "That is one big step for each second. Use the factor for one tick.",
        ),
    ],
    praise="A quarter of the speed is gone, and nobody asked for any air.",
)


def moved(position: Vector, velocity: Vector, dt: float) -> tuple[Vector, Vector]:
    return position + velocity * dt, velocity


def tick(
    position: Vector,
    velocity: Vector,
    gravity_vector: Vector,
    damping: float,
    dt: float,
) -> tuple[Vector, Vector]:
    return moved(position, (velocity + gravity_vector * dt) * (1 - damping * dt), dt)


unity_tick = Function(
    right=tick,
    returns=numbers("a pair of vectors (position, velocity)", 2, 2),
    places=2,
    cases=[
        ((0, 0), (10, 5), (0, -10), 1, 0.1),
        ((3, 8), (-4, 0), (0, -9.81), 0, 0.02),
        ((1, 2), (6, -3), (0, -20), 2, 0.05),
        ((4, 1), (0, 0), (0, -10), 2, 0.25),
        *seeded(6, vector(2, 9), vector(2, 20), vector(2, 20), (0.1, 3), (0.01, 0.25)),
    ],
    mistakes=[
        (
            lambda p, v, g, c, dt: moved(p, v * (1 - c * dt) + g * dt, dt),
            "That is Godot's order. Add gravity first, so that it is damped too.",
        ),
        (
            lambda p, v, g, c, dt: (p + v * dt, tick(p, v, g, c, dt)[1]),
            "It moves at the old velocity. Move last.",
        ),
        (lambda p, v, g, c, dt: tick(p, v, g, 0, dt), "The damping is missing."),
        (
            lambda p, v, g, c, dt: tick(p, v, g, c / dt, dt),
            "r is 1 − damping · dt: the dt is missing.",
        ),
        (
            lambda p, v, g, c, dt: tick(p, v, -g, c, dt),
            "gravity_vector already points down, so add it.",
        ),
        (lambda *case: tick(*case)[::-1], "Return the position first."),
    ],
    praise="The same three lines in another order, and it is another engine.",
)

undamped_q = Expression(
    right=lambda n, dt: dt**2 * n * (n + 1) / 2,
    symbols={"n": range(2, 60), "dt": (0.01, 0.5)},
    mistakes=[
        (
            lambda n, dt: dt**2 * n**2 / 2,
            "That is the textbook's T²/2. The engine falls a little farther.",
        ),
        (
            lambda n, dt: dt**2 * n * (n - 1) / 2,
            "That is explicit Euler. The sum runs from 1 to n.",
        ),
        (
            lambda n, dt: n * (n + 1) / 2,
            "The sum is right, but it needs a factor of Δt².",
        ),
        (
            lambda n, dt: dt * n * (n + 1) / 2,
            "That is the sum of the velocities. Each one moves the body for Δt.",
        ),
    ],
    praise="That is T²/2 plus T·Δt/2: lesson 02's error, seen from the other side.",
)


def flown(
    velocity: Vector, ticks: int, down: Vector, damping: float, dt: float
) -> Vector:
    engine = GODOT_3D.replace(tick=dt, damping=damping, gravity=down)
    return engine.fly((0, 0, 0), velocity, ticks)


def aimed(
    gap: Vector,
    target_velocity: Vector,
    ticks: int,
    gravity_vector: Vector,
    damping: float,
    dt: float,
) -> Vector:
    P = flown(np.ones(3), ticks, np.zeros(3), damping, dt)[-1]
    drop = flown(np.zeros(3), ticks, gravity_vector, damping, dt)[-1]
    return (gap + target_velocity * ticks * dt - drop) / P


def fire_in_godot(
    got: Vector,
    gap: Vector,
    moving: Vector,
    ticks: int,
    down: Vector,
    damping: float,
    dt: float,
) -> None:
    path, meeting = flown(got, ticks, down, damping, dt), gap + moving * ticks * dt
    if (miss := np.linalg.norm(path[-1] - meeting)) > HIT_WITHIN:
        scene = Scene()
        scene.line(path, label="your shot, in the engine")
        scene.target(meeting)
        raise NotYet(f"After {ticks} ticks it is {miss:.3g} m from the target.", scene)


DOWN = (0, -9.8, 0)
engine_velocity = Trial(
    right=aimed,
    returns=numbers("a velocity (x, y, z)", 3),
    trial=fire_in_godot,
    places=2,
    cases=[
        ((30, 0, 0), (0, 0, 0), 120, DOWN, 0.1, 1 / 60),
        ((20, 5, 10), (0, 0, 4), 90, DOWN, 0.1, 1 / 60),
        ((-15, 2, 8), (3, 1, 0), 100, DOWN, 0.5, 0.02),
        ((25, 0, 0), (-2, 0, 0), 45, DOWN, 0, 1 / 30),
        ((2, 1, 0), (0, 0, 6), 1, DOWN, 2, 0.1),
        ((0, 12, 0), (0, 0, 0), 60, (0, -1.6, 0), 0.1, 1 / 60),
        *seeded(
            5,
            vector(3, 30),
            vector(3, 8),
            range(10, 100),
            [(-3, 3), (-25, -1.5), (-3, 3)],
            (0.05, 1.5),
            (0.01, 0.05),
        ),
    ],
    mistakes=[
        (
            lambda d, w, n, g, c, dt: aimed(d, 0 * w, n, g, c, dt),
            "It lands where the target was. Lead it by ticks × dt.",
        ),
        (
            lambda d, w, n, g, c, dt: aimed(d, 0 * w, n, g, c, dt) + w,
            "That leads the target for a time of P. The target is not damped: it "
            "moves for ticks × dt seconds.",
        ),
        (
            lambda d, w, n, g, c, dt: aimed(d, w / dt, n, g, c, dt),
            "That leads the target for a second each tick. It moves for ticks × dt "
            "seconds.",
        ),
        (
            lambda d, w, n, g, c, dt: aimed(d, w, n, -g, c, dt),
            "gravity_vector already points down, so subtract Q times it.",
        ),
        (
            lambda d, w, n, g, c, dt: d / (n * dt) + w - g * n * dt / 2,
            "That is the textbook aim. Use P and Q for T and T²/2.",
        ),
    ],
    praise="On the right spot, on the right tick.",
)

launch_impulse = Function(
    right=lambda wanted_velocity, current_velocity, mass: (
        (wanted_velocity - current_velocity) * mass
    ),
    returns=numbers("an impulse (x, y, z)", 3),
    cases=[
        ((10, 8, 0), (0, 0, 0), 5),
        ((10, 8, 0), (2, -3, 1), 1),
        ((-4, 6, 9), (1, 1, 0), 0.2),
        ((0, 0, 0), (3, -2, 5), 4),
        ((3, -2, 5), (3, -2, 5), 4),
        *seeded(5, vector(3, 20), vector(3, 20), (0.5, 80)),
    ],
    mistakes=[
        (
            lambda want, has, m: want - has,
            "That is a change of velocity. An impulse also needs the mass.",
        ),
        (
            lambda want, has, m: (want - has) / m,
            "A heavier body needs a bigger impulse: multiply by the mass.",
        ),
        (
            lambda want, has, m: want * m,
            "An impulse adds to the velocity that the body already has.",
        ),
        (
            lambda want, has, m: want * m - has,
            "Both velocities need the mass: subtract first, then multiply.",
        ),
        (
            lambda want, has, m: (want + has) * m,
            "The velocity that the body already has is a head start: subtract it.",
        ),
        (
            lambda want, has, m: (has - want) * m,
            "That is backwards: the change is the wanted velocity minus the current "
            "one.",
        ),
    ],
    praise="Right for any body. Setting the velocity directly is simpler still.",
)
