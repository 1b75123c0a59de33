"""What goes round a lesson's HTML to make it one file that needs no other."""

from html import escape
from pathlib import Path

from bs4 import BeautifulSoup

from course_tools.editions.paper.links import embed_pictures, mend_links, name_headings
from course_tools.editions.request import Order
from course_tools.folders.ownership import BUILD_MARKUP

PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
{mark}
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{style}
@page {{ @bottom-left {{ content: "{footer}"; }} }}
</style>
{head}
</head>
<body>
{top}
<main>
{body}
</main>
</body>
</html>
"""


def page(
    title: str,
    body: str,
    order: Order,
    folder: Path | None,
    *,
    top: str = "",
    head: str = "",
) -> bytes:
    """`title` is text, and the others are HTML."""
    soup = BeautifulSoup(body, "html.parser")
    name_headings(soup)
    embed_pictures(soup, order)
    mend_links(soup, order, folder)
    _keep_punctuation_with_formulas(soup)
    return PAGE.format(
        mark=BUILD_MARKUP.decode(),
        title=escape(title),
        style=Path(__file__).with_name("page.css").read_text("utf-8"),
        footer="".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in title),
        head=head,
        top=top,
        body=soup,
    ).encode()


def _keep_punctuation_with_formulas(soup: BeautifulSoup) -> None:
    """A browser will break a line between a picture and the full stop after it."""
    for formula in soup.select("img.formula"):
        after = formula.next_sibling
        if isinstance(after, str) and after.startswith(tuple(".,;:?!)")):
            together = formula.wrap(soup.new_tag("span", attrs={"class": "unbroken"}))
            together.append(after[0])
            after.replace_with(after[1:])
