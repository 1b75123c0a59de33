"""Where the course's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
IN_CHECKOUT = not (PACKAGE / "notebooks").is_dir()
NOTEBOOKS = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "notebooks"


def companions(source: Path | None = None) -> dict[Path, Path]:
    """The files that go beside lessons, by relative path; those in `source` win."""
    return {
        path.relative_to(root): path
        for root in filter(None, [NOTEBOOKS, source])
        for folder in ["data", "ports"]
        for path in sorted((root / folder).rglob("*"))
        if path.is_file()
        and not any(
            part.startswith((".", "__")) for part in path.relative_to(root).parts
        )
    }


def data_file(name: str) -> Path:
    """A file in the folder `data` beside the notebook, or else the course's own."""
    beside, shipped = Path("data", name), NOTEBOOKS / "data" / name
    return shipped if shipped.exists() and not beside.exists() else beside
