"""Two angles."""

from collections.abc import Iterator
from functools import partial
from math import atan, atan2, cos, degrees, nan, pi, sqrt, tan

from course_lib import Motion
from course_lib.judges import (
    GRAVITIES,
    Case,
    Expression,
    Formula,
    Function,
    Mistake,
    NotYet,
    Number,
    Scene,
    Trial,
    ask_yes_or_no,
    numbers,
    require_hit,
    seeded,
    then,
    thrown,
    turn_between,
    velocity_of,
)

ANGLE = numbers("one angle in radians, or None", or_none=True)


def budget(x: float, y: float, speed: float, gravity: float) -> float:
    return speed**4 - gravity**2 * x**2 - 2 * gravity * speed**2 * y


def reach(speed: float, gravity: float, y: float) -> float:
    return speed * sqrt(speed**2 - 2 * gravity * y) / gravity


def around_the_edge(count: int, *shares: float) -> Iterator[Case]:
    """Targets at these shares of the greatest reach, high and low, in many worlds."""
    for speed, g, rise in seeded(count, (14, 32), (3, 25), (-0.9, 0.45)):
        y = round(rise * speed**2 / g, 1)
        for share in shares:
            yield round(share * reach(speed, g, y), 1), y, speed, g


# D is exactly 0, with no rounding: level, above and below, and on both sides.
EDGE = [(40, 0, 20, 10), (20, 15, 20, 10), (80, -60, 20, 10), (-15, 8, 10, 4)]
in_reach = Function(
    right=lambda x, y, speed, gravity: budget(x, y, speed, gravity) >= 0,
    returns=ask_yes_or_no,
    cases=[
        (30, 0, 20, 9.8),
        (41, 0, 20, 9.8),
        (35, 10, 20, 9.8),
        (45, -10, 20, 9.8),
        (200, 0, 20, 1.6),
        (0, 20, 20, 9.8),
        (0, 21, 20, 9.8),
        (0, -90, 20, 9.8),
        (5, 60, 20, 9.8),
        (0.2, 0.1, 1.5, 9.8),
        (0.64, 0, 1, 1.6),
        *around_the_edge(10, 0.98, 1.02, -0.98, -1.02),
        *EDGE,
        (40, 0.5, 20, 10),
        (40.001, -0.5, 20, 10),
    ],
    mistakes=[
        (
            lambda *case: budget(*case) > 0,
            "The exact edge, where D is 0, counts as in reach.",
        ),
        (lambda *case: budget(*case) < 0, "Every answer is the wrong way round."),
        (
            lambda x, y, s, g: budget(x, 0, s, g) >= 0,
            "Height costs reach too: the term with y in it is missing.",
        ),
        (
            lambda x, y, s, g: budget(x, -y, s, g) >= 0,
            "The term with y has the wrong sign: a higher target is harder to reach.",
        ),
        (
            lambda x, y, s, g: budget(x, abs(y), s, g) >= 0,
            "It gives up on targets below the gun that it could hit. Lower is easier, "
            "not harder.",
        ),
        (
            lambda x, y, s, g: budget(x, y / 2, s, g) >= 0,
            "The term with y needs its 2.",
        ),
    ],
    describe=lambda got, *case: NotYet(f"Here D is {budget(*case):.6g}."),
    praise="Your tank knows when to drive closer, and it needed no square root.",
)


def arc(sign: int, x: float, y: float, speed: float, gravity: float) -> float | None:
    spare = budget(x, y, speed, gravity)
    return atan2(speed**2 + sign * sqrt(spare), gravity * x) if spare >= 0 else None


flat, lob = partial(arc, -1), partial(arc, 1)


def arcs(*case: float) -> list[float]:
    return [angle for angle in (flat(*case), lob(*case)) if angle is not None]


QUICK, SLOW = (25 / (20 * cos(angle)) for angle in arcs(25, 0, 20, 9.8))
salvo_delay = Number(
    right=SLOW - QUICK,
    within=0.02,
    mistakes=[
        (SLOW, "That is the lob's whole flight. The flat shot needs time too."),
        (QUICK, "That is the flat shot's flight. You need the difference."),
        (QUICK - SLOW, "Subtract the other way round: the lob takes longer."),
    ],
    praise="Two shells from one gun, and they land together.",
)


def fire(angle: float, x: float, y: float, speed: float, gravity: float) -> None:
    require_hit(thrown(velocity_of(speed, angle), gravity), Motion((x, y)))


def slips_in(aim: Formula) -> list[Mistake]:
    swapped = then(aim, lambda angle: pi / 2 - angle)
    return [
        (then(aim, degrees), "That would be right in degrees: return radians."),
        (
            lambda x, y, s, g: then(aim, tan)(x, y, s, g) if x else nan,
            "That is the slope, tan θ. Turn it into an angle.",
        ),
        (
            lambda x, *rest: then(then(aim, tan), atan)(x, *rest) if x else nan,
            "It fires the opposite way at a target on the left, as atan does. atan2 "
            "keeps the side.",
        ),
        (
            lambda x, y, s, g: aim(abs(x), y, s, g),
            "It fires to the wrong side at a target on the left. Keep the sign of x.",
        ),
        (
            lambda x, y, s, g: aim(x, -y, s, g),
            "That hits (x, −y). Check the sign of the term with y in D.",
        ),
        (swapped, "90° minus one arc is the other arc only on level ground."),
        (
            swapped,
            "atan2 takes the rise first. With its arguments swapped, it measures from "
            "straight up.",
        ),
        (
            lambda *case: aim(*case) if budget(*case) else None,
            "The exact edge, where D is 0, counts as in reach.",
        ),
    ]


firing_angle = Trial(
    right=flat,
    others=arcs,
    returns=ANGLE,
    trial=fire,
    impossible="That target is out of reach: D is negative.",
    difference=turn_between,
    places=2,
    cases=[
        (30, 0, 20, 9.8),
        (20, 10, 20, 9.8),
        (-30, 0, 20, 9.8),
        (41, 0, 20, 9.8),
        (-12, -8, 15, 9.8),
        (80, 5, 15, 1.6),
        (10, 25, 20, 9.8),
        (6, -15, 12, 9.8),
        (0, 10, 20, 9.8),
        *around_the_edge(5, 0.5, -0.97, 1.03),
        *EDGE,
    ],
    mistakes=slips_in(flat) + slips_in(lob),
    praise="Left or right, high or low: it hits, or it knows that it cannot.",
)


def height_at(x: float, angle: float, speed: float, gravity: float) -> float:
    return x * tan(angle) - gravity * x**2 / (2 * (speed * cos(angle)) ** 2)


def over_wall(
    x: float, y: float, speed: float, gravity: float, wall_x: float, wall_height: float
) -> float | None:
    for angle in arcs(x, y, speed, gravity):
        if height_at(wall_x, angle, speed, gravity) > wall_height:
            return angle
    return None


def over_wall_on_earth(*case: float) -> float | None:
    x, y, speed, gravity, wall_x, wall_height = case
    for angle in arcs(x, y, speed, gravity):
        if height_at(wall_x, angle, speed, 9.8) > wall_height:
            return angle
    return None


def near_each_arc() -> Iterator[Case]:
    """Walls that an arc only just clears, and walls that only just stop it."""
    targets = zip(around_the_edge(4, 0.9), (0.2, 0.35, 0.5, 0.65))
    for (x, y, speed, g), share in targets:
        wall_x = round(share * x, 1)
        for angle in arcs(x, y, speed, g):
            for extra in (-0.3, 0.3):
                height = round(height_at(wall_x, angle, speed, g) + extra, 1)
                if height > 0:
                    yield x, y, speed, g, wall_x, height


def fire_over_wall(angle: float, *case: float) -> None:
    x, y, speed, g, wall_x, wall_height = case
    fire(angle, x, y, speed, g)
    shot, best = thrown(velocity_of(speed, angle), g), over_wall(*case) or 0
    scene = Scene()
    scene.wall(wall_x, wall_height)
    scene.target((x, y))
    if (height := height_at(wall_x, angle, speed, g)) <= wall_height:
        scene.path(shot, wall_x / shot.velocity[0], label="your shot")
        raise NotYet(
            f"Your shot gets to the wall at a height of {height:.1f} m, and does not "
            "pass over. The lob does.",
            scene,
        )
    if abs(turn_between(angle, best)) > 0.02:
        quicker = thrown(velocity_of(speed, best), g)
        scene.path(shot, x / shot.velocity[0], label="your shot")
        scene.path(quicker, x / quicker.velocity[0], label="the flat shot")
        raise NotYet(
            "Your lob hits, but the flat shot clears this wall and is quicker.", scene
        )


angle_over_wall = Trial(
    right=over_wall,
    returns=ANGLE,
    trial=fire_over_wall,
    impossible="No shot both reaches this target and passes over this wall.",
    difference=turn_between,
    places=2,
    cases=[
        (30, 0, 20, 9.8, 18, 7),
        (30, 0, 20, 9.8, 18, 2),
        (30, 0, 20, 9.8, 15, 25),
        (30, 0, 20, 9.8, 28, 2),
        (30, 0, 20, 9.8, 2, 6),
        (50, 0, 20, 9.8, 18, 2),
        (20, 10, 20, 9.8, 10, 5),
        (20, -12, 20, 9.8, 12, 3),
        (90, 20, 16, 1.6, 40, 8),
        (90, 20, 16, 1.6, 40, 30),
        (20, 0, 25, 24, 10, 9),
        (20, 0, 25, 24, 10, 12),
        (40, 0, 20, 10, 20, 9),
        (40, 0, 20, 10, 20, 11),
        *near_each_arc(),
    ],
    mistakes=[
        (then(over_wall, degrees), "That would be right in degrees: return radians."),
        (
            lambda *case: flat(*case[:4]),
            "It always takes the flat shot, whatever the wall.",
        ),
        (lambda *case: lob(*case[:4]), "It always takes the lob, whatever the wall."),
        (
            lambda *case: over_wall(*case) and lob(*case[:4]),
            "It takes the lob even when the flat shot would do. Try the flat shot "
            "first.",
        ),
        (
            lambda *case: over_wall(*case) or lob(*case[:4]),
            "It falls back on the lob without testing it. A wall can block both.",
        ),
        (
            lambda *case: (
                flat(*case[:4]) if over_wall(*case) == flat(*case[:4]) else None
            ),
            "It gives up when the flat shot is blocked. Try the lob before you return "
            "None.",
        ),
        (
            lambda x, y, s, g, at, top: over_wall(x, y, s, g, at, top + y),
            "The wall's height is measured from the gun's level, not from the "
            "target's.",
        ),
        (
            over_wall_on_earth,
            "It takes the height at the wall for a gravity of 9.8. Use the gravity "
            "that you are given.",
        ),
    ],
    praise="Flat when it can be, and a lob when it must be.",
)

greatest_reach = Expression(
    right=reach,
    symbols={"s": (25, 50), "g": GRAVITIES, "y": (-25, 12)},
    mistakes=[
        (
            lambda s, g, y: -reach(s, g, y),
            "That is the root to the left of the gun. Take the other.",
        ),
        (
            lambda s, g, y: reach(s, g, 0),
            "That is the reach on level ground. It should depend on y.",
        ),
        (
            lambda s, g, y: reach(s, g, -y),
            "The sign of y is wrong: a higher target must be nearer.",
        ),
        (lambda s, g, y: reach(s, g, y) ** 2, "That is x². Take its square root."),
    ],
    praise="A negative y makes it larger: the gun on the hill outranges the one below.",
)
