"""Small things that every step asks of a cell."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from nbformat import NotebookNode

from course_tools.messages import CourseError


def tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def sources_tagged(cells: list[NotebookNode], tag: str) -> list[str]:
    return [cell.source for cell in cells if tagged(cell, tag)]


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def text_of(notebook: NotebookNode) -> str:
    return "\n\n".join(c.source for c in notebook.cells if c.cell_type == "markdown")


@contextmanager
def blaming(lesson: str, cell: NotebookNode) -> Iterator[None]:
    """Add the lesson and the cell to a problem found inside the block."""
    try:
        yield
    except CourseError as error:
        start = cell.source.strip().partition("\n")[0][:50]
        raise CourseError(
            f'{lesson}, {place(cell)} ("{start}"): {error.message}'
        ) from error


def place(cell: NotebookNode) -> str:
    # Cells of a source have their place in it as their id.
    return cell.id.replace("-", " ") if cell.id.startswith("cell-") else "the cell"


def language(notebook: NotebookNode) -> str:
    return notebook.metadata.get("lang", "en")


def title(name: str, notebook: NotebookNode) -> str:
    heading = re.search(r"^#+ +(.+)", text_of(notebook), re.MULTILINE)
    return heading[1].strip() if heading else name
