"""`course progress`: the exercises done, by the verdicts in saved notebooks."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import click

from course_lib.cell_code import code_digest
from course_lib.files import NOTEBOOKS
from course_tools.folders import older
from course_tools.folders.stamp import read_stamped
from course_tools.messages import CourseError, command
from course_tools.notebook.saved import Saved, read_saved

EDITED = "Run {exercise} again: you changed it after it was checked."
DAMAGED = "{file} cannot be read, so it is not counted."


@dataclass
class Progress:
    """In one lesson. An exercise is done if it is done in any copy."""

    exercises: list[str] = field(default_factory=list)
    done: set[str] = field(default_factory=set)
    edited: set[str] = field(default_factory=set)
    """Those that were right, in a cell that was changed and not run again."""
    copies: list[Path] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)

    @property
    def to_do(self) -> list[str]:
        return [name for name in self.exercises if name not in self.done]


def show_progress(folder: Path) -> None:
    if not (lessons := _progress_in(folder)):
        raise CourseError(
            f"{folder} holds no notebooks with exercises. Name the folder of your "
            f"lessons, or begin with: {command('start')}"
        )
    width = max(map(len, lessons))
    for name, lesson in lessons.items():
        click.echo(f"{name:{width}}  {_row(lesson)}")
    done = sum(len(lesson.done) for lesson in lessons.values())
    total = sum(len(lesson.exercises) for lesson in lessons.values())
    click.echo(f"\nExercises done when you last saved: {done}/{total}.")
    ordered, last = list(lessons.values()), saved_last(folder)
    at = next((n for n, one in enumerate(ordered) if last in one.copies), 0)
    if lesson_to_do := [one for one in ordered[at:] + ordered[:at] if one.to_do]:
        up_next = lesson_to_do[0]
        click.echo(f"Next: {up_next.to_do[0]}, in {up_next.copies[-1]}")
    elif not any(lesson.damaged for lesson in ordered):
        click.echo("You have done them all.")


def _row(lesson: Progress) -> str:
    parts = [f"{len(lesson.done)} of {len(lesson.exercises)}"] if lesson.copies else []
    parts += [EDITED.format(exercise=e) for e in lesson.to_do if e in lesson.edited]
    parts += [DAMAGED.format(file=path.name) for path in lesson.damaged]
    return "  ".join(parts)


def _progress_in(folder: Path) -> dict[str, Progress]:
    """By lesson, in order. The copies of each are listed with the last saved last."""
    shipped = {
        path.stem: notebook.checked
        for path, notebook in _notebooks(NOTEBOOKS).items()
        if notebook
    }
    lessons: dict[str, Progress] = {}
    notebooks = _notebooks(folder)
    for path in sorted(notebooks, key=lambda path: _saved_at(path, notebooks[path])):
        name = re.sub(r"(_fresh\d+|-Copy\d+| \(\d+\))+$", "", path.stem)
        if not (notebook := notebooks[path]):
            lessons.setdefault(name, Progress()).damaged.append(path)
            continue
        exercises = notebook.checked
        is_copy = "copy" in notebook.metadata.get("course_lib", {})
        for known, theirs in shipped.items():
            # An instructor's short lesson may happen to use one of our names.
            enough = len(exercises) if is_copy else max(len(exercises), len(theirs) - 1)
            if 2 * len({*exercises} & {*theirs}) > enough:
                name = known
        if is_copy:
            # Deleting an exercise's cell does not make the lesson shorter.
            exercises = exercises + shipped.get(name, [])
        if exercises:
            _add(lessons.setdefault(name, Progress()), path, notebook, exercises)
    return dict(sorted(lessons.items()))


def saved_last(folder: Path) -> Path | None:
    """The lesson that the learner saved last. Copying one is not saving it."""
    times = {
        path: _saved_at(path, notebook)
        for path, notebook in _notebooks(folder).items()
        if notebook and (notebook.checked or "course_lib" in notebook.metadata)
    }
    return max(filter(times.get, times), key=times.__getitem__, default=None)


def _notebooks(folder: Path) -> dict[Path, Saved | None]:
    return {path: _read(path) for path in sorted(folder.glob("[!.]*.ipynb"))}


def _read(path: Path) -> Saved | None:
    try:
        return read_saved(path.read_bytes())
    except OSError:
        return None


def _saved_at(path: Path, notebook: Saved | None) -> int:
    """0 for a notebook that is still as it was built."""
    if not notebook:
        return 0
    stamped = read_stamped(path)
    was_run = any(cell.run_number for cell in notebook.cells)
    as_built = (
        stamped
        and not stamped.edited
        and (older.was_built_with_run_numbers(stamped) or not was_run)
        # Jupyter adds Python's version as soon as the notebook has a kernel.
        and "version" not in notebook.metadata.get("language_info", {})
    )
    return 0 if as_built else path.stat().st_mtime_ns


def _add(lesson: Progress, path: Path, notebook: Saved, exercises: list[str]) -> None:
    lesson.copies.append(path)
    lesson.exercises = list(dict.fromkeys(lesson.exercises + exercises))
    for cell in notebook.cells:
        for said in cell.verdicts:
            if said.get("verdict") != "correct" or said["exercise"] not in exercises:
                continue
            if "code" in said:
                edited = said["code"] != code_digest(cell.code)
            else:
                edited = older.lost_its_answer(cell.code)
            (lesson.edited if edited else lesson.done).add(said["exercise"])
