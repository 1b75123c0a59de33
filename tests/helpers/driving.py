"""A toy in a page, handled as a person would."""

from helpers.lab import middle_of
from playwright.sync_api import expect


def swipe(page, start, end):
    screen = page.context.new_cdp_session(page)
    for step in range(7):
        x, y = (a + (b - a) * step / 6 for a, b in zip(start, end))
        touch = {
            "type": "touchMove" if step else "touchStart",
            "touchPoints": [{"x": x, "y": y}],
        }
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


class ToyInPage:
    def __init__(self, cell):
        self.cell, self.page = cell, cell.page
        self.view = cell.locator(".course-view")
        self.status = self.view.get_by_role("status")
        self.marks = self.view.locator(".course-marks")
        self.handles = self.view.locator("[data-course-handle]")
        self.view.wait_for()
        self.view.evaluate("view => view.scrollIntoView({block: 'center'})")

    def sliders(self):
        texts = self.cell.locator(".widget-readout").all_inner_texts()
        return [float(text.replace("−", "-")) for text in texts]

    def expect_sliders(self, *texts):
        expect(self.cell.locator(".widget-readout")).to_have_text(list(texts))

    def on_screen(self, x, y):
        """The place of a point of the world, read off the numbers on the axes."""
        ticks = self.view.locator(".course-axes text").evaluate_all(
            """texts => texts.filter(t => isFinite(t.textContent)).map(t => {
              const m = t.getScreenCTM();
              const [x, y] = [t.x, t.y].map(v => v.baseVal[0].value);
              return [t.style.textAnchor, +t.textContent, m.a * x + m.e, m.d * y + m.f];
            })"""
        )
        (_, a, left, _), (_, b, right, _), *_ = (t for t in ticks if not t[0])
        _, level, _, down = next(t for t in ticks if t[0])
        scale = (right - left) / (b - a)
        return left + (x - a) * scale, down - (y - level) * scale

    def glyph(self, name):
        return self.marks.locator(f'[data-glyph="{name}"]')

    def where(self, name):
        """In one step, since a glyph that is in flight is replaced in every frame."""
        return self.marks.evaluate(
            """(marks, name) => {
              const all = marks.querySelectorAll(`[data-glyph="${name}"]`);
              const box = all[all.length - 1].getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            name,
        )

    def drag(self, handle, to, release=True):
        self.page.mouse.move(*middle_of(handle))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=6)
        if release:
            self.page.mouse.up()

    def fire(self):
        self.view.get_by_role("button", name="Fire").click()

    def nudge(self, slider=0):
        """Move a slider from the keyboard, and wait for the picture to change."""
        before = self.marks.inner_html()
        self.cell.locator(".noUi-handle").nth(slider).press("ArrowRight")
        expect(self.marks).not_to_have_js_property("innerHTML", before)

    def stop_the_clock(self):
        self.page.evaluate("() => { window.now = 0; performance.now = () => now; }")

    def set_clock(self, seconds):
        self.page.evaluate(f"window.now = {seconds * 1000}")
