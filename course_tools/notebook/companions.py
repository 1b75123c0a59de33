"""The files that go beside lessons, each by its path from the lesson's folder."""

import traceback
from contextlib import chdir
from pathlib import Path

from course_lib.files import JUDGES, NOTEBOOKS, SOURCES
from course_tools.messages import CourseError
from course_tools.notebook.code import names_set_twice


def companions(source: Path | None = None) -> dict[Path, Path]:
    """data/ and ports/. Those in `source` win."""
    roots = filter(None, [NOTEBOOKS, source])
    found = [files_under(root, name) for root in roots for name in ["data", "ports"]]
    return {name: path for files in found for name, path in files.items()}


def files_under(root: Path, folder: str) -> dict[Path, Path]:
    return {
        path.relative_to(root): path
        for path in sorted((root / folder).rglob("*"))
        if path.is_file()
        and not any(
            part.startswith((".", "__")) for part in path.relative_to(root).parts
        )
    }


def own_judges(source: Path | None) -> dict[Path, Path]:
    """Those that an instructor has written or changed. The course installs the rest."""
    return {
        Path(path.name): path
        for path in (sorted(source.glob(JUDGES)) if source else [])
        if not (ours := SOURCES / path.name).exists()
        or ours.read_bytes().splitlines() != path.read_bytes().splitlines()
    }


def check_judges(path: Path) -> None:
    """Load them as a check would, so that no learner is the first to meet a fault."""
    from course_lib.lesson.checking.judge_files import course_judge, judges_in  # slow

    file = path.parent.resolve() / path.name
    try:
        with chdir(file.parent):
            judges = judges_in(file)
            for name in judges:
                course_judge(name)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        where = f"{path}, line {lines[-1]}" if lines else path
        raise CourseError(f"{where}: {type(error).__name__}: {error}") from error
    if twice := names_set_twice(path.read_text("utf-8-sig", "replace")) & judges.keys():
        raise CourseError(f"{path} has two judges named {min(twice)}.")
