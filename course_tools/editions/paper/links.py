"""Makes every link of a page lead somewhere, whichever lessons were built."""

import mimetypes
from base64 import b64encode
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup

from course_tools.editions.edition import Request
from course_tools.editions.paper.markdown import parser
from course_tools.notebook.cells import text_of
from course_tools.notebook.companions import companions

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]


def name_headings(page: BeautifulSoup) -> None:
    """As Jupyter does, so that a link to a heading works in every edition."""
    for heading in page.find_all(HEADINGS):
        heading.attrs.setdefault("id", heading.get_text().replace(" ", "-"))


def embed_pictures(page: BeautifulSoup, request: Request) -> None:
    beside = companions(request.source)
    for image in page.select("img[src]:not([src^='data:'])"):
        if origin := beside.get(Path(unquote(str(image["src"])))):
            kind = mimetypes.guess_type(origin)[0]
            content = b64encode(origin.read_bytes()).decode()
            image["src"] = f"data:{kind};base64,{content}"


def mend_links(page: BeautifulSoup, request: Request, folder: Path | None) -> None:
    """`folder` is the page's own, if lessons and their files stand beside it."""
    for link in page.select("a[href]"):
        if address := _address(str(link["href"]), page, request, folder):
            link["href"] = address
        else:
            link.unwrap()


def _address(
    written: str, page: BeautifulSoup, request: Request, folder: Path | None
) -> str | None:
    try:
        parts = urlsplit(written)
    except ValueError:
        return None
    path, anchor = PurePosixPath(unquote(parts.path)), unquote(parts.fragment)
    if parts.scheme or parts.netloc:
        return written
    if not parts.path:
        return written if page.find(id=anchor) else None
    if folder is None:
        return None
    if Path(path) in companions(request.source):
        return written
    if path.suffix in (".ipynb", ".md", ".html") and path.name == str(path):
        target = folder / f"{path.stem}.html"
        if path.stem in request.lessons or target.is_file():
            found = anchor and _has_anchor(target, anchor, request)
            return quote(target.name) + (f"#{parts.fragment}" if found else "")
    return written if (folder / path).exists() else None


def _has_anchor(target: Path, anchor: str, request: Request) -> bool:
    if notebook := request.lessons.get(target.stem):
        html = parser().render(text_of(notebook))
    else:
        html = target.read_text("utf-8", "replace")
    name_headings(page := BeautifulSoup(html, "html.parser"))
    return page.find(id=anchor) is not None
