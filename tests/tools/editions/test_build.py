import base64
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import psutil
import pytest
from helpers.support import ROOT, snapshot
from nbformat.v4 import new_code_cell, new_notebook

from course_tools.folders.output import RECORD
from course_tools.messages import CourseError
from course_tools.notebook import run

pytestmark = pytest.mark.slow


def read(path):
    return nbformat.read(path, as_version=4)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def verdicts(notebook):
    notes = [output.metadata.get("course_lib", {}) for output in outputs(notebook)]
    return [note["verdict"] for note in notes if "verdict" in note]


def test_the_learner_edition_is_executed_and_not_attempted(built):
    notebook = read(built / "20_drop.ipynb")
    nbformat.validate(notebook)
    assert verdicts(notebook) == ["not attempted"] * 3
    assert "The fall takes 2.02 s." in [cell.source for cell in notebook.cells]
    counts = [c.execution_count for c in notebook.cells if c.cell_type == "code"]
    assert counts and not any(counts)
    assert (built / "data" / "tower.csv").is_file()


def test_built_notebooks_hold_stills_and_say_what_is_live(built):
    notebook = read(built / "20_drop.ipynb")
    kinds = [set(output.data) - {"text/plain"} for output in outputs(notebook)]
    still, sentence = {"image/png"}, {"text/markdown"}
    assert kinds[:5] == [still, still, sentence, still, sentence]
    assert "widgets" not in notebook.metadata


def test_a_plain_build_refreshes_the_checkout_with_the_same_bytes(course, small_course):
    (small_course / RECORD).unlink()
    before = snapshot(small_course)
    (small_course / "20_drop.ipynb").unlink()
    course("build")
    assert snapshot(small_course) == before


def test_solutions_with_a_changed_parameter(course, small_course):
    course("build", "20", "--edition", "solutions", "--set", "gravity=1.62")
    notebook = read("build/solutions/20_drop.ipynb")
    assert verdicts(notebook) == ["correct"] * 3
    assert "The fall takes 4.97 s." in [cell.source for cell in notebook.cells]


@pytest.mark.parametrize("edition", ["solutions", "nbgrader"])
def test_a_wrong_solution_fails_the_build(refused, write_lesson, tmp_path, edition):
    source = write_lesson(
        "from course_lib.lesson import check",
        ":tags: [exercise]\n### BEGIN SOLUTION\nx = 1\n### END SOLUTION\n"
        'check("x", x, judge=lambda x: x == 2)',
    )
    message = refused(
        "build", "--edition", edition, "--source", source, "--out", tmp_path
    )
    assert re.match("30_own, cell 3.*Not yet", message)


def test_handouts_need_no_kernel(course, sources, tmp_path):
    course("build", "20", "--edition", "html", "--source", sources, "--out", tmp_path)
    page = (tmp_path / "20_drop.html").read_text("utf-8")
    assert "<title>Dropping a crate</title>" in page
    assert "21_throw" not in page and "comes the throw, with" in page
    assert page.count('<div class="course-saved">') == 1  # the replay
    for alt in ["A shot at (30, 0)", "A shot whose speed you", "A ball in flight"]:
        assert f'alt="{alt}' in page
    for absent in ["still picture", "not attempted", "widget-view"]:
        assert absent not in page.lower()
    pictures = re.findall(r'src="data:image/png;base64,([^"]*)"', page)
    assert [base64.b64decode(picture)[1:4] for picture in pictures] == [b"PNG"] * 3


@pytest.mark.parametrize(
    ("whose", "reason"),
    [
        ("edited", "has been edited"),
        ("copied", "is a learner's copy"),
        ("foreign", "was not written by the course"),
        ("damaged", "was not written by the course"),
    ],
)
def test_a_build_never_overwrites_work(course, refused, small_course, whose, reason):
    course("copy", "mine")
    path = Path("mine", "21_throw.ipynb")
    if whose == "edited":
        path.write_text((small_course / path.name).read_text().replace("= 20", "= 21"))
    elif whose == "foreign":
        nbformat.write(new_notebook(), path)
    elif whose == "damaged":
        path.write_text("{")
    before = path.read_bytes()
    assert f"{path} {reason}" in refused("build", "21", "--out", "mine")
    assert path.read_bytes() == before


def test_a_build_into_a_learners_folder_keeps_their_data(
    course, small_course, write_lesson
):
    course("copy", "mine")
    Path("mine/data/tower.csv").write_text("mine")
    course("build", "--source", write_lesson("1"), "--out", "mine")
    assert Path("mine/data/tower.csv").read_text() == "mine"


def test_an_unwritable_folder_is_named(refused, sources, tmp_path):
    (tmp_path / "file").touch()
    out = tmp_path / "file" / "out"
    assert f"Cannot write to the folder {out}" in refused(
        "build", "--source", sources, "--out", out
    )


def test_a_page_of_the_users_own_is_refused_before_any_lesson_runs(
    refused, write_lesson, tmp_path
):
    (tmp_path / "30_own.html").write_text("mine")
    source = write_lesson("1 / 0")
    said = refused("build", "--edition=html", "--source", source, "--out", tmp_path)
    assert "30_own.html was not written by the course" in said


def test_a_file_saved_while_the_lessons_run_is_kept(refused, write_lesson, tmp_path):
    page = tmp_path / "out" / "30_own.html"
    source = write_lesson(
        f"import pathlib; pathlib.Path({str(page)!r}).write_text('me')"
    )
    refused("build", "--edition=html", "--source", source, "--out", page.parent)
    assert snapshot(page.parent) == {page: b"me"}


def test_a_cell_that_fails_under_set_names_the_setting(refused, sources, tmp_path):
    said = refused(
        "build", "20", "--set=gravity=0", "--source", sources, "--out", tmp_path
    )
    assert "--set gravity=0 (usually 9.8)" in said and "20_drop, cell 4" in said


def test_text_that_does_not_fit_the_settings_says_so(course, write_lesson, tmp_path):
    text = "{assume}`speed > 0`It moves. {assume}`speed < 9`It is slow."
    source = write_lesson(":tags: [parameters]\nspeed = 5", text=text)
    said = course("build", "--set=speed=50", "--source", source, "--out", tmp_path)
    assert "Warning: With --set speed=50 (usually 5), these passages of 30_own" in said
    assert re.findall("  cell .*", said) == [
        '  cell 3 ("It is slow.") assumes speed < 9'
    ]
    assert read(tmp_path / "30_own.ipynb").cells[-1].source == (
        "It moves. *(This copy's numbers do not give what the text describes here.)* "
        "It is slow."
    )


@pytest.mark.parametrize(
    ("code", "text", "message"),
    [
        ("1 / 0", "", 'cell 2 ("1 / 0"): ZeroDivisionError'),
        ("import os; os._exit(1)", "", "the kernel died"),
        ("1", "It is {eval}`x:.1f`.", 'cell 3 ("It is {eval}`x:.1f`."): {eval}'),
    ],
)
def test_a_failing_cell_is_named_and_nothing_is_written(
    refused, write_lesson, tmp_path, code, text, message
):
    write_lesson("1", name="29_fine")
    source, out = write_lesson(code, text=text), tmp_path / "out"
    said = refused("build", "--source", source, "--out", out)
    assert said.startswith("30_own, cell") and message in said
    assert not list(out.iterdir())


def test_a_hanging_cell_is_named_and_its_kernel_ended(monkeypatch):
    monkeypatch.setattr(run, "CELL_SECONDS", 5)
    cells = [new_code_cell("import os; os.getpid()"), new_code_cell("while True: pass")]
    with pytest.raises(CourseError, match="stuck.*while True.*still running after 5"):
        run.execute_all({"stuck": new_notebook(cells=cells)})
    assert not psutil.pid_exists(int(cells[0].outputs[0].data["text/plain"]))


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_an_interrupted_build_leaves_old_files_and_no_kernel(write_lesson, tmp_path):
    out, began = tmp_path / "out", tmp_path / "began"
    out.mkdir()
    (out / "29_other.html").write_text("old")
    source = write_lesson(f"open({str(began)!r}, 'w').close()\nwhile True: pass")
    words = ["build", "--edition", "html", "--source", source, "--out", out]
    with subprocess.Popen(
        [sys.executable, "-m", "course_lib", *words],
        stderr=subprocess.PIPE,
        text=True,
        # A shell has its background jobs ignore Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as build:
        while not began.exists():
            assert build.poll() is None
            time.sleep(0.1)
        (kernel,) = psutil.Process(build.pid).children()
        build.send_signal(signal.SIGINT)
        assert build.stderr.read().split() == ["Running", "1", "lesson", "Aborted!"]
    assert build.returncode == 1 and not kernel.is_running()
    assert [path.read_text() for path in out.iterdir()] == ["old"]


def test_the_lesson_in_the_teaching_page_builds(course, tmp_path):
    page = (ROOT / "docs" / "writing.md").read_text("utf-8")
    lesson = re.search("````markdown\n(.*)````", page, re.DOTALL)[1]
    (tmp_path / "30_dropping.md").write_text(lesson, "utf-8")
    course(
        "build", "30", "--edition=solutions", "--source", tmp_path, "--out", tmp_path
    )
    assert verdicts(read(tmp_path / "30_dropping.ipynb")) == ["correct"]
