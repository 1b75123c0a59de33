"""The part of a Pyodide release that the lessons need."""

import json
import shutil
import tarfile
import tempfile
from collections.abc import Iterable
from pathlib import Path

from packaging.utils import canonicalize_name

from course_tools.editions.site.kernel_start import LATER
from course_tools.messages import CourseError

LOCK = "pyodide-lock.json"
RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
# Naming the kernel's own here has them downloaded together, not one after another.
FIRST = ["ipython", "micropip", "numpy"]
PACKAGES = FIRST + LATER
ADVICE = "Give the full release, pyodide-{version}.tar.bz2, or its unpacked folder."


def needed_files(release: Path, imports: set[str], version: str) -> dict[str, bytes]:
    """With the packages for `imports`. `version` is the one that the kernel expects."""
    advice = ADVICE.format(version=version)
    with tempfile.TemporaryDirectory(prefix="course-") as scratch:
        try:
            if release.is_file():
                _unpack(release, Path(scratch))
            locks = (release if release.is_dir() else Path(scratch)).rglob(LOCK)
            folder = min(locks, key=lambda lock: len(lock.parts)).parent
            lock = json.loads((folder / LOCK).read_bytes())
            python = "".join(lock["info"]["python"].split(".")[:2])
            if python != version.partition(".")[0]:
                raise CourseError(f"{release} is another version of Pyodide. {advice}")
            lock["packages"] = _with_dependencies(lock["packages"], imports)
        except (ValueError, KeyError, EOFError, shutil.ReadError, tarfile.TarError):
            raise CourseError(
                f"{release} is not a release of Pyodide. {advice}"
            ) from None
        names = RUNTIME + [each["file_name"] for each in lock["packages"].values()]
        if missing := [name for name in names if not (folder / name).is_file()]:
            raise CourseError(f"{release} has no {missing[0]}. {advice}")
        found = {Path(name).name: (folder / name).read_bytes() for name in names}
    return found | {LOCK: json.dumps(lock, sort_keys=True).encode()}


def _unpack(archive: Path, folder: Path) -> None:
    if tarfile.is_tarfile(archive):
        with tarfile.open(archive) as packed:
            for member in packed:
                if member.isfile() and (file := packed.extractfile(member)):
                    (folder / Path(member.name).name).write_bytes(file.read())
    else:
        shutil.unpack_archive(archive, folder, "zip")


def _with_dependencies(packages: dict[str, dict], imports: Iterable[str]) -> dict:
    modules = set(imports)
    waiting = PACKAGES + [
        name for name, each in packages.items() if modules & set(each["imports"])
    ]
    found = {}
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in found:
            found[name] = packages[name]
            waiting += packages[name]["depends"]
    return found
