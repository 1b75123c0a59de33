"""A lesson's toys, driven with no widget after the lesson has run."""

import itertools
import random

from helpers.in_process import SOURCES, run_lesson


def solved(number):
    lesson = next(name for name in SOURCES if name.startswith(number))
    return run_lesson(lesson, edition="solutions")


def settings_of(toy, count):
    """The start, each control at its ends, corners, and seeded steps in between."""
    dice, ranges = random.Random(repr(toy.ranges)), toy.ranges.values()
    corners = list(itertools.product(*[(r.low, r.high) for r in ranges]))
    between = [
        [
            r.low + r.step * dice.randint(0, int((r.high - r.low) / r.step))
            for r in ranges
        ]
        for _ in range(count)
    ]
    chosen = dice.sample(corners, min(len(corners), max(count, 16))) + between
    ends = [
        toy.start | {name: end}
        for name, each in toy.ranges.items()
        for end in (each.low, each.high)
    ]
    return [toy.start, *ends, *(dict(zip(toy.ranges, values)) for values in chosen)]


def fire(toy, values=()):
    """What was drawn, and the last picture of it."""
    drawn = toy.drawing(dict(values), fired=True)
    return drawn, drawn.at(drawn.seconds)


def closing_toy(run, name):
    (toy,) = [toy for toy in run.toys.values() if name in toy.borrowed]
    return toy
