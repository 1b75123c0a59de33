"""Motion that plays in the browser at real speed, with no help from the kernel."""

import json
from collections.abc import Callable
from html import escape
from typing import Any

import numpy as np

from ..physics.arguments import positive
from . import live
from .camera import Camera, Stage
from .figures import show_scenes
from .output import check_name_and_alt
from .scene import Scene

Draw = Callable[[Scene, float], str | None]

FRAMES_PER_SECOND = 30
LONGEST = 60

# Inline handlers, because a <script> does not run in a cell that is scrolled away.
SEEK = """
const root = this.closest('.course-replay'), find = (s) => root.querySelector(s);
const film = root.film ??= JSON.parse(root.dataset.film);
const [shapes, caption] = film.frames[this.value];
find('.course-poster').hidden = true;
find('.course-film').hidden = false;
find('svg svg').innerHTML = shapes.map((index) => film.shapes[index]).join('');
find('output').textContent = caption;
"""
PLAY = """
const bar = this.nextElementSibling, run = this.run = this.run ? null : {};
this.textContent = run ? 'Pause' : 'Play';
const first = bar.value == bar.max ? 0 : +bar.value, began = performance.now();
const tick = () => {
  if (!run || this.run !== run) return;
  bar.value = first + (performance.now() - began) / 1000 * bar.dataset.rate;
  bar.oninput();
  if (bar.value == bar.max) this.onclick(); else requestAnimationFrame(tick);
};
tick();
"""
STOP = "const play = this.previousElementSibling; if (play.run) play.onclick();"


def replay(
    name: str, alt: str, *, seconds: float, **stage: Any
) -> Callable[[Draw], Draw]:
    """Play `draw(scene, time)` from 0 to `seconds`. It may return a caption.

    The last frame is the still. Other options are those of `figure`.
    """
    check_name_and_alt(name, alt)
    if positive(seconds, "seconds") > LONGEST:
        raise ValueError(f"seconds must be at most {LONGEST}, not {seconds:g}")
    setting = Stage(**stage)

    def decorate(draw: Draw) -> Draw:
        show_replay(draw, alt, seconds, setting, name)
        return draw

    return decorate


def show_replay(
    draw: Draw, alt: str, seconds: float, stage: Stage, name: str | None = None
) -> None:
    times = np.linspace(0, seconds, round(seconds * FRAMES_PER_SECOND) + 2).tolist()
    scenes = [Scene(stage.ground) for _ in times]
    captions = [
        f"t = {time:.2f} s. {draw(scene, time) or ''}"
        for scene, time in zip(scenes, times)
    ]
    camera = Camera(stage, [mark for scene in scenes for mark in scene._marks])
    show_scenes(
        scenes[-1:],
        camera,
        alt,
        name=name,
        live="Run this cell, then press Play, to see it move.",
        player=player(scenes, captions, camera, seconds, alt),
    )


def player(
    scenes: list[Scene], captions: list[str], camera: Camera, seconds: float, alt: str
) -> str:
    shapes: dict[str, int] = {}  # a shape that stays put is stored once
    frames = [
        ([shapes.setdefault(s, len(shapes)) for s in live.shapes(scene, camera)], text)
        for scene, text in zip(scenes, captions)
    ]
    film = json.dumps(
        {"shapes": [shape.replace('"', "'") for shape in shapes], "frames": frames},
        separators=(",", ":"),
    )
    attributes = f'style="{live.backdrop(camera)}" aria-label="{escape(alt)}"'
    last = len(frames) - 1
    in_quotes = escape(film, quote=False).replace('"', "&quot;")
    return (
        f'<div class="course-replay tex2jax_ignore" style="{live.PAPER}" '
        f'data-film="{in_quotes}">'
        '<div class="course-poster">{still}</div><div class="course-film" hidden>'
        f"{live.legend([mark for scene in scenes for mark in scene._marks])}"
        f"{live.picture(camera, '', attributes)}</div>"
        '<div style="display:flex;gap:10px;padding:4px 12px">'
        f'<button style="width:70px" onclick="{escape(PLAY)}">Play</button>'
        f'<input type="range" aria-label="time" style="flex:1" min="0" max="{last}" '
        f'value="{last}" data-rate="{last / seconds}" oninput="{escape(SEEK)}" '
        f'onpointerdown="{escape(STOP)}"></div>'
        '<output style="display:block;padding:4px 12px;min-height:22px">'
        f"{escape(captions[-1])}</output></div>"
    )
