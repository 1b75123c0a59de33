"""The site as a whole: JupyterLite in a folder, and a front page before it."""

import contextlib
import re
from dataclasses import replace
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

import nbformat
from bs4 import BeautifulSoup
from nbformat import NotebookNode

from course_tools.editions.edition import Edition, Files, Request
from course_tools.editions.index_page import INDEX, index_page, lesson_entries, style
from course_tools.editions.notebooks import HOMEWORK, LEARNER
from course_tools.editions.paper.links import HEADINGS
from course_tools.editions.paper.markdown import parser
from course_tools.editions.site import lite
from course_tools.editions.site.catalogue import catalogue, tag_light_opening
from course_tools.editions.site.wheels import zipped
from course_tools.editions.web_page import web_page
from course_tools.learner.godot import project
from course_tools.notebook.stills import as_bytes, finished

PLACE = lite.FOLDER + "/files/{name}.ipynb"
LINK = lite.FOLDER + "/notebooks/index.html?path={name}.ipynb"
SCRIPTS = Path(__file__).with_name("static")


def _lesson_file(name: str, notebook: NotebookNode, request: Request) -> bytes:
    tag_light_opening(notebook)
    # There is no server to join lines, and JupyterLite cannot read split outputs.
    return nbformat.writes(finished(notebook), split_lines=False).encode()


def _runtime(request: Request) -> Files:
    return lite.runtime(replace(request, lessons=_all_lessons(request)))


def _pages(request: Request, with_solutions: bool) -> Files:
    lessons = _all_lessons(request)
    listed = {f"{name}.ipynb": as_bytes(each) for name, each in lessons.items()}
    downloads = ", ".join(
        f'<a download href="{PLACE.format(name=quote(name))}">'
        f"{escape(name.partition('_')[0])}</a>"
        for name in lessons
    )
    words = Path(__file__).with_suffix(".html").read_text("utf-8")
    words = words.replace("{downloads}", downloads)
    front = index_page(request.out, lesson_entries(lessons, LINK), words)
    game = {k.as_posix(): v for k, v in project(Path(), with_solutions).items()}
    beside = lite.beside(request)
    read_me = {
        name.with_suffix(".html"): _as_a_page(name, beside)
        for name in beside
        if name.name == "README.md"
    }
    files = [name.as_posix() for name in [*beside, *read_me]]
    own = {Path("course", path.name): path.read_bytes() for path in SCRIPTS.iterdir()}
    own[Path("course", "lessons.json")] = catalogue(lessons, files)
    own |= {lite.FOLDER / Path("files", name): page for name, page in read_me.items()}
    return lite.application(request, listed) | {
        **{request.out / path: content for path, content in own.items()},
        request.out / "godot.zip": zipped(game),
        request.out / INDEX: lite.with_host_check(front, request, ""),
        # Without it, GitHub Pages leaves out files whose names begin with _.
        request.out / ".nojekyll": b"",
    }


def _as_a_page(name: Path, beside: dict[Path, Path]) -> bytes:
    """A browser would show Markdown raw. Links to files not in the site become text."""
    page = BeautifulSoup(
        parser().render(beside[name].read_text("utf-8")), "html.parser"
    )
    for heading in page.find_all(HEADINGS):
        heading["id"] = re.sub(r"[^\w-]", "", heading.text.lower().replace(" ", "-"))
    for link in page.select("a[href]:not([href*='//'], [href^='#'])"):
        if name.parent / unquote(str(link["href"])) not in beside:
            link.unwrap()
    home = "../" * (len(name.parts) + 1)
    body = f'<nav><a href="{home}{INDEX}">← All lessons</a></nav>\n{page}'
    return web_page(page.h1.text if page.h1 else name.name, style(), body)


def _all_lessons(request: Request) -> dict[str, NotebookNode]:
    """With those that earlier builds left in the site."""
    found = {}
    for path in request.out.glob(PLACE.format(name="*")):
        with contextlib.suppress(ValueError, nbformat.ValidationError):
            found[path.stem] = nbformat.read(path, as_version=4)
    return dict(sorted((found | request.lessons).items()))


def _as_a_site(edition: Edition) -> Edition:
    return replace(
        edition,
        content=_lesson_file,
        place=PLACE,
        medium="browser",
        before=_runtime,
        after=partial(_pages, with_solutions=edition.has_solutions),
    )


BROWSER, BROWSER_HOMEWORK = _as_a_site(LEARNER), _as_a_site(HOMEWORK)
