"""`course build`: sources to one of the editions."""

from collections.abc import Sequence
from pathlib import Path

import click
from nbformat import NotebookNode
from nbformat.v4 import new_output

from course_lib import files
from course_tools.editions.request import Order
from course_tools.editions.table import EDITIONS, make_edition
from course_tools.folders.output import OutputFolder
from course_tools.messages import CourseError, count, warn
from course_tools.notebook.cells import blaming, tagged
from course_tools.notebook.companions import companions
from course_tools.notebook.parameters import blaming_settings
from course_tools.notebook.run import execute_all
from course_tools.notebook.sources import load_lessons
from course_tools.notebook.stills import notes


def build(
    wanted: Sequence[str],
    edition: str,
    settings: Sequence[str],
    source: Path | None,
    out: Path | None,
    pyodide: Path | None,
) -> None:
    kind = EDITIONS[edition]
    if pyodide and kind.medium != "browser":
        raise CourseError("--pyodide is only for --edition browser.")
    lessons = load_lessons(wanted, source, settings)
    for name, notebook in lessons.items():
        make_edition(name, notebook, edition)
    as_shipped = files.IN_CHECKOUT and edition == "learner" and not (source or settings)
    out = out or (files.NOTEBOOKS if as_shipped else Path("build", edition))
    order = Order(lessons, out, source, pyodide)
    paths = {name: kind.path(name, out) for name in lessons}
    made = kind.before(order)
    folder = OutputFolder(out)
    folder.check(made | {paths[name]: kind.draft(lessons[name]) for name in lessons})
    warnings = execute_all(lessons, source, kind.setup)
    for name, notebook in lessons.items():
        if kind.solved:
            _require_correct(name, notebook)
        _drop_timings(notebook)
        made[paths[name]] = kind.content(name, notebook, order)
    folder.write(
        made | kind.after(order),
        companions={
            path.parent / relative: origin
            for path in paths.values()
            for relative, origin in companions(source).items()
        },
    )
    for warning in warnings:
        warn(warning)
    click.echo(f"Built {count(len(lessons), 'lesson')} in {out}")


def _require_correct(name: str, notebook: NotebookNode) -> None:
    for cell in notebook.cells:
        for output in cell.outputs if tagged(cell, "exercise") else []:
            if notes(output).get("verdict", "correct") != "correct":
                said = output.data.get("text/plain", notes(output)["verdict"])
                with blaming_settings(notebook), blaming(name, cell):
                    raise CourseError(f"the solution does not pass its check. {said}")


def _drop_timings(notebook: NotebookNode) -> None:
    """They differ on every run, and say nothing about the reader's computer."""
    for cell in notebook.cells:
        if cell.cell_type == "code" and tagged(cell, "timing"):
            text = "(The times show when this cell runs on your own computer.)\n"
            cell.outputs = [new_output("stream", text=text)]
