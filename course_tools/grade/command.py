"""`course grade`: a pile of submissions to a sheet of marks."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from course_tools.folders.output import OutputFolder
from course_tools.grade.classwork import Student, mark_class
from course_tools.grade.feedback import check_room, write_feedback
from course_tools.grade.scheme import Scheme
from course_tools.grade.sheet import Column, as_csv, columns_for, hardest, save_sheet
from course_tools.grade.submissions import TYPED, Pile, find_submissions
from course_tools.messages import CourseError, count
from course_tools.notebook.sources import choose, lesson_sources, load_lessons

MOST_LISTED = 5
MANY_COPIES = 3
READINGS = {
    "": "by the names of their folders or files",
    TYPED: "by the names that they typed in their notebooks",
}


def grade(
    folder: Path,
    out: Path,
    source: Path | None,
    wanted: Sequence[str],
    timeout: int | None,
    feedback: Path | None,
) -> None:
    if out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise CourseError(f"The marks are CSV. Use --out {out.with_suffix('.csv')}")
    schemes = [Scheme(*lesson) for lesson in load_lessons([], source, []).items()]
    chosen = [path.stem for path in choose(wanted, lesson_sources(source))]
    pile = find_submissions(folder, schemes)
    if not (submissions := pile.submissions):
        raise CourseError(
            f"{folder} holds no submissions. It needs a folder, a zip or a notebook "
            "for each student."
        )
    OutputFolder(out.parent).check({out: None})
    if feedback:
        if folder.resolve().is_relative_to(feedback.resolve()):
            raise CourseError(
                f"{feedback} holds the submissions. Give --feedback another folder."
            )
        check_room([one.sender for one in submissions], feedback)
    _say_how_it_was_read(pile)
    click.echo(
        "This runs the students' code with your permissions. It is not a sandbox.",
        err=True,
    )
    students, lessons = mark_class(submissions, schemes, chosen, source, timeout)
    columns = columns_for(students, lessons)
    _report(students, columns)
    _report_mistakes(students, lessons)
    saved = save_sheet(as_csv(students, columns), out)
    click.echo(f"Wrote the marks of {count(len(students), 'student')} to {saved}")
    if feedback:
        click.echo(write_feedback(students, lessons, feedback))


def _say_how_it_was_read(pile: Pile) -> None:
    senders = [one.sender for one in pile.submissions]
    for system, number in Counter(one.system for one in senders).most_common():
        how = READINGS.get(system, f"from a {system} download, by their ids")
        click.echo(f"Found {count(number, 'student')} {how}.")
    if len({one.system for one in senders}) > 1:
        click.echo(f"That makes {len(senders)} rows. Somebody may have two of them.")
    names = Counter(one.name.partition(" [")[0].casefold() for one in senders)
    if namesakes := [
        s for s in senders if names[s.name.partition(" [")[0].casefold()] > 1
    ]:
        click.echo("These share a name, and are taken for different students:")
        for one in namesakes:
            click.echo(f"  {one.name} {one.id}".rstrip())
    if pile.unclaimed:
        click.echo("These are not notebooks, and nothing tells whose they are:")
        for name in pile.unclaimed:
            click.echo(f"  {name}")


def _report_mistakes(students: list[Student], lessons: list[Scheme]) -> None:
    made = Counter(
        (exercise, tried.mistake)
        for scheme in lessons
        for marks in (student.marks(scheme.lesson) for student in students)
        for exercise, tried in marks.tries.items()
        if tried.mistake and marks.point(exercise) == 0
    )
    if made:
        click.echo("Commonest mistakes:")
    for (exercise, mistake), number in made.most_common(MOST_LISTED):
        click.echo(f"  {count(number, 'student')}, in {exercise}: {mistake}")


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
