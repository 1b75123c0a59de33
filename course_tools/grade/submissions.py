"""Finds each student's notebooks in a pile of folders, zips and loose files."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from course_tools.grade.scheme import Scheme, recognise
from course_tools.grade.systems import Sender, Sent, downloads_in
from course_tools.grade.unpacking import (
    COMPANIONS,
    Entry,
    entries_of,
    files_in,
    is_kind,
)
from course_tools.messages import CourseError
from course_tools.notebook.saved import Saved

OWN_COPY = re.compile(r"(_fresh\d+|-Copy\d+)+$")
ONE_STUDENTS = "my_lessons"  # as `course start` and the browser edition call it
MOST_NOTES = 20
TYPED = "typed"  # in place of a system, for those who are known by the name cell

NOTHING = "Nothing was handed in."
MORE = "Nor were {number} more files."


@dataclass
class Submission:
    sender: Sender
    notebooks: dict[str, Saved] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


@dataclass
class Pile:
    submissions: list[Submission]
    unclaimed: list[str]
    """The files that are no notebooks, and that cannot be tied to a student."""


def find_submissions(folder: Path, schemes: list[Scheme]) -> Pile:
    """`folder` may be a zip."""
    files = sorted(files_in(folder), key=lambda file: "/".join(file.parts).casefold())
    if not folder.is_dir():
        for file in files:
            if len(file.parts) == 1 and file.note:
                raise CourseError(file.note)
    sent, rest = downloads_in(entries_of(files))
    rest = _wrapped_class(rest, schemes) or rest
    typed, rest = _by_typed_names(rest, schemes)
    unclaimed = [
        entry
        for entry in rest
        if (sent or (typed and not entry.is_plain_folder))
        and not (entry.notebooks or is_kind(entry.name, "ipynb|zip"))
    ]
    sent += typed + [(Sender(one.owner), one) for one in rest if one not in unclaimed]
    students: dict[tuple[str, ...], Sent] = defaultdict(list)
    for sender, entry in sent:
        name = "" if sender.id and sender.system != TYPED else sender.name
        students[sender.system, sender.id, name].append((sender, entry))
    submissions = sorted(
        map(_submission, students.values()),
        key=lambda one: (one.sender.name.casefold(), one.sender.id),
    )
    return Pile(submissions, [entry.name for entry in unclaimed])


def _typed(entry: Entry, variable: str) -> str:
    return next(filter(None, (one.typed(variable) for one in entry.notebooks)), "")


def _by_typed_names(
    entries: list[Entry], schemes: list[Scheme]
) -> tuple[Sent, list[Entry]]:
    """A folder was named by the teacher, but a loose file's name may say nothing."""
    alike: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        name = "" if entry.is_plain_folder else _typed(entry, "student_name")
        alike[name.casefold()].append(entry)
    rest, sent = alike.pop("", []), []
    for group in alike.values():
        name = _typed(group[0], "student_name")
        ids = [_typed(entry, "student_id") for entry in group]
        are_several = len(set(ids) - {""}) > 1 or _differ(group, schemes)
        for entry, own_id in zip(group, ids):
            if are_several and not own_id:
                sender = Sender(f"{name} [{entry.name}]", "", TYPED)
            else:
                sender = Sender(name, own_id or max(ids), TYPED)
            sent.append((sender, entry))
    return sent, rest


def _differ(entries: list[Entry], schemes: list[Scheme]) -> bool:
    """Whether two of them hold different work on one lesson."""
    versions: dict[str, set[frozenset[str]]] = defaultdict(set)
    for entry in entries:
        work: dict[str, set[str]] = defaultdict(set)
        for notebook in entry.notebooks:
            for scheme in recognise(notebook, schemes):
                work[scheme.lesson] |= {cell.code for cell in notebook.cells}
        for lesson, code in work.items():
            versions[lesson].add(frozenset(code))
    return any(len(each) > 1 for each in versions.values())


def _wrapped_class(entries: list[Entry], schemes: list[Scheme]) -> list[Entry]:
    """The students, if these entries are only a class's folder, its zip, or both."""
    work = [
        one
        for one in entries
        if one.is_folder or is_kind(one.name, "ipynb") or one.notebooks
    ]
    if len({one.owner for one in work}) != 1 or work[0].owner == ONE_STUDENTS:
        return []
    students = []
    for wrapper in work:
        inside = wrapper.inside
        found = (
            inside if _is_class(inside, schemes) else _wrapped_class(inside, schemes)
        )
        if not found:
            return []
        students += found
    return students + [one for one in entries if one not in work]


def _is_class(entries: list[Entry], schemes: list[Scheme]) -> bool:
    """One student's folder has each lesson once, but for copies that Jupyter names."""
    lessons = {scheme.lesson for scheme in schemes}
    folders = {one.owner for one in entries if one.is_folder} - lessons
    if len(folders) > 1 and all(one.is_folder for one in entries if one.notebooks):
        return True
    owners: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        name = _typed(entry, "student_name")
        for notebook in entry.notebooks:
            for scheme in recognise(notebook, schemes):
                owners[scheme.lesson].add(OWN_COPY.sub("", entry.owner) + name)
    return any(len(names) > 1 for names in owners.values())


def _submission(sent: Sent) -> Submission:
    # Canvas files feedback under an attachment, which online text does not have.
    sender, _ = max(sent, key=lambda one: not is_kind(one[1].name, "html"))
    if sender.late is not None:
        sender = replace(sender, late=any(each.late for each, _ in sent))
    notebooks, notes = {}, []
    for _, entry in sent:
        for file in entry.files:
            is_companion = COMPANIONS & {*file.parts[entry.depth + 1 : -1]}
            if file.notebook:
                notebooks["/".join(file.parts)] = file.notebook
            elif file.note and (is_kind(file.parts[-1], "ipynb") or not is_companion):
                notes.append(file.note)
    if (more := len(notes) - MOST_NOTES) > 1:
        notes[MOST_NOTES:] = [MORE.format(number=more)]
    return Submission(sender, notebooks, notes if notebooks or notes else [NOTHING])
