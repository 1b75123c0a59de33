"""What the site's scripts need to know about its lessons, as they were built."""

import json
import zlib
from collections.abc import Iterable, Mapping

from nbformat import NotebookNode

from course_tools.editions.site.kernel_start import OPENING
from course_tools.notebook.cells import code_cells, tagged
from course_tools.notebook.saved import NAME_CELL
from course_tools.notebook.stills import notes


def opening_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """The code up to the first toy, unless an exercise comes before that."""
    cells = []
    for cell in code_cells(notebook):
        if tagged(cell, "exercise"):
            break
        if cell.source != NAME_CELL:
            cells.append(cell)
        if any("live" in notes(output) for output in cell.outputs):
            return cells
    return []


def tag_light_opening(notebook: NotebookNode) -> None:
    """A picture that is not live is drawn by matplotlib, so its cell must wait."""
    for cell in opening_cells(notebook):
        pictures = [out for out in cell.outputs if "image/png" in out.get("data", {})]
        if all("live" in notes(picture) for picture in pictures):
            cell.metadata.tags = [*cell.metadata.get("tags", []), OPENING]


def catalogue(lessons: Mapping[str, NotebookNode], files: Iterable[str]) -> bytes:
    about = {f"{name}.ipynb": _about(each) for name, each in lessons.items()}
    return json.dumps({"lessons": about, "files": sorted(files)}).encode()


def _about(notebook: NotebookNode) -> dict[str, object]:
    outputs = [out for cell in code_cells(notebook) for out in cell.outputs]
    typed = "\0".join(cell.source for cell in notebook.cells if cell.source)
    return {
        "version": notebook.metadata.get("course_lib", {}).get("digest"),
        "typed": zlib.crc32(typed.encode()),
        "opening": {cell.id: cell.source for cell in opening_cells(notebook)},
        "exercises": [
            said["exercise"] for said in map(notes, outputs) if "verdict" in said
        ],
    }
