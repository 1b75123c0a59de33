import json
from pathlib import Path

import nbformat
from helpers.support import edit_notebook, snapshot

MINE = Path("my_lessons")


def test_copy_brings_lessons_and_data_but_no_sources(course, small_course):
    assert "Copied 2 lessons" in course("copy")
    names = sorted(path.name for path in MINE.glob("[!.]*"))
    assert names == ["20_drop.ipynb", "21_throw.ipynb", "data", "godot", "ports"]
    assert (MINE / "data" / "tower.csv").is_file()
    copy, original = (nbformat.read(f / names[0], 4) for f in [MINE, small_course])
    assert copy.cells == original.cells


def test_a_second_copy_only_fills_gaps(course, small_course):
    course("copy")
    lesson = MINE / "20_drop.ipynb"
    lesson.write_bytes(lesson.read_bytes().replace(b"return ...", b"return 1"))
    (MINE / "data/tower.csv").write_text("mine")
    before = snapshot(MINE)
    (MINE / "21_throw.ipynb").unlink()
    assert "newer" not in course("copy")
    assert snapshot(MINE) == before


def test_a_newer_version_is_offered_until_it_is_taken(
    course, small_course, monkeypatch
):
    monkeypatch.setenv("COURSE_COMMAND", "py run.py")
    mine = Path("Zoë's lessons")
    course("copy", mine)
    before = snapshot(mine)
    source = small_course / "source" / "21_throw.md"
    source.write_bytes(source.read_bytes().replace(b"Throwing", b"Hurling"))
    course("build", "21")
    said = course("copy", mine)
    assert f'py run.py copy "{mine}" --fresh 21' in said and "20_drop" not in said
    for _ in range(2):
        course("copy", mine, "--fresh", "21")
    assert before.items() <= snapshot(mine).items()
    for name in ["21_throw_fresh1.ipynb", "21_throw_fresh2.ipynb"]:
        assert json.loads((mine / name).read_bytes())["cells"][0]["source"] == [
            "# Hurling it"
        ]
    assert "newer" not in course("copy", mine)


def test_a_newer_port_is_offered_until_it_is_taken(course, small_course):
    course("copy")
    (MINE / "ports/turret.gd").write_text("mine")
    assert "newer" not in course("copy")
    (small_course / "ports/turret.gd").write_text("better")
    said = course("copy")
    assert "ports/turret.gd has a newer version" in said and said.count("newer") == 1
    assert "copy my_lessons --fresh ports/turret.gd" in said
    assert "newer" not in course("copy", "--fresh", "turret.gd") + course("copy")
    assert (MINE / "ports/turret.gd").read_text() == "mine"
    assert (MINE / "ports/turret_fresh1.gd").read_text() == "better"


def test_the_godot_game_is_kept_up_to_date_and_yours_is_left(course, small_course):
    shipped, mine = small_course / "godot", MINE / "godot"
    (shipped / "check.gd.uid").write_text("made by the editor")
    course("copy")
    assert (mine / "yours/jump.gd").is_file() and not (mine / "check.gd.uid").exists()
    for name in ["yours/turret.gd", "project.godot"]:
        (mine / name).write_text("mine")
    before = snapshot(mine / "yours")
    for name in ["yours/turret.gd", "yours/jump.gd", "project.godot", "check.gd"]:
        (shipped / name).write_text("better")
    assert "--fresh godot/yours/turret.gd" in course("copy")
    assert (mine / "check.gd").read_text() == "better"
    (MINE / ".course-files.json").unlink()
    course("copy")
    assert snapshot(mine / "yours") == before
    assert (mine / "project.godot").read_text() == "mine"
    course("copy", "--fresh", "godot/yours/turret.gd")
    assert list(MINE.rglob("*_fresh*")) == [mine / "yours/turret_fresh1.gd"]


def test_only_the_learners_edition_gets_the_godot_game(course, small_course):
    course("build", "20", "--out", "class")
    Path("class/godot/yours/jump.gd").write_text("mine")
    course("build", "20", "--out", "class")
    assert Path("class/godot/yours/jump.gd").read_text() == "mine"
    course("build", "20", "--edition", "html", "--out", "paper")
    assert not Path("paper/godot").exists()


def test_a_folder_of_sources_gets_no_notebooks(course, small_course):
    course("copy", "mine", "--sources")
    assert "holds sources" in course("copy", "mine")
    assert not list(Path("mine").glob("*.ipynb"))


def test_a_learners_notes_and_exports_are_not_sources(course, small_course):
    course("copy")
    (MINE / "01_notes.md").write_text("# Mine")
    edit_notebook(MINE / "20_drop.ipynb", "text")
    (MINE / "20_drop.md").write_text("```{code-cell}\n1\n```")
    (MINE / "21_throw.ipynb").unlink()
    assert "Copied 1 lesson" in course("copy")


def test_an_unknown_fresh_lesson_is_refused(refused, small_course):
    assert "Lessons: 20_drop, 21_throw" in refused("copy", "--fresh", "7")


def test_sources_are_copied_once(course, small_course):
    course("copy", "mine", "--sources")
    Path("mine/20_drop.md").write_text("mine")
    assert "Kept your 2 sources" in course("copy", "mine", "--sources")
    assert Path("mine/20_drop.md").read_text() == "mine"
    assert "figures: distance" in course("figures", "21", "--list", "--source", "mine")
