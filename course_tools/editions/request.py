"""What one build has been asked for."""

from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

Files = dict[Path, bytes]


@dataclass(frozen=True)
class Order:
    lessons: dict[str, NotebookNode]
    out: Path
    source: Path | None = None
    pyodide: Path | None = None
