import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from course_lib import files
from course_tools import cli


@pytest.fixture(scope="session")
def sources():
    """Two small lessons, such as an instructor might write."""
    return Path(__file__).parent / "sources"


@pytest.fixture(scope="session")
def course():
    """Run a command that must succeed, and return what it printed."""

    def run(*words):
        result = invoke(words)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture(scope="session")
def refused():
    """Run a command that must fail without a traceback, and return its message."""

    def run(*words):
        result = invoke(words)
        assert result.exit_code != 0, result.output
        return result.stderr.partition("Error: ")[2]

    return run


def invoke(words):
    return CliRunner().invoke(cli.course, list(map(str, words)), catch_exceptions=False)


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
    monkeypatch.setattr(files, "NOTEBOOKS", notebooks)
    monkeypatch.chdir(tmp_path)
    return notebooks
