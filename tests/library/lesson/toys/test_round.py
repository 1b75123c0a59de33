import numpy as np
import pytest

from course_lib import Motion
from course_lib.lesson import Handle, Round, Slider, Yours
from course_lib.lesson.drawing.camera import Stage
from course_lib.lesson.toys import rounds
from course_lib.lesson.toys.toy import Toy


@pytest.fixture(autouse=True)
def no_round_played(monkeypatch):
    monkeypatch.setattr(rounds, "hits_by_eye", {})


def flags():
    return Round(flag=[(10, 40), (0, 0)], wind=(-3, 3))


def bowl(scene, speed, wind, flag):
    scene.prop("flag", flag)
    ball = Motion((0, 0), (speed + wind, 0))
    scene.shoot(ball, at=flag, radius=0.01, until=1, blast=True)


def by_eye(scene, speed=Slider(0, 50, 1), wind=Slider(-3, 3, 0), flag=(5, 0)):
    bowl(scene, speed, wind, flag)


def by_code(
    scene,
    wind=0,
    flag=Handle(Slider(2, 9, 5), 0),
    handicap=Slider(0, 9, 0),
    bowling_speed=Yours(),
):
    bowl(scene, (bowling_speed(flag[0], wind) or 0) + handicap, wind, flag)


def play(draw, values):
    toy, hits = Toy(draw, Stage(ground=None), round=flags()), []
    for each in values:
        film = toy.film(each, True, hits)
        hits = film["hits"]
    return hits, film.get("score")


def test_a_deal_is_repeatable_fair_and_changed_by_its_seed():
    def deal(**options):
        return [scene["x"] for scene in Round(x=(0, 100), **options).scenes]

    assert deal() == deal() != deal(seed=1)
    assert sorted(x // 20 for x in deal()) == [0, 1, 2, 3, 4]
    assert [x > 90 for x in deal(fair=lambda x: x > 90)] == [True] * 5
    assert deal(fair=lambda x: x > 100) == []


def test_the_code_is_scored_alone_until_a_whole_round_is_played_by_eye(monkeypatch):
    monkeypatch.setitem(globals(), "bowling_speed", lambda far, wind: far - wind)
    meddling = [{"handicap": 9, "flag x": 2}] * 5
    assert play(by_code, meddling) == ([True] * 5, "Your code: 5 of 5.")
    assert play(by_eye, [{}] * 4) == ([False] * 4, None)
    assert play(by_code, meddling)[1] == "Your code: 5 of 5."

    speeds = [scene["flag"][0] - scene["wind"] for scene in flags().scenes]
    whole = [bool(abs(speed - round(speed)) < 0.01) for speed in speeds]
    hits, score = play(by_eye, [{"speed": speed, "wind": 3} for speed in speeds])
    assert (hits, score) == (whole, f"By eye: {sum(whole)} of 5.")
    monkeypatch.setitem(globals(), "bowling_speed", lambda far, wind: far + 9)
    assert play(by_code, meddling)[1] == f"{score} Your code: 0 of 5."


def test_an_unwritten_function_gets_a_reason_and_no_score():
    film = Toy(by_code, Stage(), round=flags()).film({}, True, [])
    assert "hits" not in film and "waiting for your" in film["frames"][-1]["words"]


def test_the_picture_has_room_for_every_scene():
    toy = Toy(by_eye, Stage(view=[(0, 0), (6, 2)]), round=flags())
    for scene in toy.scenes:
        assert np.all(toy.camera.to_pixels(scene["flag"]) < toy.camera.size)


def test_a_round_that_deals_what_the_toy_lacks_is_refused():
    with pytest.raises(ValueError, match="the round deals rain"):
        Toy(by_eye, Stage(), round=Round(rain=(0, 1)))
