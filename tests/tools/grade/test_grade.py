"""`course grade`, on submissions as they really arrive."""

import csv
import json
import re
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from helpers.piles import hand_in, notebook
from helpers.support import ROOT

from course_tools.editions.edition import make_edition
from course_tools.grade import command as grade
from course_tools.grade import marking
from course_tools.notebook.sources import load_lessons

pytestmark = pytest.mark.slow

TIME = "def drop_time(height):\n    return sqrt(height / 4.9)"
SPEED = "speed = 19.6"
FALLEN = "def fallen(time):\n    return 4.9 * time**2"
STUB = 'def drop_time(height):\n    return ...\ncheck("drop_time", drop_time)'
IMPORTS = "from math import sqrt\nfrom course_lib.lesson import check"


def edition(lesson, source, name, *settings):
    ((title, book),) = load_lessons([lesson], source, settings).items()
    return nbformat.writes(make_edition(title, book, name)).encode()


def own_exercise(name, value, judge="judge"):
    return (
        f":tags: [exercise]\n\n### BEGIN SOLUTION\n{name} = {value}\n"
        f"### END SOLUTION\ncheck('{name}', {name}, judge={judge})"
    )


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


def test_a_loop_or_a_crash_leaves_only_its_own_exercise_unmarked(grade_here, sources):
    work = notebook(
        "def drop_time(height):\n    while True:\n        pass",
        "import os\nos._exit(1)\nspeed = 19.6",
        FALLEN,
    )
    row = grade_here({"a.ipynb": work}, "--source", sources, "--timeout=3")["a"]
    assert points(row) == ["", "1", "1", "2"]
    assert "drop_time gave no answer in 3 s" in row["notes"]
    assert "cell 2 crashed Python" in row["notes"]


NEWER = 'print(f"{dict(speed=1)["speed"]}")'
# No Python can read this, though it looks like something that a newer one might.
UNREADABLE = 'print(t"{height}"?)'
SAID_CORRECT = {
    "metadata": {"course_lib": {"exercise": "drop_time", "verdict": "correct"}}
}
# For each student: the cells, the marks, and a part of the note.
DOUBTFUL = {
    "newer python": (
        [
            f"def drop_time(height):\n    {UNREADABLE}\n    return 1",
            f"{NEWER}\n{SPEED}\n{UNREADABLE}",
            f"def fallen(time):\n    return time\n{UNREADABLE}",
        ],
        ["", "1", "0"],
        "drop_time was not marked. Cell 1 has code that Python 3.",
    ),
    "typos": (
        [
            "def drop_time(height)\n    return 1",
            {"source": 'speed = f"{', "outputs": [{"ename": "SyntaxError"}]},
            "def fallen(time):\n    return tmie",
        ],
        ["0", "0", "0"],
        "Cell 1 is not valid Python",
    ),
    "own files": (
        [
            "%%writefile helper.py\ndef root(x):\n    return x**0.5",
            "import helper\ndef drop_time(h):\n    return helper.root(h / 4.9)",
            "9.8 * 2",
            "speed = _",
            f"%%writefile more.py\n{FALLEN}",
            "%run more.py",
        ],
        ["1", "1", "1"],
        "",
    ),
    "not here": (
        [
            "%pip install absent\n%matplotlib inline",
            "def drop_time(height):\n    import absent\n    return absent.time(height)",
            "seconds = float(input())\nspeed = 9.8 * seconds",
            "def fallen(seconds):\n    return seconds",
        ],
        ["", "", "0"],
        "drop_time stopped with ModuleNotFoundError",
    ),
    "dropped": (
        [
            {
                "source": "import math\ndef drop_time(h):\n    return math.newer(h)",
                "outputs": [SAID_CORRECT],
            },
            {"source": "3", "execution_count": 2},
            {"source": "speed = _", "execution_count": 9},
            "def fallen(time):\n    return half * 9.8 * time**2",
            "%%prun\nhalf = 0.5",
        ],
        ["", "", ""],
        "fallen was not marked. Cell 5 has %%prun",
    ),
    "wrong": (
        [
            {"source": "drop_time = abs", "outputs": [SAID_CORRECT]},
            {"source": "3", "execution_count": 2},
            {"source": "speed = _", "execution_count": 3},
            "%%writefile ../outside.py\nhalf = 0.5",
            "def fallen(time):\n    return time\n%timeit fallen(time=1)",
        ],
        ["0", "0", "0"],
        "may not write outside",
    ),
}


@pytest.fixture(scope="module")
def doubted(course, sources, tmp_path_factory):
    checks = "\n".join(f"check('{n}', {n})" for n in ["drop_time", "speed", "fallen"])
    files = {
        f"{name}.ipynb": notebook(*cells, checks)
        for name, (cells, _, _) in DOUBTFUL.items()
    }
    pile = hand_in(tmp_path_factory.mktemp("doubtful"), files)
    said = course("grade", pile, "--source", sources, "--out", pile / "grades.csv")
    return rows_of(pile / "grades.csv"), said


@pytest.mark.parametrize("student", DOUBTFUL)
def test_a_zero_is_only_for_a_wrong_or_missing_answer(doubted, student):
    row, (_, marks, note) = doubted[0][student], DOUBTFUL[student]
    assert points(row)[:3] == marks and note in row["notes"], row["notes"]


def test_the_summary_leaves_out_what_was_not_judged_and_names_it(doubted):
    rows, said = doubted
    assert "drop_time  1 of 3 right" in said
    assert "not here: drop_time, speed\n" in said
    assert rows["dropped"]["total"] == rows["not here"]["total"] == ""
    assert "The total is not final" in rows["newer python"]["notes"]


def test_a_copy_that_cannot_be_judged_leaves_anothers_zero_in_doubt(
    course, sources, tmp_path
):
    files = {
        "a/draft.ipynb": notebook(IMPORTS, TIME, "speed = 1", FALLEN),
        "a/final.ipynb": notebook(IMPORTS, TIME, "speed = input()", "fallen = input()"),
        "b/essay.docx": b"",
    }
    pile, out = hand_in(tmp_path / "pile", files), tmp_path / "grades.csv"
    said = course("grade", pile, "--source", sources, "--out", out)
    assert points(rows_of(out)["a"]) == ["1", "", "1", "2"]
    assert "is right" not in said


def test_the_time_limit_is_for_each_call_as_in_the_students_check(
    grade_here, write_lesson, monkeypatch
):
    monkeypatch.setattr(marking, "PATIENCE", 2)
    source = write_lesson(
        "def thrice(answer):\n    return [answer() == 1 for _ in range(3)]",
        own_exercise("slow", "lambda: 1", "thrice"),
        own_exercise("endless", "lambda: 1", "thrice"),
        own_exercise("found", "1", "lambda answer: answer == 1"),
    )
    work = notebook(
        "import time\ndef slow():\n    time.sleep(0.8)\n    return 1",
        "def search():\n    global found\n    while True:\n        found = 0",
        "found = 0\nsearch()",
        "def endless():\n    while True:\n        time.sleep(0.1)",
    )
    row = grade_here({"a.ipynb": work}, "--source", source)["a"]
    assert points(row) == ["1", "", "", "1"]
    assert "endless gave no answer in 2 s" in row["notes"]
    assert "found was not marked. A statement in cell 3 ran for 2 s" in row["notes"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this cap")
def test_a_loop_that_fills_the_memory_is_the_only_one_blamed(grade_here, sources):
    cap = (
        "import resource\n"
        "used = int(open('/proc/self/statm').read().split()[0]) * 4096\n"
        "resource.setrlimit(resource.RLIMIT_AS, (used + 10**8, -1))"
    )
    hog = "points = []\nwhile True:\n    points.append([0.5] * 20)"
    hogging = "def fallen(time):\n    while True:\n        points.append([time] * 20)"
    work = notebook(IMPORTS, cap, hog, TIME, hogging, SPEED)
    row = grade_here({"a.ipynb": work}, "--source", sources)["a"]
    assert points(row) == ["1", "1", "", "2"]
    assert "fallen filled the memory" in row["notes"]
    assert re.findall(r"cell \d+ \w+", row["notes"]) == ["cell 3 filled"]


def test_a_judge_has_the_names_of_its_place_and_the_copys_settings(
    course, grade_here, write_lesson
):
    source = write_lesson(
        ":tags: [parameters]\n\ngravity = 10",
        "from course_lib.lesson import check\nright = gravity\n"
        "def judge(answer):\n    return answer == right",
        own_exercise("total", "gravity"),
        "right = 2 * gravity",
        own_exercise("twice", "2 * gravity"),
    )
    course("build", "--source", source, "--edition=solutions", "--set=gravity=2")
    moon = Path("build/solutions/30_own.ipynb").read_bytes()
    earth = edition("30", source, "solutions")

    def changed(content, *, title=True, metadata=True, gravity=None):
        book = json.loads(content)
        if not title:
            book["cells"][0]["source"] = "Ann Lee"
        if not metadata:  # as the released version built it
            book["metadata"] = {}
        if gravity:
            book["cells"][1]["source"] = f"gravity = {gravity}"
        text = json.dumps(book)
        if not title:
            text = text.replace("total = gravity", "total = 2")
        return text.encode()

    files = {
        "announced.ipynb": changed(moon, metadata=False),
        "retitled.ipynb": changed(moon, metadata=False, title=False),
        "retitled, played.ipynb": changed(moon, title=False, gravity=5),
        "usual, played.ipynb": changed(earth, gravity=5),
    }
    rows = grade_here(files, "--source", source)
    assert list(rows["announced"]) == ["30_own/total", "twice", "total", "notes"]
    assert {name: points(row) for name, row in rows.items()} == {
        "announced": ["1", "1", "2"],
        "retitled": ["1", "1", "2"],
        "retitled, played": ["1", "", "1"],
        "usual, played": ["0", "0", "0"],
    }
    assert "gravity=2" in rows["retitled"]["notes"]


def test_a_whole_folder_of_the_released_version(grade_here):
    first = (ROOT / "tests/released/format_1/00_first_shot.ipynb").read_bytes()
    files = {
        "a/00.ipynb": first.replace(b"speed_for_20_m = ...", b"speed_for_20_m = 14"),
        "a/12.ipynb": (ROOT / "tests/released/format_1/12_turret.ipynb").read_bytes(),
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


def sheet(*rows):
    return "\r\n".join(["student,a,b,total,notes", *rows, ""]).encode("utf-8-sig")


def test_a_second_class_goes_beside_the_first(course, sources, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hand_in(Path("week1"), {"ann.ipynb": notebook(IMPORTS, TIME, SPEED, FALLEN)})
    hand_in(Path("week2"), {"bob.pdf": b""})
    assert "Every answer is right" in course("grade", "week1", "--source", sources)
    for _ in range(2):
        assert "Kept grades.csv" in course("grade", "week2", "--source", sources)
    students = {path.name: list(rows_of(path)) for path in Path().glob("*.csv")}
    assert students == {"grades.csv": ["ann"], "grades_1.csv": ["bob"]}


FIRST = sheet("Zoë,1,0,1,", "bob,,1,1,")


@pytest.mark.parametrize(
    "second, first_is_in, second_is_in",
    [
        (sheet("Zoë,1,1,2,late", "al,0,0,0,", "bob,0,1,1,"), None, "grades.csv"),
        (sheet("Zoë,1,0,1,"), "grades.csv", "grades_1.csv"),
        (sheet("Zoë,1,,1,", "bob,,1,1,"), "grades.csv", "grades_1.csv"),
        (FIRST.replace(b",a,", b",c,"), "grades.csv", "grades_1.csv"),
        (sheet("Zoë,0,0,0,", "bob,,1,1,"), "grades_before.csv", "grades.csv"),
    ],
)
def test_no_mark_is_lost(tmp_path, second, first_is_in, second_is_in):
    for each in (FIRST, second):
        grade.save_sheet(each, tmp_path / "grades.csv")
    names = {path.read_bytes(): path.name for path in tmp_path.glob("*.csv")}
    assert (names.get(FIRST), names[second]) == (first_is_in, second_is_in)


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
