"""`course progress`: the exercises done in each lesson, and the next one."""

from pathlib import Path

import click

from course_tools.learner.progress import Progress, progress_in, saved_last
from course_tools.messages import CourseError, command

EDITED = "Run {exercise} again: you changed it after it was checked."
DAMAGED = "{file} cannot be read, so it is not counted."


def show_progress(folder: Path) -> None:
    if not (lessons := progress_in(folder)):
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
