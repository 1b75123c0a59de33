"""Every rule that exists for folders and files of older formats.

The first release kept no record of its files, and wrote no index of its pages. Its
notebooks have no seal, and note neither their settings nor the code that was checked.
The same rules serve when a record or a notebook's metadata has been lost.
"""

import ast
import html
import re
from collections.abc import Iterable
from pathlib import Path

from course_lib.files import SOURCES
from course_tools.folders.ownership import Owner, fingerprint
from course_tools.folders.stamp import Stamped, read_stamped
from course_tools.notebook.code import statements
from course_tools.notebook.saved import Saved

FIRST_COMPANIONS = {
    "data/godot_flights.json": "664b5f63fecbf917",
    "data/record_godot.py": "3275ff6c11e87732",
    "ports/Ballistics.cs": "1acfd60a89999f89",
    "ports/README.md": "2890d076e679cde5",
    "ports/ballistics.gd": "5eed195d7ba8c31b",
    "ports/turret.gd": "db11b57982a15687",
}
PAGE_MARKUP = b"main { max-width: 58rem; margin: auto; }"
GENERATOR = re.compile(rb'<meta name="generator" content="course (build|figures)">')
READ_ONLY = ("editable", "false")
COURSE_TRAITS = {READ_ONLY} | {
    ("tag", tag)
    for tag in ["exercise", "parameters", "predict", "hide-input", "timing"]
}
BLANK_ANSWER = re.compile(r"\.\.\.  # your (code|answer) here")


def first_fingerprint(path: Path) -> str | None:
    return FIRST_COMPANIONS.get(f"{path.parent.name}/{path.name}")


def unrecorded_owner(path: Path, new: bytes | None) -> Owner:
    """`new` is to replace the file."""
    old = path.read_bytes()
    if first := first_fingerprint(path):
        return Owner.COURSE if fingerprint(old) == first else Owner.EDITOR
    if path.suffix == ".ipynb" and (notebook := read_stamped(old)):
        newer = read_stamped(new or b"")
        return _unsealed_owner(notebook, newer) if newer else Owner.UNSURE
    is_listed = f">{html.escape(path.name)}</a>: " in _page(path.parent / "index.html")
    return Owner.UNSURE if _page(path) or is_listed else Owner.STRANGER


def _unsealed_owner(old: Stamped, new: Stamped) -> Owner:
    """A stamp with no seal covers only the text: does the source explain the rest?"""
    kinds = {cell.kind for cell in new.cells} | {"code", "markdown"}
    known = COURSE_TRAITS.union(*(cell.traits for cell in new.cells))
    if old.traits:
        return Owner.EDITOR
    verdict = Owner.COURSE
    for cell in old.cells:
        twins = [twin for twin in new.cells if twin.text == cell.text]
        retyped = cell.kind not in ({twin.kind for twin in twins} or kinds)
        if retyped or any(key != "nbgrader" for key, _ in cell.traits - known):
            return Owner.EDITOR
        changed = {READ_ONLY}
        if ("tag", "parameters") in cell.traits:  # nbgrader used to lock it
            traits = cell.traits.union(*(twin.traits for twin in twins))
            changed |= {trait for trait in traits if trait[0] == "nbgrader"}
        if twins and all((cell.traits ^ twin.traits) - changed for twin in twins):
            verdict = Owner.UNSURE
    return verdict


def may_be_companion(path: Path, built: list[Path], recorded: Iterable[Path]) -> bool:
    """Whether a build that left no record may have copied it from older sources."""
    folders = {lesson.parent for lesson in built}
    unrecorded = folders.difference(*(file.parents for file in recorded))
    is_plain_file = path.is_file() and not path.is_symlink()
    return is_plain_file and not unrecorded.isdisjoint(path.parents)


def page_titles(folder: Path) -> dict[Path, str]:
    """Of the lessons that are here as pages, whether or not an index lists them."""
    return {
        path: html.unescape(title[1])
        for path in folder.glob("[0-9][0-9]*_*.html")
        if (title := re.search("<title>(.*?)</title>", _page(path)))
    }


def _page(path: Path) -> str:
    """Its HTML, if a course command wrote it."""
    content = path.read_bytes() if path.suffix == ".html" and path.is_file() else b""
    is_ours = PAGE_MARKUP in content or GENERATOR.search(content)
    return content.decode(errors="replace") if is_ours else ""


def without_namesakes(lessons: list[Path]) -> list[Path]:
    """Instructors were once told to number their lessons from 13, so theirs win."""
    part_two = {path.stem for path in SOURCES.glob("*.md") if path.stem >= "13"}
    return [path for path in lessons if path.stem not in part_two] or lessons


def announced_settings(text: str) -> dict[str, str]:
    """The --set values of a built lesson, from the note that its text has of them."""
    quoted = "\n".join(line for line in text.splitlines() if line.startswith("> **"))
    return dict(re.findall(r"`(\w+) = ([^`]+)`", quoted))


def opens_as_written(source: str, copy: str) -> bool:
    """Whether a copy's text has the source's title and first words, with no note of
    --set between them, nor anything typed in its place."""
    opening = re.search(r"^#[^{]{1,80}", source, re.MULTILINE)
    return opening is not None and "".join(opening[0].split()) in "".join(copy.split())


def typed_settings(notebook: Saved) -> dict[str, str]:
    """The first value that its code gives to each name."""
    values: dict[str, str] = {}
    for statement in (one for cell in notebook.cells for one in statements(cell.code)):
        match statement:
            case ast.Assign([ast.Name(name)], value):
                values.setdefault(name, ast.unparse(value))
    return values


def lost_its_answer(code: str) -> bool:
    """All that can be told of an edit, if a verdict does not note its code."""
    return bool(BLANK_ANSWER.search(code))


def was_built_with_run_numbers(notebook: Stamped) -> bool:
    return not notebook.sealed
