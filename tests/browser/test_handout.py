import subprocess
import sys

from driving import ToyInPage
from playwright.sync_api import expect


def test_fire_and_replays_work_in_a_saved_page(browser, tmp_path):
    build = ["build", "06", "--edition", "html", "--out", tmp_path]
    subprocess.run([sys.executable, "-m", "course_lib", *build], check=True)
    page = browser.new_page()
    page.route("http*://**", lambda request: request.abort())
    page.goto((tmp_path / "06_two_angles.html").as_uri())
    assert "scene." not in page.locator("main").inner_text()
    for number, button in enumerate(["Fire", "Play"]):
        toy = ToyInPage(page.locator(".course-saved").nth(number))
        toy.stop_the_clock()
        toy.view.get_by_role("button", name=button).click()
        toy.set_clock(1)
        expect(toy.view).to_contain_text("t = 1.00 s")
        expect(toy.glyph("ball")).to_have_count(2)
    expect(page.get_by_role("status").first).to_have_text("Here it goes…")
    toy.set_clock(9)
    expect(page.get_by_role("status").first).to_contain_text("The lob, at 66.3°, hits")
    page.close()
