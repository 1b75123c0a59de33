"""Whose a file is: the course's to replace, or a person's to keep."""

import hashlib
import os
from enum import Enum, auto
from pathlib import Path

from course_tools.folders.stamp import read_stamped


class Owner(Enum):
    NOBODY = auto()
    COURSE = auto()
    # The course wrote it, but nothing tells whether it was changed since.
    UNSURE = auto()
    EDITOR = auto()
    LEARNER = auto()
    STRANGER = auto()


def fingerprint(content: bytes) -> str:
    if b"\0" not in content:  # git on Windows changes the line endings of such files
        content = content.replace(b"\r\n", b"\n")
    return hashlib.sha256(content).hexdigest()[:16]


def owner(path: Path, recorded: str | None, new: bytes | None) -> Owner | None:
    """`recorded` is its fingerprint when written, and `new` is to replace it.

    None if neither the record nor a stamp tells.
    """
    if not os.path.lexists(path):
        nearest = next(filter(os.path.lexists, path.absolute().parents))
        return Owner.NOBODY if nearest.is_dir() else Owner.STRANGER
    if not path.is_file():
        return Owner.STRANGER
    old = path.read_bytes()
    if new is not None and fingerprint(old) == fingerprint(new):
        return Owner.COURSE
    if path.is_symlink():
        return Owner.STRANGER
    if recorded:
        return Owner.COURSE if fingerprint(old) == recorded else Owner.EDITOR
    if path.suffix != ".ipynb" or not (notebook := read_stamped(old)):
        return None
    if notebook.learners_copy:
        return Owner.LEARNER
    if notebook.edited:
        return Owner.EDITOR
    return Owner.COURSE if notebook.sealed else None
