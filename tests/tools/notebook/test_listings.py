import pytest
from helpers.support import ROOT

from course_tools.editions.edition import make_edition
from course_tools.messages import CourseError
from course_tools.notebook.sources import read_source

JUMP = "godot/solutions/jump.gd"


@pytest.fixture
def last_cell(write_lesson):
    def built(links, edition="learner"):
        folder = write_lesson("1", text=f'+++ {{"tags": ["engine"]}}\n\n{links}')
        notebook = read_source(folder / "30_own.md")
        return make_edition("30_own", notebook, edition).cells[-1].source

    return built


def test_the_tested_file_is_folded_whole(last_cell):
    code = (ROOT / "notebooks" / JUMP).read_text("utf-8")
    assert last_cell(f"[GDScript]({JUMP})") == (
        f"<details>\n<summary>GDScript</summary>\n\n```gdscript\n{code}```\n\n</details>"
    )


@pytest.mark.parametrize("edition", ["worksheet", "nbgrader"])
def test_an_edition_with_no_solutions_has_no_engine_code(last_cell, edition):
    assert last_cell(f"[GDScript]({JUMP})", edition) == "1"


@pytest.mark.parametrize(
    ("links", "said"),
    [
        ("[GDScript](godot/solutions/leap.gd)", "leap.gd is not a GDScript or C# file"),
        ("[The page](godot/README.md)", "README.md is not a GDScript or C# file"),
        (f"[GDScript]({JUMP})\n\n## Recap", "holds only links"),
    ],
)
def test_a_faulty_engine_cell_stops_the_build(last_cell, links, said):
    with pytest.raises(CourseError, match=said):
        last_cell(links)
