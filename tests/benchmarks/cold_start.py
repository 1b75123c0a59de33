"""From a cold link to lesson 00's first toy, beside a bare JupyterLite.

python tests/benchmarks/cold_start.py PYODIDE_FOLDER [RUNS]
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from course_tools.editions.site.pyodide import needed_files

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers.lab import BROWSERS, chromium  # noqa: E402
from helpers.static_host import OFFLINE, open_in_site, static_host  # noqa: E402

LESSON = "00_first_shot.ipynb"
IMPORTS = "import numpy, matplotlib.pyplot, sympy\nprint('all', 'in')"


def build_course(out, pyodide):
    words = ["build", "00", "--edition=browser", "--pyodide", pyodide, "--out", out]
    subprocess.run([sys.executable, "-m", "course_lib", *words], check=True)


def build_bare(out, course, pyodide):
    """With the same Pyodide, and only the kernel's extension."""
    work = out.with_name("work")
    (work / "static" / "pyodide").mkdir(parents=True)
    for name, content in needed_files(Path(pyodide), {"jedi"}, PYODIDE_VERSION).items():
        (work / "static" / "pyodide" / name).write_bytes(content)
    (work / "pypi").mkdir()
    shutil.copy(next(course.rglob("comm-*.whl")), work / "pypi")  # the kernel needs it
    (work / "files").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(IMPORTS)])
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python"}
    nbformat.write(notebook, work / "files" / LESSON)
    settings = {
        "apps": ["lab"],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "federated_extensions": list(
            map(str, course.rglob("pyodide-kernel-extension"))
        ),
        "output_dir": str(out / "jupyter"),
    }
    (work / "jupyter_lite_config.json").write_text(
        json.dumps({"LiteBuildConfig": settings})
    )
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    subprocess.run(command, cwd=work, check=True, capture_output=True)


def cold_start(folder, app, sign):
    """Seconds to the text, seconds to the sign, and megabytes, uncompressed."""
    program = next(filter(None, map(shutil.which, BROWSERS)))
    with static_host(folder) as (address, asked), chromium(program, OFFLINE) as browser:
        context = browser.new_context(viewport={"width": 1280, "height": 800})
        began = time.monotonic()
        page = open_in_site(context, address, LESSON, app).page
        readable = time.monotonic() - began
        if app == "lab":  # the course's own page needs no key
            page.locator(".jp-CodeCell .cm-content").first.click()
            page.keyboard.press("Shift+Enter")
        page.locator(sign).first.wait_for()
        size = sum(path.stat().st_size for path in set(asked) if path.is_file())
        return readable, time.monotonic() - began, size / 1e6


def main(pyodide, runs=5):
    with tempfile.TemporaryDirectory() as scratch:
        course, bare = Path(scratch, "course"), Path(scratch, "bare")
        build_course(course, pyodide)
        build_bare(bare, course, pyodide)
        results = {"bare": [], "course": []}
        for _ in range(int(runs)):
            results["bare"].append(cold_start(bare, "lab", "text=all in"))
            results["course"].append(
                cold_start(course, "notebooks", "[data-course-handle]")
            )
    for name, rows in results.items():
        readable, ready, size = map(statistics.median, zip(*rows))
        every = ", ".join(f"{row[1]:.1f}" for row in rows)
        print(
            f"{name}: open {readable:.1f} s, ready {ready:.1f} s ({every}), "
            f"{size:.1f} MB"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
