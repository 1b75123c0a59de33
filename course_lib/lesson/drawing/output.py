"""Sending a picture to the notebook, or to `course figures`."""

import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from typing import Any

from IPython.display import display

from ...reminders import RUN_ABOVE
from .camera import WIDTH
from .style import FONT_SIZE

SCREEN_DPI = 200  # two image pixels to a CSS pixel, for sharp screens
WAKE_UP = f"click on it, choose {RUN_ABOVE}, and press Shift+Enter or ▶."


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
    scenes: Callable[..., None] | None = None
    graph: Callable[..., None] | None = None
    """`course figures` sets these two, to get each picture as a file."""

    @property
    def pixels(self) -> float:
        """The width in the layout's pixels, in which a letter has one size only."""
        return round(100 * self.width * FONT_SIZE / self.font_size, 6)


export = Export()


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
    is_toy: bool = False


def check_name_and_alt(name: str, alt: str) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9_]+", name):
        raise ValueError(
            f"name becomes a file name: use only a-z, 0-9 and _, not {name!r}"
        )
    if not isinstance(alt, str) or not alt.strip():
        raise ValueError("alt must say in words what the picture shows")


@dataclass(frozen=True)
class Still:
    png: bytes
    missing: str = ""
    """The letters that no font here has."""
    svg: bytes = b""
    """Only if some are missing, since the browser has fonts that Python cannot see."""


def show(
    still: Still | None, alt: str, *, name: str | None = None, live: Live | None = None
) -> None:
    about: dict[str, Any] = {"figure": name, "alt": alt} if name else {"alt": alt}
    data: dict[str, Any] = {"text/plain": alt}
    if still:
        data["image/png"] = b64encode(still.png).decode()
        about |= {"missing": still.missing} if still.missing else {}
    if live:
        about["live"] = f"This is a still picture. To {live.purpose}, {WAKE_UP}"
        if export.pages and live.page:
            about["page"] = live.page
        if export.pages:
            about |= live.legend
        view = {"version_major": 2, "version_minor": 0, "model_id": live.model_id}
        data["application/vnd.jupyter.widget-view+json"] = view
    elif still:
        # JupyterLab ignores alt text on a bare image, so screen readers need this.
        kind = "svg+xml" if still.svg else "png"
        source = (
            f"data:image/{kind};base64,{b64encode(still.svg or still.png).decode()}"
        )
        data["text/html"] = f'<img src="{source}" alt="{escape(alt)}" width="{WIDTH}">'
    display(
        data,
        metadata={"image/png": {"width": WIDTH, "alt": alt}, "course_lib": about},
        raw=True,
    )
