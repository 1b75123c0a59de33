"""`course build`: sources to one of the editions."""

from collections.abc import Sequence
from pathlib import Path

import click
from nbformat import NotebookNode
from nbformat.v4 import new_output

from course_lib.files import IN_CHECKOUT, NOTEBOOKS, SOURCES
from course_tools.editions.edition import Request, edition_named, make_edition
from course_tools.editions.fonts import missing_fonts
from course_tools.folders.output import OutputFolder
from course_tools.learner.godot import add_godot_project
from course_tools.messages import CourseError, count, warn
from course_tools.notebook.cells import blaming, code_cells, tagged
from course_tools.notebook.companions import companions, own_judges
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
    kind = edition_named(edition)
    if pyodide and kind.medium != "browser":
        raise CourseError("--pyodide is only for the browser editions.")
    lessons = load_lessons(wanted, source, settings)
    for name, notebook in lessons.items():
        make_edition(name, notebook, edition)
    as_shipped = IN_CHECKOUT and edition == "learner" and not (source or settings)
    out = out or (NOTEBOOKS if as_shipped else Path("build", edition))
    request = Request(lessons, out, source, pyodide)
    paths = {name: out / kind.place.format(name=name) for name in lessons}
    made = kind.before(request)
    folder = OutputFolder(out)
    folder.check(made | dict.fromkeys(paths.values()))
    warnings = execute_all(lessons, source, kind.setup)
    for name, notebook in lessons.items():
        if kind.solved:
            _require_correct(name, notebook)
        _drop_timings(notebook)
        made[paths[name]] = kind.content(name, notebook, request)
    copies = {}
    for path in paths.values():
        judges = {} if kind.medium == "paper" else _judges_beside(path, source)
        for relative, origin in (companions(source) | judges).items():
            copies[path.parent / relative] = origin
    folder.write(made | kind.after(request), copies)
    if edition in ("learner", "homework") and out.resolve() != NOTEBOOKS.resolve():
        add_godot_project(folder, kind.has_solutions)
    for warning in warnings + missing_fonts(lessons):
        warn(warning)
    click.echo(f"Built {count(len(lessons), 'lesson')} in {out}")


def _judges_beside(lesson: Path, source: Path | None) -> dict[Path, Path]:
    """With ours in place of an earlier build's, if the edit has since been undone."""
    name = Path(f"{lesson.stem}_judges.py")
    was_edited = (lesson.parent / name).exists() and (SOURCES / name).exists()
    return ({name: SOURCES / name} if was_edited else {}) | own_judges(source)


def _require_correct(name: str, notebook: NotebookNode) -> None:
    for cell in notebook.cells:
        for output in cell.outputs if tagged(cell, "exercise") else []:
            if notes(output).get("verdict", "correct") != "correct":
                said = output.data.get("text/plain", notes(output)["verdict"])
                with blaming_settings(notebook), blaming(name, cell):
                    raise CourseError(f"the solution does not pass its check. {said}")


def _drop_timings(notebook: NotebookNode) -> None:
    """They differ on every run, and say nothing about the reader's computer."""
    for cell in code_cells(notebook):
        if tagged(cell, "timing"):
            text = "(The times show when this cell runs on your own computer.)\n"
            cell.outputs = [new_output("stream", text=text)]
