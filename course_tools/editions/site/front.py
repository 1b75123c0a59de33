"""The site as a whole: JupyterLite in a folder, and a front page before it."""

import contextlib
from dataclasses import replace
from html import escape
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode

from course_tools.editions.index_page import card, contents_page
from course_tools.editions.request import Files, Order
from course_tools.editions.site import lite
from course_tools.folders.stamp import as_bytes
from course_tools.notebook.stills import finished

FOLDER = "jupyter"
PLACE = FOLDER + "/files/{name}.ipynb"
# In one workspace, every lesson left open would start a Python of its own again.
LINK = FOLDER + "/lab/index.html?workspace={name}&path={name}.ipynb"
OPENING = """<p>Choose a lesson. It runs in this browser, with nothing to install.
The first visit downloads Python, and you can start reading while it does.
<strong>Your work stays in this browser</strong>, so <a href="#work">download it</a>
when you stop.</p>
<p id="unserved" hidden><strong>The lessons cannot run from a file.</strong> Put this
folder on a web host. To try it first, run <code>python -m http.server</code> in the
folder, and open the address that it prints.</p>
<script>document.getElementById("unserved").hidden = location.protocol != "file:";
</script>"""
CLOSING = """<h2 id="work">Your work</h2>
<dl>
<dt>Where it is kept</dt>
<dd>It is saved every few seconds, in this browser on this computer, and is sent
nowhere. It is lost if the browser's data is cleared, and when a private window or a
guest session closes.</dd>
<dt>To keep it, or hand it in</dt>
<dd>In the lesson, save, then choose <b>File ▸ Download</b>. Hand in that
<code>.ipynb</code> file. It also opens in the installed course.</dd>
<dt>To go on at another computer</dt>
<dd>Open any lesson, and drag your file onto the list on the left.</dd>
<dt>If there are two versions</dt>
<dd>When you type in one lesson in two tabs, or drag in a file whose name is in use,
both versions stay in that list. One gets a number, such as (2), in its name.</dd>
<dt>To get a clean lesson, or a newer one</dt>
<dd>Your saved copy stands in for the original. Right-click it in the list on the left,
choose <b>Rename</b>, and the original comes back beside it. Or download a clean one:
{downloads}.</dd>
<dt>If a cell never ends</dt>
<dd>Choose <b>Kernel ▸ Restart Kernel</b>; what you typed stays. Interrupt cannot stop
Python in a browser.</dd>
</dl>"""


def lesson_file(name: str, notebook: NotebookNode, order: Order) -> bytes:
    # There is no server to join lines, and JupyterLite cannot read split outputs.
    return nbformat.writes(finished(notebook), split_lines=False).encode()


def runtime(order: Order) -> Files:
    return _inside(order, lite.runtime(replace(order, lessons=_all_lessons(order))))


def pages(order: Order) -> Files:
    lessons = _all_lessons(order)
    listed = {f"{name}.ipynb": as_bytes(each) for name, each in lessons.items()}
    downloads = ", ".join(
        f'<a download href="{PLACE.format(name=quote(name))}">'
        f"{escape(name.partition('_')[0])}</a>"
        for name in lessons
    )
    cards = [card(name, notebook, LINK) for name, notebook in lessons.items()]
    front = contents_page(cards, OPENING, CLOSING.format(downloads=downloads))
    return _inside(order, lite.application(order, listed)) | {
        order.out / "index.html": front,
        # Without it, GitHub Pages leaves out files whose names begin with _.
        order.out / ".nojekyll": b"",
    }


def _all_lessons(order: Order) -> dict[str, NotebookNode]:
    """With those that earlier builds left in the site."""
    found = {}
    for path in order.out.glob(PLACE.format(name="*")):
        with contextlib.suppress(ValueError, nbformat.ValidationError):
            found[path.stem] = nbformat.read(path, as_version=4)
    return dict(sorted((found | order.lessons).items()))


def _inside(order: Order, made: Files) -> Files:
    return {order.out / FOLDER / path: content for path, content in made.items()}
