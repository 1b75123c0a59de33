"""The turret."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ..checking.answers import ask, returned_nothing
from ..checking.attempt import short
from ..checking.judging import close, compare, judge_number
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene
from ..games.firing_range import (
    PASS_MARK,
    Round,
    Sight,
    as_order,
    as_velocity,
    fire,
    is_out_of_reach,
    wave,
)
from ..games.scoreboard import draw_round, draw_turret, order_for, score

WAVES = (0, 1, 2)


@exercise
def turret_order(function: Any) -> str:
    for x, y, z in [(3, 12, 4), (-10, 5, 0), (0, 8, -6), (-4, -2, -9), (7, 0, 2)]:
        wanted = "three numbers (yaw, pitch, speed)"
        got = ask(function, [np.array([x, y, z], float)], wanted, (3,))
        yaw, pitch, speed = as_order((x, y, z))
        if close(
            (math.remainder(got[0] - yaw, math.tau) + yaw, *got[1:]),
            (yaw, pitch, speed),
        ):
            continue
        mistakes = {
            "Those are degrees: return radians.": (
                math.degrees(yaw),
                math.degrees(pitch),
                speed,
            ),
            "Yaw is measured from +x towards +z: atan2(z, x).": (
                math.atan2(x, z),
                pitch,
                speed,
            ),
            "Pitch compares y with the whole ground speed, from x and z.": (
                yaw,
                math.atan2(y, x),
                speed,
            ),
            "Pitch compares y with the ground speed, not with the whole speed.": (
                yaw,
                math.atan2(y, speed),
                speed,
            ),
            "The order is yaw, pitch, speed.": (pitch, yaw, speed),
            "The yaw faces the wrong way. Use atan2.": (
                math.atan2(-z, -x),
                pitch,
                speed,
            ),
        }
        compare(function, got, np.array([yaw, pitch, speed]), mistakes)
    return "Now any formula that gives a velocity can drive the turret."


def misused_gravity(sight: Sight, order: Any) -> str:
    """Whether the order fits a wrong form of point / T + g·T/2, for some T."""
    yaw, pitch, speed = order
    fired = as_velocity(yaw, pitch, speed)
    times = np.arange(0.2, 8, 0.005)[:, np.newaxis]
    extra = fired - sight.position_at(times[:, 0]) / times
    every_part = (
        "sight.gravity is a number, so it changed x and z too. Add g·T/2 to y only."
    )
    forms = {
        (0, 0, 0): "Nothing pays for the drop. Add g·T/2 to the y part.",
        (0, -1, 0): "It aims lower to allow for gravity. Aim higher: add g·T/2 to y.",
        (1, 1, 1): every_part,
        (-1, -1, -1): every_part,
    }
    for signs, why in forms.items():
        misfit = extra - np.array(signs) * sight.gravity * times / 2
        if np.linalg.norm(misfit, axis=1).min() < 0.01 * speed:
            return why
    return ""


def likely_cause(one: Round, order: Any) -> str:
    """Find the simpler world, or the small repair, with which this order would hit."""
    sight = one.sight
    if order is None:
        return "Try flight times up to time_left, and pay for the drop in y only."
    if is_out_of_reach(sight):
        return "" if one.path is not None else "It was out of reach, so hold fire."
    yaw, pitch, speed = order
    repairs: dict[str, tuple[Sight, Any]] = {
        "It would hit if the angles were degrees: return radians.": (
            sight,
            (math.radians(yaw), math.radians(pitch), speed),
        ),
        "That is a velocity, not an order. Pass it to as_order.": (
            sight,
            as_order(order),
        ),
        "Yaw and pitch are swapped.": (sight, (pitch, yaw, speed)),
        "Yaw goes from +x towards +z: atan2(z, x).": (
            sight,
            (math.pi / 2 - yaw, pitch, speed),
        ),
        "It would hit if there were no wall: try a higher arc.": (
            replace(sight, wall_height=0),
            order,
        ),
        "It would hit later: this target needs a quicker arc.": (
            replace(sight, time_left=8),
            order,
        ),
        "It would hit with no damping: use the engine's P and Q.": (
            replace(sight, damping=0),
            order,
        ),
        "It would hit if the target did not accelerate.": (
            replace(sight, acceleration=(0, 0, 0)),
            order,
        ),
        "It would hit if the target stood still: lead it.": (
            replace(sight, velocity=(0, 0, 0), acceleration=(0, 0, 0)),
            order,
        ),
        "It would hit with no gravity: pay for the drop.": (
            replace(sight, gravity=1e-9),
            order,
        ),
    }
    for why, trial in repairs.items():
        if fire(*trial).scored:
            return why
    if why := misused_gravity(sight, order):
        return why
    if one.path is None:
        return "A longer flight may need less speed."
    if "behind" in one.report:
        return "The lead is too short. Does it use this arc's own flight time?"
    if "ahead" in one.report:
        return "The lead is too long. Does it use this arc's own flight time?"
    return ""


def judge_level(turret: Any, level: int, pitch: float | None = None) -> str:
    scores = []
    for seed in WAVES:
        sights = wave(level, seed)
        orders = [order_for(turret, sight) for sight in sights]
        if all(order is None for order in orders):
            raise returned_nothing(turret, "It held its fire for all ten targets.")
        if pitch and any(
            o is not None and not close(o[1], pitch, 1e-2) for o in orders
        ):
            raise NotYet(
                "This mortar cannot change its pitch. "
                f"Keep it at {math.degrees(pitch):.0f}°."
            )
        rounds = [fire(sight, order) for sight, order in zip(sights, orders)]
        scores.append(score(rounds))
        if scores[-1] < PASS_MARK:
            index = next(i for i, one in enumerate(rounds) if not one.scored)
            lost, order, scene = rounds[index], orders[index], Scene()
            draw_turret(scene, lost)
            draw_round(scene, lost, lost.seconds)
            raise NotYet(
                f"Your turret scored {scores[-1]} out of 10 on the wave with "
                f"seed {seed}, "
                f"and needs {PASS_MARK}. For target {index + 1}, at "
                f"{short(lost.sight.position)}, it returned {short(order)}. "
                f"{lost.report} {likely_cause(lost, order)}".strip(),
                scene,
            )
    return f"It scored {scores[0]}, {scores[1]} and {scores[2]} out of 10."


@exercise
def lob_lead(answer: Any) -> str:
    time = math.sqrt(2 * 25 * math.tan(math.radians(60)) / 9.8)
    judge_number(
        answer,
        4 * time,
        0.1,
        {
            "That is the flight time. How far does the target go in it?": time,
            "That uses distance / 30 m/s, but the shell is much slower over "
            "the ground.": 4 * 25 / 30,
            "That is for a pitch of 45°. A steeper shot takes longer.": 4
            * math.sqrt(50 / 9.8),
        },
        "Find the flight time from the headroom, with the pitch in radians.",
    )
    return "Almost half as far as the target is away. High arcs need a lot of lead."


@exercise
def level_1_turret(turret: Any) -> str:
    return f"{judge_level(turret, 1)} You have a working turret."


@exercise
def mortar(turret: Any) -> str:
    return (
        f"{judge_level(turret, 1, math.pi / 4)} The lead and the arc now "
        "agree about the time."
    )


@exercise
def level_2_turret(turret: Any) -> str:
    return f"{judge_level(turret, 2)} It follows a swerve, and saves its shells."


@exercise
def level_3_turret(turret: Any) -> str:
    return f"{judge_level(turret, 3)} There is nowhere left to hide."


@exercise
def level_4_turret(turret: Any) -> str:
    return (
        f"{judge_level(turret, 4)} That was the last exercise. Go and put it in a game!"
    )
