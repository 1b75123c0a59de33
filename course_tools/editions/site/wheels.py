"""Wheels for the browser, packed from what is installed here.

So building needs no network, the widgets match their JavaScript, and no name is ever
looked up in a package index.
"""

import io
import zipfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from course_lib.files import JUDGES, PACKAGE, SOURCES
from course_tools.editions.site import kernel_start
from course_tools.notebook.companions import companions, own_judges

NOT_IN_PYODIDE = ["anywidget", "comm", "ipywidgets", "psygnal", "typing_extensions"]
# The kernel installs jedi unless it is there. It delays every start by a second, and
# IPython completes names without it.
NO_JEDI = {
    "jedi-0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: jedi\nVersion: 0\n"
}
START_UP = b'c.InteractiveShellApp.extensions = ["course_lib.kernel_start"]'


def wheels(source: Path | None) -> dict[str, bytes]:
    """By file name. The course's has data/ and the judges in it, and no tools."""
    version = metadata.version("course_lib")
    course = {
        f"course_lib/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for suffix in ["py", "js", "css"]
        for path in PACKAGE.rglob(f"*.{suffix}")
    }
    for path in [*SOURCES.glob(JUDGES), *own_judges(source).values()]:
        course[f"course_lib/notebooks/source/{path.name}"] = path.read_bytes()
    for relative, origin in companions(source).items():
        if relative.parts[0] == "data":
            course[f"course_lib/notebooks/{relative.as_posix()}"] = origin.read_bytes()
    course["course_lib/kernel_start.py"] = Path(kernel_start.__file__).read_bytes()
    course[f"course_lib-{version}.data/data/etc/ipython/ipython_config.py"] = START_UP
    course[f"course_lib-{version}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.1\nName: course_lib\nVersion: {version}\n".encode()
    )
    packed = {name: _installed(name) for name in NOT_IN_PYODIDE} | {
        "course_lib": course
    }
    return {"jedi-0-py3-none-any.whl": zipped(NO_JEDI)} | {
        f"{name}-{metadata.version(name)}-py3-none-any.whl": zipped(contents)
        for name, contents in packed.items()
    }


def _installed(name: str) -> dict[str, bytes]:
    """Its Python, which also stands behind any compiled module, and its licence."""
    return {
        path.as_posix(): path.read_binary()
        for path in metadata.files(name) or []
        if path.parts[0] != ".."
        and (
            path.suffix in (".py", ".json")
            or path.name == "METADATA"
            or path.name.startswith("LICENSE")
        )
    }


def zipped(contents: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in sorted(contents):
            entry = zipfile.ZipInfo(name)
            archive.writestr(entry, contents[name], zipfile.ZIP_DEFLATED)
    return file.getvalue()
