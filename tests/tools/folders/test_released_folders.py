"""Folders that version 1.0.0 wrote still rebuild in place, and lose nothing.

The archive holds what that version made of its `sources`: each edition of lesson 30,
and the figure of lesson 21. `my_lessons` came from `copy`, and `my_sources` from
`copy --sources` and then `copy`; each is cut down to one lesson, without its outputs.
"""

import tarfile
from pathlib import Path

import nbformat
import pytest
from helpers.in_process import run_cells
from helpers.support import (
    NOTEBOOK_EDITS,
    ROOT,
    edit_notebook,
    save_in_jupyterlab,
    snapshot,
)

pytestmark = pytest.mark.slow

TOWER = Path("learner/30_tower.ipynb")


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch):
    with tarfile.open(ROOT / "tests/released/format_1/folders.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


def build(edition):
    return "build", "30", "--source=sources", "--edition", edition, "--out", edition


def replace_in(path, old, new):
    content = Path(path).read_bytes()
    assert old in content
    Path(path).write_bytes(content.replace(old, new))


@pytest.mark.parametrize("edition", ["learner", "solutions", "nbgrader"])
def test_notebooks_rebuild_after_a_run_and_a_change_of_source(course, edition):
    (notebook,) = Path(edition).rglob("*.ipynb")
    save_in_jupyterlab(notebook)
    for port in notebook.parent.glob("ports/*"):
        replace_in(port, b"\n", b"\r\n")
    replace_in("sources/30_tower.md", b"Which lands", b"Which one lands")
    Path("sources/ports").mkdir()
    Path("sources/ports/turret.gd").write_text("newer")
    said = course(*build(edition))
    assert "Which one lands" in notebook.read_text("utf-8")
    assert (notebook.parent / "ports/turret.gd").read_text() == "newer"
    assert "Kept" not in said and "Saved" not in said
    assert "30_tower.md, line 3: Jupyter does not render the {note} directive" in said


@pytest.mark.parametrize("edit", NOTEBOOK_EDITS)
def test_an_edited_notebook_is_refused(refused, edit):
    edit_notebook(TOWER, edit)
    before = snapshot(Path("learner"))
    assert f"{TOWER} has been edited" in refused(*build("learner"))
    assert snapshot(Path("learner")) == before


def test_a_mark_that_may_be_the_sources_is_saved(course):
    notebook = nbformat.read(TOWER, 4)
    notebook.cells[0].metadata.slideshow = {"slide_type": "slide"}
    nbformat.write(notebook, TOWER)
    before = TOWER.read_bytes()
    course(*build("learner"))
    assert Path("learner/replaced1", TOWER.name).read_bytes() == before


def test_a_page_and_older_data_are_saved_once_and_an_edited_port_stays(course):
    replace_in("html/30_tower.html", b"Which lands", b"My words")
    Path("html/ports/turret.gd").write_text("mine")
    Path("sources/data/tower.csv").write_text("height\n45\n")
    assert "Saved 2 files" in course(*build("html"))
    assert b"45 m high" in Path("html/30_tower.html").read_bytes()
    assert "45" in Path("html/data/tower.csv").read_text()
    assert b"My words" in Path("html/replaced1/30_tower.html").read_bytes()
    assert "20" in Path("html/replaced1/data/tower.csv").read_text()
    Path("sources/data/tower.csv").write_text("height\n46\n")
    assert "Saved" not in course(*build("html"))
    assert Path("html/ports/turret.gd").read_text() == "mine"


def test_a_teachers_own_index_does_not_stop_a_rebuild(course):
    Path("html/index.html").write_text("my site")
    assert f"Kept your {Path('html/index.html')}" in course(*build("html"))
    assert Path("html/index.html").read_text() == "my site"
    assert b"All lessons" not in Path("html/30_tower.html").read_bytes()


def test_figures_are_saved_once(course):
    before = {path.name: path.read_bytes() for path in Path("figures").iterdir()}
    course("figures", "21", "--source=sources", "--dpi=30")
    assert "Saved" not in course("figures", "21", "--source=sources", "--dpi=40")
    for name, content in before.items():
        assert Path("figures/replaced1", name).read_bytes() == content
        assert Path("figures", name).read_bytes() != content


def test_a_learner_hears_of_a_newer_port_but_not_of_their_own_edit(course, monkeypatch):
    Path("my_lessons/ports/turret.gd").write_text("mine")
    Path("newer.gd").write_text("newer")
    shipped = {
        Path("ports/turret.gd"): Path("learner/ports/turret.gd"),
        Path("ports/ballistics.gd"): Path("newer.gd"),
    }
    monkeypatch.setattr("course_tools.learner.copy.companions", lambda: shipped)
    before = snapshot(Path("my_lessons"))
    said = course("copy")
    assert "ports/ballistics.gd has a newer version" in said and "turret.gd" not in said
    assert before.items() <= snapshot(Path("my_lessons")).items()


def test_lesson_11_still_reads_its_data_folder():
    cells = nbformat.read("my_lessons/11_real_engines.ipynb", 4).cells
    assert "recorded" in run_cells(cells, Path("my_lessons")).alts


def test_look_alikes_among_sources_are_pointed_out_and_kept(course):
    before = snapshot(Path("my_sources"))
    assert "1 unedited notebook" in course("copy", "my_sources")
    assert before.items() <= snapshot(Path("my_sources")).items()
    assert len(list(Path("my_sources").glob("*.ipynb"))) == 1
    edit_notebook(Path("my_sources/00_first_shot.ipynb"), "text")
    said = course("figures", "--list", "--source", "my_sources")
    assert "has been edited, but a build reads only 00_first_shot.md" in said


@pytest.mark.parametrize("exercise", ["drop_time", "landing_point"])
def test_an_instructors_lesson_13_lives_beside_ours(course, exercise):
    """The first manual's example, also with a name that lesson 16 now uses."""
    lesson = (ROOT / "tests/released/format_1/13_dropping.md").read_text("utf-8")
    mine = Path("my_sources/13_dropping.md")
    mine.write_text(lesson.replace("drop_time", exercise), "utf-8")
    before = snapshot(Path("my_sources"))
    course("copy", "my_sources", "--sources")
    assert before.items() <= snapshot(Path("my_sources")).items()
    assert Path("my_sources/13_jumps.md").exists()

    course("build", "13", "--source=my_sources", "--edition=solutions", "--out=pile/Al")
    assert [path.name for path in Path("pile/Al").glob("*.ipynb")] == [
        "13_dropping.ipynb"
    ]
    assert "tune_the_jump" in course(
        "figures", "13_jumps", "--list", "--source=my_sources"
    )
    course("grade", "pile", "--source=my_sources", "--lesson=13")
    marks = Path("grades.csv").read_text("utf-8-sig").splitlines()
    assert marks == [f"student,{exercise},total,notes", "Al,1,1,"]

    before = snapshot(Path("pile/Al"))
    course("copy", "pile/Al")
    assert Path("pile/Al/13_dropping.ipynb").read_bytes() in before.values()
    rows = [row.split() for row in course("progress", "pile/Al").splitlines()]
    assert ["13_dropping", "1", "of", "1"] in rows
    assert ["13_jumps", "0", "of", "5"] in rows and [
        "16_terrain",
        "0",
        "of",
        "5",
    ] in rows
