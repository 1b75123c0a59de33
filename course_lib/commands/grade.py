"""`course grade`: a pile of submissions to a sheet of marks."""

import itertools
from collections.abc import Sequence
from pathlib import Path

import click

from course_lib.grading.answer_key import AnswerKey
from course_lib.grading.classwork import Student, mark_class
from course_lib.grading.sheet import Column, as_csv, columns_for, hardest
from course_lib.grading.submissions import find_submissions
from course_lib.publishing.messages import CourseError, count, warn
from course_lib.publishing.sources import choose, lesson_sources, load_lessons
from course_lib.publishing.writing import OutputFolder, free_path

MOST_LISTED = 5


def grade(
    folder: Path, out: Path, source: Path | None, wanted: Sequence[str], timeout: int
) -> None:
    if out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise CourseError(f"The marks are CSV. Use --out {out.with_suffix('.csv')}")
    keys = [AnswerKey(*lesson) for lesson in load_lessons([], source, []).items()]
    chosen = [path.stem for path in choose(wanted, lesson_sources(source))]
    if not (submissions := find_submissions(folder)):
        raise CourseError(
            f"{folder} holds no submissions. It needs a folder, a zip or a notebook "
            "for each student."
        )
    OutputFolder(out.parent).check({out: None})
    click.echo(
        "This runs the students' code with your permissions. It is not a sandbox.",
        err=True,
    )
    students, lessons = mark_class(submissions, keys, chosen, source, timeout)
    columns = columns_for(students, lessons)
    _report(students, columns)
    saved = _save(as_csv(students, columns), out)
    click.echo(f"Wrote the marks of {count(len(students), 'student')} to {saved}")


def _report(students: list[Student], columns: list[Column]) -> None:
    if missed := hardest(columns)[:MOST_LISTED]:
        click.echo("Hardest exercises:")
        width = max(len(column.heading) for column in missed)
        for one in missed:
            click.echo(f"  {one.heading:{width}}  {one.right} of {one.marked} right")
    elif any(column.marked for column in columns):
        click.echo("Every answer that was marked is right.")
    if unmarked := [student for student in students if not student.copies]:
        click.echo(f"Nothing could be marked for {count(len(unmarked), 'student')}:")
        for student in unmarked[:MOST_LISTED]:
            click.echo(f"  {student.name}: {student.notes[0]}")
    if noted := sum(bool(student.notes) for student in students):
        click.echo(f"Read the notes on {count(noted, 'student')}.")


def _save(sheet: bytes, out: Path) -> Path:
    """The marks took long to get, so they go beside `out` or on screen if they must."""
    spare = free_path(out.with_stem(f"{out.stem}_{n}") for n in itertools.count(1))
    for path in (out, spare):
        try:
            OutputFolder(out.parent).write({path: sheet})
            return path
        except (CourseError, OSError) as error:
            warn(str(error))
    click.echo(sheet.decode("utf-8-sig"))
    raise CourseError("The marks could not be saved, so they are printed above.")
