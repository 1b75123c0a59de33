"""Finds each student's notebooks in a pile of folders, zips and loose files."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from course_tools.grade.scheme import Scheme, recognise
from course_tools.grade.unpacking import OTHER_KINDS, Found, files_in, is_kind
from course_tools.notebook.saved import Saved

COMPANIONS = {"data", "godot", "ports"}
ENDINGS = re.compile(
    rf"(\.ipynb|\.tar)?\.(ipynb|zip|json|txt|{OTHER_KINDS})$", re.IGNORECASE
)
OWN_COPY = re.compile(r"(_fresh\d+|-Copy\d+)+$")
MOST_NOTES = 20

NOTHING = "Nothing was handed in."
MORE = "Nor were {number} more files."


@dataclass
class Submission:
    notebooks: dict[str, Saved] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    """A file, or a folder or zip with all that is in it."""

    name: str
    files: list[Found]
    depth: int

    @property
    def is_folder(self) -> bool:
        return any(len(file.parts) > self.depth + 1 for file in self.files)

    @property
    def notebooks(self) -> list[Saved]:
        return [file.notebook for file in self.files if file.notebook]

    @property
    def owner(self) -> str:
        is_plain_folder = self.is_folder and not is_kind(self.name, "zip")
        name = self.name if is_plain_folder else ENDINGS.sub("", self.name)
        return unicodedata.normalize("NFC", name)


def find_submissions(folder: Path, schemes: list[Scheme]) -> dict[str, Submission]:
    """By student, who is named after a folder or a file in the class's folder."""
    files = sorted(files_in(folder), key=lambda file: "/".join(file.parts).casefold())
    entries = _entries(files, 0)
    students: dict[str, list[Entry]] = defaultdict(list)
    for entry in _wrapped_class(entries, schemes) or entries:
        students[entry.owner].append(entry)
    return {
        name: _submission(students[name]) for name in sorted(students, key=str.casefold)
    }


def _entries(files: list[Found], depth: int) -> list[Entry]:
    by_name: dict[str, list[Found]] = defaultdict(list)
    for file in files:
        if len(file.parts) > depth and file.parts[depth]:
            by_name[file.parts[depth]].append(file)
    entries = [Entry(name, inside, depth) for name, inside in by_name.items()]
    return [
        entry
        for entry in entries
        # A .csv file holds marks, or a class list.
        if entry.notebooks
        or not (entry.name in COMPANIONS or is_kind(entry.name, "csv"))
    ]


def _wrapped_class(entries: list[Entry], schemes: list[Scheme]) -> list[Entry]:
    """The students, if these entries are only a class's folder, its zip, or both."""
    work = [
        one
        for one in entries
        if one.is_folder or is_kind(one.name, "ipynb") or one.notebooks
    ]
    if len({one.owner for one in work}) != 1:
        return []
    students = []
    for wrapper in work:
        inside = _entries(wrapper.files, wrapper.depth + 1)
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
        for notebook in entry.notebooks:
            for scheme in recognise(notebook, schemes):
                owners[scheme.lesson].add(OWN_COPY.sub("", entry.owner))
    return any(len(names) > 1 for names in owners.values())


def _submission(entries: list[Entry]) -> Submission:
    notebooks, notes = {}, []
    for entry in entries:
        for file in entry.files:
            is_companion = COMPANIONS & {*file.parts[entry.depth + 1 : -1]}
            if file.notebook:
                notebooks["/".join(file.parts)] = file.notebook
            elif file.note and (is_kind(file.parts[-1], "ipynb") or not is_companion):
                notes.append(file.note)
    if (more := len(notes) - MOST_NOTES) > 1:
        notes[MOST_NOTES:] = [MORE.format(number=more)]
    return Submission(notebooks, notes if notebooks or notes else [NOTHING])
