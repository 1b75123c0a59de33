"""`course doctor`: is everything that the lessons need installed and working?"""

import io
import json
import platform
import sys
from collections.abc import Callable
from contextlib import redirect_stderr
from importlib import metadata
from pathlib import Path

import click
from packaging.requirements import Requirement

from course_tools.messages import CourseError, command, count, quoted

START_AGAIN = f"Delete the environment {sys.prefix} and install the course again."
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "anywidget": "anywidget",
}


def doctor() -> None:
    click.echo(f"Python {platform.python_version()} at {sys.executable}")
    checks: dict[str, Callable[[], str]] = {
        "packages": _packages,
        "lessons": _lessons,
        "kernel": _kernel,
        "widgets": _widgets,
    }
    problems = 0
    for name, check in checks.items():
        try:
            click.echo(f"ok       {name}: {check()}")
        except Exception as error:  # a broken package can raise anything
            problems += 1
            advice = "" if isinstance(error, CourseError) else f". {START_AGAIN}"
            click.echo(f"PROBLEM  {name}: {error}{advice}")
    if problems:
        raise CourseError(f"Found {count(problems, 'problem')}.")
    click.echo(f"All is well. To open the lessons: {command('start')}")


def _pip(*words: str) -> str:
    return " ".join([quoted(sys.executable), "-m pip install", *words])


def _packages() -> str:
    found, wrong = [], {}
    for need in map(Requirement, metadata.requires("course_lib") or []):
        if need.marker and not need.marker.evaluate({"extra": ""}):
            continue
        try:
            version = metadata.version(need.name)
        except metadata.PackageNotFoundError:
            wrong[f'"{need}"'] = f"{need.name} is missing"
            continue
        found.append(f"{need.name} {version}")
        if not need.specifier.contains(version, prereleases=True):
            wrong[f'"{need}"'] = f"{need.name} {version} is too old"
    if wrong:
        raise CourseError(f"{'; '.join(wrong.values())}. Run: {_pip(*wrong)}")
    return ", ".join(found)


def _lessons() -> str:
    from course_tools.learner.copy import built_lessons

    lessons = built_lessons()
    return f"{len(lessons)} in {lessons[0].parent}"


def _kernel() -> str:
    from nbformat.v4 import new_code_cell, new_notebook

    from course_tools.notebook.run import execute_all

    code = (
        "import course_lib.lesson, anywidget, ipywidgets, sympy; ipywidgets.IntSlider()"
    )
    try:
        with redirect_stderr(io.StringIO()):  # its progress bar would split the table
            execute_all({"a test notebook": new_notebook(cells=[new_code_cell(code)])})
    except CourseError as error:
        raise RuntimeError(error.message.partition(" Try: ")[0].rstrip(".")) from error
    return "starts, and imports the course"


def _widgets() -> str:
    from jupyter_core.paths import jupyter_config_path, jupyter_path

    # Later folders have the lower priority.
    disabled: dict[str, bool] = {}
    for folder in reversed(jupyter_config_path()):
        config = Path(folder, "labconfig", "page_config.json")
        if config.is_file():
            disabled |= json.loads(config.read_bytes()).get("disabledExtensions", {})
    for extension, package in EXTENSIONS.items():
        folders = jupyter_path("labextensions", extension)
        if not any(Path(folder, "package.json").is_file() for folder in folders):
            how = _pip("--force-reinstall --no-deps", package)
            raise CourseError(f"JupyterLab cannot find {extension}. Run: {how}")
        if disabled.get(extension):
            how = f"{quoted(sys.executable)} -m jupyter labextension enable {extension}"
            raise CourseError(f"{extension} is turned off in JupyterLab. Run: {how}")
    return "JupyterLab has the extensions for sliders and toys"
