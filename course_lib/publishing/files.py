"""Where the course's files are, and how to write files without losing any."""

import hashlib
import json
import os
import tempfile
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from course_lib.publishing.messages import CourseError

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


def copy_files(files: dict[Path, Path], folder: Path, *, replace: bool = False) -> None:
    for name, path in files.items():
        if replace or not os.path.lexists(folder / name):
            write(folder / name, path.read_bytes())


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        reason = "a file is in the way" if in_the_way else error.strerror
        raise CourseError(f"Cannot write to the folder {folder}: {reason}.") from error


def write(path: Path, content: bytes) -> None:
    """Replace the file with all of `content`, or leave it as it was."""
    if path.is_file() and path.read_bytes() == content:
        return
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise CourseError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)


def write_notebook(path: Path, notebook: NotebookNode) -> None:
    write(path, f"{nbformat.writes(notebook)}\n".encode())


def digest(notebook: dict) -> str:
    """A fingerprint of the cells' text and points. Running them does not change it."""
    # Shift+Enter in the last cell adds an empty one.
    texts = [text for cell in notebook["cells"] if (text := "".join(cell["source"]))]
    grading = [cell["metadata"].get("nbgrader", {}) for cell in notebook["cells"]]
    points = [cell["points"] for cell in grading if "points" in cell]
    return hashlib.sha256(json.dumps(texts + points).encode()).hexdigest()[:16]


def stamp(path: Path) -> dict:
    """What `build` and `copy` noted in a notebook, and whether it was edited since."""
    try:
        notebook = json.loads(path.read_bytes())
        noted = notebook["metadata"]["course_lib"]
        return {**noted, "edited": noted["digest"] != digest(notebook)}
    except (OSError, ValueError, KeyError, TypeError):
        return {"digest": None, "edited": True}


def is_somebodys_work(path: Path) -> bool:
    noted = stamp(path)
    return path.exists() and (noted["edited"] or "copy" in noted)
