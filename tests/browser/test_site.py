"""The browser edition, under a sub-path of a plain static host, with no network."""

import nbformat
import pytest
from helpers.driving import ToyInPage
from helpers.in_process import run_cells
from helpers.lab import BROWSERS, build_site, chromium
from helpers.static_host import OFFLINE, open_in_site, static_host
from helpers.support import ROOT, need_program
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

FIRST, ENGINES = "00_first_shot.ipynb", "11_real_engines.ipynb"
ANSWER = (
    "def crate_height(start, time, gravity):\n"
    "    return start - drop(time, gravity)\n"
    "check('crate_height', crate_height)"
)


@pytest.fixture
def site(tmp_path):
    """Its folder, its address and a browser's fresh profile."""
    program = need_program(*BROWSERS, why="test the browser edition")
    folder = tmp_path / "Zoë's class" / "course"
    build_site(folder, "00")
    with static_host(tmp_path) as (host, _), chromium(program, OFFLINE) as browser:
        profile, failed = browser.new_context(), []
        profile.on("requestfailed", lambda request: failed.append(request.url))
        yield folder, f"{host}/Zoë's class/course", profile
        assert [url for url in failed if not url.startswith(host)] == []


def faults(notebook):
    return [o for o in notebook.outputs() if "ename" in o or o.get("name") == "stderr"]


def wait_until_saved(notebook):
    notebook.page.wait_for_function(
        "!jupyterapp.shell.currentWidget.context.model.dirty"
    )


def test_a_learner_works_comes_back_and_hands_in(site, tmp_path):
    folder, address, profile = site
    notebook = open_in_site(profile, address, FIRST)
    expect(notebook.run("@explore")).to_contain_text("The set-up cell at the top")
    notebook.run_all()
    assert faults(notebook) == []
    toy = ToyInPage(notebook.go_to("@explore"))
    toy.nudge()
    toy.fire()
    expect(toy.view.get_by_role("slider", name="time")).to_be_enabled()
    last = "speed_for_20_m ="
    for code, advice in {
        "t = 3.5": "value to t",
        "gravity = 1": "value to gravity",
    }.items():
        expect(notebook.rewrite(last, last := code)).to_contain_text(advice)
    expect(notebook.rewrite("def crate_height", ANSWER)).to_contain_text("Correct.")
    wait_until_saved(notebook)
    notebook.page.reload()
    notebook.wait_until_ready()
    assert ANSWER in ["".join(cell["source"]) for cell in notebook.cells()]
    notebook.page.close()

    build_site(folder, "11", "--set", "speed=31")
    page = profile.new_page()
    page.goto(f"{address}/")
    expect(page.locator(".lessons img")).to_have_count(2)
    link = page.get_by_role("link", name="00 · Your first shot").get_attribute("href")
    assert link.endswith(f"lab/index.html?workspace=00_first_shot&path={FIRST}")
    page.close()
    notebook = open_in_site(profile, address, FIRST)
    expect(notebook.go_to("@explore")).to_contain_text("This is a still picture")
    with notebook.page.expect_download() as download:
        notebook.command("docmanager:download")
    handed_in = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(handed_in)
    mine = [cell for cell in handed_in.cells if cell.source not in ("t = 3.5", last)]
    assert run_cells(mine).names["crate_height"](30, 2, 10) == 10

    files = notebook.page.locator(".jp-DirListing-item")
    files.filter(has_text="00_first").click(button="right")
    notebook.page.get_by_role("menuitem", name="Rename").click()
    notebook.page.keyboard.type("mine\n")
    expect(files.filter(has_text="mine")).to_have_count(1)
    expect(files.filter(has_text="00_first")).to_have_count(1)
    clean = notebook.panel(
        f"return jupyterapp.serviceManager.contents.get('{FIRST}', {{content: true}})"
    )
    assert "your code here" in str(clean["content"])

    with notebook.page.expect_file_chooser() as chooser:
        notebook.page.locator("[title='Upload Files']").first.click()
    chooser.value.set_files(
        {
            "name": "from_my_desktop.ipynb",
            "mimeType": "application/json",
            "buffer": (ROOT / "notebooks" / ENGINES).read_bytes(),
        }
    )
    expect(files.filter(has_text="from_my")).to_have_count(1)
    notebook.close()
    notebook = open_in_site(profile, address, "from_my_desktop.ipynb")
    notebook.run_all()
    assert faults(notebook) == []
    ToyInPage(notebook.go_to("@explore")).nudge()
