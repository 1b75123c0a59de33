"""`course build`: sources to notebooks and handouts."""

import copy
from collections.abc import Sequence
from pathlib import Path

import click
from nbformat import NotebookNode
from nbformat.v4 import new_output

from course_lib.publishing import files
from course_lib.publishing.cells import blaming, tagged
from course_lib.publishing.editions import make_edition
from course_lib.publishing.execution import execute_all
from course_lib.publishing.messages import CourseError, count, warn
from course_lib.publishing.parameters import blaming_settings
from course_lib.publishing.saving import keep_stills, notes
from course_lib.publishing.sources import load_lessons
from course_lib.publishing.stamps import as_bytes, stamp
from course_lib.publishing.writing import OutputFolder

FOR_PAGES = (
    "from course_lib.drawing.output import export_for_pages\n"
    "export_for_pages()\n"
    "del export_for_pages"
)


def build(
    wanted: Sequence[str],
    edition: str,
    settings: Sequence[str],
    source: Path | None,
    out: Path | None,
) -> None:
    lessons = load_lessons(wanted, source, settings)
    for name, notebook in lessons.items():
        make_edition(name, notebook, edition)
    as_shipped = files.IN_CHECKOUT and edition == "learner" and not (source or settings)
    out = out or (files.NOTEBOOKS if as_shipped else Path("build", edition))
    paths = {name: _destination(out, name, edition) for name in lessons}
    folder = OutputFolder(out)
    folder.check({paths[name]: _draft(lessons[name], edition) for name in lessons})
    warnings = execute_all(lessons, source, FOR_PAGES if edition == "html" else "")
    if edition == "solutions":  # in the nbgrader edition, the check itself raises
        for name, notebook in lessons.items():
            _require_correct(name, notebook)
    folder.write(
        {paths[name]: _content(name, lessons[name], edition) for name in lessons},
        companions={
            path.parent / relative: origin
            for path in paths.values()
            for relative, origin in files.companions(source).items()
        },
    )
    for warning in warnings:
        warn(warning)
    click.echo(f"Built {count(len(lessons), 'lesson')} in {out}")


def _destination(out: Path, name: str, edition: str) -> Path:
    if edition == "nbgrader":
        return out / "source" / name / f"{name}.ipynb"
    return out / f"{name}.{'html' if edition == 'html' else 'ipynb'}"


def _draft(notebook: NotebookNode, edition: str) -> bytes | None:
    """As much of the file as is known before the lesson has run."""
    if edition == "html":
        return None
    draft = copy.deepcopy(notebook)
    stamp(draft)
    return as_bytes(draft)


def _content(name: str, notebook: NotebookNode, edition: str) -> bytes:
    _drop_timings(notebook)
    if edition == "html":
        from course_lib.publishing.handout import handout

        return handout(name, notebook).encode()
    _finish(notebook, edition)
    return as_bytes(notebook)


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


def _finish(notebook: NotebookNode, edition: str) -> None:
    keep_stills(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            if edition == "nbgrader":
                cell.outputs = []
            # With a number beside it, a cell looks as if this kernel had run it.
            for counted in [cell, *cell.outputs]:
                if "execution_count" in counted:
                    counted.execution_count = None
    stamp(notebook)
