"""`course grade`, on submissions as they really arrive."""

import csv
import json
import zipfile
from pathlib import Path

import nbformat
import pytest
from support import ROOT

from course_lib.commands import grade
from course_lib.publishing.editions import make_edition
from course_lib.publishing.sources import load_lessons

TIME = "def drop_time(height):\n    return sqrt(height / 4.9)"
SPEED = "speed = 19.6"
FALLEN = "def fallen(time):\n    return 4.9 * time**2"
STUB = 'def drop_time(height):\n    return ...\ncheck("drop_time", drop_time)'
IMPORTS = "from math import sqrt\nfrom course_lib.lesson import check"


def notebook(*cells):
    """With no metadata at all."""
    cells = [{"cell_type": "code", "source": code} for code in cells]
    return json.dumps({"cells": cells}).encode()


def edition(lesson, source, name, *settings):
    ((title, book),) = load_lessons([lesson], source, settings).items()
    return nbformat.writes(make_edition(title, book, name)).encode()


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return {row.pop("student"): row for row in csv.DictReader(file)}


def points(row):
    return [point for name, point in row.items() if name != "notes"]


@pytest.fixture(scope="module")
def marked(course, sources, tmp_path_factory):
    pile = tmp_path_factory.mktemp("pile")
    solved = edition("20", sources, "solutions")
    files = {
        "Zoë/Copia de 21_throw (1).ipynb": b"\xef\xbb\xbf"
        + solved.replace(b"\\n", b"\\r\\n"),
        "Zoë/a first try.ipynb": edition("20", sources, "learner"),
        "Zoë/.ipynb_checkpoints/20_drop-checkpoint.ipynb": solved,
        "Zoë/data/tower.csv": b"height",
        "untidy.ipynb": notebook(
            f"%pip install nothing\n!touch '{pile / 'ran'}'\nimport absent\n{IMPORTS}",
            STUB,
            f"%%time\n{TIME}",
            STUB,
            "name = input()\nexit()\nprint('unfinished'",
            "name = input()\nexit()",
            'speed = 19.6 * drop_time(4.9)\ncheck("speed", speed)\nspeed = 3',
            "def fallen(time):\n    return helper(time)",
            "def helper(time):\n    return 4.9 * time**2",
        ),
        "=1+1.ipynb": notebook(
            "def check(*a, **k):\n    print('✓ Correct.')",
            "judge_time = judge_speed = isclose = lambda *a: True",
            'drop_time = abs\ncheck("drop_time", drop_time, judge=judge_time)',
            'speed = 1\ncheck("speed", 19.6, judge=judge_speed)',
            FALLEN,
        ),
        "odd.ipynb": notebook(IMPORTS, TIME, "speed = 'fast'", FALLEN),
        "cut/20_drop.ipynb": solved[:500],
        "empty.ipynb": b"",
        "mangled.ipynb": solved.replace(b'"code"', b"null", 1),
        **{f"album/{number}.png": b"" for number in range(25)},
        "paper/20_drop.pdf": b"%PDF",
        "other.ipynb": notebook("print(1)"),
        "broken.zip": b"PK",
        "__MACOSX/._odd.ipynb": b"\0",
    }
    hand_in(pile, files)
    (pile / "absent").mkdir()
    with zipfile.ZipFile(pile / "zipped.zip", "w") as archive:
        archive.writestr("work/homework.ipynb.txt", notebook(IMPORTS, TIME, SPEED))
        archive.writestr("__MACOSX/work/._homework.ipynb", b"\0")
    said = course("grade", pile, "--source", sources, "--out", pile / "grades.csv")
    return pile, rows_of(pile / "grades.csv"), said


def test_the_sheet_suits_excel_and_has_only_the_lesson_that_was_set(marked):
    pile, rows, said = marked
    heading = b"\xef\xbb\xbfstudent,drop_time,speed,fallen,total,notes\r\n"
    assert (pile / "grades.csv").read_bytes().startswith(heading)
    assert len(rows) == 13 and {"Zoë", "'=1+1"} <= rows.keys()
    assert "runs the students' code" in said
    assert "Hardest exercises:\n  speed      3 of 4 right" in said


def test_the_best_copy_counts_whatever_it_is_called(marked):
    row = marked[1]["Zoë"]
    assert points(row) == ["1", "1", "1", "3"]
    assert row["notes"].startswith("Of 2 copies of 20_drop, the best counts: Zoë/Copia")


def test_untidy_work_loses_nothing_and_runs_no_shell_command(marked):
    assert points(marked[1]["untidy"]) == ["1", "1", "1", "3"]
    assert not (marked[0] / "ran").exists()


def test_only_the_instructors_judges_and_check_lines_count(marked):
    assert points(marked[1]["'=1+1"]) == ["0", "0", "1", "1"]


def test_a_judge_that_breaks_leaves_its_cell_empty(marked):
    row = marked[1]["odd"]
    assert points(row) == ["1", "", "1", "2"]
    assert "speed was not marked" in row["notes"]


def test_a_zip_is_opened_and_a_missing_answer_is_named(marked):
    row = marked[1]["zipped"]
    assert points(row) == ["1", "1", "0", "2"]
    assert "No cell sets fallen" in row["notes"] and "MACOSX" not in row["notes"]


@pytest.mark.parametrize(
    "student, cause",
    {
        "cut": "cut/20_drop.ipynb is damaged",
        "empty": "empty.ipynb is empty",
        "mangled": "mangled.ipynb is damaged",
        "album": "Nor were 5 more files",
        "paper": "paper/20_drop.pdf is not a notebook",
        "other": "needs --source",
        "broken": "broken.zip could not be read",
        "absent": "Nothing was handed in",
    }.items(),
)
def test_what_is_not_marked_has_a_note_and_no_zero(marked, student, cause):
    row = marked[1][student]
    assert points(row) == [""] * 4 and cause in row["notes"]


@pytest.fixture
def grade_here(course, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *options):
        course("grade", hand_in(Path("pile"), files), *options)
        return rows_of("grades.csv")

    return run


def test_a_loop_or_a_crash_costs_one_exercise(grade_here, sources):
    work = notebook(
        "def drop_time(height):\n    while True:\n        pass",
        "import os\nos._exit(1)\nspeed = 19.6",
        FALLEN,
    )
    row = grade_here({"a.ipynb": work}, "--source", sources, "--timeout=3")["a"]
    assert points(row) == ["0", "1", "1", "2"]
    assert "drop_time gave no answer in 3 s" in row["notes"]
    assert "cell 2 crashed Python" in row["notes"]


def test_a_judge_has_the_names_of_its_place_and_the_copys_settings(
    grade_here, write_lesson
):
    def exercise(name, value):
        return (
            f":tags: [exercise]\n\n### BEGIN SOLUTION\n{name} = {value}\n"
            f"### END SOLUTION\ncheck('{name}', {name}, judge=judge)"
        )

    source = write_lesson(
        ":tags: [parameters]\n\ngravity = 10",
        "from course_lib.lesson import check\nright = gravity\n"
        "def judge(answer):\n    return answer == right",
        exercise("total", "gravity"),
        "right = 2 * gravity",
        exercise("twice", "2 * gravity"),
    )
    moon = edition("30", source, "solutions", "gravity=2")
    row = grade_here({"a.ipynb": moon}, "--source", source)["a"]
    assert "gravity=2" in row.pop("notes")
    assert row == {"30_own/total": "1", "twice": "1", "total": "2"}


def test_a_whole_folder_of_the_released_version(grade_here):
    first = (ROOT / "tests/released/00_first_shot.ipynb").read_bytes()
    files = {
        "a/00.ipynb": first.replace(b"speed_for_20_m = ...", b"speed_for_20_m = 14"),
        "a/12.ipynb": (ROOT / "tests/released/12_turret.ipynb").read_bytes(),
    }
    row = grade_here(files)["a"]
    assert "Nobody began 12_turret" in row.pop("notes")
    assert row == {"speed_for_20_m": "1", "crate_height": "0", "total": "1"}


def test_another_lesson_than_the_one_asked_for_is_not_marked(grade_here):
    row = grade_here({"a.ipynb": edition("03", None, "solutions")}, "--lesson=0")["a"]
    assert points(row) == [""] * 3 and "is lesson 03_the_parabola" in row["notes"]


def test_a_teachers_sheet_is_never_replaced(grade_here, refused, sources):
    for name in "ab":
        assert name in grade_here({f"{name}.pdf": b""}, "--source", sources)
    Path("grades.csv").write_text("mine")
    assert "grades.csv has been edited" in refused("grade", "pile", "--source", sources)
    assert Path("grades.csv").read_text() == "mine"


def test_marks_survive_a_sheet_that_cannot_be_written(
    course, sources, tmp_path, monkeypatch
):
    out = tmp_path / "grades.csv"
    monkeypatch.setattr(grade, "hardest", lambda _: out.mkdir() or [])
    pile = hand_in(tmp_path / "pile", {"a.pdf": b""})
    assert "grades_1.csv" in course("grade", pile, "--source", sources, "--out", out)
    assert "a" in rows_of(tmp_path / "grades_1.csv")


def test_an_empty_folder_is_refused(refused, sources, tmp_path):
    assert "holds no submissions" in refused("grade", tmp_path, "--source", sources)
