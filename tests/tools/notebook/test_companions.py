"""An instructor's judges, in a Python file beside their lesson's source."""

import zipfile
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from course_lib.files import SOURCES
from course_tools.editions.site.wheels import wheels

pytestmark = pytest.mark.slow

OURS = "00_first_shot_judges.py"
JUDGE = """from course_lib.judges import FreeForm


@FreeForm
def {name}(answer):
    assert answer == 42
    return "The instructor agrees."
"""
EXERCISE = """:tags: [exercise]
### BEGIN SOLUTION
x = 6 * 7
### END SOLUTION
check("{name}", x)"""


@pytest.fixture
def mine(course, write_lesson, tmp_path, monkeypatch):
    """A copy of the sources, with a new judge and a changed one."""
    monkeypatch.chdir(tmp_path)
    exercises = [EXERCISE.format(name=name) for name in ["own", "landing_point"]]
    folder = write_lesson("from course_lib.lesson import check", *exercises)
    course("copy", folder, "--sources")
    (folder / "30_own_judges.py").write_text(JUDGE.format(name="own"))
    (folder / "16_terrain_judges.py").write_text(JUDGE.format(name="landing_point"))
    return folder


def judges_in(folder):
    return sorted(path.name for path in Path(folder).rglob("*_judges.py"))


@pytest.mark.parametrize("edition", ["solutions", "nbgrader"])
def test_a_build_uses_and_ships_only_new_and_changed_judges(course, mine, edition):
    assert (mine / OURS).read_bytes() == (SOURCES / OURS).read_bytes()
    course("build", "30", "--source", mine, "--edition", edition, "--out=out")
    (notebook,) = Path("out").rglob("*.ipynb")
    assert judges_in(notebook.parent) == ["16_terrain_judges.py", "30_own_judges.py"]


def test_a_worksheet_does_not_hand_them_out(course, mine):
    course("build", "30", "--source", mine, "--edition=worksheet", "--out=out")
    assert judges_in("out") == []


def test_an_undone_edit_does_not_linger_in_a_built_folder(course, write_lesson, mine):
    write_lesson("1", name="00_first_shot")
    for text in [JUDGE.format(name="changed").encode(), (SOURCES / OURS).read_bytes()]:
        (mine / OURS).write_bytes(text)
        course("build", "00", "--source", mine, "--out=out")
        assert Path("out", OURS).read_bytes() == text


def test_the_browsers_wheel_has_them_and_no_tools(mine):
    (wheel,) = [content for name, content in wheels(mine).items() if "course" in name]
    Path("course.whl").write_bytes(wheel)
    with zipfile.ZipFile("course.whl") as packed:
        assert not [name for name in packed.namelist() if "course_tools" in name]
        for name in judges_in(mine):
            shipped = packed.read(f"course_lib/notebooks/source/{name}")
            assert shipped == (mine / name).read_bytes()


def test_grading_uses_them_whatever_a_student_does_to_theirs(course, mine):
    Path("pile/Al").mkdir(parents=True)
    Path("pile/Al/30_own_judges.py").write_text("")
    cells = [
        "%%writefile 30_own_judges.py\n# gone",
        "import os; os.chdir('data')",
        'x = 41\ncheck("own", x)\nx = 42\ncheck("landing_point", x)',
    ]
    notebook = new_notebook(cells=list(map(new_code_cell, cells)))
    nbformat.write(notebook, "pile/Al/work.ipynb")
    course("grade", "pile", "--source", mine)
    assert Path("grades.csv").read_text("utf-8-sig").splitlines()[1] == "Al,1,1,2,"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x = (", ["SyntaxError", "line 1"]),
        ("\nimport absent", ["line 2", "No module named 'absent'"]),
        (JUDGE.format(name="landing_point"), ["16_terrain_judges.py", "landing_point"]),
        (JUDGE.format(name="own") * 2, ["two judges named own"]),
    ],
)
@pytest.mark.parametrize(
    "command", [["build", "30"], ["figures", "30"], ["grade", "."]]
)
def test_a_faulty_file_is_named(refused, mine, command, text, words):
    (mine / "30_own_judges.py").write_text(text)
    said = refused(*command, "--source", mine)
    assert [word for word in ["30_own_judges.py", *words] if word not in said] == []
