"""Measures the figures in docs/performance.md. Run it on an otherwise idle machine."""

import json
import math
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers.in_process import EXERCISES, SOURCES, answer_from  # noqa: E402
from helpers.lab import BROWSERS, Notebook, chromium, course_server, middle_of  # noqa: E402

from course_lib.lesson.checking.checker import assess
from course_lib.lesson.checking.judge_files import course_judge

STEPS = 15

# The opening toy's own drawing function and sliders, redrawn the usual way.
PLAIN_INTERACT = """
import ipywidgets, matplotlib.pyplot as plt
from course_lib.lesson.toys.explorer import slider_widget, toys
ours = next(iter(toys.values()))
def plain(**values):
    drawn = ours.drawing(values)
    _, axes = plt.subplots(figsize=(7.2, 4.2), dpi=100)
    for mark in drawn.at(0).marks:
        look = "o" if mark.kind == "glyph" else "-"
        axes.plot(*ours.camera.flatten(mark.points).T, look)
    xlim, ylim = zip(ours.camera.low, ours.camera.high)
    axes.set(xlim=xlim, ylim=ylim, xlabel="x (m)", ylabel="y (m)", title=str(values))
    axes.grid(); plt.show()
ipywidgets.interact(plain, **{n: slider_widget(ours.ranges[n]) for n in ours.sliders});
"""
MANY_MOVES = """
import psutil
from course_lib.lesson.toys.explorer import toys
ours, before = next(iter(toys.values())), psutil.Process().memory_info().rss
name, ends = next(iter(ours.ranges.items()))
for move in range(1000):
    ours.film({name: ends.low + (ends.high - ends.low) * (move % 50) / 50})
after = psutil.Process().memory_info().rss
print([after / 1e6, (after - before) / 1e6])
"""
# From a key press until a frame has been painted with the new picture in it.
ONE_STEP = """async (cell, key) => {
  const picture = () => cell.querySelector('.course-marks > *, .jp-RenderedImage img');
  const before = picture(), began = performance.now();
  const handle = cell.querySelector('.noUi-handle');
  handle.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
  while (!picture() || picture() == before || picture().complete === false) {
    await new Promise(requestAnimationFrame);
  }
  await new Promise((done) => setTimeout(done));
  return performance.now() - began;
}"""
# The pointer goes round the handle's start for two seconds, with a move in each frame.
DRAG = """async (cell, [x, y]) => {
  const handle = cell.querySelector('[data-course-handle]');
  const place = () => handle.style.transform;
  const frame = () => new Promise(requestAnimationFrame);
  let moves = 0, late = 0, pictures = 0, moved, drawn;
  new MutationObserver(() => { pictures++; drawn = performance.now(); })
    .observe(cell.querySelector('.course-marks'), {childList: true});
  const began = performance.now();
  for (let step = 0; step < 120; step++) {
    const before = place(), turn = step / 2;
    handle.dispatchEvent(new PointerEvent('pointermove', {
      pointerId: 1, bubbles: true,
      clientX: x + 25 * Math.cos(turn), clientY: y + 25 * Math.sin(turn)}));
    const after = place();
    if (after !== before) { moves++; moved = performance.now(); }
    await frame();
    if (place() !== after) late++;
  }
  const rate = 120 / (performance.now() - began) * 1000;
  await new Promise((done) => setTimeout(done, 1000));
  return [late, rate, 100 * pictures / moves, drawn - moved];
}"""
FIRE = """async (cell) => {
  const began = performance.now();
  cell.querySelector('.course-go').click();
  while (cell.querySelector('[aria-busy=false]')) {
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - began;
}"""
COLUMNS = [
    "Run All (s)",
    "Saved (kB)",
    "Step (ms)",
    "`interact` (ms)",
    "Times as fast",
    "Late frames",
    "Frames a second",
    "Moves drawn (%)",
    "Settled (ms)",
    "Fire (ms)",
    "Kernel (MB)",
    "Growth (MB)",
]


def step_time(cell):
    cell.locator(".course-marks, .jp-RenderedImage img").first.wait_for()
    times = []
    for step in range(STEPS + 1):
        cell.page.wait_for_timeout(200)
        times.append(cell.evaluate(ONE_STEP, ("ArrowRight", "ArrowLeft")[step % 2]))
    return statistics.median(times[1:])


def drag(cell):
    handles, mouse = cell.locator("[data-course-handle]"), cell.page.mouse
    if not handles.count():
        return [math.nan] * 4
    handles.first.hover()
    mouse.down()
    measured = cell.evaluate(DRAG, middle_of(handles.first))
    mouse.up()
    cell.page.wait_for_timeout(500)
    cell.locator("[aria-busy=false]").wait_for()
    return measured


def run_extra(notebook, code):
    notebook.command("notebook:insert-cell-below")
    source = json.dumps(code)
    notebook.panel(f"panel.content.activeCell.model.sharedModel.setSource({source});")
    return notebook.run(code)


def measure_lesson(browser, address, path):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    notebook = Notebook(page, address(f"lab/workspaces/{path.stem}/tree/{path.name}"))
    page.wait_for_timeout(3000)
    began = time.perf_counter()
    notebook.run_all()
    run_all = time.perf_counter() - began
    notebook.panel("await panel.context.save();")
    saved = path.stat().st_size / 1000
    cell = notebook.go_to("@explore")
    page.wait_for_timeout(2000)
    ours, dragged, fired = step_time(cell), drag(cell), cell.evaluate(FIRE)
    outputs = run_extra(notebook, MANY_MOVES).locator(".jp-OutputArea-output")
    output = outputs.filter(has_text="]").last
    memory = json.loads(output.text_content())
    plain = step_time(run_extra(notebook, PLAIN_INTERACT))
    notebook.close()
    row = [run_all, saved, ours, plain, plain / ours, *dragged, fired, *memory]
    print(f"| {path.stem[:2]} |", " | ".join(f"{n:.3g}" for n in row), "|", flush=True)
    return row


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
            measure_checks()
            figures = [sys.executable, "-m", "course_lib", "figures", "--out", folder]
            subprocess.run(figures, check=True)
        print("| Lesson |", " | ".join(COLUMNS), "|")
        with course_server(Path(folder)) as address, chromium(program) as browser:
            rows = [
                measure_lesson(
                    browser, address, Path(folder, "lessons", f"{name}.ipynb")
                )
                for name in SOURCES
                if not numbers or name[:2] in numbers
            ]
    for name, summary in {"Least": np.nanmin, "Most": np.nanmax}.items():
        print(f"| {name} |", " | ".join(f"{n:.3g}" for n in summary(rows, axis=0)), "|")


if __name__ == "__main__":
    main(sys.argv[1:])
