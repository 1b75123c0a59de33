"""Runs JupyterLite's own builder, and sets its kernel up for the course."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from jupyter_core.paths import jupyter_path

from course_lib.files import NOTEBOOKS
from course_tools.editions.edition import Files, Request
from course_tools.editions.site import pyodide
from course_tools.editions.site.wheels import wheels
from course_tools.folders.ownership import fingerprint
from course_tools.learner.lab_settings import EXTENSION, NOTEBOOK_SETTINGS, SWITCHED_OFF
from course_tools.messages import CourseError, command, quoted
from course_tools.notebook.cells import code_cells
from course_tools.notebook.code import IMPORT
from course_tools.notebook.companions import companions, own_judges

FOLDER = "jupyter"
APPS = ["notebooks", "lab"]  # a lesson's page, and the list of files
GAME_PAGE = Path("godot", "README.md")  # lessons link to it
KERNEL = "@jupyterlite/pyodide-kernel-extension"
NOT_IN_A_LESSON = [
    "@jupyter-notebook/notebook-extension:trusted",  # a badge that only alarms
    "@jupyter-notebook/notebook-extension:tab-icon",  # it fetches an icon for each move
]
EXTENSIONS = [KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"]
# Pyodide reads a wheel's address from where the kernel's script is.
FROM_KERNEL = "../../../.."
SETTINGS = NOTEBOOK_SETTINGS | {
    # A tab is closed with less thought than a program.
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    "@jupyter-notebook/application-extension:top": {"visible": "no"},
}


def runtime(request: Request) -> Files:
    """Pyodide, if the site is to have its own."""
    try:
        from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
    except ImportError:
        raise CourseError(
            "The browser edition needs the extra named browser. In the course's "
            f'folder, run: {quoted(sys.executable)} -m pip install ".[browser]"'
        ) from None
    if not request.pyodide:
        return {}
    cells = [cell for each in request.lessons.values() for cell in code_cells(each)]
    imports = {module for cell in cells for module in IMPORT.findall(cell.source)}
    found = pyodide.needed_files(request.pyodide, imports, PYODIDE_VERSION)
    folder = request.out / FOLDER / "pyodide"
    return {folder / name: content for name, content in found.items()}


def beside(request: Request) -> dict[Path, Path]:
    """The files in JupyterLite's list that are not lessons, and their origins."""
    own = companions(request.source) | own_judges(request.source)
    return own | {GAME_PAGE: NOTEBOOKS / GAME_PAGE}


def with_host_check(page: bytes, request: Request, up: str) -> bytes:
    """`up` leads from the page to the front page's folder."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

    python = f"../{FOLDER}/pyodide" if request.pyodide else PYODIDE_CDN_URL
    script = f'<script src="{up}course/host.js" data-python="{python}/"></script>'
    return page.replace(b"</body>", f"{script}</body>".encode())


def application(request: Request, lessons: Mapping[str, bytes]) -> Files:
    """JupyterLite with these notebooks in its list, though not their own files."""
    packed = wheels(request.source)
    # A new address for new code, or a browser might go on using the old.
    shelf = f"wheels/{fingerprint(b''.join(packed.values()))}"
    addresses = [f"{FROM_KERNEL}/{shelf}/{name}" for name in packed]
    kernel = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": pyodide.FIRST + addresses},
    } | ({"pyodideUrl": "./pyodide/pyodide.mjs"} if request.pyodide else {})
    page = {
        "appName": "Projectile motion",
        "courseScript": "../course/lesson.js",
        "disabledExtensions": [*SWITCHED_OFF, *NOT_IN_A_LESSON],
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
        "settingsOverrides": SETTINGS,
    }
    contents = {Path(name): content for name, content in lessons.items()}
    contents |= {
        relative: origin.read_bytes() for relative, origin in beside(request).items()
    }
    made = _build(page, contents) | {Path(shelf, name): packed[name] for name in packed}
    for app in APPS:
        index = Path(app, "index.html")
        made[index] = with_host_check(made[index], request, "../../")
    return {request.out / FOLDER / path: content for path, content in made.items()}


def _build(page: dict, contents: Files) -> Files:
    builder = {
        "apps": APPS,
        "contents": ["lessons"],
        "federated_extensions": [
            *map(_find_extension, EXTENSIONS),
            str(EXTENSION),
        ],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": "site",
    }
    inputs = {Path("lessons", path): content for path, content in contents.items()}
    for name, settings in {
        "jupyter-lite.json": {"jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": builder},
    }.items():
        inputs[Path(name)] = json.dumps(settings).encode()
    with tempfile.TemporaryDirectory(prefix="course-") as scratch:
        for path, content in inputs.items():
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_bytes(content)
        done = subprocess.run(
            [sys.executable, "-m", "jupyterlite_core", "build"],
            cwd=scratch,
            env=os.environ | {"PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise CourseError(
                f"JupyterLite could not build the site:\n{done.stderr[-2000:]}"
            )
        site = Path(scratch, "site")
        return {
            path.relative_to(site): path.read_bytes()
            for path in site.rglob("*")
            if path.is_file() and not path.is_relative_to(site / "files")
        }


def _find_extension(name: str) -> str:
    for folder in jupyter_path("labextensions", name):
        if Path(folder, "package.json").is_file():
            return folder
    raise CourseError(f"The extension {name} is missing. Try: {command('doctor')}")
