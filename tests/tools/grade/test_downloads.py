"""A class as each school's system delivers it, and the feedback that goes back."""

import csv
import zipfile

import pytest
from bs4 import BeautifulSoup
from helpers.piles import hand_in, notebook, under, zipped

from course_lib.cell_code import code_digest
from course_tools.grade import feedback, unpacking
from course_tools.grade.scheme import Scheme
from course_tools.grade.submissions import find_submissions
from course_tools.grade.systems import Sender
from course_tools.messages import CourseError
from course_tools.notebook.sources import load_lessons


def work(name="", number="", answer="1", exercise="speed_for_20_m"):
    return notebook(
        f'student_name = "{name}"\nstudent_id = "{number}"',
        f"{exercise} = {answer}\ncheck('{exercise}', {exercise})",
    )


WORK, DRAFT = work(), work(answer="2")
WHEN = "attempt_2026-10-05-09-30-00"
# The files, and each student's name, id, number of notebooks and lateness.
DOWNLOADS = {
    "Moodle": (
        {
            "Ann Lee_11_assignsubmission_file/06.ipynb": WORK,
            "Ann Lee_11_assignsubmission_file/photo.jpg": b"",
            "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html": b"",
            "Ann Lee_12_assignsubmission_file/work.zip": zipped({"a/b.ipynb": WORK}),
            "李 明_13_assignsubmission_onlinetext/onlinetext.html": b"",
        },
        [
            ("Ann Lee", "11", 1, None),
            ("Ann Lee", "12", 1, None),
            ("李 明", "13", 0, None),
        ],
    ),
    "Moodle, older and flat": (
        {
            "Ann Lee_11_assignsubmission_file_/06.ipynb": WORK,
            "Bo Wu_12_assignsubmission_file_06_1_2_a.ipynb": WORK,
            "Bo Wu_12_assignsubmission_file_draft.ipynb": DRAFT,
        },
        [("Ann Lee", "11", 1, None), ("Bo Wu", "12", 2, None)],
    ),
    "Moodle, one student": (
        {"Ann Lee_11_assignsubmission_file/06.ipynb": WORK},
        [("Ann Lee", "11", 1, None)],
    ),
    "Canvas": (
        {
            "leeann_101_9001_06_two_angles.ipynb": WORK,
            "leeann_101_9002_06_two_angles-1.ipynb": DRAFT,
            "leeann_101_9003_IMG_1_2_3.jpg": b"",
            "leeann_LATE_102_9004_work.zip": zipped({"a.ipynb": WORK}),
            "иванова_103_text.html": b"",
            "o_neil_LATE_104_link.html": b"",
        },
        [
            ("leeann", "101", 2, False),
            ("leeann", "102", 1, True),
            ("o_neil", "104", 0, True),
            ("иванова", "103", 0, False),
        ],
    ),
    "Blackboard": (
        {
            f"Week_6_a_lee_{WHEN}.txt": b"Name: Ann Lee (a_lee)\r\nAssignment: Week_6",
            f"Week_6_a_lee_{WHEN}_06.ipynb": WORK,
            f"Week_6_a_lee_{WHEN[:-1]}9_06.ipynb": DRAFT,
            f"Week_6_b_lee_{WHEN}_06.ipynb": WORK,
            f"Week_6_cy_{WHEN}.txt": b"Name: Ann Lee (cy)\r\n",
        },
        [("Ann Lee", "a_lee", 2, None), ("Ann Lee", "cy", 0, None)]
        + [("b_lee", "b_lee", 1, None)],
    ),
    "Classroom": (
        {
            "06.ipynb": work("Ann Lee"),
            "06(1).ipynb": work(" ann  lee", exercise="car_distance"),
            "06(2).ipynb": work("Bo Wu", "7"),
            "06(3).ipynb": work("Bo Wu", "8"),
            "06(4).ipynb": work("Bo Wu", "8", "2"),
            "06(5).ipynb": WORK,
            "06.zip": zipped({"x.ipynb": work("Cy")}),
            "06.pdf": b"",
            "a.ipynb": work("Di"),
            "b.ipynb": work("Di", answer="2"),
        },
        [
            ("06(5)", "", 1, None),
            ("ann lee", "", 2, None),
            ("Bo Wu", "7", 1, None),
            ("Bo Wu", "8", 2, None),
            ("Cy", "", 1, None),
            ("Di [a.ipynb]", "", 1, None),
            ("Di [b.ipynb]", "", 1, None),
        ],
    ),
    "dates, which are not Canvas's numbers": (
        {"ann_2026_10_hw.ipynb": WORK, "bob_2026_10_hw.ipynb": WORK},
        [("ann_2026_10_hw", "", 1, None), ("bob_2026_10_hw", "", 1, None)],
    ),
    "numbered files in students' folders": (
        {"ann/lesson_6_1_try.ipynb": WORK, "bob/lesson_6_1_try.ipynb": WORK},
        [("ann", "", 1, None), ("bob", "", 1, None)],
    ),
}
PACKINGS = {
    "unpacked": lambda files: (files, ""),
    "wrapped": lambda files: (under("week/all", files), ""),
    "the zip itself": lambda files: ({"week.zip": zipped(files)}, "week.zip"),
    "a zip in a folder": lambda files: ({"week.zip": zipped(under("a", files))}, ""),
}


@pytest.fixture(scope="module")
def keys():
    return [Scheme(*each) for each in load_lessons(["0", "1"], None, []).items()]


def students_in(folder, keys):
    return [
        (one.sender.name, one.sender.id, len(one.notebooks), one.sender.late)
        for one in find_submissions(folder, keys).submissions
    ]


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("system", DOWNLOADS)
def test_one_student_is_one_row(tmp_path, keys, system, packing):
    files, expected = DOWNLOADS[system]
    files, given = PACKINGS[packing](files)
    assert students_in(hand_in(tmp_path, files) / given, keys) == expected


def test_work_sent_by_mail_counts_beside_a_download(tmp_path, keys):
    files, expected = DOWNLOADS["Canvas"]
    hand_in(tmp_path, {"week.zip": zipped(files), "al.ipynb": WORK, "list.pdf": b""})
    assert students_in(tmp_path, keys) == [("al", "", 1, None), *expected]
    assert find_submissions(tmp_path, keys).unclaimed == ["list.pdf"]


@pytest.mark.parametrize(
    "line", ["“Zoë Ng”", "'Zoë Ng'  # me", '""Zoë Ng', "Zoe\u0308 Ng", '"Zoë Ng']
)
def test_a_name_is_read_however_its_quotes_went(tmp_path, keys, line):
    hand_in(tmp_path, {"a.ipynb": notebook(f"student_name = {line}\nstudent_id = 42")})
    assert students_in(tmp_path, keys) == [("Zoë Ng", "42", 1, None)]


def stating(size):
    """A small zip whose directory says that it unpacks to this many bytes."""
    content = bytearray(zipped({"a.ipynb": WORK}))
    at = content.index(b"PK\1\2") + 24
    content[at : at + 4] = size.to_bytes(4, "little")
    return bytes(content)


def test_a_huge_zip_is_refused_unread_and_costs_only_its_sender(tmp_path, keys):
    huge = stating(unpacking.LARGEST_ZIP + 1)
    files = {"a_1_7_x.zip": huge, "b_2_8_x.ipynb": WORK}
    hand_in(tmp_path, {"huge.zip": huge, "class.zip": zipped(files)})
    with pytest.raises(CourseError, match="at most 1000 MB"):
        find_submissions(tmp_path / "huge.zip", keys)
    first, second = find_submissions(tmp_path / "class.zip", keys).submissions
    assert "at most 1000 MB" in first.notes[0] and second.notebooks


def test_zips_inside_a_zip_share_its_limit(tmp_path, keys):
    half = stating(unpacking.LARGEST_ZIP // 2)
    hand_in(tmp_path, {"ann.zip": zipped({"a.zip": half, "b.zip": half})})
    last = find_submissions(tmp_path, keys).submissions[-1]
    assert last.notes[-1].startswith("ann.zip/b.zip was not opened")


def test_every_page_has_a_name_of_its_own_that_windows_allows(tmp_path):
    names = ["Al", "al", "../../up", 'a:b*"c"', "CON", "名" * 200]
    paths = feedback.places([Sender(name) for name in names], tmp_path)
    assert len({str(path).lower() for path in paths}) == len(names)
    for path in paths:
        path.touch()
        assert path.parent == tmp_path and not set(path.name) & set(':*"')


ROOT_LEFT_OUT = "def drop_time(height):\n    return 2 * height / 9.8  # <b>mine</b>"
RIGHT = "def drop_time(height):\n    return (height / 4.9) ** 0.5"
JUDGES = """from course_lib.judges import Function
drop_time = Function(
    right=lambda height: (height / 4.9) ** 0.5,
    cases=[(19.6,), (5,)],
    mistakes=[(lambda height: height / 4.9, "That is the square of the time.")],
    praise="On target.",
)
"""
EXERCISE = """:tags: [exercise]
def drop_time(height):
    ### BEGIN SOLUTION
    return (2 * height / 9.8) ** 0.5  # the teacher's
    ### END SOLUTION
check("drop_time", drop_time)"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "page", "columns"),
    [
        ("{}_{}_assignsubmission_file/a.ipynb", "{}_{}_assignsubmission_file/", ["id"]),
        ("{0}_LATE_{1}_9{1}_a.ipynb", "{0}_{1}_9{1}_", ["id", "late"]),
    ],
)
def test_a_class_is_marked_and_answered(
    course, write_lesson, tmp_path, pattern, page, columns
):
    source = write_lesson("from course_lib.lesson import check", EXERCISE)
    (source / "30_own_judges.py").write_text(JUDGES)
    answers = {
        ("ann", 1): ROOT_LEFT_OUT,
        ("ann", 2): RIGHT,
        ("bob", 3): ROOT_LEFT_OUT,
        ("cy", 4): "def drop_time(height)\n    return 1",
    }
    check = "\ncheck('drop_time', drop_time)"
    files = {pattern.format(*who): notebook(a + check) for who, a in answers.items()}
    pile = hand_in(tmp_path / "pile", {"week.zip": zipped(files)})
    out, back = pile / "marks.csv", pile / "back"
    words = ["grade", pile, "--source", source, "--out", out, "--feedback", back]
    said = course(*words)
    assert "2 students, in drop_time: That is the square of the time." in said
    assert "different students:\n  ann 1\n  ann 2" in said
    heading, *rows = csv.reader(out.read_text("utf-8-sig").splitlines())
    assert heading == ["student", *columns, "drop_time", "total", "notes"]
    assert [(*row[:2], row[-2]) for row in rows] == [
        (name, str(number), str(int(answer == RIGHT)))
        for (name, number), answer in answers.items()
    ]
    names = [f"{page.format(*who)}feedback.html" for who in answers]
    assert zipfile.ZipFile(back / "upload.zip").namelist() == names
    wrong, right, _, broken = (
        BeautifulSoup((back / name).read_text("utf-8"), "html.parser") for name in names
    )
    assert wrong.pre.text.startswith(ROOT_LEFT_OUT) and not wrong.pre.b
    assert wrong.select_one(".verdict").text == (
        "✗ Not yet. drop_time(19.6) returned 4, not 2. That is the square of the time."
    )
    assert not {"bob", "teacher's", "**"} & set(wrong.text.split())
    assert right.select_one(".verdict").text == "✓ Correct. On target."
    assert "Not yet." in broken.text and "expected ':' (line 1)" in broken.text
    assert students_in(pile, []) == students_in(pile / "week.zip", [])


@pytest.mark.slow
def test_an_answer_that_once_passed_is_left_to_the_teacher(course, sources, tmp_path):
    code = "speed = 2 * g\ncheck('speed', speed)"
    said = {"exercise": "speed", "verdict": "correct", "code": code_digest(code)}
    answer = {
        "source": code,
        "outputs": [{"metadata": {"course_lib": said}}],
    }
    cells = "g = 1", answer, "drop_time = fallen = abs"
    pile = hand_in(tmp_path / "pile", {"ann.ipynb": notebook(*cells)})
    options = ["--source", sources, "--out", tmp_path / "marks.csv"]
    assert "ann: speed" in course(
        "grade", pile, *options, "--feedback", tmp_path / "back"
    )
    page = (tmp_path / "back" / "ann_feedback.html").read_text("utf-8")
    assert "speed = 2 * g" in page and "1 still to be marked" in page
