"""The files that go beside lessons."""

from pathlib import Path

from course_lib.files import JUDGES, NOTEBOOKS, SOURCES


def companions(source: Path | None = None) -> dict[Path, Path]:
    """By relative path; those in `source` win."""
    return {
        path.relative_to(root): path
        for root in filter(None, [NOTEBOOKS, source])
        for folder in ["data", "ports"]
        for path in sorted((root / folder).rglob("*"))
        if path.is_file()
        and not any(
            part.startswith((".", "__")) for part in path.relative_to(root).parts
        )
    } | {Path(path.name): path for path in own_judges(source)}


def own_judges(source: Path | None) -> list[Path]:
    """Those that an instructor has written or changed. The course installs the rest."""
    return [
        path
        for path in (sorted(source.glob(JUDGES)) if source else [])
        if not (ours := SOURCES / path.name).exists()
        or ours.read_bytes().splitlines() != path.read_bytes().splitlines()
    ]
