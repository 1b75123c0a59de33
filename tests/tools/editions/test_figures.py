import re

import pytest
from PIL import Image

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
    ("format", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")]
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
