"""Painting scenes as SVG, for pictures that change.

matplotlib draws the axes once. Each change then sends only a few hundred points
for the browser to draw over them, which is what keeps sliders quick.
"""

import zlib
from collections.abc import Sequence
from html import escape

import numpy as np

from ..physics.arguments import Vector
from .camera import TOP, WIDTH, Camera
from .output import data_address, png_bytes, styled
from .scene import SIDES, Mark, Scene, legend_entries
from .still import darts, paint
from .style import DASHES, STYLES

LIGHT = STYLES["light"]
PAPER = (
    f"background:{LIGHT.paper};color:{LIGHT.colors['ink']};max-width:{WIDTH}px;"
    "line-height:1.4;font-size:14px"
)
DART = "M7 0-5.6 4.6-2.8 0-5.6-4.6z"


def backdrop(camera: Camera) -> str:
    """CSS that puts the empty axes behind an element."""
    with styled("light") as style:
        address = data_address(png_bytes(paint([Scene()], camera, style)))
    return f"background:url({address}) 0 0/100% 100%"


def picture(camera: Camera, content: str, attributes: str) -> str:
    height = TOP + camera.height + camera.bottom
    window = f"{camera.left} {TOP} {camera.width:g} {camera.height}"
    return (
        f'<svg viewBox="0 0 {WIDTH} {height}" width="100%" role="img" {attributes}>'
        f'<svg x="{camera.left}" y="{TOP}" width="{camera.width:g}" '
        f'height="{camera.height}" viewBox="{window}" font-size="14">'
        f"{content}</svg></svg>"
    )


def shapes(scene: Scene, camera: Camera, behind: Sequence[Mark] = ()) -> list[str]:
    parts = []
    for mark in camera.flatten([*behind, *scene._marks]):
        heads = [(camera.to_pixels(p[None])[0], a) for p, a in darts(mark, camera)]
        parts.append(shape(mark, camera.to_pixels(mark.points), heads))
    if scene._note:
        parts.append(
            f'<text x="{camera.left + camera.width / 2}" y="{TOP + 14}" '
            f'text-anchor="middle" font-weight="bold">{escape(scene._note)}</text>'
        )
    return parts


def shape(mark: Mark, pixels: Vector, heads: Sequence[tuple[Vector, float]]) -> str:
    color = LIGHT.colors[mark.color]
    places = [f"{x:.1f},{y:.1f}" for x, y in pixels.tolist()]
    route = "M" + " ".join(places)

    def stroke(path: str, width: float, more: str = "") -> str:
        return (
            f'<path d="{path}" fill="none" stroke="{color}" '
            f'stroke-width="{width}" {more}/>'
        )

    def at_each(outline: str) -> str:
        return "".join(f"M{place}{outline}" for place in places)

    body = ""
    if mark.faint:
        body = stroke(route, 1.4, 'opacity=".22"')
    elif mark.kind in ("line", "arrow"):
        width = 1.7 if mark.color == "grey" else 2.8
        dashes = " ".join(f"{width * dash:.1f}" for dash in DASHES[mark.color])
        body = stroke(route, width, f'stroke-dasharray="{dashes or "none"}"')
    elif mark.kind == "area":
        body = f'<path d="{route}" fill="{color}" opacity=".2"/>'
    elif mark.kind in ("dot", "ball"):
        width = 6.4 if mark.kind == "dot" else 12.5
        body = stroke(at_each("h0"), width, 'stroke-linecap="round"')
    elif mark.kind == "target":
        body = stroke(at_each("m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0"), 2.8)
    elif mark.kind == "cross":
        body = stroke(at_each("m-5.5-5.5l11 11m0-11l-11 11"), 2.8)
    elif mark.kind == "flying":
        body = flying_ball(pixels, mark.seconds, color)
    elif mark.kind == "text":
        (across, up), (x, y) = SIDES[mark.side], pixels[0]
        body = (
            f'<text x="{x + 11 * across:.0f}" y="{y + 5 - 17 * up:.0f}" fill="{color}" '
            f'text-anchor="{("middle", "start", "end")[across]}">'
            f"{escape(mark.words)}</text>"
        )
    return body + "".join(
        f'<path d="{DART}" fill="{color}" '
        f'transform="translate({x:.1f} {y:.1f})rotate({-angle:.0f})"/>'
        for (x, y), angle in heads
    )


def flying_ball(pixels: Vector, seconds: float, color: str) -> str:
    """Moved by CSS: Chromium does not always start a second SVG animation."""
    moves = [f"transform:translate({x:.1f}px,{y:.1f}px)" for x, y in pixels.tolist()]
    shares = np.linspace(0, 100, len(moves))
    frames = "".join(f"{share:.2f}%{{{move}}}" for share, move in zip(shares, moves))
    name = f"course-flight-{zlib.crc32(frames.encode())}"
    return (
        f"<style>@keyframes {name}{{{frames}}}</style>"
        f'<circle r="7" fill="{color}" '
        f'style="{moves[-1]};animation:{name} {seconds:.3f}s linear"/>'
    )


def legend(marks: Sequence[Mark]) -> str:
    items = []
    for mark in legend_entries(marks):
        outline = {
            "line": [(0, 10), (32, 10)],
            "arrow": [(0, 10), (32, 10)],
            "area": [(4, 3), (28, 3), (28, 17), (4, 17)],
        }.get(mark.kind, [(20, 10)])
        pixels = np.array(outline, float)
        heads = [(pixels[0], 0.0)] if mark.kind == "dart" else []
        items.append(
            '<span style="white-space:nowrap;margin:0 8px">'
            '<svg width="36" height="20" style="vertical-align:middle">'
            f"{shape(mark, pixels, heads)}</svg>{escape(mark.label)}</span>"
        )
    return f'<div style="text-align:center;min-height:22px">{" ".join(items)}</div>'
