"""The html edition: a lesson as one page that needs no kernel and no network."""

from dataclasses import replace

from nbformat import NotebookNode

from course_lib.lesson.drawing.widget import as_text, script, stylesheet
from course_tools.editions.edition import Request
from course_tools.editions.index_page import INDEX
from course_tools.editions.paper.abridging import waits_for_learner, without_drawing
from course_tools.editions.paper.page import PAPER, index_of_pages, page
from course_tools.editions.paper.typesetting import Typesetter, legend, listing, picture
from course_tools.folders.output import OutputFolder
from course_tools.notebook.cells import language, tagged, title
from course_tools.notebook.stills import notes

START_VIEWS = """
for (const saved of document.querySelectorAll(".course-saved")) {
  new View(saved, JSON.parse(saved.querySelector("script").textContent));
}
"""
TO_INDEX = '<nav lang="en"><a href="index.html">← All lessons</a></nav>'


def _handout(name: str, notebook: NotebookNode, request: Request) -> bytes:
    setter = Typesetter(name)
    body = "\n".join(_cell(cell, notebook, setter) for cell in notebook.cells)
    head = (
        f"<style>{stylesheet()}</style>\n"
        f'<script type="module">{script()}{START_VIEWS}</script>'
    )
    top = TO_INDEX if OutputFolder(request.out).may_replace(request.out / INDEX) else ""
    heading, lang = title(name, notebook), language(notebook)
    return page(heading, lang, body, request, request.out, top=top, head=head)


def _cell(cell: NotebookNode, notebook: NotebookNode, setter: Typesetter) -> str:
    if cell.cell_type == "markdown":
        text = setter.text(cell.source)
        boxed = f'<section class="prediction">{text}</section>'
        return boxed if tagged(cell, "predict") else text
    if cell.cell_type != "code" or waits_for_learner(cell):
        return ""
    outputs = [
        _playing(output) if "page" in notes(output) else setter.output(output)
        for output in cell.outputs
    ]
    return "\n".join([listing(without_drawing(cell, notebook)), *outputs])


def _playing(output: NotebookNode) -> str:
    setup = as_text(notes(output)["page"]).replace("<", r"\u003c")
    return (
        f'<figure><div class="course-saved">{picture(output)}'
        f'<script type="application/json">{setup}</script></div>'
        f"{legend(output)}</figure>"
    )


HANDOUT = replace(
    PAPER,
    content=_handout,
    place="{name}.html",
    after=lambda request: index_of_pages(request, request.out),
)
