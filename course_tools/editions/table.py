"""The table of editions: all that differs from one to another."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from course_tools.editions import layouts as rewriting
from course_tools.editions import paper
from course_tools.editions.layouts import Layout
from course_tools.editions.paper.questions import QUESTIONS
from course_tools.editions.request import Files, Order
from course_tools.editions.site import front
from course_tools.folders.stamp import as_bytes, stamp
from course_tools.notebook.stills import finished

TO_DO = Layout(rewriting.to_do, rewriting.folded_prediction)
WORKED = Layout(rewriting.worked, rewriting.folded_prediction)
GRADED = Layout(rewriting.graded, rewriting.folded_prediction, rewriting.lock)


def _nothing(order: Order) -> Files:
    return {}


def _notebook(name: str, notebook: NotebookNode, order: Order) -> bytes:
    return as_bytes(finished(notebook))


def _assignment(name: str, notebook: NotebookNode, order: Order) -> bytes:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    rewriting.put_bugs_back(notebook)
    return as_bytes(finished(notebook))


@dataclass(frozen=True)
class Edition:
    layout: Layout
    medium: str = "desktop"
    """Cells tagged for other media only, as by `on-paper`, are left out."""
    place: str = "{name}.ipynb"
    """Of a lesson's file, within the output folder."""
    content: Callable[[str, NotebookNode, Order], bytes] = _notebook
    setup: str = ""
    """Code that each kernel runs first."""
    solved: bool = False
    """Whether every check must pass."""
    before: Callable[[Order], Files] = _nothing
    after: Callable[[Order], Files] = _nothing
    """Files that belong to no one lesson, made before and after the lessons run."""

    def path(self, name: str, out: Path) -> Path:
        return out / self.place.format(name=name)

    def draft(self, notebook: NotebookNode) -> bytes | None:
        """As much of a lesson's file as is known before it has run."""
        if not self.place.endswith(".ipynb"):
            return None
        stamp(unrun := copy.deepcopy(notebook))
        return as_bytes(unrun)


EDITIONS = {
    "learner": Edition(TO_DO),
    "solutions": Edition(WORKED, solved=True),
    "browser": Edition(
        TO_DO,
        "browser",
        front.PLACE,
        front.lesson_file,
        before=front.runtime,
        after=front.pages,
    ),
    "html": Edition(
        TO_DO,
        "paper",
        "{name}.html",
        paper.handout_page,
        paper.SETUP,
        after=paper.handout_index,
    ),
    "worksheet": Edition(
        QUESTIONS,
        "paper",
        paper.SHEETS + "/{name}.html",
        paper.worksheet_page,
        paper.SETUP,
        after=paper.worksheet_index_and_keys,
    ),
    "nbgrader": Edition(
        GRADED, place="source/{name}/{name}.ipynb", content=_assignment
    ),
}


def make_edition(name: str, notebook: NotebookNode, edition: str) -> NotebookNode:
    """Rewrite the notebook in place, and return it."""
    rewriting.rewrite(
        name, notebook, EDITIONS[edition].layout, EDITIONS[edition].medium
    )
    return notebook
