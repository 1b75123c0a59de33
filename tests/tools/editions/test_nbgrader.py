"""The nbgrader edition, handed out and marked by the real nbgrader."""

import os
import shutil
import subprocess
import sys
import sysconfig

import nbformat
import pytest
from nbgrader.api import Gradebook

pytestmark = pytest.mark.slow

RIGHT = {
    "drop_time": "def drop_time(height):\n    return (height / 4.9) ** 0.5",
    "speed": "speed = 19.6",
    "fallen": "def fallen(time):\n    return 4.9 * time * time",
}
WARNS = (
    "import sys, warnings\n"
    "def fallen(time):\n"
    "    warnings.warn('Old habit')\n"
    "    print('here', file=sys.stderr)\n"
    "    return 4.9 * time * time"
)
SUBMISSIONS = {
    "solved": (RIGHT, [2, 1, 1]),
    "untouched": ({}, [0, 0, 0]),
    "wrong": (RIGHT | {"speed": "speed = 9.8"}, [2, 0, 1]),
    "warns": (RIGHT | {"fallen": WARNS}, [2, 1, 1]),
}


def test_homework_is_handed_out_and_marked(
    course, refused, sources, tmp_path, monkeypatch
):
    # nbgrader looks for its helper, alembic, on the PATH.
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)

    def nbgrader(action):
        command = [sys.executable, "-m", "nbgrader", action, "20_drop"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    build = [
        "build",
        "20",
        "--edition=nbgrader",
        "--source",
        sources,
        "--out",
        tmp_path,
    ]
    course(*build)
    master = tmp_path / "source" / "20_drop" / "20_drop.ipynb"
    master.write_bytes(master.read_bytes().replace(b'"points": 1', b'"points": 2', 1))
    assert "has been edited" in refused(*build)
    nbgrader("generate_assignment")
    release = tmp_path / "release" / "20_drop"
    handed_out = (release / "20_drop.ipynb").read_text("utf-8")
    for secret in [
        "Start from the",
        "positive root",
        "2 * height / 9.8",
        "seconds = 2",
    ]:
        assert secret not in handed_out
    assert "The fall takes 2.02 s." in handed_out
    cells = nbformat.reads(handed_out, as_version=4).cells
    (parameters,) = [cell for cell in cells if cell.source.startswith("gravity =")]
    (hunt,) = [cell for cell in cells if cell.source.startswith("def fallen")]
    assert hunt.source.endswith("# Speed times time.\n    return 9.8 * time**2")
    assert "editable" not in {*parameters.metadata, *hunt.metadata}

    for student, (answers, _) in SUBMISSIONS.items():
        folder = shutil.copytree(release, tmp_path / "submitted" / student / "20_drop")
        notebook = nbformat.reads(handed_out, as_version=4)
        for cell in notebook.cells:
            name, _, role = cell.metadata.nbgrader.grade_id.partition("-")
            if role == "answer":
                cell.source = answers.get(name, cell.source)
            cell.source = cell.source.replace("gravity = 9.8", "gravity = 3.7")
        nbformat.write(notebook, folder / "20_drop.ipynb")
    nbgrader("autograde")
    marked = tmp_path / "autograded" / "solved" / "20_drop" / "20_drop.ipynb"
    assert "gravity = 3.7" in marked.read_text("utf-8")

    with Gradebook(f"sqlite:///{tmp_path / 'gradebook.db'}") as book:
        for student, (_, marks) in SUBMISSIONS.items():
            grades = [book.find_grade(n, "20_drop", "20_drop", student) for n in RIGHT]
            assert [grade.score for grade in grades] == marks, student

    out = tmp_path / "grades.csv"
    course("grade", tmp_path / "submitted", "--source", sources, "--out", out)
    rows = out.read_text("utf-8-sig").splitlines()[1:]
    assert [row.split(",")[4] for row in rows] == ["3", "0", "3", "2"]
