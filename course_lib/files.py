"""Where the course's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "notebooks").is_dir()
NOTEBOOKS = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "notebooks"
SOURCES = NOTEBOOKS / "source"
JUDGES = "[0-9][0-9]*_judges.py"


def data_file(name: str) -> Path:
    """A file in the folder `data` beside the notebook, or else the course's own."""
    beside, shipped = Path("data", name), NOTEBOOKS / "data" / name
    return shipped if shipped.exists() and not beside.exists() else beside
