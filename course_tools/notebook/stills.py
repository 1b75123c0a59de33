"""What is saved of a notebook: live outputs become pictures, which need no kernel."""

import logging
from typing import Any

import nbformat

from course_tools.folders.stamp import stamp

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def notes(output: dict) -> dict:
    """What the display code says about an output: its figure or its verdict."""
    return output.get("metadata", {}).get("course_lib", {})


def keep_stills(notebook: dict) -> None:
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if "outputs" in cell:
            cell["outputs"] = [
                kept for output in cell["outputs"] for kept in _still(output)
            ]


def finished(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """A lesson that has been run, as a learner gets it."""
    keep_stills(notebook)
    for cell in notebook.cells:
        # With a number beside it, a cell looks as if this kernel had run it.
        for counted in [cell, *cell.get("outputs", [])]:
            if "execution_count" in counted:
                counted.execution_count = None
    stamp(notebook)
    return notebook


def as_bytes(notebook: nbformat.NotebookNode) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()


def before_save(model: dict, **_: Any) -> None:
    """JupyterLab's pre-save hook: a saved widget would reopen as "model not found"."""
    try:
        if model.get("type") == "notebook":
            keep_stills(model["content"])
    except Exception:  # an untidy save is better than a lost one
        logging.getLogger(__name__).exception("Saved the notebook with its widgets")


def _still(output: dict) -> list[dict]:
    data = output.get("data", {})
    live_kinds = [WIDGET_VIEW, "text/html"]
    if not (notes(output) and "image/png" in data and data.keys() & live_kinds):
        return [output]
    picture = {kind: data[kind] for kind in ["image/png", "text/plain"] if kind in data}
    kept = [{**output, "data": picture}]
    if live := notes(output).get("live"):
        sentence = {"text/markdown": f"<small>*{live}*</small>", "text/plain": live}
        kept.append({"output_type": "display_data", "data": sentence, "metadata": {}})
    return [nbformat.from_dict(output) for output in kept]
