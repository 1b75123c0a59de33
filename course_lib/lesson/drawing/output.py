"""Sending a finished matplotlib figure to the notebook, and to `course figures`."""

import io
import re
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from html import escape
from typing import Any

import matplotlib
from IPython.display import display
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from .camera import WIDTH
from .fonts import lend_fonts
from .style import FONT_SIZE, STYLES, Style

SCREEN_DPI = 200  # two image pixels to a CSS pixel, for sharp screens
WAKE_UP = (
    "click on it, choose Run ▸ Run All Above Selected Cell, and press Shift+Enter."
)
UNDATED: dict[str, dict[str, Any]] = {
    "svg": {"Date": None},
    "pdf": {"CreationDate": None},
}


# An instructor's settings for these would undo the layout, or the command's options.
OURS = (
    r"(font\.|label|title|font|fig)size$|^savefig\.|^figure\.(dpi|.*layout)"
    r"|^backend|^interactive|usetex|hashsalt"
)


@dataclass
class Export:
    format: str | None = None
    dpi: float = SCREEN_DPI
    style: str = "light"
    width: float = WIDTH / 100  # inches
    font_size: float = FONT_SIZE
    transparent: bool = False
    own_settings: str | None = None
    """The path of the instructor's matplotlibrc."""
    pages: bool = False
    nothing: bool = False

    @property
    def pixels(self) -> float:
        """The width in the layout's pixels, in which a letter has one size only."""
        return round(100 * self.width * FONT_SIZE / self.font_size, 6)

    def snap(self, figure: Figure) -> None:
        """matplotlib rounds a size down, so 659.9999 dots would lose one."""
        figure.set_dpi(self.dpi)
        dots = (figure.get_size_inches() * self.dpi).round()
        figure.set_size_inches(tuple((dots + 1e-6) / self.dpi))


export = Export()


def export_as(**choices: object) -> None:
    """From now on, send each named figure as a file, and show nothing else."""
    vars(export).update(choices)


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
    halo = export.format not in UNDATED and not export.transparent
    style = replace(STYLES[export.style], zoom=export.font_size / FONT_SIZE, halo=halo)
    settings = style.settings()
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


def file_bytes(figure: Figure) -> bytes:
    file = io.BytesIO()
    if export.format in UNDATED:
        options = {"format": export.format, "metadata": UNDATED[export.format]}
    else:
        export.snap(figure)
        options = {"format": "png"}
    figure.savefig(file, dpi=export.dpi, transparent=export.transparent, **options)
    if export.format == "gif":
        picture, file = Image.open(file).convert("RGB"), io.BytesIO()
        picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(file, "gif")
    return file.getvalue()


def send_file(
    name: str, alt: str, content: bytes, missing: str, crowded: list[str]
) -> None:
    about = {"figure": name, "alt": alt, "missing": missing, "crowded": crowded}
    about["file"] = b64encode(content).decode()
    display({"text/plain": alt}, metadata={"course_lib": about}, raw=True)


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
    if missing := lend_fonts(figure):
        about["missing"] = missing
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
        data["text/html"] = image_tag(f"png;base64,{png}", alt)
        if missing:  # the browser has fonts that Python cannot see
            figure.savefig(file := io.BytesIO(), format="svg", metadata=UNDATED["svg"])
            svg = b64encode(file.getvalue()).decode()
            data["text/html"] = image_tag(f"svg+xml;base64,{svg}", alt)
    display(
        data,
        metadata={"image/png": {"width": WIDTH, "alt": alt}, "course_lib": about},
        raw=True,
    )


def image_tag(source: str, alt: str) -> str:
    return f'<img src="data:image/{source}" alt="{escape(alt)}" width="{WIDTH}">'
