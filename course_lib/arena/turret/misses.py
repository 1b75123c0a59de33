"""Why a turret lost a wave: said only if true of each shot at a target in reach."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf, pi, radians
from typing import Any

import numpy as np

from ...lesson.checking.diagnosis import naming
from .world import Order, Round, Sight, as_order, as_velocity, fire, is_out_of_reach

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
