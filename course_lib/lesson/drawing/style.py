"""The course's one look, in three inks: light, dark (slides) and print (greyscale)."""

from dataclasses import dataclass
from typing import Any

from matplotlib.rcsetup import cycler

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
SCENERY = ("paper", "sky", "grid", "ground", "stone", "wood", "flame")
FONT_SIZE = 10
FAINT = 0.28  # the opacity of shadows, ghosts and tinted areas


@dataclass(frozen=True)
class Style:
    colors: dict[str, str]

    def settings(self) -> Any:
        """The matplotlib settings for this style."""
        ink, paper = self.colors["ink"], self.colors["paper"]
        return {
            "axes.axisbelow": True,
            "axes.edgecolor": self.colors["grey"],
            "axes.facecolor": paper,
            "axes.grid": True,
            "axes.labelcolor": ink,
            "axes.prop_cycle": cycler(color=[self.colors[name] for name in SERIES])
            + cycler(linestyle=[line_style(name) for name in SERIES]),
            "axes.spines.right": False,
            "axes.spines.top": False,
            "axes.titlesize": FONT_SIZE + 1,
            "figure.facecolor": paper,
            "font.size": FONT_SIZE,
            "grid.color": self.colors["grid"],
            "legend.columnspacing": 1.4,
            "legend.frameon": False,
            "legend.handlelength": 2.4,
            "lines.linewidth": 2,
            "savefig.facecolor": paper,
            "svg.hashsalt": "course",
            "text.color": ink,
            "xtick.color": ink,
            "ytick.color": ink,
        }


def line_style(color: str) -> Any:
    _, dashes = PENS[color]
    return (0, dashes) if dashes else "-"


def palette(pens: str, scenery: str) -> Style:
    values = f"{pens} {scenery}".split()
    return Style(dict(zip([*PENS, *SCENERY], values, strict=True)))


# The light pens are from Okabe and Ito's colour-blind-safe palette.
STYLES = {
    "light": palette(
        "#0072b2 #d55e00 #008a64 #b8568d #262b33 #737a82",
        "#ffffff #eef6fc #dde8f0 #cfe3b4 #b4b0a8 #b9814a #ffc531",
    ),
    "dark": palette(
        "#56b4e9 #e69f00 #3fd0a3 #e79bc6 #e8eaed #9aa0a8",
        "#15181d #18212d #283341 #2c4029 #5b6068 #a9794a #ffd75e",
    ),
    "print": palette(
        "#000000 #444444 #555555 #333333 #000000 #666666",
        "#ffffff #ffffff #ebebeb #e2e2e2 #aaaaaa #999999 #cccccc",
    ),
}
