"""The course's one look, in three inks: light, dark (slides) and print (greyscale)."""

from dataclasses import dataclass
from typing import Any

from matplotlib.rcsetup import cycler

# Each colour has its own dashes, so that curves can be told apart without colour.
DASHES: dict[str, tuple[float, ...]] = {
    "blue": (),
    "orange": (4, 1.6),
    "green": (5, 1.4, 1, 1.4),
    "purple": (1, 1.3),
    "ink": (),
    "grey": (2.5, 2.5),
}
SERIES = ("blue", "orange", "green", "purple")
FONT_SIZE = 10


@dataclass(frozen=True)
class Style:
    paper: str
    grid: str
    ground: str
    colors: dict[str, str]

    def settings(self) -> Any:
        """The matplotlib settings for this style."""
        ink = self.colors["ink"]
        return {
            "axes.axisbelow": True,
            "axes.edgecolor": self.colors["grey"],
            "axes.facecolor": self.paper,
            "axes.grid": True,
            "axes.labelcolor": ink,
            "axes.prop_cycle": cycler(color=[self.colors[name] for name in SERIES])
            + cycler(linestyle=[line_style(name) for name in SERIES]),
            "axes.spines.right": False,
            "axes.spines.top": False,
            "axes.titlesize": FONT_SIZE + 1,
            "figure.facecolor": self.paper,
            "font.size": FONT_SIZE,
            "grid.color": self.grid,
            "legend.columnspacing": 1.4,
            "legend.frameon": False,
            "legend.handlelength": 2.4,
            "lines.linewidth": 2,
            "savefig.facecolor": self.paper,
            "svg.hashsalt": "course",
            "text.color": ink,
            "xtick.color": ink,
            "ytick.color": ink,
        }


def line_style(color: str) -> Any:
    return (0, DASHES[color]) if DASHES[color] else "-"


def inks(*values: str) -> dict[str, str]:
    return dict(zip(DASHES, values, strict=True))


# The light colours are from Okabe and Ito's colour-blind-safe palette.
STYLES = {
    "light": Style(
        "#ffffff",
        "#ebebeb",
        "#e9e2d4",
        inks("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#222222", "#808080"),
    ),
    "dark": Style(
        "#15181d",
        "#2b3038",
        "#3a352c",
        inks("#56b4e9", "#e69f00", "#3fd0a3", "#e79bc6", "#f0f0f0", "#9aa0a8"),
    ),
    "print": Style(
        "#ffffff",
        "#ebebeb",
        "#dddddd",
        inks("#000000", "#555555", "#777777", "#333333", "#000000", "#888888"),
    ),
}
