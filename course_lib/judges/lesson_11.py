"""Real engines."""

from typing import Any

import numpy as np

from ..checking.answers import ask
from ..checking.attempt import short
from ..checking.judging import arrays, compare, diagnose, judge_expression, judge_number
from ..checking.shots import HIT_WITHIN
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene
from ..engines import GODOT_3D


@exercise
def speed_left(answer: Any) -> str:
    judge_number(
        answer,
        20 * (1 - 0.1 / 60) ** 180,
        0.06,
        {
            "That takes off a tenth of the starting speed each second. "
            "Each tick takes a share of what is left.": 14,
            "That is three ticks. Three seconds are 180 ticks.": 20
            * (1 - 0.1 / 60) ** 3,
            "That is one big step for each second. Use the factor for one tick.": 20
            * 0.9**3,
        },
        "Multiply by r = 1 − 0.1 / 60 once for each tick.",
    )
    return "A quarter of the speed is gone, and nobody asked for any air."


@exercise
def unity_tick(function: Any) -> str:
    cases = [
        ((0, 0), (10, 5), (0, -10), 1, 0.1),
        ((3, 8), (-4, 0), (0, -9.81), 0, 0.02),
        ((1, 2), (6, -3), (0, -20), 2, 0.05),
    ]
    for case in cases:
        arguments = p, v, g, damping, dt = arrays(*case)
        r = 1 - damping * dt
        new, godot = (v + g * dt) * r, v * r + g * dt
        mistakes = {
            "That is Godot's order. Add gravity first, so that it is damped too.": (
                p + godot * dt,
                godot,
            ),
            "It moves at the old velocity. Move last.": (p + v * dt, new),
            "The damping is missing.": (p + (v + g * dt) * dt, v + g * dt),
            "Return the position first.": (new, p + new * dt),
        }
        got = ask(function, arguments, "a pair of vectors (position, velocity)", (2, 2))
        compare(function, got, np.array([p + new * dt, new]), mistakes)
    return "The same three lines in another order, and it is another engine."


@exercise
def undamped_q(answer: Any) -> str:
    judge_expression(
        answer,
        lambda n, dt: dt**2 * n * (n + 1) / 2,
        {"n": (2, 9), r"\Delta t": (0.1, 0.5)},
        {
            "That is the textbook's T²/2. The engine falls a "
            "little farther.": lambda n, dt: dt**2 * n**2 / 2,
            "That is explicit Euler. The sum runs from 1 to n.": lambda n, dt: (
                dt**2 * n * (n - 1) / 2
            ),
            "The sum is right, but it needs a factor of Δt².": lambda n, dt: (
                n * (n + 1) / 2
            ),
        },
        "Q is Δt² times 1 + 2 + … + n.",
        counts=["n"],
    )
    return "That is T²/2 plus T·Δt/2: lesson 02's error, seen from the other side."


@exercise
def engine_velocity(function: Any) -> str:
    cases = [
        ((30, 0, 0), (0, 0, 0), 120, 1 / 60, 0.1),
        ((20, 5, 10), (0, 0, 4), 90, 1 / 60, 0.1),
        ((-15, 2, 8), (3, 1, 0), 100, 0.02, 0.5),
        ((25, 0, 0), (-2, 0, 0), 45, 1 / 30, 0),
    ]
    for case in cases:
        gap, moving, ticks, dt, damping = arrays(*case)
        down, time = np.array([0, -9.8, 0]), ticks * dt
        got = ask(
            function,
            (gap, moving, ticks, down, damping, dt),
            "a velocity (x, y, z)",
            (3,),
        )
        engine = GODOT_3D.replace(tick=dt, damping=damping)
        flown, meeting = engine.fly((0, 0, 0), got, ticks), gap + moving * time
        if (miss := np.linalg.norm(flown[-1] - meeting)) <= HIT_WITHIN:
            continue
        why = "Subtract Q times gravity from the gap at that time, and divide by P."
        if np.linalg.norm(flown[-1] - gap) <= HIT_WITHIN:
            why = "It lands where the target was. Lead it by ticks × dt."
        elif moving.any():
            why = (
                "It works for a still target, so check the lead. "
                "The target is not damped: it moves for ticks × dt seconds."
            )
        mistakes = {
            "That is the textbook aim. Use P and Q for T and T²/2.": meeting / time
            - down * time / 2
        }
        scene = Scene()
        scene.line(flown, label="your shot, in the engine")
        scene.target(meeting)
        raise NotYet(
            f"{function.call} returned {short(got)}. "
            f"After {ticks} ticks it is {miss:.3g} m from the target. "
            f"{diagnose(got, mistakes, why)}",
            scene,
        )
    return "On the right spot, on the right tick."


@exercise
def launch_impulse(function: Any) -> str:
    cases = [
        ((10, 8, 0), (0, 0, 0), 5),
        ((10, 8, 0), (2, -3, 1), 1),
        ((-4, 6, 9), (1, 1, 0), 0.2),
    ]
    for case in cases:
        arguments = wanted, current, mass = arrays(*case)
        mistakes = {
            "That is a change of velocity. An impulse also needs the mass.": wanted
            - current,
            "A heavier body needs a bigger impulse: multiply by the mass.": (
                wanted - current
            )
            / mass,
            "An impulse adds to the velocity that the body already has.": wanted * mass,
        }
        got = ask(function, arguments, "an impulse (x, y, z)", (3,))
        compare(function, got, (wanted - current) * mass, mistakes)
    return "Right for any body. Setting the velocity directly is simpler still."
