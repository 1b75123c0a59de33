"""Leading under gravity."""

import math
from typing import Any

from .. import Motion, aim_with_speed
from ..checking.answers import ask, ask_for_shot
from ..checking.attempt import short
from ..checking.judging import arrays, diagnose, judge_expression, judge_number, seeded
from ..checking.shots import hits, require_hit, require_speed, thrown, velocity_of
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene


@exercise
def mortar_lead(function: Any) -> str:
    cases = [(30, 5, 9.8), (40, -4, 9.8), (25, 0, 9.8), (50, 2, 1.6)]
    for distance, velocity, g in cases + seeded(3, (20, 60), (-4, 6), (8, 12)):
        lands = ask(function, (distance, velocity, g), "a distance")
        opening = f"{function.call} returned {short(lands)}."
        if lands <= 0:
            raise NotYet(
                f"{opening} The truck is in front of the mortar, not behind it."
            )
        truck = distance + velocity * math.sqrt(2 * lands / g)
        if abs(truck - lands) <= 0.05:
            continue
        one_round = distance + velocity * math.sqrt(2 * distance / g)
        mistakes = {
            "That is the lead for the time to where the truck is now. "
            "Each round should time the shot to the latest aim point.": one_round,
            "That is where the truck is now, with no lead.": distance,
        }
        why = "Take the time from the latest aim point, and repeat until it settles."
        if abs(lands - distance) > 2 * abs(truck - distance):
            why = (
                "The lead piles up. Add it to the truck's starting distance each time."
            )
        scene = Scene()
        shell = thrown(velocity_of(math.sqrt(g * lands), math.pi / 4), g)
        scene.path(shell, label="your shell")
        scene.target((truck, 0), label="truck when the shell lands")
        raise NotYet(
            f"{opening} By the time the shell lands, the truck is at {truck:.2f} m. "
            f"{diagnose(lands, mistakes, why)}",
            scene,
        )
    return "Each round now learns from the one before."


@exercise
def pass_speed(answer: Any) -> str:
    judge_number(
        answer,
        math.hypot(10, 9.8),
        0.06,
        {
            "That is only the part along the ground. The ball must also go up.": 10,
            "That lands where your teammate is now. Add their velocity.": math.hypot(
                6, 9.8
            ),
            "The two parts are at right angles: use Pythagoras, not a sum.": 19.8,
            "The upward part is g·T/2, not g·T.": math.hypot(10, 19.6),
        },
        "Find the two parts of the velocity, and then its length.",
    )
    return "Your teammate does not even have to slow down."


@exercise
def upward_needed(answer: Any) -> str:
    def with_terms(a_share: float, g_share: float) -> Any:
        return lambda d_y, w_y, a_y, g, T: (
            d_y / T + w_y + (a_share * a_y + g_share * g) * T
        )

    judge_expression(
        answer,
        with_terms(0.5, 0.5),
        {"d_y": (1, 20), "w_y": (1, 5), "a_y": (1, 4), "g": (5, 12), "T": (1.2, 4)},
        {
            "The target's acceleration is missing.": with_terms(0, 0.5),
            "The target gains a·T²/2: the half is missing.": with_terms(1, 0.5),
            "g is a positive number here, and the shell must aim higher to "
            "pay for it.": with_terms(0.5, -0.5),
            "A target that accelerates upwards needs a higher aim: "
            "check a_y's sign.": with_terms(-0.5, 0.5),
        },
        "Set the shell's height at T equal to the target's, and solve for v_y.",
    )
    return "The target's acceleration acts just like extra gravity on the shell."


@exercise
def intercept(function: Any) -> str:
    flat, solid = (0, -9.8), (0, -9.8, 0)
    cases: list[tuple[Any, ...]] = [
        ((30, 0), (0, 0), (0, 0), 20, flat),
        ((20, 12), (6, 0), (0, 0), 25, flat),
        ((25, 5), (-3, 2), (1, 1.5), 24, flat),
        ((60, 0), (5, 0), (0, 0), 20, flat),
        ((30, 40), (0, 0), flat, 25, flat),
        ((20, 5, -10), (1, 0, 5), (0, 0, 0), 25, solid),
        ((70, 5), (-15, 0), (0, 0), 20, flat),
    ]
    for n in seeded(3, (10, 25), (0, 8), *[(-4, 4)] * 4, *[(-1, 1)] * 3):
        cases.append((n[:3], n[3:6], n[6:], 28, (0, -5, 0)))
    for case in cases:
        arguments = position, velocity, acceleration, speed, down = arrays(*case)
        wanted = f"a velocity with {len(position)} coordinates"
        target = Motion(position, velocity, acceleration)
        possible = aim_with_speed(0, target, speed, gravity=down)
        why_not = "No shot reaches this target."
        got = ask_for_shot(
            function, arguments, wanted, position.shape, possible, why_not
        )
        if got is None:
            continue
        opening = f"{function.call} returned {short(got)}."
        shot = Motion(0, got, down)
        simpler = {
            "It would hit if the target did not accelerate.": (
                shot,
                Motion(position, velocity),
            ),
            "It would hit if the target stood still.": (shot, Motion(position)),
            "It would hit with no gravity: pay for the drop.": (Motion(0, got), target),
            "It would hit if gravity pointed up: check its sign.": (
                Motion(0, got, -down),
                target,
            ),
        }
        why = next(
            (why for why, pair in simpler.items() if hits(*pair)),
            "The velocity is the gap at your time, divided by that time.",
        )
        require_hit(shot, target, opening, why)
        require_speed(
            got,
            speed,
            opening,
            "The time is wrong: check the five coefficients and their order.",
        )
    return "That is the heart of a turret: any target, in 2D or 3D."


@exercise
def last_chance_speed(answer: Any) -> str:
    fall = math.sqrt(2 * 40 / 9.8)
    judge_number(
        answer,
        50 / fall,
        0.06,
        {
            "That is only the part along the ground. You aim up at the prize.": 30
            / fall,
            "That is the time of the fall, in seconds. Now find the speed.": fall,
            "The prize falls g·t²/2: the half is missing.": 50 / math.sqrt(40 / 9.8),
        },
        "Divide the straight distance by the time that the prize takes to fall.",
    )
    return "Any slower, and they would meet underground."
