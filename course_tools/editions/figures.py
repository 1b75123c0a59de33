"""`course figures`: every named figure as a file, drawn by the lessons' own cells."""

import base64
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import click
import matplotlib
from matplotlib.font_manager import FontProperties, findfont
from nbformat import NotebookNode

from course_lib.lesson.drawing.output import SCREEN_DPI, Export
from course_tools.editions.edition import make_edition
from course_tools.editions.fonts import missing_fonts
from course_tools.editions.index_page import INDEX, Entries, figure_entry, index_page
from course_tools.folders.output import OutputFolder
from course_tools.messages import CourseError, count, warn
from course_tools.notebook.cells import blaming, code_cells, language, tagged
from course_tools.notebook.code import figures_drawn
from course_tools.notebook.parameters import as_setting, changes_in, defaults
from course_tools.notebook.run import execute_all
from course_tools.notebook.sources import load_lessons
from course_tools.notebook.stills import notes

GIF_DPI = 100
NARROWEST, WIDEST = 250, 4000  # in the layout's pixels
MOST_DOTS = {"png": 16_000, "gif": 2_700}
SETUP = """
from course_tools.editions import fitting
fitting.export_as(**{choices!r})
del fitting
"""
CROWDED = (
    "In {file}, these words overlap or are cut: {words}. Try a greater --width or a "
    "smaller --font-size."
)
NO_FONT = (
    "{path} asks for the font {font}, which matplotlib cannot find. If you have only "
    "just installed it, delete the fontlist file in {cache}."
)


def list_figures(
    wanted: Sequence[str], settings: Sequence[str], source: Path | None
) -> None:
    for name, notebook in load_lessons(wanted, source, settings).items():
        values = [f"{key}={value}" for key, value in defaults(name, notebook).items()]
        click.echo(name)
        click.echo(f"  figures: {', '.join(_names(name, notebook)) or 'none'}")
        click.echo(f"  parameters: {', '.join(values) or 'none'}")


def export_figures(
    wanted: Sequence[str],
    settings: Sequence[str],
    source: Path | None,
    out: Path,
    format: str,
    style: str,
    width: float,
    font_size: float | None,
    transparent: bool,
    dpi: int | None,
) -> None:
    began = time.monotonic()
    own = Path(matplotlib.matplotlib_fname()).resolve()
    export = Export(
        format=format,
        dpi=dpi or (GIF_DPI if format == "gif" else SCREEN_DPI),
        style=style,
        width=width,
        font_size=font_size or matplotlib.rcParams["font.size"],
        transparent=transparent,
        own_settings=str(own),
    )
    _check(export)
    lessons = load_lessons(wanted, source, settings)
    index = out / INDEX
    expected = [index]
    for name, notebook in lessons.items():
        make_edition(name, notebook, "solutions")  # so that every toy has its player
        with suppress(CourseError):  # the kernel has the last word on what is Python
            expected += [out / f"{name}-{n}.{format}" for n in _names(name, notebook)]
    folder = OutputFolder(out)
    folder.check(dict.fromkeys(expected))
    execute_all(lessons, source, SETUP.format(choices=asdict(export)))
    pictures, crowded = {}, []
    fixed: dict[str, list[str]] = defaultdict(list)
    entries: Entries = {}
    for name, notebook in lessons.items():
        for cell, about in _drawn(notebook):
            file = f"{name}-{about['figure']}.{format}"
            if out / file in pictures:
                with blaming(name, cell):
                    raise CourseError(f"two figures are called '{about['figure']}'.")
            pictures[out / file] = base64.b64decode(about["file"])
            entries |= figure_entry(
                file, about["alt"], _settings(name, notebook, cell), language(notebook)
            )
            if words := ", ".join(f'"{each}"' for each in about["crowded"]):
                crowded.append(CROWDED.format(file=file, words=words))
            if reason := _cannot_follow(name, notebook, cell, settings):
                fixed[reason].append(file)
    folder.write(pictures | {index: index_page(out, entries)})
    for warning in missing_fonts(lessons) + crowded:
        warn(warning)
    for reason, files in sorted(fixed.items()):
        click.echo("\n  ".join([f"These cannot follow --set {reason}:", *files]))
    click.echo(
        f"Drew {count(len(pictures), 'figure')} in {time.monotonic() - began:.0f} s. "
        f"See {index}"
    )


def _check(export: Export) -> None:
    if not NARROWEST <= export.pixels <= WIDEST:  # so does a width of nan
        low, high = (export.width * 1000 / limit for limit in (WIDEST, NARROWEST))
        raise CourseError(
            f"A figure {export.width:g} inches wide takes a --font-size from "
            f"{low:.1f} to {high:.1f} points, not {export.font_size:g}."
        )
    most = MOST_DOTS.get(str(export.format))
    if most and (dots := export.width * export.dpi) > most:
        raise CourseError(
            f"A {export.format} can be {most} pixels wide, and this would be "
            f"{dots:.0f}. Lower --dpi or --width."
        )
    if export.format == "gif" and export.transparent:
        raise CourseError(
            "A gif cannot be partly see-through, so its letters would be ragged. Leave "
            "out --transparent, and choose the --style that suits your slides."
        )
    for family in matplotlib.rcParams["font.family"]:
        try:
            findfont(FontProperties(family=[family]), fallback_to_default=False)
        except ValueError:
            cache = matplotlib.get_cachedir()
            message = NO_FONT.format(path=export.own_settings, font=family, cache=cache)
            raise CourseError(message) from None


def _cannot_follow(
    lesson: str, notebook: NotebookNode, cell: NotebookNode, settings: Sequence[str]
) -> str:
    """Which settings a cell's figures ignore, and why. Empty if they follow all."""
    asked = [*dict.fromkeys(each.partition("=")[0].strip() for each in settings)]
    absent = [key for key in asked if key not in defaults(lesson, notebook)]
    own = [key for key in asked if tagged(cell, f"own-{key}")]
    causes = [
        (asked * tagged(cell, "recording"), "they show a recording"),
        (asked * tagged(cell, "own-numbers") or own, "they have numbers of their own"),
    ]
    keys, cause = next((each for each in causes if each[0]), ([], ""))
    absent = [key for key in absent if key not in keys]
    causes = [(keys, cause), (absent, "their lesson has no such parameter")]
    return "; or ".join(f"{', '.join(keys)}, as {why}" for keys, why in causes if keys)


def _names(lesson: str, notebook: NotebookNode) -> Iterator[str]:
    for cell in code_cells(notebook):
        with blaming(lesson, cell):
            yield from figures_drawn(cell.source)


def _drawn(notebook: NotebookNode) -> Iterator[tuple[NotebookNode, dict]]:
    for cell in code_cells(notebook):
        yield from ((cell, said) for said in map(notes, cell.outputs) if "file" in said)


def _settings(lesson: str, notebook: NotebookNode, cell: NotebookNode) -> str:
    if tagged(cell, "recording"):
        return "A recording: it keeps its own numbers, whatever the settings."
    values = defaults(lesson, notebook)
    if tagged(cell, "own-numbers") or not values:
        return "It keeps its own numbers, whatever the settings."
    own = [key for key in values if tagged(cell, f"own-{key}")]
    listed = [as_setting(key, values[key]) for key in values if key not in own]
    sentences = {
        "Settings: {}.": ", ".join(listed),
        "Changed in this lesson: {}.": changes_in(notebook),
        "The figure keeps its own {}.": ", ".join(own),
    }
    return " ".join(text.format(part) for text, part in sentences.items() if part)
