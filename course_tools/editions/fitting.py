"""Figures as files for `course figures`, laid out afresh for their width and font."""

import io
import itertools
import math
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np
from IPython.display import display
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from PIL import Image

from course_lib.lesson.drawing.camera import TOP, WIDTH, Camera, Stage
from course_lib.lesson.drawing.fonts import has_letter, lend_fonts
from course_lib.lesson.drawing.labels import Labeller
from course_lib.lesson.drawing.lettering import (
    EM,
    Measure,
    letter_width,
    text_width,
    wrapped,
)
from course_lib.lesson.drawing.output import export
from course_lib.lesson.drawing.picture import Picture, compose
from course_lib.lesson.drawing.scene import Contents
from course_lib.lesson.drawing.sheets import UNDATED, styled
from course_lib.lesson.drawing.still import GRAPH_HEIGHT, add_legend, fill, paint
from course_lib.lesson.drawing.style import Style

# A taller picture has more room for its words, but fits a slide less well.
STRETCHES = (1, 1.15, 1.3, 1.5, 1.8, 2.2)
COST_OF_HEIGHT = 120
LOWEST_GRAPH, Y_LABEL = 200, 36  # pixels
MOST_FRAMES, SHORTEST_FRAME_MS, LAST_FRAME_MS = 150, 50, 1500


def export_as(**choices: object) -> None:
    """From now on, this kernel sends each named figure as a file."""
    vars(export).update(choices, scenes=export_scenes, graph=export_graph)


def export_scenes(
    name: str,
    alt: str,
    panels: Sequence[Contents],
    stage: Stage,
    titles: Sequence[str] = (),
) -> None:
    """A file that cannot move shows how the action ends."""
    times, frame_ms = _frame_times(panels[0].seconds)
    films = [[drawn.at(time) for time in times] for drawn in panels]
    marks = [mark for film in films for frame in film for mark in frame.marks]
    alt = " ".join([alt, *dict.fromkeys(f"{f[-1].note}." for f in films if f[-1].note)])
    if export.transparent:
        stage = replace(stage, backdrop="plain")
    with styled() as style:
        measure = measure_of_font()
        usual = Camera(stage, marks, len(films), sheet=export.pixels, measure=measure)
        titles = [wrapped(title, usual.width / 1.25, measure) for title in titles]
        stage = replace(stage, x=wrapped(stage.x, usual.width, measure))
        lowest = 0 if usual.in_3d else measure(stage.y) - 2 * TOP
        layouts = []
        for stretch in STRETCHES:
            height = round(max(usual.height, lowest) * stretch)
            camera = Camera(stage, marks, len(films), height, export.pixels, measure)
            numbers = "\n".join(camera.ticks[1].values())
            if (left := Y_LABEL + measure(numbers)) > camera.left:
                camera = Camera(
                    stage, marks, len(films), height, export.pixels, measure, left
                )
            labellers = [Labeller(camera) for _ in films]
            last = [_narrowed(film[-1], camera) for film in films]
            ends = list(map(compose, last, labellers))
            strain = sum(labeller.strain for labeller in labellers)
            layouts.append((strain + COST_OF_HEIGHT * stretch**2, camera, ends))
        layouts.sort(key=lambda layout: layout[0])
        # If all clash, the first is best.
        for _, camera, ends in [*layouts, layouts[0]]:
            sheet = paint(ends, camera, style, titles)
            missing = lend_fonts(sheet)
            if not (crowded := clashes(sheet)):
                break
        if export.format == "gif" and len(films[0]) > 1:
            content = _animation(films[0], camera, style, frame_ms)
        else:
            content = file_bytes(sheet)
    send_file(name, alt, content, missing, crowded)


def export_graph(name: str, alt: str, sheet: Figure) -> None:
    measure, inches = measure_of_font(), export.width / export.pixels
    room = export.pixels / len(sheet.axes) - 60
    lowest = max(GRAPH_HEIGHT * export.pixels / WIDTH, LOWEST_GRAPH)
    for axes in sheet.axes:
        axes.set_xlabel(wrapped(axes.get_xlabel(), room, measure))
        axes.set_ylabel(wrapped(axes.get_ylabel(), lowest - 70, measure))
        axes.set_title(wrapped(axes.get_title(), room, measure))
    lowest += 16 * max(add_legend(sheet, export.pixels, measure) - 1, 0)
    missing = lend_fonts(sheet)
    for stretch in STRETCHES:
        sheet.set_size_inches(export.width, lowest * stretch * inches)
        if not (crowded := clashes(sheet)):
            break
    send_file(name, alt, file_bytes(sheet), missing, crowded)


def _frame_times(seconds: float) -> tuple[list[float], int]:
    """The time of each frame, and how many milliseconds lie between two."""
    # A GIF counts in hundredths of a second.
    step = max(10 * math.ceil(100 * seconds / (MOST_FRAMES - 1)), SHORTEST_FRAME_MS)
    return [*np.arange(0, seconds, step / 1000).tolist(), seconds], step


def clashes(sheet: Figure) -> list[str]:
    """The words that are cut off, or lie on other words, as they are really drawn."""
    sheet.draw_without_rendering()
    unused = {
        label
        for axes in sheet.axes
        for axis in (axes.xaxis, axes.yaxis)
        for tick in [*axis.majorTicks, *axis.minorTicks]
        for label in (tick.label1, tick.label2)
        if not np.ptp([*axis.get_view_interval(), tick.get_loc() or 0])
        <= np.ptp(axis.get_view_interval()) * (1 + 1e-9)
    }
    slack = export.width / export.pixels * sheet.dpi  # one pixel of the layout
    boxes = [
        (text.get_text(), Text.get_window_extent(text).padded(-slack))
        for text in sheet.findobj(Text)
        if text.get_visible() and text.get_text().strip() and text not in unused
    ]
    found = [w for w, box in boxes if sheet.bbox.count_contains(box.corners()) < 4]
    for (first, one), (second, other) in itertools.combinations(boxes, 2):
        found += [first, second] if one.overlaps(other) else []
    return [" ".join(words.split()) for words in dict.fromkeys(found)]


def _narrowed(drawn: Contents, camera: Camera) -> Contents:
    room = max(0.45 * camera.width, 100)
    marks = [
        replace(mark, label=wrapped(mark.label, room, camera.measure))
        for mark in drawn.marks
    ]
    note = wrapped(drawn.note, camera.width / 1.2, camera.measure)
    return replace(drawn, marks=marks, note=note)


def _animation(
    frames: Sequence[Contents], camera: Camera, style: Style, frame_ms: int
) -> bytes:
    """The axes are painted once, as they take longer than all that moves."""
    sheet = paint([Picture([], [], "")], camera, style)
    lend_fonts(sheet)
    snap(sheet)
    canvas, (axes,) = FigureCanvasAgg(sheet), sheet.axes
    canvas.draw()
    background, fixed = canvas.copy_from_bbox(sheet.bbox), set(axes.get_children())

    def painted(picture: Picture) -> Image.Image:
        canvas.restore_region(background)
        fill(axes, picture, camera, style)
        added = [artist for artist in axes.get_children() if artist not in fixed]
        for artist in sorted(added, key=lambda artist: artist.zorder):
            lend_fonts(artist)
            axes.draw_artist(artist)
            artist.remove()
        return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")

    labeller = Labeller(camera)
    pictures = [compose(_narrowed(frame, camera), labeller) for frame in frames]
    # With one palette for all, nothing flickers, and only what changes is stored.
    few = pictures[:: -len(pictures) // 4]
    samples = np.vstack([np.asarray(painted(picture)) for picture in few])
    palette = Image.fromarray(samples).quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (
        painted(picture).quantize(palette=palette, dither=Image.Dither.NONE)
        for picture in pictures
    )
    waits = [frame_ms] * len(rest) + [LAST_FRAME_MS]
    file = io.BytesIO()
    first.save(file, "gif", save_all=True, append_images=rest, duration=waits, loop=0)
    return file.getvalue()


def file_bytes(figure: Figure) -> bytes:
    file = io.BytesIO()
    if export.format in UNDATED:
        options = {"format": export.format, "metadata": UNDATED[export.format]}
    else:
        snap(figure)
        options = {"format": "png"}
    figure.savefig(file, dpi=export.dpi, transparent=export.transparent, **options)
    if export.format == "gif":
        picture, file = Image.open(file).convert("RGB"), io.BytesIO()
        picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(file, "gif")
    return file.getvalue()


def snap(figure: Figure) -> None:
    """matplotlib rounds a size down, so 659.9999 dots would lose one."""
    figure.set_dpi(export.dpi)
    dots = (figure.get_size_inches() * export.dpi).round()
    figure.set_size_inches(tuple((dots + 1e-6) / export.dpi))


def send_file(
    name: str, alt: str, content: bytes, missing: str, crowded: list[str]
) -> None:
    about = {"figure": name, "alt": alt, "missing": missing, "crowded": crowded}
    about["file"] = b64encode(content).decode()
    display({"text/plain": alt}, metadata={"course_lib": about}, raw=True)


@cache
def width_in(font: str, letter: str) -> float:
    if not has_letter(font, letter):
        return letter_width(letter)
    face = FontProperties(family=[font], size=EM)
    widths = [
        text_to_path.get_text_width_height_descent(text, face, ismath=False)[0]
        for text in (f"|{letter}|", "||")
    ]
    return widths[0] - widths[1]


def measure_of_font() -> Measure:
    """For the font that matplotlib is set to now."""
    return partial(text_width, width_of=partial(width_in, FontProperties().get_name()))
