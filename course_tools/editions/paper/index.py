"""The index of a folder of pages, with the lessons of earlier builds too."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import quote

import click
from nbformat.v4 import new_markdown_cell, new_notebook

from course_tools.editions.index_page import card, cards_in, contents_page
from course_tools.editions.request import Files, Order
from course_tools.folders.output import OutputFolder
from course_tools.folders.ownership import BUILD_MARKUP, INDEX_MARKUP, PAGE_MARKUP

LINK = "{name}.html"
KEPT = "Kept your {path}. To get an index of the lessons, move yours away."


def has_room_for_index(order: Order, folder: Path) -> bool:
    path = folder / "index.html"
    lists_figures = path.is_file() and INDEX_MARKUP in path.read_bytes()
    return not lists_figures and OutputFolder(order.out).may_replace(path)


def index(order: Order, folder: Path, opening: str = "") -> Files:
    path = folder / "index.html"
    if not has_room_for_index(order, folder):
        click.echo(KEPT.format(path=path))
        return {}
    listed = cards_in(path.read_text("utf-8", "replace")) if path.is_file() else {}
    cards = {
        page.stem: listed.get(quote(page.stem)) or _plain_card(page)
        for page in folder.glob("[0-9][0-9]*_*.html")
        if page.is_file()
    }
    cards |= {name: card(name, lesson, LINK) for name, lesson in order.lessons.items()}
    return {path: contents_page(filter(None, cards.values()), opening)}


def _plain_card(page: Path) -> str:
    """For a lesson that no index has listed. Other people's pages get none."""
    content = page.read_bytes()
    title = re.search(rb"<title>(.*?)</title>", content)
    if not (title and (BUILD_MARKUP in content or PAGE_MARKUP in content)):
        return ""
    heading = new_markdown_cell(f"# {unescape(title[1].decode(errors='replace'))}")
    return card(page.stem, new_notebook(cells=[heading]), LINK)
