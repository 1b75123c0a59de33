import io
from base64 import b64decode
from unittest import mock

import numpy as np
import pytest
from PIL import Image

from course_lib import launch
from course_lib.drawing import explorer, output
from course_lib.drawing.camera import Camera, Stage
from course_lib.drawing.scene import Scene
from course_lib.drawing.still import paint
from course_lib.drawing.style import STYLES
from course_lib.lesson import Slider, explore, figure, graph, replay


@pytest.fixture
def display(monkeypatch):
    monkeypatch.setattr(output, "display", mock.Mock())
    return output.display


@pytest.mark.parametrize("stage", [Stage(), Stage(y_down=True, ground=None)])
def test_the_live_picture_puts_points_where_matplotlib_does(stage):
    scene = Scene()
    scene.line(points := np.array([(3, 1), (40, 17), (-6, 9)]))
    camera = Camera(stage, scene._marks)
    sheet = paint([scene], camera, STYLES["light"])
    x, y = sheet.axes[0].transData.transform(points).T
    pixels = camera.to_pixels(points)
    assert np.allclose(pixels, np.column_stack([x, sheet.bbox.height - y]))
    assert np.allclose(camera.from_pixels(*pixels[1]), points[1])
    assert np.allclose(abs(pixels[1] - pixels[0]) / (37, 16), camera.scale)


def test_a_figure_has_its_name_its_alt_text_and_opaque_paper(display):
    with figure("arc", alt='A "shot" <here>.') as scene:
        scene.path(launch(10, 1))
        scene.shots([])
    (data,), about = display.call_args.args, display.call_args.kwargs["metadata"]
    alt = 'A "shot" <here>. The target is out of reach.'
    assert about["course_lib"] == {"figure": "arc", "alt": alt}
    assert "&lt;here&gt;" in data["text/html"]
    image = Image.open(io.BytesIO(b64decode(data["image/png"]))).convert("RGBA")
    assert image.getpixel((0, 0)) == (255, 255, 255, 255)


def test_bad_names_and_missing_alt_text_are_refused():
    with pytest.raises(ValueError, match="file name"), figure("../up", alt="A."):
        pass
    with pytest.raises(ValueError, match="alt"), graph("a", alt=" ", x="x", y="y"):
        pass


def test_an_error_in_a_callback_shows_in_the_readout_and_then_clears(display):
    @explore("fragile", alt="A dot.")
    def fragile(scene, n=Slider(0, 4, 1)):
        scene.ball((1 / n, 1), label="<i>")
        return "<b>fine"

    live = explorer.explorers["fragile"]
    live.sliders["n"].value = 0
    assert "ZeroDivisionError" in live.screen.value
    live.sliders["n"].value = 2
    assert "&lt;b&gt;fine" in live.screen.value and "<i>" not in live.screen.value


def test_a_long_drag_keeps_its_direction_and_its_release_is_not_undone(display):
    @explore("pull", alt="A dot.", drag_from=(0, 0), view=[(-30, -30)], ground=None)
    def pull(scene, x=Slider(-4, 4, 0), y=Slider(-4, 4, 0.0), released=False):
        scene.ball((x, y))
        return "flying" if released else "aiming"

    live = explorer.explorers["pull"]
    right, down = live.camera.to_pixels(np.array([(-20, -10)]))[0]
    press = {"type": "mousedown", "button": 0, "boundingRectWidth": 360}
    press |= {"relativeX": right / 2, "relativeY": down / 2}
    live.on_mouse(press)
    live.on_mouse(press | {"type": "mouseup"})
    assert [slider.value for slider in live.sliders.values()] == [-4, -2]
    live.sliders["y"].value += 4e-16  # as the browser echoes it
    assert "flying" in live.screen.value


def test_a_slider_stretches_to_its_starting_value(display):
    explore("wide", alt="A.")(lambda scene, n=Slider(0, 4, 9.5): None)
    assert explorer.explorers["wide"].sliders["n"].value == 9.5


def test_a_replay_stores_what_stands_still_once(display):
    @replay("roll", alt="A ball rolls.", seconds=2)
    def roll(scene, time):
        scene.text((0, 3), "landmark")
        scene.ball((time, 0))

    assert display.call_args.args[0]["text/html"].count("landmark") == 1
