"""The page that lists a folder's lessons and figures, with those of earlier builds."""

import os
import re
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

from nbformat import NotebookNode

from course_tools.editions.web_page import web_page
from course_tools.folders.older import page_titles
from course_tools.notebook.cells import code_cells, language, title
from course_tools.notebook.stills import notes

INDEX = "index.html"
HEADING = "Projectile motion for game programmers"
ENTRY = re.compile(r'<(li|figure) id=".*?<a href="(.*?)".*?</\1>', re.DOTALL)

Entries = dict[str, str]
"""The HTML of each, by the address that it leads to."""


def index_page(folder: Path, new: Entries, around: str = "{entries}") -> bytes:
    """`around` is the HTML under the heading, with {entries} in it."""
    entries = _earlier_entries(folder) | new
    # A lesson's figures stay in the order in which it draws them.
    listed = [entries[key] for key in sorted(entries, key=lambda a: a.split("-")[0])]
    lessons = "\n".join(entry for entry in listed if entry.startswith("<li"))
    figures = "\n".join(entry for entry in listed if entry.startswith("<figure"))
    body = around.replace("{entries}", f'<ul class="lessons">{lessons}</ul>\n{figures}')
    return web_page(HEADING, style(), f"<h1>{HEADING}</h1>\n{body}")


def style() -> str:
    return Path(__file__).with_suffix(".css").read_text("utf-8")


def _earlier_entries(folder: Path) -> Entries:
    """Those whose files are still in the folder."""
    entries: Entries = {}
    for path, words in page_titles(folder).items():
        entries |= _card(path.stem, quote(path.name), escape(words), "en")
    if (index := folder / INDEX).is_file():
        for entry in ENTRY.finditer(index.read_text("utf-8", "replace")):
            if os.path.lexists(folder / unquote(entry[2])):
                entries[entry[2]] = entry[0]
    return entries


def lesson_entries(lessons: dict[str, NotebookNode], link: str) -> Entries:
    """`link` is a lesson's address, with {name} in it."""
    entries: Entries = {}
    for name, notebook in lessons.items():
        content = _first_picture(notebook) + escape(title(name, notebook))
        entries |= _card(
            name, link.format(name=quote(name)), content, language(notebook)
        )
    return entries


def _first_picture(notebook: NotebookNode) -> str:
    for output in (out for cell in code_cells(notebook) for out in cell.outputs):
        if "figure" in notes(output):
            source = f"data:image/png;base64,{output.data['image/png']}"
            return f'<img src="{source}" alt="{escape(notes(output)["alt"])}">'
    return ""


def _card(name: str, address: str, content: str, lang: str) -> Entries:
    link = f'<a href="{escape(address)}">{content}</a>'
    return {address: f'<li id="{quote(name)}" lang="{escape(lang)}">{link}</li>'}


def figure_entry(file: str, alt: str, settings: str, lang: str) -> Entries:
    link, name, alt = quote(file), escape(file), escape(alt)
    picture = f'<img src="{link}" alt="{alt}">'
    if file.endswith(".pdf"):
        picture = f'<object data="{link}" aria-label="{alt}"></object>'
    caption = (
        f'<figcaption><a href="{link}">{name}</a>: {alt}<br>'
        f"<small>{escape(settings)}</small></figcaption>"
    )
    return {
        link: f'<figure id="{name}" lang="{lang}">\n{picture}\n{caption}\n</figure>'
    }
