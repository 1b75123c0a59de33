import shutil
from pathlib import Path

import pytest

from course_tools.editions import build
from course_tools.learner import copy, godot, progress
from course_tools.notebook import companions
from course_tools.notebook import sources as reading


@pytest.fixture(scope="session")
def sources():
    """Two small lessons, such as an instructor might write."""
    return Path(__file__).parent / "sources"


@pytest.fixture
def write_lesson(tmp_path):
    """Write a source with these code cells, and return its folder."""

    def write(*cells, name="30_own", text=""):
        folder = tmp_path / "my sources"
        folder.mkdir(exist_ok=True)
        fences = [f"```{{code-cell}} ipython3\n{cell}\n```" for cell in cells]
        whole = "\n\n".join(["# My own", *fences, text])
        (folder / f"{name}.md").write_text(whole, encoding="utf-8")
        return folder

    return write


@pytest.fixture(scope="session")
def built(tmp_path_factory, course, sources):
    """The learner edition of the two small lessons."""
    out = tmp_path_factory.mktemp("built")
    course("build", "--source", sources, "--out", out)
    return out


@pytest.fixture
def small_course(tmp_path, monkeypatch, built, sources):
    """Stand the two small lessons in for the course's own."""
    notebooks = shutil.copytree(built, tmp_path / "notebooks")
    shutil.copytree(sources, notebooks / "source")
    for name, place in {
        "NOTEBOOKS": notebooks,
        "SOURCES": notebooks / "source",
    }.items():
        for module in [build, copy, progress, companions, reading, godot]:
            if name in vars(module):
                monkeypatch.setattr(module, name, place)
    monkeypatch.chdir(tmp_path)
    return notebooks
