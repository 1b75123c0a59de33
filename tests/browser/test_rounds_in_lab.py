"""Rounds and the full screen, in the real `course start` and Chromium."""

import nbformat
import pytest
from helpers.driving import ToyInPage
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from course_tools.notebook.sources import METADATA

pytestmark = pytest.mark.slow

BY_EYE = """
from course_lib import Motion
from course_lib.lesson import Handle, Round, Slider, Yours, explore, figure

FLAGS = Round(far=range(11, 16))

def bowl(scene, reach, far):
    scene.prop("flag", (far, 0))
    ball = Motion((0, 1), (5 * reach, 0))
    scene.result(scene.shoot(ball, (far, 1), radius=0.2, until=0.2, blast=True).words)
    return f"The flag is at {far} m."

@explore("by_eye", "Bowls.", round=FLAGS, view=[(0, 0), (20, 8)])
def by_eye(
    scene, reach=Slider(1, 20, 12), far=Slider(1, 20, 7), flag=Handle("far", 0)
):
    return bowl(scene, reach, far)
"""
BY_CODE = """
@explore("by_code", "Bowls.", round=FLAGS)
def by_code(scene, far=Slider(1, 20, 7), reach_for=Yours()):
    return bowl(scene, reach_for(far) or 0, far)
"""
STILL = "with figure('still', 'A flag.') as scene: scene.prop('flag', (1, 0))"


@pytest.fixture
def bowls(open_lesson, tmp_path):
    cells = map(new_code_cell, [BY_EYE, "# the exercise", BY_CODE, STILL])
    nbformat.write(new_notebook(cells=list(cells), metadata=METADATA), tmp_path / "b")
    notebook = open_lesson(tmp_path / "b")
    notebook.run_all()
    return notebook


def press(toy, name):
    toy.view.get_by_role("button", name=name, exact=True).click()


def test_a_round_by_eye_and_then_by_code(bowls):
    toy = ToyInPage(bowls.go_to('"by_eye"'))
    press(toy, "Play a round")
    expect(toy.handles).to_be_hidden()
    expect(toy.cell.locator(".noUi-handle").nth(1)).to_be_hidden()
    for then in [*["Next"] * 4, "Done"]:
        expect(toy.status).to_contain_text("The flag is at 1")
        far = toy.status.inner_text().split()[-2]
        expect(toy.view.locator("[aria-live]")).to_have_text(f"far: {far}")
        toy.fire()
        expect(toy.view.locator(".course-go")).to_have_text(then)
        expect(toy.status).to_contain_text("Hit" if far == "12" else "Missed")
        press(toy, then)
    expect(toy.view.locator('[data-lamp="miss"]')).to_have_count(4)
    expect(toy.view.locator("[aria-live]")).to_have_text("By eye: 1 of 5.")
    expect(toy.status).to_have_text("The flag is at 7 m.")
    expect(toy.handles).to_be_visible()

    toy = ToyInPage(bowls.go_to('"by_code"'))
    press(toy, "Play the round")
    expect(toy.status).to_contain_text("waiting for your reach_for")
    bowls.rewrite("# the exercise", "def reach_for(far): return min(far, 14)")
    toy = ToyInPage(bowls.go_to('"by_code"'))
    press(toy, "Play the round")
    score = "By eye: 1 of 5. Your code: 4 of 5."
    expect(toy.view.locator("[aria-live]")).to_have_text(score)


def test_a_stopped_round_gives_the_controls_back(bowls):
    toy = ToyInPage(bowls.go_to('"by_eye"'))
    press(toy, "Play a round")
    toy.fire()
    press(toy, "Stop the round")
    expect(toy.status).to_have_text("The flag is at 7 m.")
    toy.nudge(slider=1)
    expect(toy.status).to_have_text("The flag is at 8 m.")
    expect(toy.view.locator('[data-lamp="to come"]')).to_have_count(5)


def test_a_toy_grows_with_the_window_and_is_played_on_the_full_screen(bowls):
    bowls.page.set_viewport_size({"width": 1920, "height": 1080})
    toy = ToyInPage(bowls.go_to('"by_eye"'))
    assert toy.view.locator(".course-picture").bounding_box()["width"] > 1200
    press(toy, "Full screen")
    expect(bowls.page.locator(".course-toy:fullscreen")).to_be_visible()
    toy.drag(toy.handles, toy.on_screen(15, 0))
    toy.expect_sliders("12", "15")
    press(toy, "Full screen")
    expect(bowls.page.locator(":fullscreen")).to_have_count(0)


def test_a_still_is_dark_in_the_dark_theme(bowls):
    still = bowls.go_to("'still'").locator("img")
    expect(still).to_have_css("filter", "none")
    bowls.page.evaluate("document.body.dataset.jpThemeLight = false")
    expect(still).to_have_css("filter", "invert(0.93) hue-rotate(180deg)")
