"""What is saved, and that nothing replaces it: on the desktop and in a browser."""

import io
import json
from base64 import b64decode
from urllib.parse import unquote

import numpy as np
import pytest
from helpers.driving import ToyInPage
from helpers.lab import build_site
from helpers.static_host import open_in_site, static_host
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TOY = """from course_lib import launch
from course_lib.lesson import Handle, Slider, Yours, explore

@explore("mine", alt="A cannon.", view=[(0, 0), (40, 15)])
def mine(scene, x=Slider(5, 35, 10), goal=Handle("x", 0), pace=Yours()):
    scene.prop("crate", goal, size=6)
    if speed := pace(x):
        scene.shoot(launch(speed, 0.7854))
        scene.result(f"<b>$x$ *is* {x}")
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, "00")
    with static_host(folder) as (address, _):
        yield address


@pytest.fixture(params=["desktop", "browser"])
def open_tab(request, browser):
    """Opens the same lesson in a new tab, each time that it is called."""
    if request.param == "desktop":
        open_lesson = request.getfixturevalue("open_lesson")
        yield lambda: open_lesson("00")
        return
    address = request.getfixturevalue("site")
    with browser.new_context() as profile:
        # Only the page with the list of files can take an upload.
        app = "lab" if "takes_a_name" in request.node.name else "notebooks"
        yield lambda: open_in_site(profile, address, "00_first_shot.ipynb", app)


def path_of(tab):
    return tab.panel("return panel.context.path")


def stored(tab, path):
    asked = json.dumps([path, {"content": True, "type": "file", "format": "text"}])
    model = tab.panel(f"return jupyterapp.serviceManager.contents.get(...{asked});")
    return model["content"]


def wait_until_dirty(tab, dirty=True):
    tab.page.wait_for_function(
        "dirty => jupyterapp.shell.currentWidget.context.model.dirty === dirty",
        arg=dirty,
    )


def save(tab):
    tab.panel("await panel.context.save();")


def type_in(tab, words):
    tab.go_to("gravity = 9.8").locator(".cm-content").click()
    tab.page.keyboard.type(words)


def expect_notice(tab, path):
    expect(tab.page.locator(".jp-toast-message", has_text=path)).to_be_visible()
    expect(tab.page.locator(".jp-Dialog")).to_have_count(0)


def second(path):
    return path.replace(".ipynb", " (2).ipynb")


def colours(png):
    """Coarse enough that a handle's ring and the smoothing of edges do not count."""
    small = Image.open(io.BytesIO(png)).convert("RGB").resize((18, 8), Image.BOX)
    return np.array(small, float)


def test_a_toy_is_saved_as_it_was_last_seen(open_tab):
    tab = open_tab()
    toy = ToyInPage(tab.rewrite("import math", TOY))
    tab.rewrite("gravity = 9.8", "def pace(x): return (9.8 * x) ** 0.5\n'answered'")
    expect(tab.page.locator(".jp-OutputArea", has_text="answered")).to_be_visible()
    save(tab)
    tab.go_to("def mine")
    toy.drag(toy.handles, toy.on_screen(30, 0))
    wait_until_dirty(tab)  # or autosave would pass it by
    toy.stop_the_clock()
    toy.fire()
    expect(toy.status).to_have_attribute("aria-busy", "true")
    save(tab)
    in_flight = stored(tab, path_of(tab))
    toy.set_clock(99)
    expect(toy.status).to_have_text("<b>$x$ *is* 30")
    seen = toy.view.locator(".course-picture").screenshot()
    wait_until_dirty(tab)
    toy.handles.press("ControlOrMeta+s")
    wait_until_dirty(tab, False)
    tab.close()

    tab = open_tab()
    cell = tab.go_to("def mine")
    expect(cell.get_by_text("<b>$x$ *is* 30", exact=True)).to_be_visible()
    png = cell.locator(".jp-RenderedImage img").get_attribute("src").split(",")[1]
    assert np.abs(colours(b64decode(png)) - colours(seen)).max() < 25
    assert png in in_flight


def test_two_tabs_keep_both_versions(open_tab):
    older, newer = open_tab(), open_tab()
    path = path_of(older)
    save(newer)
    type_in(older, "#1st")
    save(older)
    assert path_of(older) == path, "a tab that was only opened is no second version"

    type_in(newer, "#2nd")
    newer.page.keyboard.press("ControlOrMeta+s")
    expect_notice(newer, second(path))
    if "/notebooks/" in newer.page.url:
        newer.page.wait_for_url(lambda url: unquote(url).endswith(second(path)))
    newer.page.keyboard.type("#3rd")
    save(newer)
    older.panel("await jupyterapp.serviceManager.sessions.refreshRunning();")
    type_in(older, "#4th")
    save(older)
    assert [path_of(older), path_of(newer)] == [path, second(path)]
    for name, marks in {path: ["#1st", "#4th"], second(path): ["#2nd", "#3rd"]}.items():
        text = stored(older, name)
        assert [m for m in ["#1st", "#2nd", "#3rd", "#4th"] if m in text] == marks


def test_a_file_that_takes_a_name_sets_the_other_aside(open_tab):
    tab = open_tab()
    path = path_of(tab)
    from_home = stored(tab, path).replace("gravity = 9.8", "gravity = 9.8 #home")
    type_in(tab, "#school")
    save(tab)
    with tab.page.expect_file_chooser() as chooser:
        tab.page.locator("[title='Upload Files']").first.click()
    chooser.value.set_files(
        {"name": path, "mimeType": "application/json", "buffer": from_home.encode()}
    )
    expect_notice(tab, second(path))
    expect(tab.page.locator(".jp-Notebook:visible")).to_contain_text("#home")
    assert "#school" in stored(tab, second(path))

    rename = f"jupyterapp.serviceManager.contents.rename({second(path)!r}, {path!r})"
    tab.panel(f"await {rename};")
    third = path.replace(".ipynb", " (3).ipynb")
    expect_notice(tab, third)
    assert "#school" in stored(tab, path)
    assert "#home" in stored(tab, third)

    tab.panel("jupyterapp.commands.execute('docmanager:save-as');")
    tab.page.locator(".jp-Dialog input").fill(path)
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator(".jp-toast-message", has_text=second(path))).to_have_count(
        2
    )
    assert "#school" in stored(tab, second(path))
