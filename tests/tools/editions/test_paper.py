"""The html and worksheet editions of an instructor's own lessons."""

import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from course_tools.folders.older import PAGE_MARKUP
from course_tools.folders.output import RECORD

pytestmark = pytest.mark.slow

EXERCISE = """:tags: [exercise]
### BEGIN SOLUTION
{0} = {1}
### END SOLUTION
check("{0}", {0}, judge=judge)"""


def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def texts(page, selector):
    return [found.get_text().strip() for found in page.select(selector)]


def links(path):
    return [link["href"] for link in read(path).select("main a, .lessons a")]


@pytest.fixture(scope="module")
def printed(tmp_path_factory, course, sources):
    out = tmp_path_factory.mktemp("worksheet")
    course("build", "20", "--edition=worksheet", "--source", sources, "--out", out)
    return out


def test_a_worksheet_has_questions_and_room_to_answer(printed):
    page = read(printed / "for_students/20_drop.html")
    assert texts(page, ".blanks span") == ["Name", "Date"]
    assert texts(page, ".options li") == [
        "A The heavy one, as mass > 0",
        "B Both together",
    ]
    assert [len(room.select(".rule")) for room in page.select(".room")] == [3, 5, 3]
    assert texts(page, ".result") == ["speed ="]
    assert texts(page, "figcaption p") == ["Settings speed 10 m/s", "Read-out 10 m/s"]
    assert len(page.select("figure img")) == 3
    assert "return 9.8 * time**2\n" in page.get_text()  # the bug to hunt


def test_nothing_to_hand_out_gives_an_answer(printed):
    secrets = [
        *["Mass cancels", "They have the same", "Take a square", "positive root"],
        *["sqrt(2 * height", "time**2 / 2", "seconds = 2", "19.6", "4.9"],
        *["judge", "check(", "attempted", "scene.", "answer_key"],
    ]
    pages = sorted((printed / "for_students").rglob("*.html"))
    assert [path.name for path in pages] == ["20_drop.html", "index.html"]
    for page in map(read, pages):
        for image in page.select("img"):
            del image["src"]
        whole = f"{page}{page.get_text()}"
        assert [secret for secret in secrets if secret in whole] == []


def test_the_key_has_options_reasons_solutions_and_values(printed):
    key = read(printed / "answer_key/20_drop_key.html")
    assert texts(key, ".answer p") == ["✓ B. Both together", "They have the same ."]
    assert texts(key, ".value pre") == ["19.6"]
    for said in ["return sqrt(2 * height / 9.8)", "positive root", "time**2 / 2"]:
        assert said in key.get_text()


def test_solutions_build_on_each_other_unseen_by_the_worksheet(
    course, write_lesson, tmp_path
):
    source = write_lesson(
        "import sympy\nfrom course_lib.lesson import Yours, check, explore\n"
        "RIGHT = 42\ndef judge(answer):\n    return answer == RIGHT",
        EXERCISE.format("first", "6 * 7"),
        EXERCISE.format("second", "first * sympy.Symbol('g')"),
        "print(first, '<b>')",
        "@explore('toy', alt='A toy')\ndef toy(scene, first=Yours()):\n    first()",
    )
    course("build", "--edition=worksheet", "--source", source, "--out", tmp_path)
    sheet = read(tmp_path / "for_students/30_own.html")
    assert texts(sheet, "pre.output") == ["Ellipsis <b>"]
    assert "42" not in sheet.main.get_text() and not sheet.select("figure")
    first, second = read(tmp_path / "answer_key/30_own_key.html").select(".value")
    assert (first.pre.text, second.img["alt"]) == ("42", "42 g")


def test_links_and_the_index_follow_what_is_in_the_folder(
    course, write_lesson, tmp_path
):
    out = tmp_path / "out"
    out.mkdir()
    (out / "10_old.html").write_bytes(b"<title>Old &amp; good</title>" + PAGE_MARKUP)
    (out / "11_notes.html").write_text("<title>My notes</title>")
    addresses = [
        *["31_b.ipynb#A-part", "31_b.ipynb#Gone", "#My-own", "ports/turret.gd"],
        *["https://example.org/", "#Gone", "32_c.ipynb", "ports/gone.gd"],
    ]
    write_lesson("1", name="31_b", text="## A part")
    source = write_lesson("1", text=" ".join(f"[a]({each})" for each in addresses))
    build = "build", "--edition=html", "--source", source, "--out", out
    course(*build, "31")
    (out / RECORD).unlink()
    course(*build, "30")
    assert links(out / "30_own.html") == [
        "31_b.html#A-part",
        "31_b.html",
        *addresses[2:5],
    ]
    assert links(out / "index.html") == ["10_old.html", "30_own.html", "31_b.html"]
    assert texts(read(out / "index.html"), "li")[0] == "Old & good"
    (out / "31_b.html").unlink()
    course(*build, "30")
    assert links(out / "index.html") == ["10_old.html", "30_own.html"]


def test_only_the_paper_editions_import_the_typesetter():
    code = "import sys, course_tools.editions.build; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "nbconvert", "ziamath", "bs4", "sympy"} & {*loaded}
