"""Finds each student's notebooks in a pile of folders, zips and loose files."""

import io
import unicodedata
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path, PurePath

from course_lib.grading.saved import Saved, read_saved

LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "timestamp.txt"}
COMPANIONS = {"data", "ports"}
# Mail and course sites rename a notebook, or ask for it to be renamed.
MAY_BE_NOTEBOOK = {".json", ".txt", ""}
DEEPEST, MOST_NOTES = 12, 20

NOTHING = "Nothing was handed in."
EMPTY = "{file} is empty, and was not marked."
DAMAGED = "{file} is damaged or cut short, and was not marked."
OTHER_KIND = "{file} is not a notebook (.ipynb), and was not marked."
UNREADABLE = "{file} could not be read ({reason}), and was not marked."
MORE = "Nor were {number} more files."
TOO_DEEP = "{file} is inside too many folders, and was not marked."


@dataclass
class Submission:
    notebooks: dict[str, Saved] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def find_submissions(folder: Path) -> dict[str, Submission]:
    """By student, who is named after a folder or a file directly in `folder`."""
    found: dict[str, Submission] = {}
    for entry in _entries(folder):
        path = PurePath(entry.name)
        if entry.is_file() and path.suffix.lower() == ".csv":  # marks, or a class list
            continue
        if entry.name in COMPANIONS and not any((folder / path).rglob("*.ipynb")):
            continue
        name = unicodedata.normalize("NFC", path.name if entry.is_dir() else path.stem)
        _collect(entry, path, found.setdefault(name, Submission()))
    for submission in found.values():
        if not (submission.notebooks or submission.notes):
            submission.notes.append(NOTHING)
        elif (more := len(submission.notes) - MOST_NOTES) > 1:
            submission.notes[MOST_NOTES:] = [MORE.format(number=more)]
    return found


def _entries(folder: Traversable) -> Iterator[Traversable]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name.casefold()):
        if not (entry.name.startswith(".") or entry.name.lower() in LITTER):
            yield entry


def _collect(entry: Traversable, path: PurePath, into: Submission) -> None:
    file, suffix = path.as_posix(), path.suffix.lower()
    try:
        if len(path.parts) > DEEPEST:
            into.notes.append(TOO_DEEP.format(file=file))
        elif entry.is_dir() or suffix == ".zip":
            if not entry.is_dir():
                entry = zipfile.Path(io.BytesIO(entry.read_bytes()))
            for inner in _entries(entry):
                _collect(inner, path / inner.name, into)
        elif suffix == ".ipynb" or suffix in MAY_BE_NOTEBOOK:
            _read(entry.read_bytes(), path, into)
        else:
            _refuse(OTHER_KIND, path, into)
    except Exception as error:  # each way of packing or locking a zip has its own kind
        reason = getattr(error, "strerror", None) or error
        into.notes.append(UNREADABLE.format(file=file, reason=reason))


def _read(content: bytes, path: PurePath, into: Submission) -> None:
    if notebook := read_saved(content):
        into.notebooks[path.as_posix()] = notebook
    elif path.suffix.lower() != ".ipynb":
        _refuse(OTHER_KIND, path, into)
    else:
        _refuse(DAMAGED if content.strip() else EMPTY, path, into)


def _refuse(note: str, path: PurePath, into: Submission) -> None:
    if path.suffix.lower() == ".ipynb" or not COMPANIONS & set(path.parts[1:-1]):
        into.notes.append(note.format(file=path.as_posix()))
