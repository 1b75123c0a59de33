"""`course figures`: every named figure as a file, drawn by the lessons' own cells."""

import ast
import base64
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click
from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from course_tools.editions.figure_index import Drawn, updated_index
from course_tools.editions.table import make_edition
from course_tools.folders.output import OutputFolder
from course_tools.messages import CourseError, count
from course_tools.notebook.cells import DRAWING, blaming, parse, tagged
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
    for name, notebook in lessons.items():
        make_edition(name, notebook, "solutions")  # so that every toy has its player
    folder, index = OutputFolder(out), out / "index.html"
    expected = [index]
    for name, notebook in lessons.items():
        with suppress(CourseError):  # the kernel has the last word on what is Python
            expected += [out / f"{name}-{n}.{format}" for n in _names(name, notebook)]
    folder.check(dict.fromkeys(expected))
    setup = (
        "from course_lib.lesson.drawing.output import export_as\n"
        f"export_as({format!r}, {dpi}, {style!r})\n"
        "del export_as"
    )
    execute_all(lessons, source, setup)
    figures = {
        f"{name}-{figure}.{format}": drawn
        for name, notebook in lessons.items()
        for figure, drawn in _drawn(name, notebook).items()
    }
    pictures = {out / file: drawn.content for file, drawn in figures.items()}
    folder.write(pictures | {index: updated_index(index, figures)})
    click.echo(
        f"Drew {count(len(figures), 'figure')} in {time.monotonic() - began:.0f} s. "
        f"See {index}"
    )


def _names(lesson: str, notebook: NotebookNode) -> Iterator[str]:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            # IPython's magics are not Python until they are translated.
            with blaming(lesson, cell):
                tree = parse(TransformerManager().transform_cell(cell.source))
            for node in ast.walk(tree):
                match node:
                    case ast.Call(ast.Name(call), [ast.Constant(str(name)), *_]):
                        if call in DRAWING:
                            yield name


def _drawn(lesson: str, notebook: NotebookNode) -> dict[str, Drawn]:
    found = {}
    for cell in notebook.cells:
        for about in map(notes, cell.get("outputs", [])):
            if "file" not in about:
                continue
            name = about["figure"]
            if name in found:
                with blaming(lesson, cell):
                    raise CourseError(f"two figures are called '{name}'.")
            content = base64.b64decode(about["file"])
            found[name] = Drawn(
                content, about["alt"], _settings(lesson, notebook, cell)
            )
    return found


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
