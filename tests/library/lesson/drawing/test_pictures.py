import io
from base64 import b64decode

import numpy as np
import pytest
from helpers.pictures import assert_labels_are_clear
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from PIL import Image

from course_lib import Drag, Motion, bounce_in_box, fly_with_drag, launch
from course_lib.lesson import figure, graph, replay
from course_lib.lesson.drawing.camera import Camera, Stage
from course_lib.lesson.drawing.film import film
from course_lib.lesson.drawing.labels import Labeller
from course_lib.lesson.drawing.lettering import EM, text_width
from course_lib.lesson.drawing.picture import compose
from course_lib.lesson.drawing.props import PROPS
from course_lib.lesson.drawing.scene import Scene, contents
from course_lib.lesson.drawing.sheets import png_bytes
from course_lib.lesson.drawing.still import paint
from course_lib.lesson.drawing.style import PENS, STYLES


def picture_of(scene, stage=Stage()):  # noqa: B008
    camera = Camera(stage, contents(scene).marks)
    return compose(contents(scene), Labeller(camera)), camera


@pytest.mark.parametrize("stage", [Stage(), Stage(y_down=True, ground=None)])
def test_a_still_is_at_equal_scale_and_its_ticks_tell_the_truth(stage):
    scene = Scene()
    scene.line([(0, 0), (40, 10), (-6, 20)])
    picture, camera = picture_of(scene, stage)
    (axes,) = paint([picture], camera, STYLES["light"]).axes
    start, end, _ = axes.transData.transform(axes.lines[0].get_xydata())
    assert (end - start) / (40, -10 if stage.y_down else 10) == pytest.approx(
        [camera.scale] * 2
    )
    for axis, words, at in zip((axes.xaxis, axes.yaxis), ("40", "10"), (0, 1)):
        (tick,) = [t for t in axis.get_ticklabels() if t.get_text() == words]
        assert tick.get_position()[at] == pytest.approx(
            axes.lines[0].get_xydata()[1, at]
        )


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
    with pytest.raises(ValueError, match="must be one of 'cannon'"):
        Scene().prop("canon", (0, 0))
    with pytest.raises(ValueError, match="at most 60"):
        replay("long", alt="A.", seconds=61)(lambda scene, time: None)


@pytest.mark.parametrize("style", STYLES)
def test_every_prop_looks_like_no_other(style):
    looks = set()
    for name in [None, *PROPS]:
        scene = Scene()
        if name:
            scene.prop(name, (0, 1))
        picture, camera = picture_of(scene, Stage(view=[(-9, 0), (9, 2)]))
        looks.add(png_bytes(paint([picture], camera, STYLES[style])))
    assert len(looks) == len(PROPS) + 1


def test_no_two_pens_are_alike_without_colour():
    assert len(set(PENS.values())) == len(PENS)


@pytest.mark.parametrize(
    ("flight", "end"),
    [
        (Motion((0, 5), (3, 0)), (6, 5)),
        (Motion((0, 5), (1, 1), (0, 1)), (2, 9)),
        (launch(10, 0, origin=(0, -1), gravity=1), (20, -3)),
        (fly_with_drag((0, 1), (3, 0), Drag(), gravity=0), (6, 1)),
        (bounce_in_box(Motion((1, 1), (1, 0)), (0, 0), (2, 2), 2.5), (0.5, 1)),
    ],
)
def test_a_flight_that_never_lands_is_still_a_path(flight, end):
    scene = Scene()
    scene.path(flight)
    assert contents(scene).marks[0].points[-1] == pytest.approx(end)


def test_labels_keep_apart_in_a_crowd_and_stay_by_their_marks():
    dice = np.random.default_rng(1)
    for _ in range(20):
        scene, points = Scene(), dice.uniform(0, (30, 4), (8, 2))
        for number, point in enumerate(points):
            scene.ball(point, label=f"ball number {number}")
        scene.note("A note")
        picture, camera = picture_of(scene, Stage(view=[(0, 12)]))
        assert_labels_are_clear(picture, camera)
        assert len(picture.labels) == len(points)
        for label in picture.labels:
            assert label.point == pytest.approx(points[int(label.words[-1])])
            assert (abs(label.offset) - label.half).max() < 66


def test_a_film_stores_what_stands_still_once_and_each_trail_once():
    scene = Scene()
    scene.text((0, 3), "landmark")
    shot = scene.shoot(launch(10, 1))
    frames = [contents(scene).at(time) for time in np.linspace(0, shot.time, 30)]
    made = film(frames, Camera(Stage(), frames[-1].marks), shot.time)
    assert str(made).count("landmark") == 1
    assert sum(len(path) > 1 for path in made["paths"]) == 1


@pytest.mark.parametrize(
    "words", ["θ = 45.0°, WWW → 3 m/s²", "Größe: illusión", "Цель"]
)
def test_words_are_measured_as_matplotlib_would_draw_them(words):
    face = FontProperties(family="DejaVu Sans", size=EM)
    drawn, _, _ = text_to_path.get_text_width_height_descent(words, face, ismath=False)
    assert drawn - 2 <= text_width(words) <= 1.2 * drawn
