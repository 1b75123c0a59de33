import pytest

from course_lib import launch
from course_lib.lesson import Handle, Slider, explore
from course_lib.lesson.toys.controls import Range
from course_lib.lesson.toys.explorer import toys


def toy_of(draw, **options):
    explore("toy", alt="A toy.", **options)(draw)
    return toys["toy"]


def said(toy, fired=False, **values):
    return [frame["words"] for frame in toy.film(values, fired)["frames"]]


def test_an_error_shows_in_the_readout_and_then_clears():
    toy = toy_of(lambda scene, n=Slider(0, 4, 1): scene.ball((1 / n, 1)) or "fine")
    assert "ZeroDivisionError" in said(toy, n=0)[0]
    assert said(toy, n=2) == ["fine"]


@pytest.mark.parametrize(
    ("slider", "high", "step", "decimals"),
    [
        (Slider(0, 2.5, 1), 2.5, 1, 1),
        (Slider(0, 4, 9.5), 9.5, 0.5, 1),
        (Slider(0, 0.001, 0.0005, step=0.00001), 0.001, 0.00001, 5),
        (Slider(10, 22, 20.55, step=0.5), 22, 0.05, 2),
        (Slider(0, 12, 4, step=6), 12, 2, 0),
        (Slider(0.1, 1, 0.7, step=0.1), 1, 0.1, 1),
    ],
)
def test_a_slider_reaches_its_end_and_its_start_and_shows_its_steps(
    slider, high, step, decimals
):
    made = Range.of("n", slider)
    assert (made.fit(99), made.step, made.decimals) == (high, step, decimals)
    assert made.fit(slider.value) == slider.value


def test_whole_sliders_give_whole_numbers():
    toy = toy_of(lambda scene, n=Slider(0, 4.0, 1): repr(list(range(n))))
    assert said(toy, n=2.0000001) == ["[0, 1]"]


def test_a_handle_shares_a_slider_or_has_a_range_of_its_own():
    def draw(scene, a=Slider(0, 90, 30), grip=Handle("a", Slider(1, 4, 2), polar=True)):
        return f"{a} {grip.tolist()}"

    toy = toy_of(draw)
    values = {"a": 90, "grip length": 3}
    assert said(toy, **values) == ["90 [90.0, 3.0]"]
    assert toy.grips[0].point(values) == pytest.approx((0, 3))
    assert toy.sliders == ["a"]
    assert (toy.camera.low < 0).all() and (toy.camera.high > 4).all()


def test_a_handle_that_cannot_work_is_refused():
    with pytest.raises(ValueError, match="needs a Slider"):
        Handle(1, 2)
    with pytest.raises(ValueError, match="'sped': no such slider"):
        toy_of(lambda scene, grip=Handle("sped", 0): None)
    with pytest.raises(ValueError, match="2D"):
        toy_of(lambda scene, grip=Handle(Slider(0, 1, 0), 0): scene.ball((0, 0, 0)))


def test_fire_plays_the_shot_and_keeps_the_result_for_the_end():
    def draw(scene, speed=Slider(5, 20, 10)):
        scene.result(scene.shoot(launch(speed, 0.8), at=(10, 0)).words)
        return "Aim."

    toy = toy_of(draw)
    assert toy.fires and said(toy) == ["Aim."]
    *flying, last = said(toy, fired=True)
    assert last.startswith("Hit") and "Hit" not in str(flying)
    assert toy.still()[0].caption == last


def test_fitting_takes_a_few_draws_and_starts_tight_and_then_makes_room():
    calls = []

    def draw(scene, a=Slider(1, 99, 1), b=Slider(0, 1, 0), c=Slider(0, 1, 0)):
        calls.append(a)
        scene.line([(0, 0), (10 * a, 4 * a)])

    toy = toy_of(draw)
    assert len(calls) <= 3
    assert toy.camera.high[0] < 11
    assert toy.camera_for(toy.drawing({"a": 99})).high[0] > 990
