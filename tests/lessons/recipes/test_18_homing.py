"""Every cure and every plan of lesson 18, flown with 32-bit numbers."""

import itertools
import math
import subprocess

import numpy as np
import pytest
from helpers.in_process import answer_from
from helpers.support import godot4
from helpers.toys import solved
from lessons.tables import known_mistakes

pytestmark = pytest.mark.slow

SPEED, RATE = 20, 2
GRID = list(itertools.product(range(-9, 10, 3), range(-19, 20, 2)))
ONCOMING = [((x, y), (-w, 0)) for x in (40, 60) for y in (-8, 2, 6) for w in (22, 30)]
CROSSING = [((x, -y), (0, math.copysign(15, y))) for x in (30, 45) for y in (-14, 9)]


@pytest.fixture
def names():
    return solved("18").names


def hit_time(pilot, start, moving=(0, 0), dt=1 / 60, seconds=5):
    """When a step first passes within 0.5 m, or infinity."""
    gap, moving, velocity = np.float32([start, moving, (SPEED, 0)])
    for frame in range(round(seconds / dt)):
        velocity = np.float32(pilot(velocity, gap, moving, dt))
        step = (moving - velocity) * np.float32(dt)
        share = min(max(-(gap @ step) / (step @ step), 0), 1)
        if math.hypot(*(gap + share * step)) < 0.5:
            return (frame + share) * dt
        gap = gap + step
    return math.inf


def following(names, plan, brakes=False):
    def pilot(velocity, gap, moving, dt):
        wanted = names["PLANS"][plan](gap, moving, SPEED)
        turn = math.atan2(wanted[1], wanted[0]) - math.atan2(velocity[1], velocity[0])
        safe = names["safe_speed"](math.hypot(*gap), turn, RATE, SPEED)
        new = names["steer"](velocity, wanted, RATE, dt)
        return new / math.hypot(*new) * (safe if brakes else SPEED)

    return pilot


def navigating(names, gain):
    def pilot(velocity, gap, moving, dt):
        heading = math.atan2(velocity[1], velocity[0])
        heading += names["navigate"](gap, velocity, moving, gain, RATE) * dt
        return SPEED * math.cos(heading), SPEED * math.sin(heading)

    return pilot


def test_slowing_down_hits_every_trapped_target(names):
    velocity = np.array([SPEED, 0])
    trapped = [at for at in GRID if names["will_orbit"](velocity, np.array(at), RATE)]
    assert len(trapped) > 100
    for at in trapped:
        assert hit_time(following(names, "chase", brakes=True), at) < 3, at
    for at in trapped[::4]:
        if math.hypot(at[0], abs(at[1]) - 10) < 9:
            assert hit_time(following(names, "chase"), at) == math.inf, at


def test_the_least_turn_rate_is_the_border_of_the_trap(names):
    values = {names["s"]: SPEED, names["x"]: 6, names["y"]: 8}
    least = float(names["least_turn_rate"].subs(values))
    for share, hits in [(1.02, True), (0.8, False)]:

        def pilot(velocity, gap, moving, dt, rate=share * least):
            return names["steer"](velocity, gap, rate, dt)

        assert (hit_time(pilot, (6, 8)) < 5) == hits


@pytest.mark.parametrize("brakes", [False, True])
def test_heading_off_hits_oncoming_and_crossing_targets(names, brakes):
    for case in ONCOMING + CROSSING:
        assert hit_time(following(names, "head off", brakes), *case) < 3, case


def test_the_whole_recipe_hits_slow_targets_on_every_side(names):
    dice, pilot = np.random.default_rng(18), following(names, "head off", brakes=True)
    cases = [((-15, 0), (0, 0))]
    cases += [(dice.uniform(-25, 25, 2), dice.uniform(-7, 7, 2)) for _ in range(100)]
    for case in cases:
        assert hit_time(pilot, *case, seconds=10) < 10, case


def test_a_guessed_lead_beats_a_chase_but_flees_from_an_oncoming_target(names):
    lead, chase = following(names, "lead"), following(names, "chase")
    assert all(hit_time(lead, *case) < hit_time(chase, *case) for case in CROSSING)
    assert all(hit_time(lead, *case) > 3 for case in ONCOMING)


@pytest.mark.parametrize("gain", [4, 5])
def test_the_sailors_rule_hits_targets_ahead_and_not_behind(names, gain):
    for case in ONCOMING + CROSSING:
        assert hit_time(navigating(names, gain), *case) < 3, case
    assert hit_time(navigating(names, gain), (-20, 1)) > 4


def test_a_gain_of_three_can_miss_a_fast_oncoming_target(names):
    assert all(hit_time(navigating(names, 3), *case) < 3 for case in CROSSING)
    assert hit_time(navigating(names, 3), (40, -8), (-30, 0)) == math.inf


def test_a_rate_times_dt_is_as_deadly_at_any_frame_rate(names):
    chase = following(names, "chase")
    slow, fast = (hit_time(chase, (0, 25), dt=1 / rate) for rate in (30, 240))
    assert slow == pytest.approx(fast, abs=0.05)


def test_a_turn_that_is_not_wrapped_loses_scenes_of_the_round(names, monkeypatch):
    toy, (code, _) = solved("18").toys["your_fireball"], known_mistakes("steer")[0]
    monkeypatch.setitem(names, "steer", answer_from("steer", code))
    endings = [toy.drawing({}, fired=True, scene=n).ending for n in range(5)]
    assert endings.count("hit") < 5


FACTS = """extends SceneTree
func _init():
	var from := Vector2.from_angle(deg_to_rad(170))
	var to := Vector2.from_angle(deg_to_rad(-160))
	print("wrapf ", roundi(rad_to_deg(wrapf(to.angle() - from.angle(), -PI, PI))))
	print("angle_to ", roundi(rad_to_deg(from.angle_to(to))))
	print("agree ", from.rotated(from.angle_to(to)).is_equal_approx(to))
	print("clockwise ", Vector2.RIGHT.rotated(PI / 2).is_equal_approx(Vector2.DOWN))
	quit()
"""


def test_godots_turns_are_wrapped_and_clockwise(tmp_path):
    (tmp_path / "facts.gd").write_text(FACTS, encoding="utf-8")
    command = [godot4(), "--headless", "-s", "facts.gd"]
    said = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=120)
    for fact in ["wrapf 30", "angle_to 30", "agree true", "clockwise true"]:
        assert fact in said
