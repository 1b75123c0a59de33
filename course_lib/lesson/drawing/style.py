"""The course's one look, in three inks: light, dark (slides) and print (greyscale)."""

from dataclasses import dataclass
from typing import Any

# Each colour has a width in pixels and dashes of its own, so that curves can be told
# apart without colour. Dashes are in widths.
PENS: dict[str, tuple[float, tuple[float, ...]]] = {
    "blue": (2.8, ()),
    "orange": (2.8, (4, 1.6)),
    "green": (2.8, (5, 1.4, 1, 1.4)),
    "purple": (2.8, (1, 1.3)),
    "ink": (1.3, ()),
    "grey": (1.6, (2.5, 2.5)),
}
SERIES = ("blue", "orange", "green", "purple")
MATERIALS = ("earth", "stone", "wood", "road", "water")
FONT_SIZE = 10
FAINT = 0.28  # the opacity of shadows, ghosts and tinted areas


@dataclass(frozen=True)
class Style:
    colors: dict[str, str]
    zoom: float = 1
    """How many times their usual size the letters and lines are."""
    halo: bool = True
    """Whether labels have a pale outline, which would make shapes of their letters."""


def line_style(color: str) -> Any:
    _, dashes = PENS[color]
    return (0, dashes) if dashes else "-"


# Light, dark and print. The light pens are from Okabe and Ito's colour-blind-safe set.
COLORS = {
    "blue": "#0072b2 #56b4e9 #000000",
    "orange": "#d55e00 #e69f00 #444444",
    "green": "#008a64 #3fd0a3 #555555",
    "purple": "#b8568d #e79bc6 #333333",
    "ink": "#262b33 #e8eaed #000000",
    "grey": "#737a82 #9aa0a8 #666666",
    "paper": "#ffffff #15181d #ffffff",
    "sky": "#e6f3fc #18212d #ffffff",
    "grid": "#d5e3ec #283341 #ebebeb",
    "ground": "#c2dea0 #2c4029 #e2e2e2",
    "stone": "#b4b0a8 #5b6068 #aaaaaa",
    "wood": "#b9814a #a9794a #999999",
    "flame": "#ffc531 #ffd75e #cccccc",
    "earth": "#a9cf83 #38532f #d0d0d0",
    "leaf": "#8dbb6a #46683a #bbbbbb",
    "road": "#e3cf9f #54482f #dddddd",
    "water": "#a5d3ee #22506e #dddddd",
    "cloud": "#ffffff #232f3f #f6f6f6",
    "haze": "#d6e9ec #1d2a33 #f6f6f6",
    "meadow": "#e6f2d5 #1b281c #ffffff",
    "sea": "#d7edf9 #13283a #ffffff",
    "dusk": "#e9e7f7 #15152b #ffffff",
    "plaster": "#f6efe4 #252019 #ffffff",
    "brick": "#ebdcc8 #332b21 #f2f2f2",
}
STYLES = {
    style: Style({name: values.split()[column] for name, values in COLORS.items()})
    for column, style in enumerate(["light", "dark", "print"])
}
