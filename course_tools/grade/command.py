"""`course grade`: a pile of submissions to a sheet of marks."""

from collections.abc import Sequence
from pathlib import Path

import click

from course_tools.folders.output import OutputFolder
from course_tools.grade.classwork import Student, mark_class
from course_tools.grade.scheme import Scheme
from course_tools.grade.sheet import Column, as_csv, columns_for, hardest, save_sheet
from course_tools.grade.submissions import find_submissions
from course_tools.messages import CourseError, count
from course_tools.notebook.sources import choose, lesson_sources, load_lessons

MOST_LISTED = 5
MANY_COPIES = 3


def grade(
    folder: Path,
    out: Path,
    source: Path | None,
    wanted: Sequence[str],
    timeout: int | None,
) -> None:
    if out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise CourseError(f"The marks are CSV. Use --out {out.with_suffix('.csv')}")
    schemes = [Scheme(*lesson) for lesson in load_lessons([], source, []).items()]
    chosen = [path.stem for path in choose(wanted, lesson_sources(source))]
    if not (submissions := find_submissions(folder, schemes)):
        raise CourseError(
            f"{folder} holds no submissions. It needs a folder, a zip or a notebook "
            "for each student."
        )
    OutputFolder(out.parent).check({out: None})
    click.echo(
        "This runs the students' code with your permissions. It is not a sandbox.",
        err=True,
    )
    students, lessons = mark_class(submissions, schemes, chosen, source, timeout)
    columns = columns_for(students, lessons)
    _report(students, columns)
    saved = save_sheet(as_csv(students, columns), out)
    click.echo(f"Wrote the marks of {count(len(students), 'student')} to {saved}")


def _report(students: list[Student], columns: list[Column]) -> None:
    if missed := hardest(columns)[:MOST_LISTED]:
        click.echo("Hardest exercises:")
        width = max(len(column.heading) for column in missed)
        for one in missed:
            click.echo(f"  {one.heading:{width}}  {one.right} of {one.marked} right")
    elif columns and not any(student.notes for student in students):
        click.echo("Every answer is right.")
    if in_doubt := [student for student in students if student.unjudged]:
        click.echo(
            f"Some answers of {count(len(in_doubt), 'student')} need marking by hand:"
        )
        for student in in_doubt[:MOST_LISTED]:
            click.echo(f"  {student.name}: {', '.join(student.unjudged)}")
    for student in students:
        if (most := max(map(len, student.copies.values()), default=0)) >= MANY_COPIES:
            click.echo(
                f"{student.name} has {most} copies of a lesson, and was marked as one "
                "student. If it is a class, mark it in a folder by itself."
            )
    if unmarked := [student for student in students if not student.copies]:
        click.echo(f"Nothing could be marked for {count(len(unmarked), 'student')}:")
        for student in unmarked[:MOST_LISTED]:
            click.echo(f"  {student.name}: {student.notes[0]}")
    if noted := sum(bool(student.notes) for student in students):
        click.echo(f"Read the notes on {count(noted, 'student')}.")
