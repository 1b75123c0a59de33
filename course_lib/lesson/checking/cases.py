"""The arguments with which a judge tries an answer."""

import random
from typing import Any

Case = tuple[Any, ...]
Span = tuple[float, float] | range | list["Span"]

GRAVITIES = (1.5, 25)  # from the Moon to Jupiter


def seeded(count: int, *spans: Span) -> list[Case]:
    """The same cases every time, in numbers that are easy to retype.

    A span is (low, high), a range of whole numbers, or a list of spans for a vector.
    Each is cut into `count` parts, and every part is used, so none is left narrow.
    """
    dice = random.Random(repr(spans))

    def column(span: Span) -> list[Any]:
        if isinstance(span, list):
            return list(zip(*map(column, span)))
        parts = sorted(range(count), key=lambda _: dice.random())
        shares = [(part + dice.random()) / count for part in parts]
        if isinstance(span, range):
            return [span[int(share * len(span))] for share in shares]
        low, high = span
        places = 1 if high - low >= 3 else 2 if high - low >= 0.3 else 3
        return [round(low + share * (high - low), places) for share in shares]

    return list(zip(*map(column, spans)))


def vector(size: int, most: float) -> list[Span]:
    return [(-most, most)] * size
