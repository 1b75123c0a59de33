"""Bounces."""

from typing import Any

import numpy as np

from .. import bounce, bounce_heading
from ..checking.answers import ask
from ..checking.judging import arrays, compare, judge_expression, judge_number
from ..checking.verdict import exercise
from ..drawing.scene import Scene


@exercise
def heading_off_top(answer: Any) -> str:
    judge_number(
        answer,
        140,
        0.01,
        {
            "That goes straight back the way it came.": 220,
            "That is the bounce off a side wall: it is still going up.": 320,
            "A quarter turn is right only for a ball that comes in at 45°.": 130,
        },
        "It keeps going right, but now it goes down, as steeply as it went up.",
    )
    return "40 and 140 add up to 180, as 75 and 105 do."


@exercise
def new_heading(function: Any) -> str:
    cases: list[tuple[int, Any]] = [
        (340, "left"),
        (75, "top"),
        (150, "right"),
        (250, "bottom"),
    ]
    cases += [
        (180, "bottom"),
        (0, "top"),
        (90, "right"),
        (300, "top"),
        (200, "left"),
        (115, "bottom"),
        (25, "right"),
    ]
    for heading, wall in cases:
        right = bounce_heading(heading, wall)
        other_wall = (right + 180) % 360
        mistakes = {
            "That is the right direction, but negative. Wrap it with % 360.": right
            - 360,
            "That is the right direction, but a full turn too much. "
            "Wrap it with % 360.": right + 360,
            "That is the rule for the other pair of walls.": other_wall,
            "That sends it back the way it came.": (heading + 180) % 360,
        }
        compare(
            function,
            ask(function, (heading, wall)),
            right,
            mistakes,
            "Add the two headings in each example, and look at the sums.",
        )
    return "You have found both rules. Next we see why they hold."


@exercise
def ricochet(function: Any) -> str:
    cases = [
        ((0, -10), (1, 1)),
        ((3, -4), (0, 1)),
        ((6, 1), (-3, 4)),
        ((-2, -5), (0.1, 0.2)),
    ]
    for case in cases:
        velocity, normal = arrays(*case)
        got = ask(function, (velocity, normal), "a velocity (x, y)", (2,))
        right, push = bounce(velocity, normal), 2 * (velocity @ normal) * normal
        length = np.linalg.norm(normal)
        mistakes = {
            "The normal is still not a unit vector.": velocity - push,
            "The normal is used twice, so its length must be divided "
            "out twice.": velocity - push / length,
            "That slides along the wall: the 2 is missing.": (velocity + right) / 2,
            "That pushes it into the wall: check the sign.": 2 * velocity - right,
            "That sends it back the way it came.": -velocity,
        }
        along = np.array([normal[1], -normal[0]]) / length * np.linalg.norm(velocity)
        scene = Scene(None)
        scene.line([-along, along], label="wall", color="ink")
        scene.arrow(-velocity, velocity, label="in")
        scene.arrow((0, 0), got, label="your bounce")
        compare(
            function,
            got,
            right,
            mistakes,
            scene=scene,
            x="x (m)",
            y="y (m)",
            ground=None,
        )
    return "Out as fast as it came in, whatever the level file says."


@exercise
def wall_check(function: Any) -> str:
    cases = [
        ((16.1, 4), (3, 2), (-3, 2), "It is beyond the right wall, so only x flips."),
        ((8, 4), (3, 2), (3, 2), "It touches no wall."),
        ((-0.1, 4), (-3, 2), (3, 2), "It is beyond the left wall, so only x flips."),
        ((8, 9.2), (3, 2), (3, -2), "It is beyond the top, so only y flips."),
        ((8, -0.2), (-1, -5), (-1, 5), "It is beyond the floor, so only y flips."),
        (
            (16.1, 9.1),
            (3, 2),
            (-3, -2),
            "This is a corner: it meets two walls at once.",
        ),
        (
            (-0.1, 4),
            (3, 2),
            (3, 2),
            "It is already on its way back. Flipping it again traps it.",
        ),
        (
            (16.1, 9.1),
            (-3, 2),
            (-3, -2),
            "It is already leaving the right wall, but not the top.",
        ),
        ((8, -0.1), (1, 4), (1, 4), "It is already leaving the floor."),
        ((8, 9.1), (1, -4), (1, -4), "It is already leaving the top."),
        ((0, 9), (-1, 1), (1, -1), "Exactly on a wall counts too."),
    ]
    for scale in (1, 3):
        for position, velocity, right, why in cases:
            arguments = np.array([position, velocity, (16, 9)], float) * scale
            got = ask(function, tuple(arguments), "a velocity (x, y)", (2,))
            compare(function, got, np.array(right) * scale, {}, why)
    return "It handles corners, and it never traps the ball."


@exercise
def third_peak(answer: Any) -> str:
    judge_expression(
        answer,
        lambda H, e: H * e**6,
        {"H": (20, 90), "e": (0.5, 0.9)},
        {
            "The speed shrinks by e in each bounce, "
            "but the height by e².": lambda H, e: H * e**3,
            "That is after one bounce.": lambda H, e: H * e**2,
            "That is after two bounces.": lambda H, e: H * e**4,
        },
        "Find what one bounce multiplies the height by, and do it three times.",
    )
    return "Bounces die away faster than the restitution suggests."


@exercise
def bank_point(function: Any) -> str:
    cases = [
        ((0, 2), (9, 1), 0),
        ((3, 4), (12, 7), 9),
        ((14, 5), (2, 3), 1),
        ((4, 2), (4, 6), 0),
    ]
    for case in cases:
        arguments = ball, pocket, wall_y = arrays(*case)
        near, far = abs(ball[1] - wall_y), abs(pocket[1] - wall_y)
        across, share = pocket[0] - ball[0], near / (near + far)
        mistakes = {
            "Halfway is right only if both are equally far from the cushion.": ball[0]
            + across / 2,
            "That is measured from the ball. Add the ball's own x.": across * share,
            "That is the pocket's share of the way, not the ball's.": pocket[0]
            - across * share,
            "The mirror is at wall_y, which is not always 0.": ball[0]
            + across * (ball[1] - wall_y) / (ball[1] + pocket[1]),
        }
        compare(
            function,
            ask(function, arguments),
            ball[0] + across * share,
            mistakes,
            "Follow the straight line to the mirror image until it meets the cushion.",
        )
    return "For two cushions, mirror twice."
