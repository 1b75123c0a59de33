"""What goes round a lesson's HTML to make it one file that needs no other."""

from dataclasses import replace
from pathlib import Path

import click
from bs4 import BeautifulSoup

from course_tools.editions.edition import Files, Request
from course_tools.editions.index_page import INDEX, index_page, lesson_entries
from course_tools.editions.notebooks import LEARNER
from course_tools.editions.paper.links import embed_pictures, mend_links, name_headings
from course_tools.editions.web_page import web_page
from course_tools.folders.output import OutputFolder

SETUP = """
from course_lib.lesson.drawing import output
output.export_for_pages()
del output
"""
PAPER = replace(LEARNER, medium="paper", setup=SETUP)
KEPT = "Kept your {path}. To get an index of the lessons, move yours away."


def page(
    title: str,
    lang: str,
    body: str,
    request: Request,
    folder: Path | None,
    *,
    top: str = "",
    head: str = "",
) -> bytes:
    """`title` and `lang` are text, and the others are HTML."""
    soup = BeautifulSoup(body, "html.parser")
    name_headings(soup)
    embed_pictures(soup, request)
    mend_links(soup, request, folder)
    _keep_punctuation_with_formulas(soup)
    footer = "".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in title)
    style = Path(__file__).with_suffix(".css").read_text("utf-8")
    style += f'@page {{ @bottom-left {{ content: "{footer}"; }} }}'
    return web_page(title, style, f"{top}\n<main>\n{soup}\n</main>", head, lang)


def index_of_pages(request: Request, folder: Path, opening: str = "") -> Files:
    if not OutputFolder(request.out).may_replace(folder / INDEX):
        click.echo(KEPT.format(path=folder / INDEX))
        return {}
    entries = lesson_entries(request.lessons, "{name}.html")
    return {folder / INDEX: index_page(folder, entries, opening + "{entries}")}


def _keep_punctuation_with_formulas(soup: BeautifulSoup) -> None:
    """A browser will break a line between a picture and the full stop after it."""
    for formula in soup.select("img.formula"):
        after = formula.next_sibling
        if isinstance(after, str) and after.startswith(tuple(".,;:?!)")):
            together = formula.wrap(soup.new_tag("span", attrs={"class": "unbroken"}))
            together.append(after[0])
            after.replace_with(after[1:])
