"""Sending a finished matplotlib figure to the notebook, and to `course figures`."""

import io
import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from html import escape
from typing import Any

import matplotlib
from IPython.display import display
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from .camera import WIDTH
from .style import STYLES, Style

SCREEN_DPI = 200  # two image pixels to a CSS pixel, for sharp screens
WAKE_UP = (
    "click on it, choose Run ▸ Run All Above Selected Cell, and press Shift+Enter."
)
UNDATED: dict[str, dict[str, Any]] = {
    "svg": {"Date": None},
    "pdf": {"CreationDate": None},
}


@dataclass
class Export:
    format: str | None = None
    dpi: float = SCREEN_DPI
    style: str = "light"
    pages: bool = False
    nothing: bool = False


export = Export()


def export_as(format: str, dpi: float, style: str) -> None:
    """From now on, attach a file in this format to every named figure's output."""
    export.format, export.dpi, export.style = format, dpi, style


def export_for_pages() -> None:
    """From now on, attach to live outputs what a page needs to play them alone."""
    export.pages = True


def draw_nothing() -> None:
    """From now on, show no figure, toy, game or verdict. Figures' blocks still run."""
    export.nothing = True


@dataclass(frozen=True)
class Live:
    """The widget that stands in for a still while the kernel runs."""

    model_id: str
    purpose: str
    page: dict[str, Any] | None
    legend: dict[str, object] = field(default_factory=dict)
    """What a page says under the still, where the controls would be."""


@contextmanager
def styled() -> Iterator[Style]:
    style = STYLES[export.style]
    with matplotlib.rc_context(style.settings()):
        yield style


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


def check_name_and_alt(name: str, alt: str) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9_]+", name):
        raise ValueError(
            f"name becomes a file name: use only a-z, 0-9 and _, not {name!r}"
        )
    if not isinstance(alt, str) or not alt.strip():
        raise ValueError("alt must say in words what the picture shows")


def show(
    figure: Figure, alt: str, *, name: str | None = None, live: Live | None = None
) -> None:
    about: dict[str, Any] = {"figure": name, "alt": alt} if name else {"alt": alt}
    if name and export.format:
        file = io.BytesIO()
        metadata = UNDATED.get(export.format)
        figure.savefig(file, format=export.format, dpi=export.dpi, metadata=metadata)
        about["file"] = b64encode(file.getvalue()).decode()
        figure.set_layout_engine("none")
    png = b64encode(png_bytes(figure)).decode()
    data: dict[str, Any] = {"image/png": png, "text/plain": alt}
    if live:
        about["live"] = f"This is a still picture. To {live.purpose}, {WAKE_UP}"
        if export.pages and live.page:
            about["page"] = live.page
        if export.pages:
            about |= live.legend
        view = {"version_major": 2, "version_minor": 0, "model_id": live.model_id}
        data["application/vnd.jupyter.widget-view+json"] = view
    else:
        # JupyterLab ignores alt text on a bare image, so screen readers need this.
        data["text/html"] = image_tag(png, alt)
    display(
        data,
        metadata={"image/png": {"width": WIDTH, "alt": alt}, "course_lib": about},
        raw=True,
    )


def image_tag(png: str, alt: str) -> str:
    source = f"data:image/png;base64,{png}"
    return f'<img src="{source}" alt="{escape(alt)}" width="{WIDTH}">'
