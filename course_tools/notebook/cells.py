"""Small things that every step asks of a cell."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager

from nbformat import NotebookNode

from course_tools.messages import CourseError

DRAWING = ("figure", "graph", "explore", "replay")


def tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def parse(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except SyntaxError as error:
        raise CourseError(f"line {error.lineno} is not Python: {error.msg}.") from error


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


def title(name: str, notebook: NotebookNode) -> str:
    text = "\n".join(c.source for c in notebook.cells if c.cell_type == "markdown")
    heading = re.search(r"^#+ +(.+)", text, re.MULTILINE)
    return heading[1].strip() if heading else name
