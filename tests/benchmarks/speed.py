"""Measures the figures in docs/performance.md. Run it on an otherwise idle machine."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

from in_process import EXERCISES, SOURCES, answer_from  # noqa: E402
from lab import BROWSERS, Notebook, chromium, course_server  # noqa: E402

from course_lib import Drag, Motion, aim_with_drag, aim_with_speed, engines  # noqa: E402
from course_lib.checking.checker import assess, course_judge  # noqa: E402

STEPS = 15

# The lesson's own drawing function and sliders, redrawn the usual way.
PLAIN_INTERACT = """
import ipywidgets, matplotlib.pyplot as plt
from course_lib.drawing.explorer import explorers
(ours,) = explorers.values()
def plain(**values):
    scene, readout = ours.scene(**values)
    _, axes = plt.subplots(figsize=(7.2, 4.2), dpi=100)
    for mark in ours.camera.flatten(scene._marks):
        look = "-" if mark.kind in ("line", "arrow") else "o"
        axes.plot(*mark.points.T, look, label=mark.label or None)
    xlim, ylim = zip(ours.camera.low, ours.camera.high)
    axes.set(xlim=xlim, ylim=ylim, xlabel="x (m)", ylabel="y (m)", title=readout[:60])
    axes.grid(); axes.legend(loc="upper right"); plt.show()
ipywidgets.interact(plain, **{
    name: type(s)(min=s.min, max=s.max, step=s.step, value=s.value)
    for name, s in ours.sliders.items()});
"""
MANY_MOVES = """
import psutil
from course_lib.drawing.explorer import explorers
(ours,) = explorers.values()
slider, before = next(iter(ours.sliders.values())), psutil.Process().memory_info().rss
for move in range(1000):
    slider.value = slider.min + (slider.max - slider.min) * (move % 50) / 50
after = psutil.Process().memory_info().rss
print([after / 1e6, (after - before) / 1e6])
"""
# From a key press until a frame has been painted with the new picture in it.
ONE_STEP = """async (cell, key) => {
  const picture = () => cell.querySelector('.course-screen, .jp-RenderedImage img');
  const look = () => picture()?.src ?? picture()?.innerHTML;
  const before = look(), began = performance.now();
  const handle = cell.querySelector('.noUi-handle');
  handle.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
  while (!look() || look() == before || picture().complete === false) {
    await new Promise(requestAnimationFrame);
  }
  await new Promise((done) => setTimeout(done));
  return performance.now() - began;
}"""
WATCH_DRAG = """cell => {
  addEventListener('mouseup', () => window.letGo = performance.now(), true);
  new MutationObserver(() => window.drawn = performance.now())
    .observe(cell.querySelector('.course-screen'), {childList: true, subtree: true});
}"""


def step_time(cell):
    cell.locator(".course-screen, .jp-RenderedImage img").first.wait_for()
    times = []
    for step in range(STEPS + 1):
        cell.page.wait_for_timeout(200)
        times.append(cell.evaluate(ONE_STEP, ("ArrowLeft", "ArrowRight")[step % 2]))
    return statistics.median(times[1:])


def settling_time(cell):
    page, track = cell.page, cell.locator(".noUi-target").first
    track.scroll_into_view_if_needed()
    box = track.bounding_box()
    cell.evaluate(WATCH_DRAG)
    cell.locator(".noUi-handle").first.hover()
    page.mouse.down()
    for share in (0.05, 0.9):
        page.mouse.move(box["x"] + box["width"] * share, box["y"], steps=30)
    page.mouse.up()
    page.wait_for_timeout(1500)
    return max(page.evaluate("window.drawn - window.letGo"), 0)


def run_extra(notebook, code):
    notebook.command("notebook:insert-cell-below")
    source = json.dumps(code)
    notebook.panel(f"panel.content.activeCell.model.sharedModel.setSource({source});")
    return notebook.run(code)


def measure_lesson(browser, address, lesson):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    notebook = Notebook(page, address(f"lab/workspaces/{lesson}/tree/{lesson}.ipynb"))
    page.wait_for_timeout(3000)
    began = time.perf_counter()
    notebook.run_all()
    run_all = time.perf_counter() - began
    cell = notebook.go_to("@explore")
    page.wait_for_timeout(2000)
    ours, settled = step_time(cell), settling_time(cell)
    output = run_extra(notebook, MANY_MOVES).locator(".jp-OutputArea-output").last
    memory, growth = json.loads(output.inner_text())
    notebook.run("@explore")
    plain = step_time(run_extra(notebook, PLAIN_INTERACT))
    notebook.close()
    print(
        f"| {lesson[:2]} | {run_all:.1f} | {ours:.0f} | {plain:.0f} | "
        f"{plain / ours:.1f} "
        f"| {settled:.0f} | {memory:.0f} | {growth:.1f} |",
        flush=True,
    )


def measure_library():
    target = Motion((30, 5, 10), (1, 0, 4))
    thin, thick = Drag(linear=0.3), Drag(quadratic=0.02)
    calls = {
        "aim_with_speed": lambda: aim_with_speed(0, target, 30),
        "one bare numpy.roots": lambda: np.roots([24, 0, -834, 140, 1025]),
        "in an engine": lambda: aim_with_speed(0, target, 30, engine=engines.GODOT_3D),
        "with linear drag": lambda: aim_with_drag(0, target, 30, thin),
        "with quadratic drag": lambda: aim_with_drag(0, target, 30, thick),
    }
    for name, call in calls.items():
        print(f"{name}: {min(timeit.repeat(call, number=10, repeat=9)) * 100:.3g} ms")


def measure_checks():
    times = {}
    for name, exercise in EXERCISES.items():
        answer, judge = answer_from(name, exercise.solution), course_judge(name)
        began = time.perf_counter()
        assess(answer, judge)
        times[name] = time.perf_counter() - began
    slowest = max(times, key=times.get)
    print(f"slowest of {len(times)} checks: {slowest}, {times[slowest]:.2f} s")


def main(numbers):
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        sys.exit("The benchmark needs Chromium or Chrome on the PATH.")
    print(f"{psutil.cpu_count()} cores, Python {sys.version.split()[0]}")
    with tempfile.TemporaryDirectory() as folder:
        if not numbers:
            measure_library()
            measure_checks()
            figures = [sys.executable, "-m", "course_lib", "figures", "--out", folder]
            subprocess.run(figures, check=True)
        print(
            "| Lesson | Run All (s) | Step (ms) | `interact` (ms) | Times as fast "
            "| Settled (ms) | Kernel (MB) | Growth (MB) |"
        )
        with course_server(Path(folder)) as address, chromium(program) as browser:
            for lesson in SOURCES:
                if not numbers or lesson[:2] in numbers:
                    measure_lesson(browser, address, lesson)


if __name__ == "__main__":
    main(sys.argv[1:])
