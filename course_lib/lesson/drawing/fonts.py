"""Measuring words, and finding a font for each of their letters."""

import textwrap
import unicodedata
from contextlib import suppress
from functools import cache

from matplotlib.artist import Artist
from matplotlib.font_manager import (
    FontProperties,
    findfont,
    findSystemFonts,
    fontManager,
    get_font,
)
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

USUAL_FONT = "DejaVu Sans"  # matplotlib's, which is wider than a browser's
EM = 13.9  # pixels


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


@cache
def has_letter(font: str, letter: str) -> bool:
    return bool(
        get_font(findfont(FontProperties(family=[font]))).get_char_index(ord(letter))
    )


@cache
def letter_width(letter: str, font: str) -> float:
    if not has_letter(font, letter):
        return EM if is_wide(letter) else 0.7 * EM
    face = FontProperties(family=[font], size=EM)
    widths = [
        text_to_path.get_text_width_height_descent(text, face, ismath=False)[0]
        for text in (f"|{letter}|", "||")
    ]
    return widths[0] - widths[1]


def text_width(words: str, font: str = USUAL_FONT) -> float:
    lines = words.split("\n")
    return max(sum(letter_width(letter, font) for letter in line) for line in lines)


def wrapped(words: str, room: float, font: str) -> str:
    """In as few lines of even length as fit. A word or a formula is never broken."""
    if "$" in words or text_width(words, font) <= room:
        return words
    anywhere = any(map(is_wide, words))
    tries = [
        textwrap.fill(words, letters, break_long_words=anywhere, break_on_hyphens=False)
        for letters in range(len(words), 3, -1)
    ] or [words]
    return min(
        tries,
        key=lambda t: (
            max(text_width(t, font), room),
            t.count("\n"),
            text_width(t, font),
        ),
    )


@cache
def installed_font_with(letter: str) -> str | None:
    """The system is asked afresh, as matplotlib's own list misses new fonts."""
    for path in sorted(findSystemFonts(), key=lambda p: ("Sans" not in p, p)):
        with suppress(RuntimeError, OSError):  # it cannot read every kind of font
            face = get_font(path)
            is_plain = face.style_name in ("Regular", "Book", "Normal")
            if is_plain and face.scalable and face.get_char_index(ord(letter)):
                fontManager.addfont(path)
                return face.family_name
    return None


def lend_fonts(figure: Artist) -> str:
    """Give each text the fonts that its letters need. Returns those that none has."""
    missing = set()
    for text in figure.findobj(Text):
        words, own = text.get_text(), list(text.get_fontfamily())
        lent = {
            letter: USUAL_FONT
            if has_letter(USUAL_FONT, letter)
            else installed_font_with(letter)
            for letter in words
            if letter.isprintable() and not any(has_letter(f, letter) for f in own)
        }
        missing |= {letter for letter in lent if not lent[letter]}
        if fonts := sorted(set(filter(None, lent.values()))):
            # The words around a formula are drawn in the first font alone.
            text.set_fontfamily(fonts + own if "$" in words else own + fonts)
    return "".join(sorted(missing))
