"""Playing the toys, in the real `course start` and Chromium."""

import math

import pytest
from helpers.driving import ToyInPage, swipe
from helpers.lab import middle_of
from helpers.support import ROOT
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def opening_toy(notebook):
    return ToyInPage(notebook.run("@explore", with_those_above=True))


def barrel_at(toy, degrees, speed):
    """Lesson 00's handle stands half a metre out for each m/s."""
    angle = math.radians(degrees)
    return toy.on_screen(speed / 2 * math.cos(angle), speed / 2 * math.sin(angle))


def test_mouse_keys_and_sliders_move_one_barrel(open_lesson):
    toy = opening_toy(open_lesson("00"))
    toy.drag(toy.handles, barrel_at(toy, 45, 19))
    toy.expect_sliders("45", "19.0")
    toy.fire()
    expect(toy.status).to_contain_text("The flag is down")
    expect(toy.glyph("burst")).to_be_visible()

    toy.handles.press("ArrowLeft")
    toy.handles.press("Shift+ArrowDown")
    toy.expect_sliders("46", "16.5")
    expect(toy.marks.locator("[data-ghost]")).to_have_count(1)
    toy.nudge(slider=1)
    assert middle_of(toy.handles) == pytest.approx(barrel_at(toy, 46, 17), abs=1)
    toy.handles.press("Enter")
    expect(toy.status).to_contain_text("tower")

    toy.drag(toy.handles, (5, 5))
    toy.expect_sliders("85", "22.0")


def test_a_finger_drags_the_handle_and_not_the_page(open_lesson):
    toy = opening_toy(open_lesson("00", has_touch=True))
    top = toy.view.bounding_box()["y"]
    swipe(toy.page, middle_of(toy.handles), barrel_at(toy, 20, 18))
    toy.expect_sliders("20", "18.0")
    assert toy.view.bounding_box()["y"] == top


def test_fire_flies_at_real_speed_while_the_target_moves(open_lesson):
    toy = opening_toy(open_lesson("08"))
    toy.stop_the_clock()
    toy.fire()
    expect(toy.status).to_have_attribute("aria-busy", "true")
    toy.set_clock(1.23)
    expect(toy.view).to_contain_text("t = 1.23 s")
    along, up = 25 * math.cos(math.radians(31)), 25 * math.sin(math.radians(31))
    shell = toy.on_screen(along * 1.23, up * 1.23 - 4.9 * 1.23**2)
    assert toy.where("ball") == pytest.approx(shell, abs=1)
    assert toy.where("drone") == pytest.approx(toy.on_screen(20 + 8 * 1.23, 12), abs=2)
    toy.set_clock(99)
    expect(toy.status).to_contain_text("3.7 m below the target")

    toy.drag(toy.handles.nth(1), toy.on_screen(15, 15))
    toy.expect_sliders("31.0", "25", "−5", "3")


def test_the_slingshot_waits_for_the_release_even_outside_the_picture(open_lesson):
    toy = opening_toy(open_lesson("04"))
    toy.drag(toy.handles, toy.on_screen(-12, 0), release=False)
    toy.expect_sliders("−6.0", "−3.0")
    expect(toy.status).to_contain_text("will leave at 15.0 m/s")
    expect(toy.view.get_by_role("slider", name="time")).to_be_disabled()
    toy.page.mouse.move(*toy.on_screen(-4.4, 3.2))
    toy.page.mouse.up()
    expect(toy.status).to_contain_text("Down they go")


def test_a_released_slingshot_still_works_and_a_longer_pull_is_no_weaker(open_lesson):
    saved = ROOT / "tests" / "released" / "format_1" / "04_slingshot.ipynb"
    toy = opening_toy(open_lesson(saved))
    toy.drag(toy.handles, toy.on_screen(-5, 7), release=False)
    expect(toy.status).to_contain_text("will leave at 12.7 m/s")
    toy.page.mouse.move(*toy.on_screen(-5, 10), steps=3)
    toy.page.mouse.up()
    expect(toy.status).to_contain_text("Released")
    assert toy.sliders() == [-5, 1]
    expect(toy.view).to_contain_text("t = 0.87 s")
    assert toy.where("ball")[0] > toy.on_screen(10, 0)[0]


def test_the_learners_function_plays_unwritten_raising_wrong_and_right(open_lesson):
    notebook = open_lesson("06")
    toy = ToyInPage(notebook.run('"your_gunner"', with_those_above=True))
    expect(toy.status).to_contain_text("waiting for your angle_over_wall")
    for body, words in {
        "return angel": "It was on line 2 (return angel)",
        "return two_angles(x, y, speed, gravity)[0]": "The wall stops the shot",
        "return two_angles(x, y, speed, gravity)[1]": "Hit after 3.74 s",
    }.items():
        notebook.rewrite(
            "def angle_over_wall",
            f"def angle_over_wall(x, y, speed, gravity, *wall):\n    {body}",
        )
        notebook.wait_until_idle()
        toy.fire()
        expect(toy.status).to_contain_text(words)


def test_a_3d_view_turns_and_stays_in_its_frame(open_lesson):
    toy = opening_toy(open_lesson("12"))

    def truck_is_right_of_turret():
        return toy.where("truck")[0] > toy.where("turret")[0]

    assert truck_is_right_of_turret()
    frame = toy.marks.locator("..").bounding_box()
    toy.page.mouse.move(frame["x"] + 30, frame["y"] + 60)
    toy.page.mouse.down()
    toy.page.mouse.move(frame["x"] + 440, frame["y"] + 120, steps=5)
    toy.page.mouse.up()
    assert not truck_is_right_of_turret()
    toy.nudge()
    assert not truck_is_right_of_turret()
    floor = toy.marks.locator("path").first.bounding_box()
    assert frame["y"] < floor["y"] < frame["y"] + frame["height"] - floor["height"]


def test_a_toy_follows_the_theme_and_shows_text_as_text(open_lesson):
    notebook = open_lesson("00")
    notebook.run("Run from here")
    code = """@explore("mine", alt="<i>")
def mine(scene, n=Slider(0, 2.5, 2)):
    scene.ball((n, 1), label="<b>ball")
    return f"<img src=x> {n}"
"""
    toy = ToyInPage(notebook.rewrite("gravity = 9.8", code))
    toy.nudge()
    expect(toy.status).to_have_text("<img src=x> 2.5")
    expect(toy.marks).to_contain_text("<b>ball")
    expect(toy.view).to_have_css("background-color", "rgb(255, 255, 255)")
    theme = "await jupyterapp.commands.execute('apputils:change-theme', {theme: '%s'})"
    notebook.panel(theme % "JupyterLab Dark")
    try:
        expect(toy.view).to_have_css("background-color", "rgb(21, 24, 29)")
        expect(toy.glyph("ball").locator("path")).to_have_css(
            "fill", "rgb(86, 180, 233)"
        )
    finally:
        notebook.panel(theme % "JupyterLab Light")


@pytest.mark.parametrize(
    ("lesson", "code"), [("01", "@replay"), ("12", "play(no_lead")]
)
def test_a_replay_follows_the_clock_and_keeps_its_arrow_keys(open_lesson, lesson, code):
    notebook = open_lesson(lesson)
    toy = ToyInPage(notebook.run(code, with_those_above=True))
    toy.stop_the_clock()
    toy.view.get_by_role("button", name="Play").click()
    expect(toy.view).to_contain_text("t = 0.00 s")
    start = toy.marks.inner_html()
    toy.set_clock(2.05)
    expect(toy.view).to_contain_text("t = 2.05 s")
    assert toy.marks.inner_html() != start
    toy.view.get_by_role("button", name="Pause").click()

    active = notebook.panel("return panel.content.activeCellIndex")
    for key in ["ArrowLeft"] * 3 + ["ArrowUp"]:
        toy.view.get_by_role("slider", name="time").press(key)
    expect(toy.view).to_contain_text("t = 1.")
    assert notebook.panel("return panel.content.activeCellIndex") == active
    toy.page.keyboard.press("Shift+Enter")
    toy.page.wait_for_function(
        f"jupyterapp.shell.currentWidget.content.activeCellIndex == {active + 1}"
    )


def test_wasd_moves_a_handle_and_no_key_in_a_toy_edits_the_notebook(open_lesson):
    notebook = open_lesson("00")
    toy = opening_toy(notebook)
    keyboard = toy.page.keyboard
    toy.handles.click()
    for key in ["a", "a", "a", "d", "w", "Shift+S"]:
        keyboard.press(key)
    toy.expect_sliders("52", "14.0")

    def cells():
        return [(c["id"], c["cell_type"], c["source"]) for c in notebook.cells()]

    before = cells()
    edits = [*"abddxvmr1z", "Shift+M", "Alt+Enter", "Control+Shift+ArrowUp"]
    edits += ["Escape", "a", "Enter", "x"]
    for part in [
        toy.handles,
        toy.view.get_by_role("button", name="Fire"),
        toy.view.get_by_role("slider", name="time"),
        toy.view.locator(".course-picture"),
        toy.status,
        toy.cell.locator(".noUi-handle").first,
        toy.cell.locator(".noUi-base").first,
        toy.cell.locator(".widget-label").first,
        toy.cell.locator(".widget-readout").first,
    ]:
        part.click(force=True)
        expect(toy.cell.locator(".course-toy:focus-within")).to_have_count(1)
        for key in edits:
            keyboard.press(key)
        assert cells() == before, part

    toy.cell.locator(".widget-readout").last.press("Tab")
    expect(toy.cell.locator(".course-toy:focus-within")).to_have_count(0)


def test_a_press_beside_a_slingshot_gives_it_the_keys(open_lesson):
    toy = opening_toy(open_lesson("04"))
    toy.page.mouse.click(*toy.on_screen(10, 5))
    expect(toy.handles).to_be_focused()
