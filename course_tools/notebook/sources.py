"""Finds and reads the lessons' sources."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path

import jupytext
import nbformat
import yaml
from jupytext.myst import MystMetadataParsingError
from nbformat import NotebookNode

from course_lib.files import SOURCES
from course_tools.folders.older import without_namesakes
from course_tools.folders.stamp import read_stamped
from course_tools.messages import CourseError, warn
from course_tools.notebook.cells import code_cells
from course_tools.notebook.companions import check_judges, own_judges
from course_tools.notebook.markup import check_markup
from course_tools.notebook.parameters import apply_settings

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def lesson_sources(folder: Path | None = None) -> list[Path]:
    """The sources in `folder`, or the course's own, in order."""
    return sorted((folder or SOURCES).glob("[0-9][0-9]*_*.md"))


def sources_in(folder: Path) -> list[Path]:
    """The sources in a user's folder: not their notes, nor an export of their work."""
    return [
        path
        for path in lesson_sources(folder)
        # UTF-16 has a zero beside each of these letters.
        if path.is_file()
        and b"{code-cell}" in path.read_bytes().replace(b"\0", b"")
        and not _has_edited_copy(path)
    ]


def warn_of_ignored_edits(sources: list[Path]) -> None:
    for source in filter(_has_edited_copy, sources):
        warn(
            f"{source.with_suffix('.ipynb')} has been edited, but a build reads only "
            f"{source.name}. Make there the changes that should last."
        )


def _has_edited_copy(source: Path) -> bool:
    beside = read_stamped(source.with_suffix(".ipynb"))
    return beside is not None and beside.learners_copy and beside.edited


def load_lessons(
    wanted: Sequence[str], folder: Path | None, settings: Sequence[str]
) -> dict[str, NotebookNode]:
    """The chosen sources by name, with the --set values in them."""
    paths = lesson_sources(folder)
    if not paths:
        raise CourseError(
            f"{folder or SOURCES} holds no lesson sources. "
            "They have names such as 06_two_angles.md."
        )
    paths = choose(wanted, paths) or paths
    warn_of_ignored_edits(paths)
    for judges in own_judges(folder).values():
        check_judges(judges)
    lessons = {path.stem: read_source(path) for path in paths}
    apply_settings(lessons, settings)
    return lessons


def choose(wanted: Sequence[str], paths: list[Path]) -> list[Path]:
    """The lessons that words such as 6, 06 or 06_two_angles.md stand for."""
    chosen = set()
    for word in wanted:
        found = [
            path
            for path in paths
            if Path(word).stem == path.stem or word.zfill(2) == path.stem.split("_")[0]
        ]
        if not found:
            valid = ", ".join(path.stem for path in paths)
            raise CourseError(f"There is no lesson '{word}'. Lessons: {valid}.")
        chosen.update(without_namesakes(found))
    return sorted(chosen)


def _language(path: Path, notebook: NotebookNode) -> dict[str, str]:
    if "lang" not in notebook.metadata:
        return {}
    stated = notebook.metadata.lang
    code = "no" if stated is False else str(stated)  # YAML reads Norwegian as false
    if not re.fullmatch(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*", code):
        raise CourseError(
            f"{path}: lang must be a code such as es, de or zh-Hans, not '{code}'."
        )
    return {"lang": code}


def read_source(path: Path) -> NotebookNode:
    try:
        # Windows PowerShell writes UTF-16, and Notepad may put a mark before UTF-8.
        wide = path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = path.read_text(encoding="utf-16" if wide else "utf-8-sig")
        notebook = jupytext.reads(text.lstrip(), fmt="md:myst")
    except UnicodeDecodeError as error:
        raise CourseError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (
        MystMetadataParsingError,
        yaml.YAMLError,
        nbformat.ValidationError,
    ) as error:
        raise CourseError(f"{path} is not a valid MyST notebook: {error}") from error
    check_markup(path, text)
    if not code_cells(notebook):
        raise CourseError(f"{path} has no code cell. One starts with ```{{code-cell}}.")
    notebook.metadata = nbformat.from_dict(METADATA | _language(path, notebook))
    notebook.nbformat_minor = 5
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
    return notebook
