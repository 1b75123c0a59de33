"""The class's marks as a table, and the file that keeps it."""

import csv
import io
import itertools
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import click

from course_tools.folders.output import OutputFolder, free_path
from course_tools.grade.classwork import Student
from course_tools.grade.scheme import Scheme
from course_tools.messages import CourseError, warn

LATE = {True: "yes", False: "no", None: ""}
FORMULA_SIGNS = ("=", "+", "-", "@")
ABOUT = ["student", "id", "late"]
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


def columns_for(students: list[Student], schemes: list[Scheme]) -> list[Column]:
    uses = Counter(name for scheme in schemes for name in scheme.exercises)
    uses.update(ABOUT + ["total", "notes"])
    return [
        Column(
            name if uses[name] == 1 else f"{scheme.lesson}/{name}",
            [student.marks(scheme.lesson).point(name) for student in students],
        )
        for scheme in schemes
        for name in scheme.exercises
    ]


def hardest(columns: list[Column]) -> list[Column]:
    missed = [column for column in columns if column.right < column.marked]
    return sorted(missed, key=lambda column: column.right / column.marked)


def as_csv(students: list[Student], columns: list[Column]) -> bytes:
    sheet = csv.writer(file := io.StringIO())
    senders = [student.sender for student in students]
    about = {"student": [_text(sender.name) for sender in senders]}
    if any(sender.id for sender in senders):
        about["id"] = [_text(sender.id) for sender in senders]
    if any(sender.late is not None for sender in senders):
        about["late"] = [LATE[sender.late] for sender in senders]
    sheet.writerow([*about, *(_text(c.heading) for c in columns), "total", "notes"])
    for row, student in enumerate(students):
        points = [column.points[row] for column in columns]
        marked = [point for point in points if point is not None]
        # A total of 0 would say that an answer which was not judged is wrong.
        total = (
            sum(marked) if any(marked) or (marked and not student.unjudged) else None
        )
        notes = " ".join(" ".join(student.notes).split())
        sheet.writerow(
            [*(cells[row] for cells in about.values()), *points, total, _text(notes)]
        )
    # Without the byte order mark, Excel takes the file for the local code page.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _marks_in(sheet: bytes) -> dict[tuple[str, ...], str]:
    """The cells that hold a mark, by student and exercise."""
    rows = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"), newline=""))
    return {
        (row["student"], row.get("id", ""), exercise): mark
        for row in rows
        for exercise, mark in list(row.items())[:-2]
        if mark and exercise not in ABOUT
    }


def _text(words: str) -> str:
    return f"'{words}" if words.lstrip().startswith(FORMULA_SIGNS) else words


def save_sheet(sheet: bytes, out: Path) -> Path:
    """The marks took long to get, so they go beside `out` or on screen if they must."""
    for path in _names(out, ""):
        was_there = os.path.lexists(path)
        try:
            if _put(sheet, path):
                return path
            click.echo(f"Kept {path}, as it holds what the new sheet lacks.")
        except (CourseError, OSError) as error:
            warn(str(error))
            if not was_there:
                break
    click.echo(sheet.decode("utf-8-sig"))
    raise CourseError("The marks could not be saved, so they are printed above.")


def _put(sheet: bytes, path: Path) -> bool:
    """False if a mark, or a file that is not a sheet of ours, would be lost."""
    folder = OutputFolder(path.parent)
    if not folder.may_replace(path):
        return False
    if path.exists():
        if not (earlier := path.read_bytes()).startswith(SHEET_START):
            return False
        old, new = _marks_in(earlier), _marks_in(sheet)
        if old.keys() - new.keys():
            return False
        if any(new[cell] < old[cell] for cell in old):
            kept = free_path(_names(path, "_before"))
            folder.write({kept: earlier})
            click.echo(f"Some marks have gone down. The earlier sheet is now {kept}.")
    folder.write({path: sheet})
    return True


def _names(path: Path, ending: str) -> Iterator[Path]:
    yield path.with_stem(f"{path.stem}{ending}")
    for number in itertools.count(1):
        yield path.with_stem(f"{path.stem}{ending}_{number}")
