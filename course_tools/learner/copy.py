"""`course copy`: a learner's own lessons, or an instructor's own sources."""

import itertools
from collections.abc import Sequence
from pathlib import Path

import click
import nbformat

from course_lib.files import JUDGES, NOTEBOOKS, SOURCES
from course_tools.folders.output import OutputFolder, free_path
from course_tools.folders.stamp import read_stamped
from course_tools.learner.godot import add_godot_project, stubs
from course_tools.messages import CourseError, command, count
from course_tools.notebook.companions import companions
from course_tools.notebook.sources import (
    choose,
    lesson_sources,
    sources_in,
    warn_of_ignored_edits,
)
from course_tools.notebook.stills import as_bytes


def built_lessons() -> list[Path]:
    lessons = sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
    if not lessons:
        raise CourseError(f"{NOTEBOOKS} has no lessons. Run: {command('build')}")
    return lessons


def copy_lessons(folder: Path, fresh: Sequence[str] = ()) -> None:
    lessons = {folder / path.name: _learners_copy(path) for path in built_lessons()}
    sources = sources_in(folder)
    beside = _shipped_companions(folder) | ({} if sources else stubs(folder))
    again = _choose_fresh(fresh, list(lessons), list(beside))
    out = OutputFolder(folder)
    added = out.add(beside if sources else beside | lessons)
    for path, content in (lessons | beside).items():
        if path in again and path not in added:
            names = (f"{path.stem}_fresh{n}" for n in itertools.count(1))
            clean = free_path(map(path.with_stem, names))
            out.add({clean: content})
            click.echo(f"A clean copy is in {clean}")
    _offer_newer_companions(out, beside)
    if sources:
        _report_sources(folder, sources)
        return
    add_godot_project(out)
    for path, content in lessons.items():
        if _has_newer_version(path, content):
            _offer(path.stem, folder, path.stem.split("_")[0])
    _report(len(lessons.keys() & added), len(lessons), "lesson", folder)


def copy_sources(folder: Path) -> None:
    sources = {folder / path.name: path.read_bytes() for path in lesson_sources()}
    out, beside = OutputFolder(folder), _shipped_companions(folder)
    judges = {folder / path.name: path.read_bytes() for path in SOURCES.glob(JUDGES)}
    added = out.add(sources | judges | beside)
    _offer_newer_companions(out, beside)
    _report(len(sources.keys() & added), len(sources), "source", folder)
    click.echo(f"Edit them, then run: {command('build', '--source', folder)}")


def _shipped_companions(folder: Path) -> dict[Path, bytes]:
    return {folder / name: at.read_bytes() for name, at in companions().items()}


def _learners_copy(lesson: Path) -> bytes:
    try:
        notebook = nbformat.read(lesson, as_version=4)
    except ValueError as error:
        raise CourseError(f"{lesson} is damaged. Download the course again.") from error
    notebook.metadata.setdefault("course_lib", {})["copy"] = True
    return as_bytes(notebook)


def _choose_fresh(
    words: Sequence[str], lessons: list[Path], beside: list[Path]
) -> list[Path]:
    named = {word: [at for at in beside if _is_called(at, word)] for word in words}
    others = [word for word in words if not named[word]]
    return [*itertools.chain(*named.values()), *choose(others, lessons)]


def _is_called(path: Path, word: str) -> bool:
    ending = Path(word).parts[-2:]
    return path.parts[-len(ending) :] == ending


def _has_newer_version(path: Path, newest: bytes) -> bool:
    shipped = read_stamped(newest)
    owned = map(read_stamped, path.parent.glob(f"{path.stem}*.ipynb"))
    versions = {notebook.version for notebook in owned if notebook}
    return shipped is not None and shipped.version not in versions


def _offer_newer_companions(out: OutputFolder, beside: dict[Path, bytes]) -> None:
    for path, content in beside.items():
        if out.is_behind(path, content):
            name = path.relative_to(out.root).as_posix()
            _offer(name, out.root, name)


def _offer(name: str, folder: Path, word: str) -> None:
    how = command("copy", folder, "--fresh", word)
    click.echo(f"{name} has a newer version. To get it as well: {how}")


def _report_sources(folder: Path, sources: list[Path]) -> None:
    click.echo(
        f"{folder} holds sources, so no lessons were copied to it. "
        f"Edit the .md files, then run: {command('build', '--source', folder)}"
    )
    copies = [read_stamped(source.with_suffix(".ipynb")) for source in sources]
    if spare := [one for one in copies if one and one.learners_copy and not one.edited]:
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
