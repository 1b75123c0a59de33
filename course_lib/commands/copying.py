"""`course copy`: a learner's own lessons, or an instructor's own sources."""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path

import click
import nbformat

from course_lib.publishing import files
from course_lib.publishing.messages import CourseError, command, count
from course_lib.publishing.sources import choose, lesson_sources


def built_lessons() -> list[Path]:
    lessons = sorted(files.NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
    if not lessons:
        raise CourseError(f"{files.NOTEBOOKS} has no lessons. Run: {command('build')}")
    return lessons


def copy_lessons(folder: Path, fresh: Sequence[str] = ()) -> None:
    lessons = built_lessons()
    again = choose(fresh, lessons)
    files.require_writable(folder)
    files.copy_files(files.companions(), folder)
    missing = [path for path in lessons if not os.path.lexists(folder / path.name)]
    for lesson in lessons:
        if lesson in missing:
            _copy(lesson, folder / lesson.name)
        elif lesson in again:
            names = (f"{lesson.stem}_fresh{n}.ipynb" for n in itertools.count(1))
            beside = next(folder / n for n in names if not os.path.lexists(folder / n))
            _copy(lesson, beside)
            click.echo(f"A clean copy is in {beside}")
        elif _has_newer_version(lesson, folder):
            how = command("copy", folder, "--fresh", lesson.stem.split("_")[0])
            click.echo(f"{lesson.stem} has a newer version. To get it as well: {how}")
    _report(len(missing), len(lessons), "lesson", folder)


def copy_sources(folder: Path) -> None:
    sources = {Path(path.name): path for path in lesson_sources()}
    files.require_writable(folder)
    missing = [name for name in sources if not os.path.lexists(folder / name)]
    files.copy_files(sources | files.companions(), folder)
    _report(len(missing), len(sources), "source", folder)
    click.echo(f"Edit them, then run: {command('build', '--source', folder)}")


def _copy(lesson: Path, to: Path) -> None:
    try:
        notebook = nbformat.read(lesson, as_version=4)
    except ValueError as error:
        raise CourseError(f"{lesson} is damaged. Download the course again.") from error
    notebook.metadata.setdefault("course_lib", {})["copy"] = True
    files.write_notebook(to, notebook)


def _has_newer_version(lesson: Path, folder: Path) -> bool:
    owned = {
        files.stamp(path)["digest"] for path in folder.glob(f"{lesson.stem}*.ipynb")
    }
    return files.stamp(lesson)["digest"] not in owned


def _report(copied: int, total: int, noun: str, folder: Path) -> None:
    if copied:
        click.echo(f"Copied {count(copied, noun)} to {folder}")
    if copied < total:
        click.echo(f"Kept your {count(total - copied, noun)} in {folder}")
