"""The class's marks as a table."""

import csv
import io
from collections import Counter
from dataclasses import dataclass

from course_tools.grade.classwork import Student
from course_tools.grade.scheme import AnswerKey

FORMULA_SIGNS = ("=", "+", "-", "@")
SHEET_START = "student,".encode("utf-8-sig")


@dataclass(frozen=True)
class Column:
    heading: str
    points: list[int | None]

    @property
    def marked(self) -> int:
        return len(self.points) - self.points.count(None)

    @property
    def right(self) -> int:
        return self.points.count(1)


def columns_for(students: list[Student], keys: list[AnswerKey]) -> list[Column]:
    uses = Counter(name for key in keys for name in key.questions)
    uses.update(["student", "total", "notes"])
    return [
        Column(
            name if uses[name] == 1 else f"{key.lesson}/{name}",
            [student.marks(key.lesson).point(name) for student in students],
        )
        for key in keys
        for name in key.questions
    ]


def hardest(columns: list[Column]) -> list[Column]:
    missed = [column for column in columns if column.right < column.marked]
    return sorted(missed, key=lambda column: column.right / column.marked)


def as_csv(students: list[Student], columns: list[Column]) -> bytes:
    sheet = csv.writer(file := io.StringIO())
    sheet.writerow(["student", *(_text(c.heading) for c in columns), "total", "notes"])
    for row, student in enumerate(students):
        points = [column.points[row] for column in columns]
        marked = [point for point in points if point is not None]
        # A total of 0 would say that an answer which was not judged is wrong.
        total = (
            sum(marked) if any(marked) or (marked and not student.unjudged) else None
        )
        notes = " ".join(" ".join(student.notes).split())
        sheet.writerow([_text(student.name), *points, total, _text(notes)])
    # Without the byte order mark, Excel takes the file for the local code page.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def marks_in(sheet: bytes) -> dict[tuple[str, str], str]:
    """The cells that hold a mark, by student and exercise."""
    rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig"), newline=""))
    exercises = next(rows)[1:-2]
    return {
        (student, exercise): mark
        for student, *marks in rows
        for exercise, mark in zip(exercises, marks)
        if mark
    }


def _text(words: str) -> str:
    return f"'{words}" if words.lstrip().startswith(FORMULA_SIGNS) else words
