"""`course copy`: a learner's own lessons, or an instructor's own sources."""

import itertools
from collections.abc import Sequence
from pathlib import Path

import click
import nbformat

from course_lib import files
from course_tools.folders.output import OutputFolder, free_path
from course_tools.folders.stamp import as_bytes, read_stamped
from course_tools.messages import CourseError, command, count
from course_tools.notebook.companions import companions as companion_files
from course_tools.notebook.sources import (
    choose,
    lesson_sources,
    sources_in,
    warn_of_ignored_edits,
)


def built_lessons() -> list[Path]:
    lessons = sorted(files.NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
    if not lessons:
        raise CourseError(f"{files.NOTEBOOKS} has no lessons. Run: {command('build')}")
    return lessons


def copy_lessons(folder: Path, fresh: Sequence[str] = ()) -> None:
    lessons = {folder / path.name: _learners_copy(path) for path in built_lessons()}
    companions = _companions(folder)
    again = _choose_fresh(fresh, list(lessons), list(companions))
    out = OutputFolder(folder)
    sources = sources_in(folder)
    added = out.add(companions if sources else companions | lessons)
    for path, content in (lessons | companions).items():
        if path in again and path not in added:
            names = (f"{path.stem}_fresh{n}" for n in itertools.count(1))
            beside = free_path(map(path.with_stem, names))
            out.add({beside: content})
            click.echo(f"A clean copy is in {beside}")
    _offer_newer_companions(out, companions)
    if sources:
        _report_sources(folder, sources)
        return
    for path, content in lessons.items():
        if _has_newer_version(path, content):
            _offer(path.stem, folder, path.stem.split("_")[0])
    _report(len(lessons.keys() & added), len(lessons), "lesson", folder)


def copy_sources(folder: Path) -> None:
    sources = {folder / path.name: path.read_bytes() for path in lesson_sources()}
    out, companions = OutputFolder(folder), _companions(folder)
    judges = {
        folder / path.name: path.read_bytes()
        for path in files.SOURCES.glob(files.JUDGES)
    }
    added = out.add(sources | judges | companions)
    _offer_newer_companions(out, companions)
    _report(len(sources.keys() & added), len(sources), "source", folder)
    click.echo(f"Edit them, then run: {command('build', '--source', folder)}")


def _companions(folder: Path) -> dict[Path, bytes]:
    return {folder / name: at.read_bytes() for name, at in companion_files().items()}


def _learners_copy(lesson: Path) -> bytes:
    try:
        notebook = nbformat.read(lesson, as_version=4)
    except ValueError as error:
        raise CourseError(f"{lesson} is damaged. Download the course again.") from error
    notebook.metadata.setdefault("course_lib", {})["copy"] = True
    return as_bytes(notebook)


def _choose_fresh(
    words: Sequence[str], lessons: list[Path], companions: list[Path]
) -> list[Path]:
    named = {
        word: [path for path in companions if path.name == Path(word).name]
        for word in words
    }
    others = [word for word in words if not named[word]]
    return [*itertools.chain(*named.values()), *choose(others, lessons)]


def _has_newer_version(path: Path, newest: bytes) -> bool:
    shipped = read_stamped(newest)
    owned = map(read_stamped, path.parent.glob(f"{path.stem}*.ipynb"))
    versions = {notebook.version for notebook in owned if notebook}
    return shipped is not None and shipped.version not in versions


def _offer_newer_companions(out: OutputFolder, companions: dict[Path, bytes]) -> None:
    for path, content in companions.items():
        if out.is_behind(path, content):
            _offer(path.relative_to(out.root).as_posix(), out.root, path.name)


def _offer(name: str, folder: Path, word: str) -> None:
    how = command("copy", folder, "--fresh", word)
    click.echo(f"{name} has a newer version. To get it as well: {how}")


def _report_sources(folder: Path, sources: list[Path]) -> None:
    click.echo(
        f"{folder} holds sources, so no lessons were copied to it. "
        f"Edit the .md files, then run: {command('build', '--source', folder)}"
    )
    beside = [read_stamped(source.with_suffix(".ipynb")) for source in sources]
    if spare := [one for one in beside if one and one.learners_copy and not one.edited]:
        click.echo(
            f"It also holds {count(len(spare), 'unedited notebook')} with a source's "
            "name. A build never reads those, and you can delete them."
        )
    warn_of_ignored_edits(lesson_sources(folder))


def _report(copied: int, total: int, noun: str, folder: Path) -> None:
    if copied:
        click.echo(f"Copied {count(copied, noun)} to {folder}")
    if copied < total:
        click.echo(f"Kept your {count(total - copied, noun)} in {folder}")
