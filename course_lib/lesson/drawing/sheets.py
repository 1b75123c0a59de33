"""matplotlib's settings for the course's look, and its figures as bytes."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from PIL import Image

from .fonts import lend_fonts
from .output import SCREEN_DPI, Still, export
from .style import FONT_SIZE, SERIES, STYLES, Style, line_style

# The settings that are in points, and grow with the font.
LENGTHS = r"^(?!legend).*(width|pad|markersize|or\.size|font\.size)$"
UNDATED: dict[str, dict[str, Any]] = {
    "svg": {"Date": None},
    "pdf": {"CreationDate": None},
}
# An instructor's settings for these would undo the layout, or the command's options.
OURS = (
    r"(font\.|label|title|font|fig)size$|^savefig\.|^figure\.(dpi|.*layout)"
    r"|^backend|^interactive|usetex|hashsalt"
)


def settings_for(style: Style) -> Any:
    ink, paper = style.colors["ink"], style.colors["paper"]
    usual: dict[str, Any] = {
        "axes.axisbelow": True,
        "axes.edgecolor": style.colors["grey"],
        "axes.facecolor": paper,
        "axes.grid": True,
        "axes.labelcolor": ink,
        "axes.prop_cycle": cycler(color=[style.colors[name] for name in SERIES])
        + cycler(linestyle=[line_style(name) for name in SERIES]),
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": 1.1 * FONT_SIZE * style.zoom,
        "figure.facecolor": paper,
        "font.size": FONT_SIZE,
        "grid.color": style.colors["grid"],
        "legend.columnspacing": 1.4,
        "legend.frameon": False,
        "legend.handlelength": 2.4,
        "lines.linewidth": 2,
        "pdf.fonttype": 42,  # TrueType
        "svg.fonttype": "none",  # text stays text
        "svg.hashsalt": "course",
        "text.color": ink,
        "xtick.color": ink,
        "ytick.color": ink,
    }
    return usual | {
        key: value * style.zoom
        for key, value in (dict(matplotlib.rcParamsDefault) | usual).items()
        if style.zoom != 1 and re.search(LENGTHS, key) and type(value) in (int, float)
    }


@contextmanager
def styled() -> Iterator[Style]:
    halo = export.format not in UNDATED and not export.transparent
    style = replace(STYLES[export.style], zoom=export.font_size / FONT_SIZE, halo=halo)
    settings = settings_for(style)
    if export.own_settings:
        own = matplotlib.rc_params_from_file(export.own_settings, False, False)
        for key, value in dict.items(own):
            is_colour = re.search("color|cycle", key)
            if re.search(OURS, key) or (is_colour and export.style != "light"):
                settings.setdefault(key, matplotlib.rcParamsDefault[key])
            else:
                settings[key] = value
    with matplotlib.rc_context(settings), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|.*not support .* natively")
        yield style


def still_of(figure: Figure) -> Still:
    svg = io.BytesIO()
    if missing := lend_fonts(figure):
        figure.savefig(svg, format="svg", metadata=UNDATED["svg"])
    return Still(png_bytes(figure), missing, svg.getvalue())


def png_bytes(figure: Figure) -> bytes:
    """With a palette, a third of the size of matplotlib's own PNG."""
    figure.set_dpi(SCREEN_DPI)
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()
    image = Image.frombytes("RGBA", size, pixels).convert("RGB")
    small = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    # Quantizing averages the paper's colour with its neighbours: put it back.
    palette, paper = small.getpalette() or [], 3 * small.tobytes()[0]
    palette[paper : paper + 3] = pixels[:3]
    small.putpalette(palette)
    file = io.BytesIO()
    small.save(file, "png")
    return file.getvalue()
