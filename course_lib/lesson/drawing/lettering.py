"""How wide words are, without the seconds that it takes to load matplotlib."""

import textwrap
import unicodedata
from collections.abc import Callable
from functools import cache

Measure = Callable[[str], float]
"""Gives the width of some words, in pixels."""

EM = 13.9  # pixels
# By their width in hundredths of an em, in matplotlib's font. A browser's is narrower.
LETTERS = {
    27: "'",
    28: "ijl",
    30: "IJ",
    32: " ,.·",
    34: "/:;\\|",
    35: "f",
    36: "-",
    39: "()[]t",
    40: "!²",
    41: "r",
    46: '"',
    50: "*_`°",
    52: "sz",
    53: "?",
    55: "c",
    56: "L",
    58: "Fk",
    59: "vxy",
    60: "Pπ",
    61: "TYaoθ",
    62: "e",
    63: "ESbdghnpqu",
    64: "$0123456789{}√",
    66: "K",
    68: "AVXZΔ",
    69: "BR",
    70: "C",
    73: "U",
    75: "HN",
    77: "DG",
    78: "&",
    79: "OQ",
    82: "w",
    84: "#+<=>^~−×→✓✗±",
    86: "M",
    95: "%",
    97: "m½",
    99: "W",
    100: "@…",
}


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


@cache
def letter_width(letter: str) -> float:
    plain = unicodedata.normalize("NFD", letter)[0]
    known = (width for width, letters in LETTERS.items() if plain in letters)
    return EM * next(known, 100 if is_wide(letter) else 72) / 100


def text_width(words: str, width_of: Measure = letter_width) -> float:
    return max(sum(map(width_of, line)) for line in words.split("\n"))


def wrapped(words: str, room: float, measure: Measure) -> str:
    """In as few lines of even length as fit. A word or a formula is never broken."""
    if "$" in words or measure(words) <= room:
        return words
    anywhere = any(map(is_wide, words))
    tries = [
        textwrap.fill(words, letters, break_long_words=anywhere, break_on_hyphens=False)
        for letters in range(len(words), 3, -1)
    ] or [words]
    return min(tries, key=lambda t: (max(measure(t), room), t.count("\n"), measure(t)))
