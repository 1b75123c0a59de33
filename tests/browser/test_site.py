"""The browser edition, under a sub-path of a plain static host, with no network."""

import csv
import json
import lzma
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

import nbformat
import pytest
from helpers.driving import ToyInPage, swipe
from helpers.lab import BROWSERS, PATIENCE, build_site, chromium, firefox, middle_of
from helpers.static_host import (
    OFFLINE,
    Handler,
    SiteNotebook,
    open_in_site,
    static_host,
)
from helpers.support import ROOT, need_program
from playwright.sync_api import Error, expect

pytestmark = pytest.mark.slow

FIRST, ENGINES = "00_first_shot.ipynb", "11_real_engines.ipynb"
FOLDER = "Zoë's class/course"
ANSWER = (
    "def crate_height(start, time, gravity):\n"
    "    return start - drop(time, gravity)\n"
    "check('crate_height', crate_height)"
)
RELEASED = ROOT / "tests" / "released" / "format_2" / "browser_storage.json.xz"
FILL_STORAGE = """([name, {version, stores}]) => new Promise(done => {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [table, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(table);
      for (const key in rows) store.put(rows[key], key);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    build_site(root / FOLDER, "00")
    build_site(root / FOLDER, "11", "--set", "speed=31")
    return root


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    """Firefox does not tell Playwright of a download, so we look for the file."""
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request, downloads):
    why = "test the browser edition"
    if request.param == "chromium":
        starting = chromium(need_program(*BROWSERS, why=why), OFFLINE, downloads)
    else:
        starting = firefox(need_program("firefox-esr", "firefox", why=why), downloads)
    with starting as it:
        yield it


@pytest.fixture
def site(built):
    """Its address, and the files that the host has been asked for."""
    with static_host(built) as (host, asked):
        yield f"{host}/{quote(FOLDER)}", asked


@pytest.fixture
def visit(browser, site):
    """Opens the front page, in a new profile each time."""
    profiles = []

    def open_it(**device):
        profiles.append(browser.new_context(**device))
        profiles[-1].set_default_timeout(PATIENCE)
        page = profiles[-1].new_page()
        page.goto(f"{site[0]}/")
        return page

    yield open_it
    for profile in profiles:
        profile.close()


def follow(page, words):
    page.get_by_role("link", name=words).first.click()
    page.wait_for_url("**/notebooks/*")
    return SiteNotebook(page)


def go_home(page):
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator(".lessons")).to_be_visible()


def go_back_to_a_lesson(page):
    """In Firefox, Playwright's own waits never learn that Back has arrived."""
    page.evaluate("setTimeout(() => history.back())")
    ready = "window.jupyterapp?.shell.currentWidget?.context?.isReady"
    for _ in range(PATIENCE // 500):
        page.wait_for_timeout(500)
        with suppress(Error):  # between the two pages, there is none to ask
            if page.evaluate(ready):
                return
    pytest.fail("Back did not open the lesson")


def faults(notebook):
    return [o for o in notebook.outputs() if "ename" in o or o.get("name") == "stderr"]


def restore(page, path):
    page.locator("#chooser").set_input_files(path)
    return page.locator("#said")


def test_a_learner_follows_a_link_works_and_hands_in(visit, site, downloads, tmp_path):
    page = visit()
    expect(page.locator(".lessons img")).to_have_count(2)
    notebook = follow(page, "00 · Your first shot")
    expect(page.locator(".course-bar")).to_contain_text("Loading Python")
    expect(page.locator(".jp-RenderedImage img").first).to_be_attached()
    toy = ToyInPage(page.locator(".jp-Cell", has=page.locator(".course-view")))
    assert page.url.endswith(f"path={FIRST}")
    assert not [
        path for path in site[1] if path.name.startswith(("sympy", "matplotlib-"))
    ]
    expect(
        page.locator("p").get_by_text("01 · Constant acceleration")
    ).to_have_js_property("tagName", "SPAN")
    page.wait_for_timeout(3000)  # long enough for an autosave
    stored = "async work => (await import(work)).storedFiles()"
    assert page.evaluate(stored, f"{site[0]}/course/work.js") == []
    toy.nudge()
    toy.fire()
    expect(toy.view.get_by_role("slider", name="time")).to_be_enabled()

    notebook.run_all()
    assert faults(notebook) == []
    expect(notebook.rewrite("speed_for_20_m =", "t = 3.5")).to_contain_text(
        "value to t"
    )
    expect(notebook.rewrite("def crate_height", ANSWER)).to_contain_text("Correct.")
    asked = "requestComplete({code: 'np.arcta', cursor_pos: 8})"
    offered = notebook.panel(f"return panel.sessionContext.session.kernel.{asked}")
    assert "arctan2" in str(offered["content"]["matches"])
    go_home(page)
    expect(page.locator(".lessons li").first).to_contain_text("1 of 2 exercises")
    expect(page.locator("#reminder")).to_contain_text("that you have not downloaded")
    (tmp_path / "pile").mkdir()
    page.get_by_role("button", name="Download my work").click()
    for _ in range(100):
        page.wait_for_timeout(300)
        if arrived := list(filter(zipfile.is_zipfile, downloads.iterdir())):
            break
    handed_in = Path(shutil.move(arrived[0], tmp_path / "pile" / "ann.zip"))
    expect(page.locator("#reminder")).to_be_empty()
    go_back_to_a_lesson(page)
    assert ANSWER in ["".join(cell["source"]) for cell in notebook.cells()]

    saved = zipfile.ZipFile(handed_in).read(f"my_lessons/{FIRST}").decode()
    nbformat.validate(nbformat.reads(saved, 4))
    marking = ["grade", tmp_path / "pile", "--out", tmp_path / "marks.csv"]
    subprocess.run([sys.executable, "-m", "course_lib", *marking], check=True)
    (row,) = csv.DictReader(
        (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    )
    assert (row["student"], row["crate_height"], row["total"]) == ("ann", "1", "1")

    elsewhere = visit()
    expect(restore(elsewhere, handed_in)).to_have_text(f"Restored {FIRST}.")
    expect(elsewhere.locator("#so-far")).to_contain_text("done 1 of")


def test_restoring_overwrites_nothing_and_runs_nothing(visit, tmp_path):
    page, folder = visit(), tmp_path / "my_lessons"
    folder.mkdir()
    desktop = (ROOT / "notebooks" / ENGINES).read_bytes()
    (folder / ENGINES).write_bytes(desktop)
    expect(restore(page, folder / ENGINES)).to_have_text(f"Restored {ENGINES}.")
    (folder / ENGINES).write_bytes(desktop.replace(b"your code here", b"at home"))
    packed = Path(shutil.make_archive(folder, "zip", tmp_path, "my_lessons"))
    expect(restore(page, packed)).to_have_text("Restored 11_real_engines (2).ipynb.")
    expect(restore(page, packed)).to_contain_text("is here already")
    packed.write_bytes(packed.read_bytes()[:-30])
    expect(restore(page, packed)).to_contain_text("it is cut short")

    notebook = follow(page, "11_real_engines (2).ipynb")
    expect(page.locator(".course-bar")).to_contain_text(
        "Nothing in an uploaded notebook"
    )
    assert "at home" in str(notebook.cells())
    assert not any(cell.get("execution_count") for cell in notebook.cells())
    notebook.run_all()
    assert faults(notebook) == []
    ToyInPage(notebook.go_to("@explore")).nudge()
    expect(page.locator(".course-bar [role=status]")).to_be_hidden()
    for link in page.locator(
        ".jp-RenderedMarkdown a[href]:not(.jp-InternalAnchorLink)"
    ).all():
        address = link.evaluate("link => link.href").replace("'", "%27")
        assert address.startswith("https:") or urlopen(address).status == 200
    page.locator("a.course-link[href$='ports/README.html']").first.click()
    page.wait_for_url("**/README.html")
    go_home(page)


def test_work_stored_by_the_released_site_opens_beside_the_new_lesson(visit, site):
    page = visit()
    page.goto(f"{site[0]}/course/")  # a page that does not use the storage itself
    name = f"JupyterLite Storage - /{quote(FOLDER)}/jupyter/"
    (database,) = json.loads(lzma.decompress(RELEASED.read_bytes()))
    page.evaluate("name => void indexedDB.deleteDatabase(name)", name)
    page.evaluate(FILL_STORAGE, [name, database])
    old_link = open_in_site(page.context, site[0], FIRST, app="lab")
    expect(old_link.page.locator(".course-bar")).to_contain_text(
        "do not run by themselves"
    )
    assert "found by eye" in str(old_link.cells())
    assert old_link.outputs()[0]["metadata"]["course_lib"]["verdict"] == "correct"
    old_link.page.close()

    page.goto(f"{site[0]}/")
    expect(page.locator(".lessons li").first).to_contain_text("1 of 2 exercises")
    page.get_by_role("button", name="Open the new version").click()
    page.wait_for_url("**/notebooks/*")
    assert "found by eye" not in str(SiteNotebook(page).cells())
    go_home(page)
    assert "found by eye" in str(follow(page, "00 · Your first shot").cells())


def test_on_a_phone_and_a_tablet(visit, browser):
    page = visit(viewport={"width": 390, "height": 760}, has_touch=True)
    notebook = follow(page, "00 · Your first shot")
    toy = ToyInPage(page.locator(".jp-Cell", has=page.locator(".course-view")))
    expect(toy.view.locator(".course-picture")).to_have_attribute(
        "viewBox", re.compile("^0 0 440 ")
    )
    expect(page.locator(".course-bar [role=status]")).to_be_hidden()
    toy.view.evaluate("view => view.scrollIntoView({block: 'center'})")
    if browser.browser_type.name == "chromium":  # only it can be sent a moving finger
        swipe(page, middle_of(toy.handles), toy.on_screen(9, 0.8))
        toy.expect_sliders("5", "18.0")
        x, y = toy.on_screen(20, 10)
        swipe(page, (x, y), (x, y - 150))
        assert toy.on_screen(20, 10)[1] < y - 50
    cell = notebook.go_to("speed_for_20_m =")
    cell.locator(".cm-line").first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("check('speed_for_20_m', 14)")
    cell.get_by_role("button", name="▶ Run").click()
    expect(cell).to_contain_text("Correct.")
    wide = "from IPython.display import Math\nMath('+'.join(['x'] * 90))"
    formula = notebook.rewrite("def crate_height", wide).locator(".jp-RenderedLatex")
    expect(formula.locator("mjx-container")).to_be_visible()
    assert formula.evaluate("e => { e.scrollLeft = 50; return e.scrollLeft }") > 0
    for width in (390, 820):
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_function(
            "w => document.querySelector('.course-toy').offsetWidth > 0.9 * w",
            arg=width,
        )
        assert notebook.panel("return panel.content.outerNode.scrollWidth") <= width
    toy.view.get_by_role("button", name="Fire").click(trial=True)  # nothing covers it
    if browser.browser_type.name == "chromium":
        cell = notebook.rewrite("def drop", "import time; time.sleep(2)")
        page.locator(".lm-MenuBar-item", has_text="Run").tap()
        page.get_by_role("menuitem", name=re.compile("^Run Selected Cell")).first.tap()
        expect(cell.get_by_role("button", name="Running…")).to_be_visible()
        expect(cell.get_by_role("button", name="▶ Run")).to_be_visible()
        page.locator(".lm-MenuBar-item", has_text="Kernel").tap()
        page.get_by_role("menuitem", name="Restart Kernel…").tap()
        page.wait_for_timeout(1000)
        expect(page.locator(".jp-Dialog")).to_be_visible()


@pytest.mark.parametrize("ending", [".js", ".mjs", ".wasm"])
def test_a_host_that_serves_the_wrong_type_is_named(visit, site, monkeypatch, ending):
    monkeypatch.setitem(Handler.extensions_map, ending, "text/plain")
    page = visit()
    for address in ["", f"jupyter/notebooks/index.html?path={FIRST}"]:
        page.goto(f"{site[0]}/{address}")
        said = page.get_by_text("Python cannot start")
        expect(said).to_contain_text(f"serves {ending} files as text/plain")
