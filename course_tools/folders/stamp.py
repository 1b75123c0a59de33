"""The stamp in a built notebook, which tells later whether somebody has changed it.

It is inside the notebook, and not a hash of the file, because opening, running and
saving a notebook rewrites the file without changing anybody's work.
"""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

# What Jupyter and other editors keep in metadata about the view and the last run.
NOTEBOOK_STATE = {"course_lib", "kernelspec", "language_info", "widgets", "vscode"}
CELL_STATE = {
    *["collapsed", "scrolled", "trusted", "jupyter", "jp-MarkdownHeadingCollapsed"],
    *["execution", "ExecuteTime", "vscode"],
}
# What JupyterLab's property inspector fills in, just by being open.
CELL_DEFAULTS = {
    "tags": [],
    "slideshow": {"slide_type": ""},
    "editable": True,
    "deletable": True,
    "raw_mimetype": "",
}


@dataclass(frozen=True)
class Cell:
    kind: str
    text: str
    traits: set[tuple[str, str]]
    """Its tags, attachments and other metadata."""


@dataclass(frozen=True)
class Stamped:
    """A stamped notebook, reduced to the parts that a person writes."""

    cells: list[Cell]
    traits: list[tuple[str, str]]
    version: str
    sealed: bool
    edited: bool
    learners_copy: bool


def stamp(notebook: dict) -> None:
    noted = {"digest": _digest(notebook), "seal": _seal(notebook)}
    if settings := notebook["metadata"].get("course_lib", {}).get("settings"):
        noted["settings"] = settings  # the marking needs them, whatever a student edits
    notebook["metadata"]["course_lib"] = noted


def read_stamped(file: Path | bytes) -> Stamped | None:
    """None for anything but a readable notebook that a course command made."""
    try:
        notebook = json.loads(file.read_bytes() if isinstance(file, Path) else file)
        noted = notebook["metadata"]["course_lib"]
        return Stamped(
            _cells(notebook),
            _notebook_traits(notebook),
            version=noted["digest"],
            sealed="seal" in noted,
            edited=noted["digest"] != _digest(notebook)
            or noted.get("seal") not in (None, _seal(notebook)),
            learners_copy="copy" in noted,
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def _digest(notebook: dict) -> str:
    """Of the cells' text and points. Stored notebooks rely on this exact recipe."""
    texts = [text for cell in notebook["cells"] if (text := "".join(cell["source"]))]
    grading = [cell["metadata"].get("nbgrader", {}) for cell in notebook["cells"]]
    return _hash(texts + [cell["points"] for cell in grading if "points" in cell])


def _seal(notebook: dict) -> str:
    """Of all else that a person can change."""
    cells = [(cell.kind, sorted(cell.traits)) for cell in _cells(notebook)]
    return _hash([cells, _notebook_traits(notebook)])


def _hash(parts: list) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def _cells(notebook: dict) -> list[Cell]:
    cells = [
        Cell(cell["cell_type"], "".join(cell["source"]), _cell_traits(cell))
        for cell in notebook["cells"]
    ]
    # Shift+Enter in the last cell adds an empty one.
    return [cell for cell in cells if cell.text or cell.traits]


def _cell_traits(cell: dict) -> set[tuple[str, str]]:
    traits = {
        key: value
        for key, value in cell["metadata"].items()
        if key not in CELL_STATE and (key, value) not in CELL_DEFAULTS.items()
    }
    if cell.get("attachments"):
        traits["attachments"] = cell["attachments"]
    tags = {("tag", str(tag)) for tag in traits.pop("tags", [])}
    return tags | {(key, _text(value)) for key, value in traits.items()}


def _notebook_traits(notebook: dict) -> list[tuple[str, str]]:
    metadata = notebook["metadata"]
    return sorted(
        (key, _text(metadata[key])) for key in metadata.keys() - NOTEBOOK_STATE
    )


def _text(value: object) -> str:
    # A browser saves 2.0 as 2.
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)
