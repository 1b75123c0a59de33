"""What was stored with format version 2 still works.

Commit 7021bf3 made everything in the archive. `pile/Ada` is a learner's folder, cut
down to four lessons, with right, wrong and blank answers, and with no outputs but the
verdicts. `progress.txt` and `grades.csv` are what that version said of it. `build` and
`figures` come from `my_sources`, the example in that version's manual.
"""

import csv
import shutil
import tarfile
from pathlib import Path

import nbformat
import pytest
from helpers.in_process import run_cells
from helpers.support import edit_notebook, save_in_jupyterlab, snapshot

ARCHIVE = Path(__file__).parent / "format_2" / "folders.tar.xz"
ADA = Path("pile/Ada")
OWN = "30", "--source=my_sources"


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch):
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "lesson", ["00_first_shot", "06_two_angles", "12_turret", "16_terrain"]
)
def test_a_learners_notebook_gets_the_same_verdicts_and_its_toys_fire(lesson):
    cells = nbformat.read(ADA / f"{lesson}.ipynb", 4).cells
    saved = [out.metadata.course_lib for c in cells for out in c.get("outputs", [])]
    run = run_cells(cells, ADA)
    assert run.verdicts == {note.exercise: note.verdict for note in saved}
    assert any(toy.fires for toy in run.toys.values())
    for name, toy in run.toys.items():
        film = toy.film(toy.start, fired=True)
        words = film["frames"][-1]["words"]
        assert (film["seconds"] > 0) == toy.fires, name
        assert words and "⚠" not in words, name


def test_progress_is_the_same(course):
    before = Path("progress.txt").read_text("utf-8")
    assert course("progress", ADA).replace("\\", "/") == before


@pytest.mark.slow
def test_marks_are_the_same_and_the_sheet_is_known_as_ours(course):
    def rows():
        return list(
            csv.DictReader(Path("grades.csv").read_text("utf-8-sig").splitlines())
        )

    (ada,) = rows()
    shutil.copytree(ADA, "pile/Bea")
    course("grade", "pile")
    assert rows() == [ada, ada | {"student": "Bea"}]


def test_an_edited_sheet_is_kept(refused):
    with Path("grades.csv").open("a") as sheet:
        sheet.write("Bea,1\n")
    before = snapshot(Path())
    assert "grades.csv" in refused("grade", "pile")
    assert snapshot(Path()) == before


def test_copying_adds_lessons_and_keeps_the_learners_work(course):
    before = {path: path.read_bytes() for path in ADA.glob("*.ipynb")}
    course("copy", ADA)
    assert before.items() <= snapshot(ADA).items()
    assert (ADA / "01_constant_acceleration.ipynb").exists()


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["learner", "solutions", "nbgrader", "html"])
def test_a_built_folder_rebuilds_in_place(course, edition):
    (lesson,) = Path("build", edition).rglob("30_dropping.*")
    if lesson.suffix == ".ipynb":
        save_in_jupyterlab(lesson)
    source = Path("my_sources/30_dropping.md")
    source.write_bytes(source.read_bytes().replace(b"A plane", b"A glider"))
    said = course("build", *OWN, "--edition", edition)
    assert b"A glider" in lesson.read_bytes()
    assert "Kept" not in said and "Saved" not in said


@pytest.mark.slow
def test_figures_are_drawn_again_in_place(course):
    figure = Path("figures/30_dropping-drop.png")
    before = figure.read_bytes()
    said = course("figures", *OWN, "--dpi=40")
    assert figure.read_bytes() != before
    assert "Kept" not in said and "Saved" not in said


def test_an_edited_notebook_in_a_built_folder_is_kept(refused):
    edit_notebook(Path("build/learner/30_dropping.ipynb"), "text")
    before = snapshot(Path("build"))
    assert "has been edited" in refused("build", *OWN)
    assert snapshot(Path("build")) == before


def test_an_instructors_own_judge_marks_their_old_notebooks(course):
    right = Path("build/solutions/30_dropping.ipynb").read_bytes()
    Path("class").mkdir()
    Path("class/right.ipynb").write_bytes(right)
    Path("class/wrong.ipynb").write_bytes(right.replace(b"2 * height", b"height"))
    course("grade", "class", "--source=my_sources", "--out=marks.csv")
    marks = Path("marks.csv").read_text("utf-8-sig").splitlines()
    assert marks == ["student,drop_time,total,notes", "right,1,1,", "wrong,0,0,"]
