"""Marks a whole class: which notebooks to run, and which copy counts."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from course_tools.grade.marking import Marking
from course_tools.grade.marks import Marks
from course_tools.grade.scheme import Scheme, recognise
from course_tools.grade.submissions import Submission
from course_tools.grade.systems import Sender
from course_tools.messages import count
from course_tools.notebook.run import side_by_side

UNKNOWN = (
    "{file} was not marked, as it has the exercises of no lesson in the sources. "
    "A lesson of your own needs --source."
)
OTHER_NAME = "The name typed in {file} is {name}."
EXTRA = "{file} also checks {exercises}, which the sources do not have."
NOT_SET = "{file} was not marked, as it is lesson {lesson}."
COPIES = "Of {number} copies of {lesson}, the best counts: {file}."
UNTOUCHED = "Nobody began {lessons}, so there are no columns for that."
MAY_BE_BETTER = "{file} may be a better copy, so no 0 is given for {exercises}."
PART_TOTAL = "The total is not final until the empty cells are marked."
MISSING = "No notebook was found for {lessons}."


@dataclass
class Student:
    sender: Sender
    unread: list[str]
    """What is wrong with the files that could not be marked."""
    notes: list[str]
    copies: dict[str, dict[str, Marks]] = field(default_factory=dict)
    """By lesson, and then by file."""

    @property
    def name(self) -> str:
        name, number = self.sender.name, self.sender.id
        return f"{name} ({number})" if number and number != name else name

    def best_file(self, lesson: str) -> str:
        copies = self.copies[lesson]
        return max(copies, key=lambda file: copies[file].rank)

    def rivals(self, lesson: str) -> dict[str, list[str]]:
        """The copies that might be the best if they could be judged in full, each with
        those of the best copy's zeros that it leaves in doubt."""
        best = self.copies[lesson][self.best_file(lesson)]
        return {
            file: zeros
            for file, marks in self.copies[lesson].items()
            if marks.total + len(marks.unjudged) > best.total
            and (zeros := [name for name in marks.unjudged if best.point(name) == 0])
        }

    def marks(self, lesson: str) -> Marks:
        if lesson not in self.copies:
            return Marks()
        best = self.copies[lesson][self.best_file(lesson)]
        in_doubt = [name for zeros in self.rivals(lesson).values() for name in zeros]
        return replace(
            best, verdicts=best.verdicts | dict.fromkeys(in_doubt, "no verdict")
        )

    @property
    def unjudged(self) -> list[str]:
        return [name for lesson in self.copies for name in self.marks(lesson).unjudged]


def mark_class(
    submissions: list[Submission],
    schemes: list[Scheme],
    wanted: Collection[str],
    source: Path | None,
    timeout: int | None,
) -> tuple[list[Student], list[Scheme]]:
    """The students, and the lessons that were set: `wanted`, or those handed in."""
    students, jobs = [], []
    for submission in submissions:
        student = Student(submission.sender, submission.notes, list(submission.notes))
        students.append(student)
        for file, notebook in submission.notebooks.items():
            typed, own = notebook.typed("student_name"), student.sender.name.casefold()
            if typed and not any(word in own for word in typed.casefold().split()):
                student.notes.append(OTHER_NAME.format(file=file, name=typed))
            if not (found := recognise(notebook, schemes)):
                student.notes.append(UNKNOWN.format(file=file))
            known = {exercise for scheme in found for exercise in scheme.exercises}
            if found and (extra := ", ".join(sorted({*notebook.checked} - known))):
                student.notes.append(EXTRA.format(file=file, exercises=extra))
            for scheme in found:
                if wanted and scheme.lesson not in wanted:
                    note = NOT_SET.format(file=file, lesson=scheme.lesson)
                    student.notes.append(note)
                else:
                    jobs += [
                        (student, file, notebook, k) for k in scheme.as_built(notebook)
                    ]
    files = {(student.name, file) for student, file, _, _ in jobs}
    results = side_by_side(
        lambda job: Marking(job[2], job[3], source, timeout).marks(),
        jobs,
        f"Marking {count(len(files), 'notebook')}",
    )
    for (student, file, _, scheme), marks in zip(jobs, results):
        copies = student.copies.setdefault(scheme.lesson, {})
        copies[file] = max(copies.get(file, marks), marks, key=lambda one: one.rank)
    lessons = set(wanted) or {name for one in students for name in _meant(one)}
    for student in students:
        student.notes += _remarks(student, lessons)
    return students, [scheme for scheme in schemes if scheme.lesson in lessons]


def _meant(student: Student) -> list[str]:
    """Somebody who hands in their whole folder does not mean its untouched lessons."""
    begun = [lesson for lesson in student.copies if student.marks(lesson).attempted]
    return begun or list(student.copies)


def _remarks(student: Student, lessons: set[str]) -> list[str]:
    notes = []
    for lesson in sorted(lessons.intersection(student.copies)):
        file, number = student.best_file(lesson), len(student.copies[lesson])
        if number > 1:
            notes.append(COPIES.format(number=number, lesson=lesson, file=file))
        if said := student.marks(lesson).notes:
            notes += [f"{file}:", *said]
        for rival, zeros in student.rivals(lesson).items():
            notes.append(MAY_BE_BETTER.format(file=rival, exercises=", ".join(zeros)))
            notes += student.copies[lesson][rival].notes
    if student.unjudged:
        notes.append(PART_TOTAL)
    if spare := sorted(student.copies.keys() - lessons):
        notes.append(UNTOUCHED.format(lessons=", ".join(spare)))
    if student.copies and (missing := sorted(lessons - student.copies.keys())):
        notes.append(MISSING.format(lessons=", ".join(missing)))
    return notes
