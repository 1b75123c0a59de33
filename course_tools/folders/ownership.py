"""Whose a file is: the course's to replace, or a person's to keep."""

import hashlib
import html
import os
from enum import Enum, auto
from pathlib import Path

from course_tools.folders.stamp import Stamped, read_stamped

# Version 1.0.0 kept no record, and a record can be lost. These tell its files anyway.
FIRST_COMPANIONS = {
    "data/godot_flights.json": "664b5f63fecbf917",
    "data/record_godot.py": "3275ff6c11e87732",
    "ports/Ballistics.cs": "1acfd60a89999f89",
    "ports/README.md": "2890d076e679cde5",
    "ports/ballistics.gd": "5eed195d7ba8c31b",
    "ports/turret.gd": "db11b57982a15687",
}
PAGE_MARKUP = b"main { max-width: 58rem; margin: auto; }"
BUILD_MARKUP = b'<meta name="generator" content="course build">'
INDEX_MARKUP = b'<meta name="generator" content="course figures">'
READ_ONLY = ("editable", "false")
COURSE_MARKS = {READ_ONLY} | {
    ("tag", tag)
    for tag in ["exercise", "parameters", "predict", "hide-input", "timing"]
}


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


def first_fingerprint(path: Path) -> str | None:
    return FIRST_COMPANIONS.get(f"{path.parent.name}/{path.name}")


def owner(path: Path, recorded: str | None, new: bytes | None) -> Owner:
    """`recorded` is its fingerprint when written, and `new` is to replace it."""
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
    if recorded := recorded or first_fingerprint(path):
        return Owner.COURSE if fingerprint(old) == recorded else Owner.EDITOR
    if path.suffix == ".ipynb" and (notebook := read_stamped(old)):
        return _notebook_owner(notebook, read_stamped(new or b""))
    marks = PAGE_MARKUP, BUILD_MARKUP, INDEX_MARKUP
    if path.suffix == ".html" and any(mark in old for mark in marks):
        return Owner.UNSURE
    return Owner.UNSURE if _is_in_figure_index(path) else Owner.STRANGER


def _notebook_owner(old: Stamped, new: Stamped | None) -> Owner:
    if old.learners_copy:
        return Owner.LEARNER
    if old.edited:
        return Owner.EDITOR
    if old.sealed:
        return Owner.COURSE
    return _unsealed_owner(old, new) if new else Owner.UNSURE


def _unsealed_owner(old: Stamped, new: Stamped) -> Owner:
    """Its stamp covers only the text, so ask whether the source explains the rest."""
    kinds = {cell.kind for cell in new.cells} | {"code", "markdown"}
    known = COURSE_MARKS.union(*(cell.marks for cell in new.cells))
    if old.marks:
        return Owner.EDITOR
    verdict = Owner.COURSE
    for cell in old.cells:
        twins = [twin for twin in new.cells if twin.text == cell.text]
        retyped = cell.kind not in ({twin.kind for twin in twins} or kinds)
        if retyped or any(key != "nbgrader" for key, _ in cell.marks - known):
            return Owner.EDITOR
        changed = {READ_ONLY}
        if ("tag", "parameters") in cell.marks:  # version 1.0.0 had nbgrader lock it
            marks = cell.marks.union(*(twin.marks for twin in twins))
            changed |= {mark for mark in marks if mark[0] == "nbgrader"}
        if twins and all((cell.marks ^ twin.marks) - changed for twin in twins):
            verdict = Owner.UNSURE
    return verdict


def _is_in_figure_index(path: Path) -> bool:
    index = path.with_name("index.html")
    page = index.read_bytes() if index.is_file() else b""
    return INDEX_MARKUP in page and f">{html.escape(path.name)}</a>".encode() in page
