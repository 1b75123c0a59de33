"""`course figures`: every named figure as a file, drawn by the lessons' own cells."""

import ast
import base64
import html
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

import click
from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from course_lib.publishing import files
from course_lib.publishing.cells import blaming, parse
from course_lib.publishing.editions import make_edition
from course_lib.publishing.execution import execute_all
from course_lib.publishing.messages import CourseError, count
from course_lib.publishing.parameters import defaults
from course_lib.publishing.saving import notes
from course_lib.publishing.sources import load_lessons

DRAWING = ("figure", "graph", "explore", "replay")
ENTRY = re.compile(r'<figure id="(.+?)">.*?</figure>', re.DOTALL)
MADE_BY = '<meta name="generator" content="course figures">'
INDEX = f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
{MADE_BY}
<title>Figures</title>
<style>
body {{ font-family: sans-serif; max-width: 50rem; margin: auto; padding: 1rem; }}
figure {{ margin: 2rem 0; }}
img {{ max-width: 100%; }}
object {{ width: 100%; height: 30rem; }}
</style>
<h1>Figures</h1>
"""


def list_figures(
    wanted: Sequence[str], settings: Sequence[str], source: Path | None
) -> None:
    for name, notebook in load_lessons(wanted, source, settings).items():
        values = [f"{key}={value}" for key, value in defaults(name, notebook).items()]
        click.echo(name)
        click.echo(f"  figures: {', '.join(_names(name, notebook)) or 'none'}")
        click.echo(f"  parameters: {', '.join(values) or 'none'}")


def export_figures(
    wanted: Sequence[str],
    settings: Sequence[str],
    source: Path | None,
    out: Path,
    format: str,
    dpi: int,
    style: str,
) -> None:
    began = time.monotonic()
    lessons = load_lessons(wanted, source, settings)
    for name, notebook in lessons.items():
        make_edition(name, notebook, "solutions")  # so that every toy has its player
    files.require_writable(out)
    index = out / "index.html"
    if index.exists() and MADE_BY.encode() not in index.read_bytes():
        raise CourseError(
            f"{index} is not a page of figures, and would be lost. "
            "Choose another folder with --out."
        )
    setup = (
        "from course_lib.drawing.output import export_as\n"
        f"export_as({format!r}, {dpi}, {style!r})\n"
        "del export_as"
    )
    execute_all(lessons, source, setup)
    figures = {
        f"{name}-{figure}.{format}": about
        for name, notebook in lessons.items()
        for figure, about in _drawn(name, notebook).items()
    }
    for file, about in figures.items():
        files.write(out / file, base64.b64decode(about["file"]))
    _update_index(index, {file: about["alt"] for file, about in figures.items()})
    click.echo(
        f"Drew {count(len(figures), 'figure')} in {time.monotonic() - began:.0f} s. "
        f"See {index}"
    )


def _names(lesson: str, notebook: NotebookNode) -> Iterator[str]:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            # IPython's magics are not Python until they are translated.
            with blaming(lesson, cell):
                tree = parse(TransformerManager().transform_cell(cell.source))
            for node in ast.walk(tree):
                match node:
                    case ast.Call(ast.Name(call), [ast.Constant(str(name)), *_]):
                        if call in DRAWING:
                            yield name


def _drawn(lesson: str, notebook: NotebookNode) -> dict[str, dict]:
    found = {}
    for cell in notebook.cells:
        for about in map(notes, cell.get("outputs", [])):
            if "file" not in about:
                continue
            name = about["figure"]
            if name in found:
                with blaming(lesson, cell):
                    raise CourseError(f"two figures are called '{name}'.")
            found[name] = about
    return found


def _update_index(index: Path, alts: dict[str, str]) -> None:
    """List these figures, and those of earlier runs that are still in the folder."""
    old = index.read_text("utf-8", errors="replace") if index.exists() else INDEX
    entries = {
        entry[1]: entry[0]
        for entry in ENTRY.finditer(old)
        if (index.parent / entry[1]).exists()
    }
    entries |= {file: _entry(file, alt) for file, alt in alts.items()}
    in_order = sorted(entries, key=lambda file: file.partition("-")[0])
    files.write(index, (INDEX + "".join(f"{entries[f]}\n" for f in in_order)).encode())


def _entry(file: str, alt: str) -> str:
    link, alt = quote(file), html.escape(alt)
    picture = f'<img src="{link}" alt="{alt}">'
    if file.endswith(".pdf"):
        picture = f'<object data="{link}" aria-label="{alt}"></object>'
    caption = (
        f'<figcaption><a href="{link}">{html.escape(file)}</a>: {alt}</figcaption>'
    )
    return f'<figure id="{file}">\n{picture}\n{caption}\n</figure>'
