import subprocess
import sys

import pytest
from helpers.driving import ToyInPage
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    out = tmp_path_factory.mktemp("html")
    build = ["build", "06", "--edition", "html", "--out", out]
    subprocess.run([sys.executable, "-m", "course_lib", *build], check=True)
    return (out / "06_two_angles.html").as_uri()


def test_a_page_asks_for_nothing_and_its_formulas_fit_a_phone(browser, handout):
    page = browser.new_page(viewport={"width": 360, "height": 640}, offline=True)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(handout, wait_until="networkidle")
    assert asked == [handout]
    words = page.locator("main").inner_text()
    assert "$" not in words and "\\" not in words
    assert "speed 20 m/s · truck x 30 m · truck y 0 m · wall top y 7 m" in words
    assert "waiting for your" not in words and "Watch your code play" not in words
    widths = page.locator(".formula").evaluate_all("f => f.map(i => i.naturalWidth)")
    assert len(widths) > 50 and all(widths)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("link", name="All lessons").click()
    page.get_by_role("link", name="06 · Two angles").click()
    expect(page).to_have_url(handout)
    page.close()


def test_fire_and_replays_work_in_a_saved_page(browser, handout):
    page = browser.new_page(offline=True)
    page.goto(handout)
    assert "scene." not in page.locator("main").inner_text()
    for number, button in enumerate(["Fire", "Play"]):
        toy = ToyInPage(page.locator(".course-saved").nth(number + 1))
        toy.stop_the_clock()
        toy.view.get_by_role("button", name=button).click()
        toy.set_clock(1)
        expect(toy.view).to_contain_text("t = 1.00 s")
        expect(toy.glyph("ball")).to_have_count(2)
    expect(page.get_by_role("status").nth(1)).to_have_text("Here it goes…")
    toy.set_clock(9)
    expect(page.get_by_role("status").nth(1)).to_contain_text("The lob, at 66.3°, hits")
    page.close()
