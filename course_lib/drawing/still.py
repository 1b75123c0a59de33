"""Painting scenes with matplotlib."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from matplotlib.patches import Patch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from .camera import GUTTER, TOP, WIDTH, Camera
from .scene import SIDES, Mark, Scene, legend_entries
from .style import Style, line_style

PIXELS_PER_INCH = 100
ROW_HEIGHT = 22
DART = Path([(1, 0), (-0.8, 0.65), (-0.4, 0), (-0.8, -0.65), (1, 0)], closed=True)
MARKERS: dict[str, dict[str, Any]] = {
    "dot": {"marker": "o", "markersize": 3.6},
    "ball": {"marker": "o", "markersize": 8},
    "flying": {"marker": "o", "markersize": 8},
    "dart": {"marker": DART, "markersize": 10, "markeredgewidth": 0},
    "cross": {"marker": "x", "markersize": 8, "markeredgewidth": 2},
    "target": {
        "marker": "o",
        "markersize": 12,
        "markeredgewidth": 2,
        "markerfacecolor": "none",
    },
}


def paint(
    scenes: Sequence[Scene], camera: Camera, style: Style, titles: Sequence[str] = ()
) -> Figure:
    """The scenes side by side, with the legend above them, clear of the data."""
    entries = legend_entries([mark for scene in scenes for mark in scene._marks])
    columns = legend_columns([mark.label for mark in entries])
    has_notes = any(scene._note for scene in scenes)
    rows = -(-len(entries) // columns) + bool(titles) + has_notes
    height = camera.bottom + camera.height + TOP + rows * ROW_HEIGHT + 6 * bool(rows)
    figure = Figure(figsize=(WIDTH / PIXELS_PER_INCH, height / PIXELS_PER_INCH))
    for index, scene in enumerate(scenes):
        left = camera.left + index * (camera.width + GUTTER)
        box = np.array([left, camera.bottom, camera.width, camera.height])
        axes = figure.add_axes(tuple(box / (WIDTH, height, WIDTH, height)))
        set_stage(axes, camera, style, first=index == 0)
        heading = [*titles[index : index + 1], scene._note]
        axes.set_title("\n".join(filter(None, heading)), fontweight="bold")
        for mark in camera.flatten([*camera.floor, *scene._marks]):
            draw(axes, mark, camera, style)
    if entries:
        figure.legend(
            [swatch(mark, style) for mark in entries],
            [mark.label for mark in entries],
            loc="upper center",
            ncols=columns,
            borderaxespad=0.1,
        )
    return figure


def legend_columns(labels: Sequence[str]) -> int:
    """As many as fit across the picture."""
    for count in range(len(labels), 1, -1):
        columns = np.array_split([len(label) for label in labels], count)
        if sum(62 + 7.4 * column.max() for column in columns) < WIDTH:
            return count
    return 1


def set_stage(axes: Axes, camera: Camera, style: Style, *, first: bool) -> None:
    stage = camera.stage
    (left, bottom), (right, top) = camera.low, camera.high
    if stage.y_down:
        bottom, top = top, bottom
    axes.set(xlim=(left, right), ylim=(bottom, top), xlabel=stage.x)
    if first:
        axes.set_ylabel(stage.y)
    axes.tick_params(labelleft=first)
    if camera.in_3d:
        axes.set_axis_off()
    elif stage.ground is not None:
        axes.axhspan(bottom, stage.ground, color=style.ground, zorder=0.8)


def draw(axes: Axes, mark: Mark, camera: Camera, style: Style) -> None:
    color, (x, y) = style.colors[mark.color], mark.points.T
    if mark.kind == "area":
        axes.fill(x, y, color=color, alpha=0.2, linewidth=0)
    elif mark.kind == "text":
        across, up = SIDES[mark.side]
        axes.annotate(
            mark.words,
            (x[0], y[0]),
            (across * 8, up * 7),
            textcoords="offset points",
            color=color,
            ha=("center", "left", "right")[across],
            va=("center", "bottom", "top")[up],
        )
    elif mark.faint:
        axes.plot(x, y, "-", color=color, alpha=0.22, linewidth=1)
    elif mark.kind in ("line", "arrow"):
        axes.plot(x, y, **line_look(mark, style))
    elif mark.kind == "flying":
        axes.plot(x, y, "-", color=color, linewidth=1)
        axes.plot(x[-1], y[-1], color=color, **MARKERS["flying"])
    elif mark.kind != "dart":
        axes.plot(x, y, linestyle="", color=color, zorder=3, **MARKERS[mark.kind])
    for point, angle in darts(mark, camera):
        turned = MarkerStyle(DART, transform=Affine2D().rotate_deg(angle))
        look: dict[str, Any] = {**MARKERS["dart"], "marker": turned}
        axes.plot(*point, color=color, zorder=3, **look)


def darts(mark: Mark, camera: Camera) -> list[tuple[Any, float]]:
    """The places and screen angles of a mark's darts, or of its arrowhead."""
    if mark.directions is not None:
        return list(zip(mark.points, camera.screen_angles(mark.directions)))
    if mark.kind != "arrow":
        return []
    along = np.diff(mark.points, axis=0)
    pixels = np.linalg.norm(along) * camera.scale
    if pixels < 1:
        return []
    return [(mark.points[1] - along[0] * 4 / pixels, camera.screen_angles(along)[0])]


def line_look(mark: Mark, style: Style) -> dict[str, Any]:
    return {
        "color": style.colors[mark.color],
        "linestyle": line_style(mark.color),
        "linewidth": 1.2 if mark.color == "grey" else 2,
    }


def swatch(mark: Mark, style: Style) -> Artist:
    color = style.colors[mark.color]
    if mark.kind == "area":
        return Patch(color=color, alpha=0.2, linewidth=0)
    if mark.kind in MARKERS:
        return Line2D([], [], linestyle="", color=color, **MARKERS[mark.kind])
    return Line2D([], [], **line_look(mark, style))
