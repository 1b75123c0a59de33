"""Building the site. tests/browser/test_site.py plays it."""

import json
import shutil
import zipfile

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from course_tools.editions.site import pyodide

pytestmark = pytest.mark.slow


@pytest.fixture
def release(tmp_path):
    """The shape of a release of Pyodide, with nothing in its files."""
    folder = tmp_path / "unpacked" / "pyodide"
    folder.mkdir(parents=True)
    needs = dict.fromkeys([*pyodide.PACKAGES, "a-base", "pandas", "scipy"], [])
    needs["scipy"] = ["A_Base"]
    packages = {
        name: {"file_name": f"{name}.whl", "imports": [name], "depends": depends}
        for name, depends in needs.items()
    }
    lock = {"info": {"python": f"{PYODIDE_PYTHON_VERSION}.0"}, "packages": packages}
    (folder / pyodide.LOCK).write_text(json.dumps(lock))
    for name in pyodide.RUNTIME + [f"{name}.whl" for name in needs]:
        (folder / name).touch()
    return folder


@pytest.mark.parametrize("form", ["folder", "parent", "bztar", "zip"])
def test_only_what_the_lessons_import_is_taken_from_a_release(release, tmp_path, form):
    given = {"folder": release, "parent": release.parent}.get(form) or tmp_path / (
        shutil.make_archive(str(tmp_path / "release"), form, release.parent)
    )
    found = pyodide.needed_files(given, {"scipy", "math"}, PYODIDE_VERSION)
    assert {"scipy.whl", "a-base.whl", "numpy.whl", "pyodide.mjs"} < found.keys()
    assert "pandas.whl" not in found and b"pandas" not in found[pyodide.LOCK]


def test_a_wrong_release_is_refused_before_anything_runs(refused, release, tmp_path):
    def build(given, edition="browser"):
        out = tmp_path / "site"
        said = refused("build", "--edition", edition, "--pyodide", given, "--out", out)
        assert not out.exists()
        return said

    assert "only for the browser editions" in build(release, "html")
    assert "is not a release of Pyodide" in build(release / "pyodide.mjs")
    (release / "sympy.whl").unlink()
    assert "has no sympy.whl. Give the full release" in build(release)
    lock = release / pyodide.LOCK
    lock.write_text(lock.read_text().replace(PYODIDE_PYTHON_VERSION, "3.12"))
    assert "another version" in build(release)
    lock.unlink()
    assert "is not a release of Pyodide" in build(release)


def test_an_instructors_site_with_pyodide_from_the_cdn(
    course, refused, write_lesson, tmp_path
):
    sources = write_lesson(
        ":tags: [parameters]\n\nheight = 2",
        text="\n\n".join(
            f'+++ {{"tags": ["on-{medium}"]}}\n\nOnly {medium}.'
            for medium in ["browser", "desktop", "paper"]
        ),
    )
    lesson = sources / "30_own.md"
    lesson.write_text(lesson.read_text().replace("My own", "<b>Mine</b>"))
    (sources / "data").mkdir()
    (sources / "data" / "tower.csv").write_text("20")
    out = tmp_path / "site"
    build = ["build", "--edition=browser", "--source", sources, "--out", out]
    course(*build, "--set", "height=7")
    built = (out / "jupyter" / "files" / "30_own.ipynb").read_text("utf-8")
    assert "height = 7" in built and "Only browser" in built
    assert "Only desktop" not in built and "Only paper" not in built
    assert "&lt;b&gt;Mine" in (out / "index.html").read_text("utf-8")
    assert (out / "jupyter" / "files" / "data" / "tower.csv").read_text() == "20"
    with zipfile.ZipFile(next(out.rglob("course_lib-*.whl"))) as wheel:
        assert wheel.read("course_lib/notebooks/data/tower.csv") == b"20"
    settings = json.loads((out / "jupyter" / "jupyter-lite.json").read_bytes())
    (kernel,) = settings["jupyter-config-data"]["litePluginSettings"].values()
    assert kernel["disablePyPIFallback"] and "pyodideUrl" not in kernel

    (out / "index.html").write_text("Our school's page")
    assert "index.html has been edited" in refused(*build)
