"""The site as a whole: JupyterLite in a folder, and a front page before it."""

import contextlib
from dataclasses import replace
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode

from course_tools.editions.edition import Edition, Files, Request
from course_tools.editions.index_page import INDEX, index_page, lesson_entries
from course_tools.editions.notebooks import HOMEWORK, LEARNER
from course_tools.editions.site import lite
from course_tools.editions.site.wheels import zipped
from course_tools.learner.godot import project
from course_tools.notebook.stills import as_bytes, finished

PLACE = lite.FOLDER + "/files/{name}.ipynb"
# In one workspace, every lesson left open would start a Python of its own again.
LINK = lite.FOLDER + "/lab/index.html?workspace={name}&path={name}.ipynb"


def _lesson_file(name: str, notebook: NotebookNode, request: Request) -> bytes:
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
    return lite.application(request, listed) | {
        request.out / "godot.zip": zipped(game),
        request.out / INDEX: front,
        # Without it, GitHub Pages leaves out files whose names begin with _.
        request.out / ".nojekyll": b"",
    }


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
