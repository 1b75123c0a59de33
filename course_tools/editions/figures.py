"""`course figures`: every named figure as a file, drawn by the lessons' own cells."""

import base64
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click
from nbformat import NotebookNode

from course_tools.editions.edition import make_edition
from course_tools.editions.index_page import INDEX, Entries, figure_entry, index_page
from course_tools.folders.output import OutputFolder
from course_tools.messages import CourseError, count
from course_tools.notebook.cells import blaming, code_cells, language, tagged
from course_tools.notebook.code import figures_drawn
from course_tools.notebook.parameters import as_setting, changes_in, defaults
from course_tools.notebook.run import execute_all
from course_tools.notebook.sources import load_lessons
from course_tools.notebook.stills import notes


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
    dpi: int,
    style: str,
) -> None:
    began = time.monotonic()
    lessons = load_lessons(wanted, source, settings)
    index = out / INDEX
    expected = [index]
    for name, notebook in lessons.items():
        make_edition(name, notebook, "solutions")  # so that every toy has its player
        with suppress(CourseError):  # the kernel has the last word on what is Python
            expected += [out / f"{name}-{n}.{format}" for n in _names(name, notebook)]
    folder = OutputFolder(out)
    folder.check(dict.fromkeys(expected))
    execute_all(lessons, source, f"export_as({format!r}, {dpi}, {style!r})")
    pictures = {}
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
    folder.write(pictures | {index: index_page(out, entries)})
    click.echo(
        f"Drew {count(len(pictures), 'figure')} in {time.monotonic() - began:.0f} s. "
        f"See {index}"
    )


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
