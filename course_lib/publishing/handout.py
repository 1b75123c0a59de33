"""The html edition: a lesson as one page that needs no kernel."""

import html
import re

from nbconvert import HTMLExporter
from nbformat import NotebookNode

from course_lib.publishing.saving import WIDGET_VIEW, notes
from course_lib.publishing.sources import title

LESSON_LINK = re.compile(r'(href="\d+_[^"/]+)\.ipynb(?=["#])')
STYLE = """<style>
main { max-width: 58rem; margin: auto; }
summary { cursor: pointer; }
details { margin-bottom: 0.5em; }
</style>
</head>"""


def handout(name: str, notebook: NotebookNode) -> str:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [out for out in cell.outputs if "verdict" not in notes(out)]
            for output in cell.outputs:
                _prepare(output)
    exporter = HTMLExporter(exclude_input_prompt=True, exclude_output_prompt=True)
    notebook.metadata.title = title(name, notebook)
    page, _ = exporter.from_notebook_node(notebook)
    return LESSON_LINK.sub(r"\1.html", page).replace("</head>", STYLE, 1)


def _prepare(output: NotebookNode) -> None:
    data = output.get("data", {})
    data.pop(WIDGET_VIEW, None)
    if "figure" in notes(output) and "text/html" not in data:
        # nbconvert does not read the alt text of a bare picture.
        source = f"data:image/png;base64,{data['image/png']}"
        width = output.metadata.get("image/png", {}).get("width")
        size = f' width="{width}"' if width else ""
        alt = html.escape(notes(output)["alt"])
        data["text/html"] = f'<img src="{source}" alt="{alt}"{size}>'
