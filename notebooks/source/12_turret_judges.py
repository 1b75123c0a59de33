"""The turret."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import atan2, degrees, hypot, inf, pi, radians, sqrt, tan
from typing import Any

import numpy as np

from course_lib.arena.scoreboard import order_from
from course_lib.arena.turret.view import draw_round, draw_turret, score
from course_lib.arena.turret.world import (
    PASS_MARK,
    Order,
    Round,
    Sight,
    as_order,
    as_velocity,
    fire,
    is_out_of_reach,
    wave,
)
from course_lib.judges import (
    Formula,
    Function,
    NotYet,
    Number,
    Scene,
    given_function,
    numbers,
    seeded,
    vector,
)
from course_lib.lesson.checking.answers import why_none
from course_lib.lesson.checking.diagnosis import naming
from course_lib.lesson.checking.function_judge import order_difference
from course_lib.lesson.checking.verdict import Judge, sentences
from course_lib.lesson.checking.wording import short

WAVES = (0, 1, 2)


def with_yaw(yaw: Formula) -> Formula:
    return lambda v: (yaw(*v), *as_order(v)[1:])


def with_pitch(pitch: Formula) -> Formula:
    return lambda v: (as_order(v)[0], pitch(*v), hypot(*v))


turret_order = Function(
    right=as_order,
    returns=numbers("three numbers (yaw, pitch, speed)", 3),
    difference=order_difference,
    places=2,
    cases=[
        ((3, 12, 4),),
        ((-10, 5, 0),),
        ((0, 8, -6),),
        ((-4, -2, -9),),
        ((7, 0, 2),),
        ((0, 9, 0),),
        ((0, -6, 0),),
        *seeded(6, vector(3, 20)),
    ],
    mistakes=[
        (
            lambda v: (*np.degrees(as_order(v)[:2]), hypot(*v)),
            "Those are degrees: return radians.",
        ),
        (
            with_yaw(lambda x, y, z: atan2(x, z)),
            "Yaw is measured from +x towards +z: atan2(z, x).",
        ),
        (
            with_yaw(lambda x, y, z: np.arctan(z / x)),
            "The yaw faces the wrong way when x is negative, as atan does. Use atan2.",
        ),
        (
            with_pitch(lambda x, y, z: atan2(y, x)),
            "Pitch compares y with the whole level speed, from x and z.",
        ),
        (
            with_pitch(lambda x, y, z: atan2(y, hypot(x, y, z))),
            "Pitch compares y with the level speed, not with the whole speed.",
        ),
        (
            with_pitch(lambda x, y, z: atan2(hypot(x, z), y)),
            "That pitch is measured from straight up. Measure it from the ground.",
        ),
        (
            lambda v: (*as_order(v)[:2], hypot(*v[::2])),
            "That is the level speed. The order needs the whole speed.",
        ),
        (lambda v: np.take(as_order(v), [1, 0, 2]), "The order is yaw, pitch, speed."),
        (lambda v: as_order(v[[0, 2, 1]]), "That takes z for up. Here y is up."),
    ],
    praise="Now any formula that gives a velocity can drive the turret.",
)

LOB_TIME = sqrt(2 * 25 * tan(radians(60)) / 9.8)
lob_lead = Number(
    right=4 * LOB_TIME,
    within=0.06,
    mistakes=[
        (LOB_TIME, "That is the flight time. How far does the target go in it?"),
        (
            4 * 25 / 30,
            "That uses distance / 30 m/s, but the shell is much slower over the "
            "ground.",
        ),
        (
            4 * sqrt(50 / 9.8),
            "That is for a pitch of 45°. A steeper shot takes longer.",
        ),
        (
            4 * sqrt(50 * tan(60) / 9.8),
            "That takes 60 for radians. Convert it with math.radians.",
        ),
    ],
    praise="Almost half as far as the target is away. High arcs need a lot of lead.",
)


STILL = (0, 0, 0)


def hits_with(repair: Callable[..., Any], sight: Sight, order: Order) -> bool:
    return fire(sight, repair(*order)).scored


def hits_if(world: dict[str, Any], sight: Sight, order: Order) -> bool:
    return fire(replace(sight, **world), order).scored


def pays_for_drop(share: tuple[float, ...], sight: Sight, order: Order) -> bool:
    """Whether the velocity is point / T + share · g·T, for some T."""
    times = np.arange(0.2, 8, 0.005)[:, np.newaxis]
    straight = sight.position_at(times[:, 0]) / times
    misfit = as_velocity(*order) - straight - np.array(share) * sight.gravity * times
    return np.linalg.norm(misfit, axis=1).min() < 0.01 * abs(order[2])


EVERY_PART = (
    "sight.gravity is a number, so it changed x and z too. Add g·T/2 to y only."
)
CAUSES: list[tuple[Callable[[Sight, Order], bool], str]] = [
    (
        partial(hits_with, lambda yaw, pitch, s: (radians(yaw), radians(pitch), s)),
        "Every shot at a target in reach would hit if the angles were degrees: "
        "return radians.",
    ),
    (
        partial(hits_with, lambda *velocity: as_order(velocity)),
        "It returns a velocity, not an order. Pass it to as_order.",
    ),
    (
        partial(hits_with, lambda yaw, pitch, s: (pitch, yaw, s)),
        "Yaw and pitch are swapped.",
    ),
    (
        partial(hits_with, lambda yaw, pitch, s: (pi / 2 - yaw, pitch, s)),
        "The yaw is mirrored. It goes from +x towards +z: atan2(z, x).",
    ),
    (
        partial(hits_if, {"max_speed": inf}),
        "Every shot at a target in reach would hit from a stronger gun. The flight "
        "time sets the speed.",
    ),
    (
        partial(hits_if, {"wall_height": -inf}),
        "Every shot at a target in reach would hit if there were no wall. Some need "
        "a higher arc.",
    ),
    (
        partial(hits_if, {"time_left": 8}),
        "Every shot at a target in reach would hit if that target stayed. Some need "
        "a quicker arc.",
    ),
    (
        partial(hits_if, {"damping": 0}),
        "Every shot at a target in reach would hit with no damping. Use the engine's "
        "P and Q.",
    ),
    (
        partial(hits_if, {"acceleration": STILL}),
        "Every shot at a target in reach would hit if that target did not accelerate.",
    ),
    (
        partial(hits_if, {"velocity": STILL, "acceleration": STILL}),
        "Every shot at a target in reach would hit if that target stood still: "
        "lead it.",
    ),
    (
        partial(pays_for_drop, (0, 0, 0)),
        "Nothing pays for the drop. Add g·T/2 to the y part.",
    ),
    (
        partial(pays_for_drop, (0, -0.5, 0)),
        "It aims lower to allow for gravity. Aim higher: add g·T/2 to y.",
    ),
    (
        partial(pays_for_drop, (0, 1, 0)),
        "It pays twice over for the drop. The extra upward velocity is g·T/2.",
    ),
    (partial(pays_for_drop, (0.5, 0.5, 0.5)), EVERY_PART),
    (partial(pays_for_drop, (-0.5, -0.5, -0.5)), EVERY_PART),
]
LEADS = {
    "behind": "Every miss of a target in reach passed behind it.",
    "ahead": "Every miss of a target in reach passed ahead of it.",
}


def why_lost(rounds: Sequence[Round], orders: Sequence[Order | None]) -> str:
    """A cause is given only if it is true of each shot at a target in reach."""
    fired = [
        (one, order)
        for one, order in zip(rounds, orders)
        if order is not None and not is_out_of_reach(one.sight)
    ]
    sides = [one.side for one, _ in fired if not one.scored]
    if len(sides) < 2:
        return ""
    causes = naming(
        why
        for holds, why in CAUSES
        if all(holds(one.sight, order) for one, order in fired)
    )
    return causes or (LEADS.get(sides[0], "") if len(set(sides)) == 1 else "")


@dataclass(frozen=True)
class TurretTest(Judge):
    level: int
    praise: str
    pitch: float | None = None

    def __call__(self, answer: object) -> str:
        first, second, third = (self.score(answer, seed) for seed in WAVES)
        return f"It scored {first}, {second} and {third} out of 10. {self.praise}"

    def score(self, answer: object, seed: int) -> int:
        turret, sights = given_function(answer), wave(self.level, seed)
        orders = [order_from(turret, sight) for sight in sights]
        if all(order is None for order in orders):
            raise NotYet(
                sentences(
                    "It returned None, and so held its fire, for all ten targets.",
                    why_none(turret),
                )
            )
        for order in orders:
            if self.pitch and order is not None and abs(order[1] - self.pitch) > 0.008:
                raise NotYet(
                    f"It gave the order {short(order)}, but this mortar cannot change "
                    f"its pitch. Keep it at {degrees(self.pitch):.0f}°, which is "
                    f"{self.pitch:.3f} radians."
                )
        rounds = [fire(sight, order) for sight, order in zip(sights, orders)]
        if score(rounds) >= PASS_MARK:
            return score(rounds)
        index = next(i for i, one in enumerate(rounds) if not one.scored)
        lost, scene = rounds[index], Scene()
        order_from(turret, lost.sight)  # so that what it printed is about this target
        draw_turret(scene, lost)
        draw_round(scene, lost, lost.seconds)
        facts = (
            f"Your turret scored {score(rounds)} out of 10 on the wave with seed "
            f"{seed}, and needs {PASS_MARK}. For target {index + 1}, at "
            f"{short(lost.sight.position)}, it returned {short(orders[index])}."
        )
        fault = NotYet(sentences(facts, lost.report), scene)
        raise fault.because(why_lost(rounds, orders))


level_1_turret = TurretTest(1, "You have a working turret.")
mortar = TurretTest(1, "The lead and the arc now agree about the time.", pitch=pi / 4)
level_2_turret = TurretTest(2, "It follows a swerve, and saves its shells.")
level_3_turret = TurretTest(3, "There is nowhere left to hide.")
level_4_turret = TurretTest(4, "That turret is ready for a real game.")
