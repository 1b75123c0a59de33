"""A page that lists lessons, each with its first picture."""

import re
from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from nbformat import NotebookNode

from course_tools.notebook.cells import title
from course_tools.notebook.stills import notes

HEADING = "Projectile motion for game programmers"
PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="generator" content="course build">
<link rel="icon" href="data:,">
<title>{heading}</title>
<style>
body {{ font: 1rem/1.5 system-ui, sans-serif; max-width: 62rem; margin: auto;
  padding: 1rem; color: #222; background: #fff; }}
p, dl {{ max-width: 44rem; }}
dt {{ font-weight: 600; margin-top: 0.8rem; }}
dd {{ margin: 0; }}
.lessons {{ display: grid; gap: 1rem; padding: 0; list-style: none;
  grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); }}
.lessons a {{ display: block; height: 100%; box-sizing: border-box; padding: 0.6rem;
  border: 1px solid #ccc; border-radius: 6px; color: inherit; font-weight: 600;
  text-decoration: none; }}
.lessons a:hover, .lessons a:focus {{ border-color: #0072b2; color: #0072b2; }}
.lessons img {{ display: block; width: 100%; aspect-ratio: 12 / 7;
  object-fit: contain; }}
</style>
<h1>{heading}</h1>
{opening}
<ul class="lessons">
{cards}
</ul>
{closing}
"""
CARD = re.compile(r'<li id="(.+?)">.*?</li>', re.DOTALL)


def card(name: str, notebook: NotebookNode, link: str) -> str:
    """`link` is the lesson's address, with {name} in it."""
    outputs = (out for cell in notebook.cells for out in cell.get("outputs", []))
    pictures = (out for out in outputs if "figure" in notes(out))
    picture = ""
    if first := next(pictures, None):
        source = f"data:image/png;base64,{first.data['image/png']}"
        picture = f'<img src="{source}" alt="{escape(notes(first)["alt"])}">'
    address = escape(link.format(name=quote(name)))
    words = escape(title(name, notebook))
    return f'<li id="{quote(name)}"><a href="{address}">{picture}{words}</a></li>'


def cards_in(page: str) -> dict[str, str]:
    """By each lesson's quoted name, so that a later build can list them again."""
    return {found[1]: found[0] for found in CARD.finditer(page)}


def contents_page(cards: Iterable[str], opening: str = "", closing: str = "") -> bytes:
    """`opening` and `closing` are HTML."""
    listed = "\n".join(sorted(cards))
    page = PAGE.format(heading=HEADING, opening=opening, cards=listed, closing=closing)
    return page.encode()
