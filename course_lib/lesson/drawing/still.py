"""Painting pictures with matplotlib."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke

from ...arguments import Vector
from .camera import GUTTER, TOP, WIDTH, Camera
from .labels import Label, note_box
from .marks import Mark
from .picture import Picture
from .props import GLYPHS, OWN
from .style import FAINT, PENS, Style, line_style

PIXELS_PER_INCH = 100
POINTS_PER_PIXEL = 72 / PIXELS_PER_INCH
TITLE_HEIGHT = 24
WALL_EDGE = 4  # pixels, so that a wall of no width shows


def paint(
    pictures: Sequence[Picture],
    camera: Camera,
    style: Style,
    titles: Sequence[str] = (),
) -> Figure:
    """The pictures side by side. Their axes count pixels, and only read as metres."""
    height = camera.bottom + camera.height + TOP + TITLE_HEIGHT * bool(titles)
    figure = Figure(figsize=(WIDTH / PIXELS_PER_INCH, height / PIXELS_PER_INCH))
    for index, picture in enumerate(pictures):
        left = camera.left + index * (camera.width + GUTTER)
        box = np.array([left, camera.bottom, camera.width, camera.height])
        axes = figure.add_axes(tuple(box / (WIDTH, height, WIDTH, height)))
        set_stage(axes, camera, style, first=index == 0)
        if titles:
            axes.set_title(titles[index], fontweight="bold")
        for layer, mark in enumerate(picture.marks, 1):
            draw(axes, mark, camera, style, layer)
        for label in picture.labels:
            write(axes, label, camera, style)
        if picture.note:
            middle = note_box(picture.note, camera).mean(axis=0)
            words(axes, middle, picture.note, "ink", style, "bold")
    return figure


def set_stage(axes: Axes, camera: Camera, style: Style, *, first: bool) -> None:
    stage = camera.stage
    axes.set(xlim=(0, camera.width), ylim=(0, camera.height))
    axes.set_facecolor(style.colors[camera.backdrop.color])
    for glyph, pixels in camera.scatter.items():
        stamp(axes, Mark("glyph", pixels, "ink", glyph=glyph), pixels, camera, style, 0)
    if camera.in_3d:
        axes.set(xticks=[], yticks=[])
        axes.spines[:].set_visible(False)
        return
    for number, (axis, ticks) in enumerate(zip([axes.xaxis, axes.yaxis], camera.ticks)):
        places = camera.to_pixels(np.outer(list(ticks), (1, 1)))[:, number]
        axis.set_ticks(places, list(ticks.values()))
    axes.set(xlabel=stage.x, ylabel=stage.y if first else "")
    axes.tick_params(labelleft=first)
    if stage.ground is not None:
        level = camera.to_pixels(np.array([0, stage.ground]))[1]
        soil = style.colors[camera.backdrop.ground]
        axes.axhspan(0, level, color=soil, linewidth=0, zorder=0.8)


def draw(axes: Axes, mark: Mark, camera: Camera, style: Style, layer: int) -> None:
    color, pixels = style.colors[mark.color], camera.to_pixels(mark.points)
    alpha = FAINT if mark.faint else 1
    if mark.kind == "area":
        edge = WALL_EDGE * POINTS_PER_PIXEL * (mark.color == "stone")
        axes.fill(*pixels.T, color=color, alpha=alpha, lw=edge, ls="-", zorder=layer)
    elif mark.kind == "line":
        axes.plot(
            *pixels.T,
            color=color,
            alpha=alpha,
            linestyle="-" if mark.faint else line_style(mark.color),
            linewidth=POINTS_PER_PIXEL * (1.3 if mark.faint else PENS[mark.color][0]),
            solid_capstyle="butt",
            zorder=layer,
        )
    else:
        stamp(axes, mark, pixels, camera, style, layer)


def stamp(
    axes: Axes, mark: Mark, pixels: Vector, camera: Camera, style: Style, layer: int
) -> None:
    parts = glyph_parts(mark, pixels, camera)
    fills = [style.colors[mark.color if name == OWN else name] for _, name in parts]
    shapes = PolyCollection([outline for outline, _ in parts], facecolors=fills)
    shapes.set(linewidth=0, alpha=FAINT if mark.faint else 1, zorder=layer)
    axes.add_collection(shapes)


def glyph_parts(mark: Mark, pixels: Vector, camera: Camera) -> list[tuple[Vector, str]]:
    along = np.zeros_like(pixels)
    if mark.directions is not None:
        along = camera.flatten(mark.directions) * camera.flip
    parts = []
    for place, (x, y) in zip(pixels @ (1, 1j), along):
        for part in GLYPHS[mark.glyph].parts:
            outline = part.outline @ (1, 1j)
            if part.turns:
                outline = outline * np.exp(1j * np.arctan2(y, x))
            elif x < 0:
                outline = -outline.conj()
            outline = outline * np.exp(-1j * mark.tip) * mark.radius(camera.scale)
            corners = place + outline
            parts.append((np.column_stack([corners.real, corners.imag]), part.color))
    return parts


def write(axes: Axes, label: Label, camera: Camera, style: Style) -> None:
    point = camera.to_pixels(label.point)
    if label.leader is not None:
        color = style.colors[label.color]
        axes.plot(*(point + label.leader).T, "-", color=color, lw=0.6, zorder=1e4)
    words(axes, point + label.offset, label.words, label.color, style)


def words(
    axes: Axes, at: Vector, text: str, color: str, style: Style, weight: str = "normal"
) -> None:
    axes.text(
        at[0],
        at[1],
        text,
        color=style.colors[color],
        fontweight=weight,
        ha="center",
        va="center_baseline",
        path_effects=[
            withStroke(linewidth=2, foreground=style.colors["sky"], alpha=0.6)
        ],
        zorder=1e4,
    )
