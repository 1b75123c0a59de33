import shutil
import uuid

import pytest
from helpers.lab import BROWSERS, Notebook, chromium, course_server
from helpers.support import need_program


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with chromium(need_program(*BROWSERS, why="test the lessons in JupyterLab")) as it:
        yield it


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("café lab")
    with course_server(folder) as address:
        yield folder / "lessons", address


@pytest.fixture
def open_lesson(browser, server):
    """Opens a copy of a lesson that is this test's own, in a laptop's window."""
    folder, address = server
    opened, own = [], uuid.uuid4().hex

    def open_it(lesson, **device):
        copy = folder / f"copy_{own}.ipynb"
        if not copy.exists():
            if isinstance(lesson, str):
                lesson = next(folder.glob(f"{lesson[:2]}_*.ipynb"))
            shutil.copy(lesson, copy)
        page = browser.new_page(viewport={"width": 1024, "height": 768}, **device)
        workspace = f"lab/workspaces/{uuid.uuid4().hex}"
        opened.append(Notebook(page, address(f"{workspace}/tree/{copy.name}")))
        return opened[-1]

    yield open_it
    for notebook in opened:
        if not notebook.page.is_closed():
            notebook.close()
