"""Finding an exercise's judge, in the Python file beside its lesson's source."""

import re
import runpy
from functools import cache
from pathlib import Path

from ...files import JUDGES, SOURCES
from .verdict import Judge


def judge_files() -> list[Path]:
    """The course's own, and an instructor's, which are built beside the notebook."""
    found = [*SOURCES.glob(JUDGES), *Path().resolve().glob(JUDGES)]
    return sorted({path.name: path for path in found}.values())


def judges_in(path: Path) -> dict[str, Judge]:
    return _loaded(path, path.read_bytes())


@cache
def _loaded(path: Path, version: bytes) -> dict[str, Judge]:
    names = runpy.run_path(str(path))
    return {name: value for name, value in names.items() if isinstance(value, Judge)}


def course_judge(name: str) -> Judge:
    """A check does not say which lesson it is in, so names are course-wide."""
    defines = re.compile(rb"(?m)^(def +)?%b(?!\w)" % re.escape(str(name).encode()))
    paths = [
        path
        for path in judge_files()
        if defines.search(path.read_bytes()) and name in judges_in(path)
    ]
    if not paths:
        raise ValueError(
            f"name must be that of an exercise, not {name!r}. Keep the check line as "
            "the lesson gave it. An exercise of your own needs judge=, or its file "
            "NN_name_judges.py beside the notebook"
        )
    if paths[1:]:
        raise ValueError(f"both {paths[0]} and {paths[1]} have a judge named {name}")
    return judges_in(paths[0])[name]
