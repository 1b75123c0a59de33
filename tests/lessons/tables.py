"""Every lesson's file in data/, gathered for the tests."""

import importlib

from helpers.in_process import EXERCISES, SOURCES
from lessons.dice import dice

DATA = {lesson: importlib.import_module(f"lessons.data.{lesson}") for lesson in SOURCES}
TESTS = {name: one for data in DATA.values() for name, one in data.EXERCISES.items()}
TOYS = {
    (lesson, name): one
    for lesson, data in DATA.items()
    for name, one in data.TOYS.items()
}


def known_mistakes(name):
    """The code of each, and what its verdict must say."""
    right = EXERCISES[name].solution
    return [
        (right.replace(*edit) if edit[1:] else f"{right}\n{name} = {edit[0]}", said)
        for *edit, said in TESTS[name].mistakes
    ]


def inputs(name, count):
    dice.seed(name)
    return [TESTS[name].inputs() for _ in range(count)]


def substitutions(name, symbols, count):
    dice.seed(name)
    for _ in range(count):
        values = {}
        for symbol in sorted({symbol.name for symbol in symbols}):
            span = TESTS[name].symbols.get(symbol, (0.1, 19))
            values[symbol] = (
                dice.randint(1, 99) if symbol == "n" else dice.uniform(*span)
            )
        yield {symbol: values[symbol.name] for symbol in symbols}
