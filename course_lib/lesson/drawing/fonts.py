"""Finding a font for each letter of a picture's words."""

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

USUAL_FONT = "DejaVu Sans"


@cache
def has_letter(font: str, letter: str) -> bool:
    return bool(
        get_font(findfont(FontProperties(family=[font]))).get_char_index(ord(letter))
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
