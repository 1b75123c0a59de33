"""Bounces."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from course_lib import bounce_heading
from course_lib.arguments import Vector
from course_lib.judges import (
    Case,
    Expression,
    Function,
    NotYet,
    Number,
    Scene,
    numbers,
    seeded,
    vector,
)
from course_lib.lesson.checking.shots import FROM_ABOVE
from course_lib.lesson.checking.verdict import sentences

VELOCITY = numbers("a velocity (x, y)", 2)

heading_off_top = Number(
    right=140,
    within=0.01,
    mistakes=[
        (220, "That goes straight back the way it came."),
        (320, "That is the bounce off a side wall: it is still going up."),
        (
            130,
            "That is a quarter turn, which is right only for a ball that comes in at "
            "45°.",
        ),
    ],
    praise="40 and 140 add up to 180, as 75 and 105 do.",
)


def turned(heading: int, wall: str) -> float:
    return bounce_heading(heading, wall)  # type: ignore[arg-type]


ENDS = ("top", "bottom")
WRAP = "That is the right direction, but outside 0 to 360. Wrap it with % 360."
new_heading = Function(
    right=turned,
    share=0,
    cases=[
        (340, "left"),
        (75, "top"),
        (150, "right"),
        (250, "bottom"),
        (180, "bottom"),
        (0, "top"),
        (90, "right"),
        (300, "top"),
        (200, "left"),
        (115, "bottom"),
        (25, "right"),
        (270, "left"),
        (359, "top"),
        (181, "bottom"),
        (1, "right"),
        (62.5, "top"),
    ],
    mistakes=[
        (lambda h, wall: turned(h, wall) - 360 * (wall in ENDS and h > 180), WRAP),
        (lambda h, wall: 180 * (wall in ENDS) - h, WRAP),
        (lambda h, wall: (180 if wall in ENDS else 360) - h, WRAP),
        (lambda h, wall: 360 + 180 * (wall in ENDS) - h, WRAP),
        (
            lambda h, wall: abs(180 - h) if wall in ENDS else 360 - h,
            "A negative heading wraps round with % 360. Dropping its sign points "
            "another way.",
        ),
        (
            lambda h, wall: (turned(h, wall) + 180) % 360,
            "Each pair of walls has the rule for the other pair.",
        ),
        (lambda h, wall: (h + 180) % 360, "That sends it back the way it came."),
    ],
    praise="You have found both rules.",
)


def pushed(velocity: Vector, normal: Vector, times: float, power: int) -> Vector:
    length = np.linalg.norm(normal)
    return velocity + times * (velocity @ normal) * normal / length**power


def draw_bounce(got: Vector, velocity: Vector, normal: Vector) -> NotYet:
    along = normal[::-1] * (1, -1) / np.linalg.norm(normal) * np.linalg.norm(velocity)
    scene = Scene(None)
    scene.line([-along, along], label="wall", color="ink")
    scene.arrow(-velocity, velocity, label="in")
    scene.arrow((0, 0), got, label="your bounce")
    return NotYet("", scene, **FROM_ABOVE)


INTO_THE_WALL = "That pushes it into the wall: the sign is wrong."
NOT_UNIT = "The normal is still not a unit vector."
ricochet = Function(
    right=lambda velocity, normal: pushed(velocity, normal, -2, 2),
    returns=VELOCITY,
    cases=[
        ((0, -10), (1, 1)),
        ((3, -4), (0, 1)),
        ((6, 1), (-3, 4)),
        ((-2, -5), (0.1, 0.2)),
        ((7, 9), (0, -5)),
        ((12, 5), (-0.6, -0.8)),
        ((-9, 4), (20, -3)),
        ((8, -3), (-0.02, 0)),
        ((3, 4), (-6, -8)),
    ],
    mistakes=[
        (lambda v, n: pushed(v, n, -2, 0), NOT_UNIT),
        (
            lambda v, n: pushed(v, n, -2, 1),
            "The normal is used twice, so its length must be divided out twice.",
        ),
        (
            lambda v, n: pushed(v, n, -2, 4),
            "normal @ normal is the length squared, not the length.",
        ),
        (
            lambda v, n: pushed(v, n, -1, 2),
            "That slides along the wall: the 2 is missing.",
        ),
        (lambda v, n: pushed(v, n, 2, 2), INTO_THE_WALL),
        (lambda v, n: pushed(v, n, 2, 0), sentences(INTO_THE_WALL, NOT_UNIT)),
        (lambda v, n: -v, "That sends it back the way it came."),
    ],
    describe=draw_bounce,
    praise="Out as fast as it came in, whatever the level file says.",
)


def flipped(velocity: Vector, parts: ArrayLike) -> Vector:
    return np.where(parts, -velocity, velocity)


def checked(position: Vector, velocity: Vector, size: Vector) -> Vector:
    low, high = (position <= 0) & (velocity < 0), (position >= size) & (velocity > 0)
    return flipped(velocity, low | high)


def round_the_box(
    size: tuple[float, float], velocity: tuple[float, float]
) -> Iterator[Case]:
    """Inside, on and beyond each wall and corner, moving every way."""
    xs, ys = ([side / 2, side + 0.1, -0.1, side, 0, side - 0.1, 0.1] for side in size)
    for y, x, up, right in product(ys, xs, (1, -1), (1, -1)):
        yield (x, y), (right * velocity[0], up * velocity[1]), size


def where_it_is(
    got: Vector, position: Vector, velocity: Vector, size: Vector
) -> NotYet:
    at_wall = (position <= 0) | (position >= size)
    leaving = checked(position, velocity, size) != velocity
    return NotYet(
        sentences(
            *(
                f"In {name} it is on or beyond a wall, and moving into it."
                if leaving[axis]
                else f"In {name} it is on or beyond a wall, but already on its way "
                "back."
                if at_wall[axis]
                else f"In {name} it is between the walls."
                for axis, name in enumerate("xy")
            )
        )
    )


wall_check = Function(
    right=checked,
    returns=VELOCITY,
    cases=[
        ((16.1, 4), (3, 2), (16, 9)),
        *list(round_the_box((16, 9), (3, 2)))[::3],
        *list(round_the_box((4, 30), (0.5, 0.7)))[::5],
        ((-5, -4), (9, 8), (2, 3)),
        ((7, 8), (9, -8), (2, 3)),
        ((0, 9), (0, 2), (16, 9)),
        ((16, 0), (3, 0), (16, 9)),
    ],
    mistakes=[
        (
            lambda p, v, size: flipped(v, (p <= 0) | (p >= size)),
            "It flips a ball that is already on its way back, which traps it in the "
            "wall.",
        ),
        (
            lambda p, v, size: np.where((p == 0) | (p == size), v, checked(p, v, size)),
            "Exactly on a wall counts too.",
        ),
        (
            lambda p, v, size: (
                (w[0], v[1]) if (w := checked(p, v, size))[0] != v[0] else w
            ),
            "In a corner it flips only x. A corner is two walls at once.",
        ),
        (
            lambda p, v, size: checked(p, v, size[::-1]),
            "The width and the height are swapped.",
        ),
        (
            lambda p, v, size: checked(p, v, size[[1, 1]]),
            "It has the right wall at size[1], the height. The width is size[0].",
        ),
        (
            lambda p, v, size: checked(p, v, size[[0, 0]]),
            "It has the top at size[0], the width. The height is size[1].",
        ),
    ],
    describe=where_it_is,
    praise="It handles corners, and it never traps the ball.",
)

third_peak = Expression(
    right=lambda H, e: H * e**6,
    symbols={"H": (2, 90), "e": (0.3, 0.98)},
    mistakes=[
        (
            lambda H, e: H * e**3,
            "The speed shrinks by e in each bounce, but the height by e².",
        ),
        (lambda H, e: H * e**2, "That is after one bounce."),
        (lambda H, e: H * e**4, "That is after two bounces."),
        (lambda H, e: H * e**8, "That is after four bounces."),
    ],
    praise="Bounces die away faster than the restitution suggests.",
)


def crossing(ball: Vector, x: float, y: float, wall_y: float) -> float:
    """Where the line from the ball to (x, y) meets the cushion."""
    return ball[0] + (x - ball[0]) * (wall_y - ball[1]) / (y - ball[1])


def bank(ball: Vector, pocket: Vector, wall_y: float) -> float:
    near, far = abs(ball[1] - wall_y), abs(pocket[1] - wall_y)
    return (ball[0] * far + pocket[0] * near) / (near + far)


bank_point = Function(
    right=bank,
    cases=[
        ((0, 2), (9, 1), 0),
        ((3, 4), (12, 7), 9),
        ((14, 5), (2, 3), 1),
        ((4, 2), (4, 6), 0),
        ((1, 3), (8, 3), 5),
        *seeded(4, vector(2, 9), vector(2, 9), (-15, -10)),
        *seeded(4, vector(2, 9), vector(2, 9), (10, 15)),
    ],
    mistakes=[
        (
            lambda b, p, wall: (b[0] + p[0]) / 2,
            "Halfway is right only if both are equally far from the cushion.",
        ),
        (
            lambda b, p, wall: bank(b, p, wall) - b[0],
            "That is measured from the ball. Add the ball's own x.",
        ),
        (
            lambda b, p, wall: b[0] + p[0] - bank(b, p, wall),
            "That is the pocket's share of the way, not the ball's.",
        ),
        (
            lambda b, p, wall: crossing(b, p[0], -p[1], wall),
            "The mirror is at wall_y, which is not always 0.",
        ),
        (
            lambda b, p, wall: crossing(b, p[0], -p[1], 0),
            "That is for a cushion at y = 0. It is at wall_y.",
        ),
        (
            lambda b, p, wall: crossing(b, p[0], wall - p[1], wall),
            "The mirror image is as far beyond the cushion as the pocket is before "
            "it: at 2 · wall_y − y.",
        ),
    ],
    praise="For two cushions, mirror twice.",
)
