"""Records docs/toy.gif: lesson 08's toy, played in JupyterLab."""

import io
import math
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from helpers.driving import ToyInPage  # noqa: E402
from helpers.lab import BROWSERS, Notebook, chromium, course_server, middle_of  # noqa: E402

FRAME = 0.04  # seconds


def play(toy: ToyInPage) -> list[Image.Image]:
    frames: list[Image.Image] = []
    box = toy.cell.locator(".course-toy").bounding_box()

    def shoot(count: int = 1) -> None:
        toy.page.wait_for_timeout(60)
        image = Image.open(io.BytesIO(toy.page.screenshot(clip=box))).convert("RGB")
        frames.extend([image] * count)

    def fire() -> None:
        toy.stop_the_clock()
        toy.fire()
        toy.view.locator("[aria-busy=true]").wait_for()
        time = 0.0
        while toy.status.get_attribute("aria-busy") == "true":
            toy.set_clock(time := time + FRAME)
            shoot()
        shoot(25)

    toy.handles.first.press("ArrowLeft")  # which also stops the handles from pulsing
    toy.handles.first.press("ArrowRight")
    shoot(12)
    fire()
    toy.page.mouse.move(*middle_of(toy.handles.first))
    toy.page.mouse.down()
    for degrees in (33, 35, 37, 39, 41, 43, 44, 44, 43, 42, 41, 40, 39, 38, 38):
        angle = math.radians(degrees)
        toy.page.mouse.move(*toy.on_screen(10 * math.cos(angle), 10 * math.sin(angle)))
        shoot(2)
    toy.page.mouse.up()
    fire()
    return frames


def main() -> None:
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        sys.exit("Recording needs Chromium or Chrome on the PATH.")
    with (
        tempfile.TemporaryDirectory() as folder,
        course_server(Path(folder)) as address,
        chromium(program) as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        notebook = Notebook(page, address("lab/tree/08_leading_under_gravity.ipynb"))
        toy = ToyInPage(notebook.run("@explore", with_those_above=True))
        page.wait_for_timeout(2000)
        frames = play(toy)
    # One palette for all, so that a frame need hold only what has changed.
    palette = frames[-1].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (
        f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames
    )
    first.save(
        DOCS / "toy.gif",
        save_all=True,
        append_images=rest,
        duration=FRAME * 1000,
        loop=0,
    )


if __name__ == "__main__":
    main()
