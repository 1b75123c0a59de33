"""The one widget behind toys, replays and 3D figures, and its code for the browser."""

import json
import re
from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets

from .film import Json
from .style import STYLES

BROWSER = Path(__file__).parent / "browser"
DARK = 'body[data-jp-theme-light="false"]'


def script() -> str:
    """A widget takes one module, so the files are joined and their imports dropped."""
    files = [path.read_text("utf-8") for path in sorted(BROWSER.glob("*.js"))]
    return re.sub(r"^import .*\n", "", "".join(files), flags=re.MULTILINE)


def stylesheet() -> str:
    rules = [(BROWSER / "view.css").read_text("utf-8")]
    for style, page in {"light": "", "dark": DARK}.items():
        colors = "".join(f"--{n}:{value};" for n, value in STYLES[style].colors.items())
        rules.append(f"{page} .course-view{{{colors}}}")
    return "\n".join(rules)


def as_text(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


class View(anywidget.AnyWidget):
    """The browser holds the values and asks for films, so no state is kept here."""

    _esm = script()
    _css = stylesheet()
    # Films travel as text: ipywidgets would take seconds to search them for buffers.
    setup = traitlets.Unicode().tag(sync=True)

    def __init__(self, setup: Json) -> None:
        super().__init__(setup=as_text(setup))

    def answer_with(self, film: Callable[..., Json]) -> None:
        def answer(_: object, request: Json, buffers: object) -> None:
            if "ticket" in request:
                asked = (
                    request.get(key) for key in ("values", "fired", "hits", "narrow")
                )
                reply = film(*asked)
                self.send({"ticket": request["ticket"], "film": as_text(reply)})

        self.on_msg(answer)
