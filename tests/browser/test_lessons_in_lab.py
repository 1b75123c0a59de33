"""What learners really do, in the real `course start` and Chromium."""

import json

import pytest
from helpers.driving import ToyInPage
from helpers.in_process import SOURCES
from helpers.lab import Notebook
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def do_as_it_says(notebook, words):
    """Follow the advice under a toy that is not running."""
    expect(words).to_contain_text("choose Run ▸ Run All Above Selected Cell")
    words.click()
    notebook.page.get_by_role("menuitem", name="Run", exact=True).click()
    notebook.page.get_by_role("menuitem", name="Run All Above Selected Cell").click()
    notebook.page.keyboard.press("Shift+Enter")


@pytest.mark.parametrize("window", [(1280, 800), (1366, 657)])
def test_start_opens_lesson_00_and_three_presses_show_the_whole_toy(
    browser, server, window
):
    page = browser.new_page(viewport=dict(zip(("width", "height"), window)))
    notebook = Notebook(page, server[1]("") + "&reset")
    assert notebook.panel("return panel.context.path") == "00_first_shot.ipynb"
    page.get_by_text("Run from here").first.click()
    for _ in range(3):
        page.keyboard.press("Shift+Enter")
    expect(page.locator(".noUi-handle")).to_have_count(2)
    page.wait_for_timeout(1500)  # for JupyterLab's own scrolling to end
    expect(page.locator(".course-toy")).to_be_in_viewport(ratio=0.99)
    notebook.close()
    terminal = (server[0].parent / "server.log").read_text(encoding="utf-8")
    assert "Fail to get yarn" not in terminal, "package.json reaches into .venv"


@pytest.mark.parametrize("lesson", SOURCES)
def test_run_all(open_lesson, lesson):
    notebook = open_lesson(lesson)
    notebook.run_all()
    assert [
        o for o in notebook.outputs() if "ename" in o or o.get("name") == "stderr"
    ] == []
    assert "gave a new value" not in str(notebook.outputs())
    cell = notebook.go_to("@explore")
    toy = ToyInPage(cell)
    expect(cell.locator(".cm-content")).to_be_hidden()
    toy.nudge()
    toy.fire()
    expect(toy.view.get_by_role("slider", name="time")).to_be_enabled()
    assert "⚠" not in toy.status.inner_text()
    height = cell.locator(".course-toy").bounding_box()["height"]
    assert height < 520, "picture, read-out and sliders must fit a laptop's screen"


def test_a_toy_survives_a_second_run_and_says_what_to_do_after_a_restart(open_lesson):
    notebook = open_lesson("00")
    toy = ToyInPage(notebook.run("@explore", with_those_above=True))
    toy.nudge()
    notebook.run("@explore")
    toy.expect_sliders("50", "16.0")
    toy.nudge()
    notebook.panel("await panel.sessionContext.restartKernel();")
    notebook.wait_until_idle()
    expect(toy.status).to_contain_text("Python has restarted")
    do_as_it_says(notebook, toy.status)
    expect(toy.status).to_contain_text("Drag the yellow handle")
    toy.nudge()


def test_saved_and_reopened_it_shows_stills_and_how_to_wake_them(open_lesson):
    notebook = open_lesson("01")
    notebook.run_all()
    notebook.panel("await panel.context.save();")
    ToyInPage(notebook.go_to("@explore")).nudge()  # saving leaves the live one alive
    notebook.close()
    notebook = open_lesson("01")
    for code in ("@replay", "@explore"):
        cell = notebook.go_to(code)
        expect(cell.locator(".jp-RenderedImage img")).to_be_visible()
        assert "model not found" not in cell.inner_text()
    do_as_it_says(notebook, cell.get_by_text("This is a still picture"))
    ToyInPage(cell).nudge()


def test_no_code_is_cut_off_in_a_narrow_window(open_lesson):
    notebook = open_lesson("02")
    editor = notebook.go_to("class Particle").locator(".cm-scroller")
    notebook.page.set_viewport_size({"width": 800, "height": 700})
    assert editor.evaluate("e => e.scrollWidth <= e.clientWidth + 1")
    solution = notebook.page.locator("details", has_text="def exact_step")
    solution.locator("summary").click()
    assert solution.locator("pre").evaluate("e => e.scrollWidth <= e.clientWidth + 1")


def test_skipped_cells_and_lost_symbols_are_explained(open_lesson):
    notebook = open_lesson("00")
    expect(notebook.run("@explore")).to_contain_text("The set-up cell at the top")
    notebook.run("Run from here")
    cell = notebook.run("@explore")
    expect(cell).to_contain_text("does not know the name “gravity”")
    assert "set-up cell" not in cell.inner_text()
    notebook.run("def crate_height", with_those_above=True)
    last = "def crate_height"
    for code, advice in {
        "t = 3.5": "gave a new value to t",
        "gravity = 1": "gave a new value to gravity",
        "runway = 20^2": "Write ** for a power",
        "runway = 3 * 20^2 / 2": "Write ** for a power",
        "math.sqrt(g)": "write sp.sin, sp.cos and sp.sqrt",
    }.items():
        expect(notebook.rewrite(last, last := code)).to_contain_text(advice)


def test_interrupting_an_endless_loop_gives_a_short_message(open_lesson):
    notebook = open_lesson("00")
    expect(notebook.run("def crate_height", with_those_above=True)).to_contain_text(
        "Not attempted"
    )
    endless = (
        "def crate_height(start, time, gravity):\n"
        "    print('falling')\n"
        "    display('under way')\n"
        "    while start > 0: time += 1\n"
        "check('crate_height', crate_height)"
    )
    notebook.go_to("def crate_height")
    notebook.panel(
        f"panel.content.activeCell.model.sharedModel.setSource({json.dumps(endless)});"
        "jupyterapp.commands.execute('notebook:run-cell');"
    )
    output = notebook.go_to("def crate_height").locator(".jp-OutputArea")
    expect(output).to_contain_text("under way")
    notebook.command("notebook:interrupt-kernel")
    expect(output).to_contain_text("You interrupted crate_height(50, 3, 9.8).")
    expect(output).to_contain_text("falling")
    assert len(output.inner_text().strip().splitlines()) < 8


def test_a_prediction_keeps_its_answer_until_one_is_chosen(open_lesson):
    page = open_lesson("03").page
    answer = page.locator("details").get_by_text("All three start with no vertical")
    expect(answer).to_be_hidden()
    page.locator("summary", has_text="They all land together").click()
    expect(answer).to_be_visible()


def test_a_double_click_gives_nothing_away(open_lesson):
    notebook = open_lesson("03")
    for words, secret in {
        "They all land together": "Sideways speed does nothing",
        "Hint 1": "return speed * math.cos",
    }.items():
        cell = notebook.page.locator(".jp-MarkdownCell", has_text=words).first
        cell.locator("summary", has_text=words).dblclick()
        notebook.page.wait_for_timeout(500)
        expect(cell.locator(".cm-content")).to_be_hidden()
        assert secret not in cell.inner_text()
