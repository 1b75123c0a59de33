"""A page for each student, with their answers and what their checks say of them."""

import itertools
import re
from html import escape
from pathlib import Path

from course_lib.lesson.checking.checker import HEADINGS
from course_tools.editions.site.wheels import zipped
from course_tools.editions.web_page import web_page
from course_tools.folders.output import OutputFolder
from course_tools.grade.classwork import Student
from course_tools.grade.marks import Try
from course_tools.grade.scheme import Scheme
from course_tools.grade.systems import Sender
from course_tools.grade.unpacking import FEEDBACK_MARK
from course_tools.messages import CourseError, count
from course_tools.notebook.cells import title

UPLOAD = "upload.zip"
NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^[.~]')
LONGEST_NAME = 50  # letters, which may take four bytes each
STYLE = """
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 46rem; margin: auto;
  padding: 1rem; color: #222; background: #fff; }
pre { padding: 0.6rem; background: #f4f4f4; overflow-x: auto; }
.verdict { border-left: 4px solid; padding: 0.3rem 0.8rem; white-space: pre-wrap; }"""
BY_HAND = "This answer could not be judged automatically, and is left to your teacher."
NO_COPY = "No notebook of this lesson was found in what you handed in."


def places(senders: list[Sender], folder: Path) -> list[Path]:
    """Where each one's page goes. No two differ only in capitals."""
    paths: dict[str, Path] = {}
    for sender in senders:
        stem = "_".join(filter(None, [sender.name[:LONGEST_NAME], sender.id[:20]]))
        numbered = ((f"{stem}_{n}_feedback.html",) for n in itertools.count(2))
        first = sender.reply_to or (f"{stem}_feedback.html",)
        for parts in itertools.chain([first], numbered):
            path = folder.joinpath(*(NOT_IN_A_NAME.sub("-", part) for part in parts))
            if paths.setdefault(str(path).casefold(), path) is path:
                break
    return list(paths.values())


def check_room(senders: list[Sender], folder: Path) -> None:
    paths = [*places(senders, folder), folder / UPLOAD]
    try:
        OutputFolder(folder).check(dict.fromkeys(paths))
    except CourseError as error:
        raise CourseError(error.message.replace("--out", "--feedback")) from None


def write_feedback(students: list[Student], lessons: list[Scheme], folder: Path) -> str:
    """Returns what to tell the teacher."""
    paths = places([student.sender for student in students], folder)
    pages = {path: _page(student, lessons) for path, student in zip(paths, students)}
    going_back = {
        path.relative_to(folder).as_posix(): pages[path]
        for path, student in zip(paths, students)
        if student.sender.reply_to
    }
    extras = {folder / FEEDBACK_MARK: b""}
    said = f"Wrote a page of feedback for each in {folder}"
    if going_back:
        extras[folder / UPLOAD] = zipped(going_back)
        said += f"\nUpload {folder / UPLOAD} to give back {len(going_back)} of them."
        if others := [one.name for one in students if not one.sender.reply_to]:
            said += f" Send the pages of {', '.join(others)} by hand."
    if stale := set(folder.rglob("*feedback.html")) - pages.keys():
        said += f"\nThat folder also has {count(len(stale), 'page')} of an earlier run."
    OutputFolder(folder).write(pages | extras)
    return said


def _page(student: Student, lessons: list[Scheme]) -> bytes:
    heading = f"Feedback for {student.sender.name}"
    parts = [f"<h1>{escape(heading)}</h1>"]
    parts += [f"<p>{escape(note)}</p>" for note in student.unread]
    for scheme in lessons:
        parts.append(f"<h2>{escape(title(scheme.lesson, scheme.source))}</h2>")
        if scheme.lesson in student.copies:
            parts += _lesson(student, scheme.lesson)
        else:
            parts.append(f"<p>{NO_COPY}</p>")
    # A file's name, or a cell, may hold half of a character.
    heading, body = (
        t.encode(errors="replace").decode() for t in (heading, "\n".join(parts))
    )
    return web_page(heading, STYLE, body)


def _lesson(student: Student, lesson: str) -> list[str]:
    marks = student.marks(lesson)
    score = f"{marks.total} of {len(marks.verdicts)} right"
    if marks.unjudged:
        score += f", and {len(marks.unjudged)} still to be marked"
    if len(student.copies[lesson]) > 1:
        score += f". The best of your copies counts: {student.best_file(lesson)}"
    parts = [f"<p>{escape(score)}.</p>"]
    for exercise, verdict in marks.verdicts.items():
        code, message, _, failed = marks.tries.get(exercise, Try())
        words, colour = HEADINGS[
            "not yet" if failed and verdict != "no verdict" else verdict
        ]
        message = BY_HAND if verdict == "no verdict" else message
        parts += [
            f"<h3>{escape(exercise)}</h3>",
            f"<pre>{escape(code)}</pre>" if code else "",
            f'<p class="verdict" style="border-color: {colour}">'
            f"<b>{words}</b> {escape(message)}</p>",
        ]
    return parts
