"""The html edition: a lesson as one page that needs no kernel."""

import re

from nbformat import NotebookNode

from course_lib.drawing import WIDGET_VIEW
from course_lib.drawing.output import image_tag
from course_lib.drawing.widget import as_text, script, stylesheet
from course_lib.publishing.cells import title
from course_lib.publishing.order import Order
from course_lib.publishing.saving import notes

SETUP = (
    "from course_lib.drawing.output import export_for_pages\n"
    "export_for_pages()\n"
    "del export_for_pages"
)
LESSON_LINK = re.compile(r'(href="\d+_[^"/]+)\.ipynb(?=["#])')
STYLE = """
main { max-width: 58rem; margin: auto; }
summary { cursor: pointer; }
details { margin-bottom: 0.5em; }
.jp-CodeMirrorEditor pre, .jp-RenderedMarkdown pre { white-space: pre-wrap; }
@media screen { .course-saved:has(.course-view) > img { display: none; } }
@media print { .course-view { display: none; } }
"""
START_VIEWS = """
for (const saved of document.querySelectorAll(".course-saved")) {
  new View(saved, JSON.parse(saved.querySelector("script").textContent));
}
"""


def handout(name: str, notebook: NotebookNode, order: Order) -> bytes:
    from nbconvert import HTMLExporter  # slow, and only this edition needs it

    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [out for out in cell.outputs if "verdict" not in notes(out)]
            if cell.metadata.get("jupyter", {}).get("source_hidden"):
                cell.metadata.transient = {"remove_source": True}
            for output in cell.outputs:
                _prepare(output)
    exporter = HTMLExporter(exclude_input_prompt=True, exclude_output_prompt=True)
    notebook.metadata.title = title(name, notebook)
    page, _ = exporter.from_notebook_node(notebook)
    head = (
        f"<style>{STYLE}{stylesheet()}</style>\n"
        f'<script type="module">{script()}{START_VIEWS}</script>\n</head>'
    )
    return LESSON_LINK.sub(r"\1.html", page).replace("</head>", head, 1).encode()


def _prepare(output: NotebookNode) -> None:
    data = output.get("data", {})
    data.pop(WIDGET_VIEW, None)
    about = notes(output)
    if "alt" in about:
        # nbconvert does not read the alt text of a bare picture.
        data["text/html"] = image_tag(data["image/png"], about["alt"])
    if "page" in about:
        setup = as_text(about["page"]).replace("<", r"\u003c")
        data["text/html"] = (
            f'<div class="course-saved">{data["text/html"]}'
            f'<script type="application/json">{setup}</script></div>'
        )
