import codecs
from unittest import mock

import jupytext
import pytest
from helpers.in_process import read_lesson

from course_tools.messages import CourseError
from course_tools.notebook.exercise import Exercise
from course_tools.notebook.sources import load_lessons

EXERCISE = ":tags: [exercise]\n"


def texts(notebook):
    return [cell.source for cell in notebook.cells]


@pytest.fixture
def learner(sources):
    return texts(read_lesson(sources / "20_drop.md", solved=False))


def test_a_function_keeps_its_docstring_and_its_check(learner):
    assert (
        'def drop_time(height):\n    """Seconds to fall from rest."""\n'
        "    return ...  # your code here\n\n\n"
        'check("drop_time", drop_time, judge=judge_time)'
    ) in learner


def test_a_number_is_asked_for_by_its_last_name(learner):
    stub = 'speed = ...  # your answer here\ncheck("speed", speed, judge=judge_speed)'
    assert stub in learner


def test_every_name_that_the_check_needs_gets_a_stub(write_lesson):
    block = "### BEGIN SOLUTION\nhalf = 1\nlow, high = 2, 3\n### END SOLUTION\n"
    folder = write_lesson(f'{EXERCISE}{block}check("pair", (low, high))')
    stub = texts(read_lesson(folder / "30_own.md", solved=False))[1]
    assert [line.split()[0] for line in stub.splitlines()[:-1]] == ["low", "high"]


@pytest.mark.parametrize(
    "call",
    [
        'check(\n    "x",\n    x,\n    judge=y,  # ours (really)\n)',
        'check(\n    "x", x, judge=y  # ours\n    # and more\n)  # the end',
        'check("x", x, strict=False, judge=y)',
        'check("x", x, judge=y, strict=True,)',
        '(\n    check("x", x, judge=y)\n)',
        'z = y; check("x", x, judge=z)',
    ],
)
def test_any_way_to_write_a_check_is_graded_strictly(call):
    exercise = Exercise(f"### BEGIN SOLUTION\nx = 1\n### END SOLUTION\n{call}")
    names = {"check": mock.Mock(), "y": 2}
    exec(exercise.marked_solution, names)
    exec(exercise.strict_check, names)
    names["check"].assert_called_once_with("x", 1, judge=2, strict=True)


def test_a_bug_hunt_starts_from_the_faulty_body(learner):
    faulty = "def fallen(time):\n    # Speed times time.\n    return 9.8 * time**2\n\n"
    assert any(text.startswith(faulty) for text in learner)


def test_hints_and_solution_fold_into_one_cell(learner):
    (help,) = [text for text in learner if "Start from the distance" in text]
    assert help == (
        "<details>\n<summary>Hint 1</summary>\n\nStart from the distance.\n\n</details>"
        "\n\n<details>\n<summary>Hint 2</summary>\n\nTake a square root.\n\n</details>"
        "\n\n<details>\n<summary>Solution</summary>\n\n```python\n"
        'def drop_time(height):\n    """Seconds to fall from rest."""\n'
        "    return sqrt(2 * height / 9.8)\n```\n\n"
        "Only the positive root counts.\n\n</details>"
    )


def test_a_prediction_hides_which_option_is_right(learner):
    (text,) = [text for text in learner if "**Predict.** Which lands first?" in text]
    assert "[x]" not in text
    assert (
        "A. The heavy one, as mass &gt; 0</summary>\n\n**✗ No.** Mass cancels\nout"
        in text
    )
    assert "B. Both together</summary>\n\n**✓ Yes.** They have the same $g$." in text


def test_the_solved_lesson_has_answers_and_no_markers(sources):
    solved = texts(read_lesson(sources / "20_drop.md", solved=True))
    assert any(text.startswith("seconds = 2\nspeed = 9.8") for text in solved)
    assert "SOLUTION" not in "".join(solved)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: jupytext.writes(
            jupytext.reads(text, "md:myst"), "md:myst"
        ).encode(),
    ],
    ids=["Notepad", "PowerShell", "JupyterLab"],
)
def test_a_source_reads_the_same_however_it_was_saved(saved, sources, tmp_path):
    original, copy = sources / "20_drop.md", tmp_path / "20_drop.md"
    copy.write_bytes(saved(original.read_text("utf-8")))
    assert read_lesson(copy, solved=False) == read_lesson(original, solved=False)


def test_a_source_in_a_windows_code_page_is_refused(tmp_path):
    (tmp_path / "20_a.md").write_bytes("# 45°".encode("cp1252"))
    with pytest.raises(CourseError, match="20_a.md is not UTF-8"):
        read_lesson(tmp_path / "20_a.md", solved=False)


@pytest.mark.parametrize(
    ("cell", "text", "message"),
    [
        (f'{EXERCISE}x = 1\ncheck("x", x)', "", "between the lines"),
        (
            f'{EXERCISE}### BEGIN SOLUTION\nx = 1\ncheck("x", x)',
            "",
            "between the lines",
        ),
        (f"{EXERCISE}### BEGIN SOLUTION\nx = 1\n### END SOLUTION", "", "must end with"),
        (f"{EXERCISE}x = (", "", "line 1 is not Python"),
        ("### BEGIN SOLUTION\nx = 1\n### END SOLUTION", "", "needs the tag 'exercise'"),
        ("x = 1", '+++ {"tags": ["solution"]}\nIt is 1.', "directly follow"),
        ("x = 1", '+++ {"tags": ["predict"]}\nWhich?\n- [ ] This', r"\[x\] right"),
    ],
)
def test_a_faulty_cell_is_named(write_lesson, cell, text, message):
    with pytest.raises(CourseError, match=rf"30_own, cell \d.*{message}"):
        read_lesson(write_lesson(cell, text=text) / "30_own.md", solved=False)


@pytest.mark.parametrize("text", ["+++ {tags}", '+++ {"tags": "hint"}'])
def test_faulty_cell_metadata_names_the_file(write_lesson, text):
    with pytest.raises(CourseError, match="30_own.md is not a valid"):
        read_lesson(write_lesson("1", text=f"{text}\nHi") / "30_own.md", solved=False)


@pytest.mark.parametrize("word", ["6", "06", "06_own", "source/06_own.md"])
def test_ways_to_name_a_lesson(write_lesson, word):
    write_lesson("1", name="16_other")
    assert list(load_lessons([word], write_lesson("1", name="06_own"), [])) == [
        "06_own"
    ]


def test_set_keeps_comments_and_touches_only_lessons_with_that_name(sources):
    lessons = load_lessons([], sources, ["gravity=1.62", "target=-30, 5"])
    drop = texts(lessons["20_drop"])
    assert "gravity = 1.62  # m/s²\ntarget = (-30, 5)  # m" in drop
    assert drop[0].startswith("# Dropping a crate\n\n> **Changed in this copy:** `grav")
    assert lessons["21_throw"] == load_lessons([], sources, [])["21_throw"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["99"], "no lesson '99'. Lessons: 20_drop, 21_throw."),
        (["--set", "mass=1"], "Parameters: gravity, speed, target."),
        (["21", "--set", "gravity=1"], "Parameters: speed."),
        (["--set", "gravity"], "write NAME=VALUE"),
        *[
            (["--set", f"gravity={value}"], "one number, with a point for decimals")
            for value in ["1,62", "abc", "", "nan", "1e999", "True"]
        ],
        (
            ["--set", "target=30"],
            "2 numbers with commas between them, as in target=30,0",
        ),
        (["--set", "target=30,5,1"], "2 numbers"),
    ],
)
@pytest.mark.parametrize("name", ["build", "figures"])
def test_bad_choices_are_refused(refused, sources, tmp_path, name, words, message):
    out = tmp_path / "out"
    assert message in refused(name, *words, "--source", sources, "--out", out)
    assert not out.exists()
