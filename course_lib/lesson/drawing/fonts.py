"""Measuring words in a real font, and finding a font for each of their letters."""

from contextlib import suppress
from functools import cache, partial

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

from .lettering import EM, Measure, letter_width, text_width

USUAL_FONT = "DejaVu Sans"


@cache
def has_letter(font: str, letter: str) -> bool:
    return bool(
        get_font(findfont(FontProperties(family=[font]))).get_char_index(ord(letter))
    )


@cache
def width_in(font: str, letter: str) -> float:
    if not has_letter(font, letter):
        return letter_width(letter)
    face = FontProperties(family=[font], size=EM)
    widths = [
        text_to_path.get_text_width_height_descent(text, face, ismath=False)[0]
        for text in (f"|{letter}|", "||")
    ]
    return widths[0] - widths[1]


def measure_of_font() -> Measure:
    """For the font that matplotlib is set to now."""
    return partial(text_width, width_of=partial(width_in, FontProperties().get_name()))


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
