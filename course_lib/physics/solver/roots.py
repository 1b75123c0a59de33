"""Finding every flight time at which a condition is met, each exactly once.

A general polynomial solver cannot tell a double root from a close pair or a near
miss, so it drops or doubles the shot at the edge of range. Instead we cut time
into stretches that hold at most one root each, and look for a change of sign.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise

EARLIEST, LATEST = 1e-12, 1e12
TOUCHING = 1e-12
MOST_ROUNDS = 200
NEARLY = 0.99


def crossing(f: Callable[[float], float], early: float, late: float) -> float:
    """The root between two times, not negative, at which f has opposite signs."""
    f_early, f_late = f(early), f(late)
    kept = None
    for _ in range(MOST_ROUNDS):
        if 0 < 2 * early < late:
            time, kept = math.sqrt(early * late), None
        else:
            time = early + (late - early) * f_early / (f_early - f_late)
        if not early < time < late or (value := f(time)) == 0:
            break
        # The Illinois rule: halve an end that stays put, so that both ends close in.
        if (value > 0) == (f_early > 0):
            f_late /= 2 if kept == "late" else 1
            early, f_early, kept = time, value, "late"
        else:
            f_early /= 2 if kept == "early" else 1
            late, f_late, kept = time, value, "early"
    return time


def sign_changes(polynomial: Sequence[float]) -> list[float]:
    """The times at which a polynomial (constant term first) changes sign."""

    def value(time: float) -> float:
        total = 0.0
        for coefficient in reversed(polynomial):
            total = total * time + coefficient
        return total

    if min(polynomial) >= 0 or max(polynomial) <= 0:
        return []
    times = [EARLIEST, *turning_times(polynomial), LATEST]
    signs = [(time, height > 0) for time in times if (height := value(time))]
    return [
        crossing(value, early, late)
        for (early, before), (late, after) in pairwise(signs)
        if before != after
    ]


def turning_times(polynomial: Sequence[float]) -> list[float]:
    return sign_changes([power * c for power, c in enumerate(polynomial)][1:])


def zeros(
    f: Callable[[float], float],
    cuts: Iterable[float],
    earliest: float = EARLIEST,
    latest: float = LATEST,
) -> list[float]:
    """The times at which f is 0, given cuts that leave at most one between them.

    f is a relative error. A cut where it is within TOUCHING of 0 is one root.
    If f only fades to 0 towards the start or the end of time, that is no root;
    if it comes to 0 just at `latest`, that is one.
    """

    def side(time: float) -> int:
        error = f(time)
        return (error > TOUCHING) - (error < -TOUCHING)

    if latest < LATEST:
        cuts = [NEARLY * latest, *cuts]
    times = [earliest, *sorted(cut for cut in cuts if earliest < cut < latest), latest]
    runs = [(sign, list(run)) for sign, run in groupby(times, side)]
    found = []
    for (before, earlier), (after, later) in pairwise(runs):
        if before * after < 0:
            found.append(crossing(f, earlier[-1], later[0]))
        elif after == 0 and (later[-1] != latest or later[0] == latest < LATEST):
            found.append(min(later, key=lambda time: abs(f(time))))
    return found
