import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

pytestmark = pytest.mark.slow

NAMES = ["20_drop-shot", "20_drop-speed", "20_drop-flight", "21_throw-distance"]


def test_list_shows_figures_and_parameters(course, sources):
    assert course("figures", "--list", "--source", sources).splitlines() == [
        "20_drop",
        "  figures: shot, speed, flight",
        "  parameters: gravity=9.8, target=(30, 0)",
        "21_throw",
        "  figures: distance",
        "  parameters: speed=20",
    ]


def test_figures_follow_the_options_and_the_index_keeps_up(course, sources, tmp_path):
    common = ["--source", sources, "--out", tmp_path]
    course("figures", *common, "--dpi", "50")
    light = {name: Image.open(tmp_path / f"{name}.png").convert("L") for name in NAMES}
    course("figures", "20", *common, "--dpi=100", "--style=dark", "--set=target=30,5")
    for name in NAMES[:3]:
        dark = Image.open(tmp_path / f"{name}.png").convert("L")
        assert dark.width == pytest.approx(2 * light[name].width, abs=2)
        assert dark.getpixel((0, 0)) < 80 and light[name].getpixel((0, 0)) > 200
    index = (tmp_path / "index.html").read_text("utf-8")
    assert re.findall(r'src="(.*?)\.png"', index) == NAMES
    assert 'alt="A shot at (30, 5)' in index and "(30, 0)" not in index
    assert 'alt="Distance &lt;grows&gt;"' in index


@pytest.mark.parametrize(
    ("format", "start"),
    [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF"), ("gif", b"GIF")],
)
def test_a_second_run_gives_the_same_bytes(course, sources, tmp_path, format, start):
    runs = []
    for out in [tmp_path / "first", tmp_path / "second"]:
        course("figures", "--source", sources, "--out", out, "--format", format)
        runs.append({path.name: path.read_bytes() for path in out.iterdir()})
    assert runs[0] == runs[1]
    assert all(runs[0][f"{name}.{format}"].startswith(start) for name in NAMES)


def test_somebodys_own_index_page_is_kept(refused, sources, tmp_path):
    (tmp_path / "index.html").write_text("my site")
    assert "would be lost" in refused("figures", "--source", sources, "--out", tmp_path)
    assert (tmp_path / "index.html").read_text() == "my site"


def test_an_edited_picture_is_kept(course, refused, sources, tmp_path):
    words = ["figures", "21", "--source", sources, "--out", tmp_path, "--format=svg"]
    course(*words)
    (tmp_path / "21_throw-distance.svg").write_text("<svg>mine</svg>")
    assert "21_throw-distance.svg has been edited" in refused(*words)


def test_the_index_names_each_figures_settings(course, write_lesson, tmp_path):
    draw = ':tags: [{}]\nwith figure("f{}", alt="A") as scene:\n    scene.ball((1, 1))'
    tags = ["hide-input", "own-gravity", "own-numbers", "recording"]
    source = write_lesson(
        "from course_lib.lesson import figure",
        ":tags: [parameters]\ngravity = 9.8\ntarget = (3, 4)",
        *(draw.format(tag, number) for number, tag in enumerate(tags)),
    )
    course("figures", "--source", source, "--out", tmp_path, "--set=target=5,6")
    changed = "Changed in this lesson: target=5,6 (usually 3,4)."
    assert re.findall("<small>(.*)</small>", (tmp_path / "index.html").read_text()) == [
        f"Settings: gravity=9.8, target=5,6. {changed}",
        f"Settings: target=5,6. {changed} The figure keeps its own gravity.",
        "It keeps its own numbers, whatever the settings.",
        "A recording: it keeps its own numbers, whatever the settings.",
    ]


def test_two_figures_may_not_share_a_name(refused, write_lesson, tmp_path):
    draw = 'with figure("twin", alt="A ball") as scene:\n    scene.ball((1, 1))'
    source = write_lesson("from course_lib.lesson import figure", draw, draw)
    message = refused("figures", "--source", source, "--out", tmp_path)
    assert re.match("30_own, cell 4.*two figures are called 'twin'", message)


IMPORTS = "from course_lib.lesson import figure, graph, replay"
BALL = 'with figure("ball", alt="A") as scene:\n    scene.ball((1, 1), label="{}")'
LINE = 'with graph("line", alt="A", x="t (s)", y="v") as axes:\n    axes.plot([1, 2])'
BOTH = BALL.format("a ball"), LINE
FLIGHT = """@replay("flight", alt="A", seconds=2)
def flight(scene, time):
    scene.ball((10 * time, 1), color="orange")"""


@pytest.fixture
def draw(course, write_lesson, tmp_path, monkeypatch):
    """Runs the command in a folder of its own, and returns what it said."""
    monkeypatch.chdir(tmp_path)

    def run(*options, cells=BOTH):
        source = write_lesson(IMPORTS, *cells)
        return course("figures", "--source", source, "--out", tmp_path, *options)

    return run


def words_in(path):
    texts = ElementTree.parse(path).iterfind(".//{*}text")
    return {text.text: text.get("style") for text in texts}


def test_a_file_has_the_width_and_the_font_size_asked_for(draw, tmp_path):
    for format in ["png", "svg", "pdf"]:
        draw("--width=3.3", "--font-size=8", "--format", format, "--transparent")
    for name, label in {"ball": "a ball", "line": "t (s)"}.items():
        path = tmp_path / f"30_own-{name}.png"
        assert Image.open(path).width == 660
        assert Image.open(path).getpixel((0, 0))[3] == 0
        svg, pdf = path.with_suffix(".svg"), path.with_suffix(".pdf").read_bytes()
        assert ElementTree.parse(svg).getroot().get("width") == "237.6pt"
        assert re.search(r"font(-size)?: 8px", words_in(svg)[label])
        assert b"/MediaBox [ 0 0 237.6 " in pdf
        assert b"/FontFile2" in pdf and b"/Type3" not in pdf


def test_a_gif_plays_at_real_speed_and_a_still_is_one_frame(draw, tmp_path):
    draw("--format=gif", cells=[BALL.format("a ball"), FLIGHT])
    assert Image.open(tmp_path / "30_own-ball.gif").n_frames == 1
    gif, clock, seen = Image.open(tmp_path / "30_own-flight.gif"), 0, {}
    for frame in ImageSequence.Iterator(gif):
        is_ball = np.abs(np.array(frame.convert("RGB"), int) - (213, 94, 0)).sum(2) < 30
        seen[clock] = np.nonzero(is_ball)[1].mean()
        clock += frame.info["duration"]
    assert gif.width == 720 and max(seen) == 2000 and seen[2000] > seen[0] + 400
    assert seen[500] == pytest.approx(0.75 * seen[0] + 0.25 * seen[2000], abs=2)


def test_the_instructors_settings_count_but_cannot_change_the_width(draw, tmp_path):
    own = "font.family: DejaVu Serif\nfont.size: 14\nsavefig.bbox: tight\n"
    (tmp_path / "matplotlibrc").write_text(own + "axes.edgecolor: 123456")
    (tmp_path / "run.py").write_text("from course_tools.cli import main; main()")
    draw("--list")
    words = ["run.py", "figures", "--source", "my sources", "--format=svg"]
    subprocess.run([sys.executable, *words], check=True)
    for name, label in {"ball": "a ball", "line": "v"}.items():
        svg = tmp_path / "figures" / f"30_own-{name}.svg"
        assert re.search(r"14px.*DejaVu Serif", words_in(svg)[label])
        assert 'width="518.4pt"' in svg.read_text() and "#123456" in svg.read_text()


def test_words_that_cannot_be_drawn_well_are_named(draw):
    said = draw("--width=3", cells=[BALL.format("x" * 70 + " \U00010570")])
    assert 'these words overlap or are cut: "xxx' in said
    assert "Install Noto Sans Vithkuqi" in said


def test_it_says_which_figures_cannot_follow_a_setting(draw):
    cells = [":tags: [parameters]\ngravity = 9.8", BALL.format("a")]
    said = draw("--set=gravity=2", cells=[*cells, f":tags: [recording]\n{LINE}"])
    assert "--set gravity, as they show a recording:\n  30_own-line.png\nDrew" in said


@pytest.mark.parametrize(
    ("options", "cause"),
    {
        "--width=3 --font-size=24": "from 0.8 to 12.0 points",
        "--width=nan": "--font-size",
        "--format=gif --dpi=600": "2700 pixels",
        "--format=gif --transparent": "see-through",
    }.items(),
)
def test_what_cannot_be_done_is_refused(refused, tmp_path, options, cause):
    assert cause in refused("figures", "--out", tmp_path, *options.split())
