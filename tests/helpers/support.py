"""What tests in several folders share."""

import json
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def need_program(*names, why):
    """The path of the first program found. Skips if there is none, but fails in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    return skip_outside_ci(f"{names[0]} is not on the PATH; install it to {why}")


def godot4():
    named = os.environ.get("GODOT4")
    return named or need_program("godot4", why="run Godot 4, or set GODOT4 to its path")


def skip_outside_ci(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


NOTEBOOK_EDITS = {
    "text": lambda book: book["cells"][0]["source"].append("!"),
    "cell type": lambda book: book["cells"][0].update(cell_type="raw"),
    "attachment": lambda book: book["cells"][0].update(
        attachments={"a.png": {"image/png": "AAAA"}}
    ),
    "slide mark": lambda book: book["cells"][0]["metadata"].update(
        slideshow={"slide_type": "subslide"}
    ),
    "tag": lambda book: book["cells"][0]["metadata"].update(tags=["mine"]),
    "points": lambda book: book["cells"][0]["metadata"].update(nbgrader={"points": 2}),
    "notebook metadata": lambda book: book["metadata"].update(rise={"theme": "sky"}),
}


def edit_notebook(path, edit):
    book = json.loads(path.read_bytes())
    NOTEBOOK_EDITS[edit](book)
    path.write_text(json.dumps(book))


def save_in_jupyterlab(path):
    """What JupyterLab changes when somebody only looks at a notebook and runs it."""
    book = json.loads(path.read_bytes())
    book["metadata"]["kernelspec"]["display_name"] = "Python 3 (ipykernel)"
    book["metadata"]["language_info"]["version"] = "3.11.7"
    book["cells"].append(
        {"cell_type": "code", "id": "new", "metadata": {}, "source": [], "outputs": []}
    )
    inspected = {"editable": True, "slideshow": {"slide_type": ""}, "tags": []}
    viewed = {"collapsed": True, "scrolled": True, "trusted": True}
    for cell in book["cells"]:
        cell["metadata"] = inspected | cell["metadata"]
        if cell["cell_type"] == "code":
            cell["metadata"] |= viewed | {"jupyter": {"outputs_hidden": True}}
            cell.update(execution_count=7, outputs=[])
    path.write_text(json.dumps(book))
