"""Two angles."""

import math
from typing import Any

from .. import Motion, aim_with_speed
from ..checking.answers import ask, ask_for_shot, ask_yes_or_no, returned_nothing
from ..checking.attempt import short
from ..checking.judging import judge_expression, judge_number, seeded
from ..checking.shots import hits, require_hit, thrown, velocity_of
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene

ANGLE = "one angle in radians"


@exercise
def in_reach(function: Any) -> str:
    cases = {
        (30, 0, 20, 9.8): "D is positive here, so there are two shots.",
        (41, 0, 20, 9.8): "D is negative here, so every angle falls short.",
        (35, 10, 20, 9.8): "Height costs reach too: check the term with y in it.",
        (45, -10, 20, 9.8): "A target below the gun is easier to reach: keep y's sign.",
        (40, 0, 20, 10): "This is the exact edge, D = 0, and it counts as in reach.",
        (200, 0, 20, 1.6): "Use the gravity that you are given.",
    }
    ordinary = seeded(30, (5, 45), (-10, 15), (17, 23), (9, 11))
    advice = "Compare your terms with those of D."
    for (x, y, speed, g), why in (cases | dict.fromkeys(ordinary, advice)).items():
        got = ask_yes_or_no(function, (x, y, speed, g))
        if got != bool(aim_with_speed((0, 0), (x, y), speed, gravity=g)):
            raise NotYet(f"{function.call} returned {got}, not {not got}. {why}")
    return "Your tank knows when to drive closer, and it needed no square root."


@exercise
def salvo_delay(answer: Any) -> str:
    flat, lob = (aim.time for aim in aim_with_speed((0, 0), (25, 0), 20))
    judge_number(
        answer,
        lob - flat,
        0.02,
        {
            "That is the lob's whole flight. The flat shot needs time too.": lob,
            "That is the flat shot's flight. You need the difference.": flat,
            "Subtract the other way round: the lob takes longer.": flat - lob,
        },
        "Find each flight time from T = x / (s cos θ), with θ in radians.",
    )
    return "Two shells from one gun, and they land together."


def fire(function: Any, case: tuple[float, ...], angle: float) -> Motion:
    """Fire at this angle, and explain a miss."""
    x, y, speed, g = case[:4]
    target = Motion((x, y))

    def shot(at: float) -> Motion:
        return thrown(velocity_of(speed, at), g)

    repairs = {
        f"It would hit if {short(angle)} were degrees: return radians.": math.radians(
            angle
        ),
        "That is the slope, tan θ. Turn it into an angle.": math.atan(angle),
        "It went the wrong way. Use atan2 with the sign of x.": angle + math.pi,
        "It went to the wrong side. Keep the sign of x.": math.pi - angle,
        "The two arguments of atan2 are swapped: rise comes first.": math.pi / 2
        - angle,
    }
    why = next(
        (why for why, repaired in repairs.items() if hits(shot(repaired), target)),
        "Check your D and your slope against the formulas.",
    )
    opening = f"{function.call} returned {short(angle)}."
    require_hit(shot(angle), target, opening, why)
    return shot(angle)


@exercise
def firing_angle(function: Any) -> str:
    cases = [(30, 0, 20, 9.8), (20, 10, 20, 9.8), (-30, 0, 20, 9.8), (41, 0, 20, 9.8)]
    cases += [(-12, -8, 15, 9.8), (80, 5, 15, 1.6), (10, 25, 20, 9.8), (40, 0, 20, 10)]
    for case in cases + seeded(4, (-35, 35), (-8, 8), (22, 30), (8, 11)):
        x, y, speed, g = case
        aims = aim_with_speed((0, 0), (x, y), speed, gravity=g)
        why_not = "That target is out of reach: D is negative."
        angle = ask_for_shot(function, case, ANGLE, (), aims, why_not)
        if angle is not None:
            fire(function, case, angle)
    return "Left or right, high or low: it hits, or it knows that it cannot."


@exercise
def angle_over_wall(function: Any) -> str:
    cases = [(30, 0, 20, 9.8, 18, 7), (30, 0, 20, 9.8, 18, 2), (30, 0, 20, 9.8, 15, 25)]
    cases += [(30, 0, 20, 9.8, 28, 2), (30, 0, 20, 9.8, 2, 6), (50, 0, 20, 9.8, 18, 2)]
    for case in cases + seeded(
        5, (20, 30), (-4, 4), (20, 24), (8, 10), (5, 15), (1, 9)
    ):
        x, y, speed, g, wall_x, wall_height = case
        aims = aim_with_speed((0, 0), (x, y), speed, gravity=g)
        clear = [a for a in aims if height_at(a.motion, wall_x) > wall_height]
        angle = ask(function, case, f"{ANGLE}, or None", or_none=True)
        if angle is None and clear:
            raise returned_nothing(function, "There is a shot that clears the wall.")
        if angle is None:
            continue
        if not aims:
            raise NotYet(f"{function.call} should return None: it is out of reach.")
        shot = fire(function, case, angle)
        scene = Scene()
        scene.wall(wall_x, wall_height)
        scene.target((x, y))
        if (height := height_at(shot, wall_x)) <= wall_height:
            scene.path(shot, wall_x / shot.velocity[0], label="your shot")
            why = (
                "The lob clears it." if clear else "Both arcs are blocked: return None."
            )
            message = f"Your shot hits the wall {height:.1f} m up. {why}"
        elif abs(math.remainder(angle - clear[0].angle, math.tau)) > 0.02:
            scene.path(shot, x / shot.velocity[0], label="your shot")
            scene.path(clear[0].motion, clear[0].time, label="the flat shot")
            message = (
                "Your lob hits, but the flat shot clears this wall and is quicker."
            )
        else:
            continue
        raise NotYet(f"{function.call} returned {short(angle)}. {message}", scene)
    return "Flat when it can be, and a lob when it must be."


def height_at(shot: Any, x: float) -> float:
    return shot.position_at(x / shot.velocity[0])[1]


@exercise
def greatest_reach(answer: Any) -> str:
    judge_expression(
        answer,
        lambda s, g, y: s * math.sqrt(s**2 - 2 * g * y) / g,
        {"s": (20, 30), "g": (5, 10), "y": (-10, 10)},
        {
            "That is the root to the left of the gun. "
            "Take the other.": lambda s, g, y: -s * math.sqrt(s**2 - 2 * g * y) / g,
            "That is the reach on level ground. It should "
            "depend on y.": lambda s, g, y: s**2 / g,
            "Check the sign of y: a higher target must be nearer.": lambda s, g, y: (
                s * math.sqrt(s**2 + 2 * g * y) / g
            ),
        },
        "Set D to zero and solve for x.",
    )
    return "A negative y makes it larger: the gun on the hill outranges the one below."
