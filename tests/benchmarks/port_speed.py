"""Times each port's engine aim, for the ports' page."""

import sys
import tempfile
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from ports.running import LANGUAGES, Port  # noqa: E402

DOWN = (0, -9.8, 0)


def scenes():
    dice = np.random.default_rng(0)
    for _ in range(40):
        gap, velocity = dice.normal(0, (25, 3, 25)), dice.normal(0, (4, 1, 4))
        yield gap, velocity, dice.uniform(20, 40), DOWN, 1 / 60, 0.1


def milliseconds(language, function, calls):
    with tempfile.TemporaryDirectory() as folder:
        port = Port(language, Path(folder))
        rounds = 20 if port.in_godot else 2000
        runs = [port.answer(function, calls, rounds) for _ in range(3)]
    return 1000 * np.min([[each.seconds for each in run] for run in runs], axis=0)


if __name__ == "__main__":
    road = [(20 + 4 * (i % 2), 0, 4 * i) for i in range(10)]
    for language in LANGUAGES:
        aims = milliseconds(language, "aim_in_engine", list(scenes()))
        on_route = [((0, 0, 0), road, 4, 30, DOWN, 1 / 60, 0.1)]
        (route,) = milliseconds(language, "aim_on_route", on_route)
        print(
            f"{language}: median {np.median(aims):.2g} ms, most {aims.max():.2g} ms; "
            f"a route of 10, {route:.2g} ms"
        )
