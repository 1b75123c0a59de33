"""Painting pictures with matplotlib."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke

from ...arguments import Vector
from .camera import GUTTER, LINE, TOP, Camera
from .labels import Label, note_box
from .lettering import Measure, wrapped
from .marks import Mark
from .picture import Picture
from .props import GLYPHS, OWN
from .style import FAINT, PENS, Style, line_style

PIXELS_PER_INCH = 100
POINTS_PER_PIXEL = 72 / PIXELS_PER_INCH
TITLE_HEIGHT, GRAPH_HEIGHT = 24, 330  # pixels
LEGEND_SAMPLE = 66  # pixels, with the gaps on both sides of it
WALL_EDGE = 4  # pixels, so that a wall of no width shows


def paint(
    pictures: Sequence[Picture],
    camera: Camera,
    style: Style,
    titles: Sequence[str] = (),
) -> Figure:
    """The pictures side by side. Their axes count pixels, and only read as metres."""
    above = max((TITLE_HEIGHT + LINE * each.count("\n") for each in titles), default=0)
    size = np.array([camera.sheet, camera.bottom + camera.height + TOP + above])
    figure = Figure(figsize=tuple(size * style.zoom / PIXELS_PER_INCH))
    for index, picture in enumerate(pictures):
        left = camera.left + index * (camera.width + GUTTER)
        box = np.array([left, camera.bottom, camera.width, camera.height])
        axes = figure.add_axes(tuple(box / np.tile(size, 2)))
        set_stage(axes, camera, style, first=index == 0)
        if titles:
            axes.set_title(titles[index], fontweight="bold")
        fill(axes, picture, camera, style)
    return figure


def fill(axes: Axes, picture: Picture, camera: Camera, style: Style) -> None:
    for layer, mark in enumerate(picture.marks, 1):
        draw(axes, mark, camera, style, layer)
    for label in picture.labels:
        write(axes, label, camera, style)
    if picture.note:
        middle = note_box(picture.note, camera).mean(axis=0)
        words(axes, middle, picture.note, "ink", style, "bold")


def add_legend(sheet: Figure, width: float, measure: Measure) -> int:
    """Above a row of graphs, in as many columns as fit. Returns its lines of text."""
    entries = {
        wrapped(label, width - LEGEND_SAMPLE, measure): handle
        for axes in sheet.axes
        for handle, label in zip(*axes.get_legend_handles_labels())
    }
    if not entries:
        return 0
    widths = [LEGEND_SAMPLE + measure(label) for label in entries]
    columns = next(
        count
        for count in range(len(entries), 0, -1)
        if count == 1 or sum(map(max, np.array_split(widths, count))) < width
    )
    sheet.legend(entries.values(), entries, loc="outside upper center", ncols=columns)
    return -(-len(entries) // columns) + "".join(entries).count("\n")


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
    points = POINTS_PER_PIXEL * style.zoom
    if mark.kind == "area":
        edge = WALL_EDGE * points * (mark.color == "stone")
        axes.fill(*pixels.T, color=color, alpha=alpha, lw=edge, ls="-", zorder=layer)
    elif mark.kind == "line":
        axes.plot(
            *pixels.T,
            color=color,
            alpha=alpha,
            linestyle="-" if mark.faint else line_style(mark.color),
            linewidth=points * (1.3 if mark.faint else PENS[mark.color][0]),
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
        color, width = style.colors[label.color], 0.6 * style.zoom
        axes.plot(*(point + label.leader).T, "-", color=color, lw=width, zorder=1e4)
    words(axes, point + label.offset, label.words, label.color, style)


def words(
    axes: Axes, at: Vector, text: str, color: str, style: Style, weight: str = "normal"
) -> None:
    halo = withStroke(
        linewidth=2 * style.zoom, foreground=style.colors["sky"], alpha=0.6
    )
    axes.text(
        at[0],
        at[1],
        text,
        color=style.colors[color],
        fontweight=weight,
        ha="center",
        va="center" if "\n" in text else "center_baseline",
        path_effects=[halo] if style.halo else [],
        zorder=1e4,
    )
