"""At the edges of each problem, answers unlike the solutions get a true verdict."""

import pytest
from helpers.in_process import verdict_on

LOB = """
def lob_time(road, pace, speed, gravity):
    times = np.arange(0.01, {end}, {step})
    distances = np.linalg.norm(Route(road, pace).position_at(times), axis=1)
    errors = np.hypot(distances / times, {upward}) - speed
    found = np.flatnonzero(np.diff(errors > 0))
    if not found.size:
        return None
    i = found[-1]
    return times[i] + {step} * errors[i] / (errors[i] - errors[i + 1])
"""
STEER = """
def steer(velocity, gap, turn_rate, dt):
    cross = velocity[0] * gap[1] - velocity[1] * gap[0]
    cosine = velocity @ gap / math.hypot(*velocity) / math.hypot(*gap)
    angle = math.acos(np.clip(cosine, -1, 1))
    turn = {side} * min(angle, turn_rate * dt)
    c, s = math.cos(turn), math.sin(turn)
    return np.array([[c, -s], [s, c]]) @ velocity
"""
IN_REACH = """
def in_reach(x, y, speed, gravity):
    return y <= speed**2 / (2 * gravity) - gravity * x**2 / (2 * speed**2)
"""
FIRING_ANGLE = """
def firing_angle(x, y, speed, gravity):
    drop = gravity * x**2 / (2 * speed**2)
    if (spare := x**2 - 4 * drop * (drop + y)) < 0:
        return None
    if x == 0:
        return math.pi / 2 if 2 * gravity * y <= speed**2 else None
    return math.atan((x + math.sqrt(spare)) / (2 * drop)) + math.pi * (x < 0)
"""
BULLET = """
def bullet_velocity(gun, ship, ship_velocity, speed):
    d, w = ship - gun, ship_velocity
    roots = np.roots([w @ w - speed**2, 2 * d @ w, d @ d])
    times = [root.real for root in roots if root.imag == 0 and root.real > 0]
    return d / min(times) + w if times else None
"""
ORDER = """
def turret_order(velocity):
    x, y, z = velocity
    speed = np.linalg.norm(velocity)
    return math.pi / 2 - math.atan2(x, z), math.asin(y / speed), speed
"""
URGENT = """
def most_urgent(walked, paces, length, flight):
    best, least = None, math.inf
    for index, left in enumerate((length - walked) / paces):
        if flight < left <= least:
            best, least = index, left
    return best
"""
LANDING = """
def landing_point(start, velocity, gravity, hills):
    hit = first_hit(Motion(start, velocity, (0, -gravity)), hills[::-1])
    return hit and hit.point
"""


def lob(end="2 * speed / gravity + 0.5", step=0.02, upward="gravity * times / 2"):
    return LOB.format(end=end, step=step, upward=upward)


def name_of(code):
    return code.split()[1].partition("(")[0]


@pytest.mark.parametrize(
    "code",
    [
        STEER.format(side="(1 if cross >= 0 else -1)"),
        STEER.format(side="(1 if cross > 0 else -1)"),
        lob(),
        lob(step=0.05),
        IN_REACH,
        FIRING_ANGLE,
        BULLET,
        ORDER,
        URGENT,
        LANDING,
    ],
    ids=name_of,
)
def test_a_right_answer_by_another_road_passes(code):
    verdict = verdict_on(name_of(code), code)
    assert verdict.status == "correct", verdict.message


def test_a_side_from_the_cross_product_fails_right_behind():
    verdict = verdict_on("steer", STEER.format(side="np.sign(cross)"))
    assert verdict.status == "not yet" and "right behind" in verdict.message


@pytest.mark.parametrize(
    ("code", "error"),
    [
        (
            STEER.format(side="(1 if cross >= 0 else -1)").replace(
                "np.clip(cosine, -1, 1)", "cosine"
            ),
            "just past 1",
        ),
        (FIRING_ANGLE.replace("x == 0", "False"), "ZeroDivisionError"),
    ],
    ids=["dead ahead", "straight above"],
)
def test_an_answer_that_would_crash_a_game_at_an_edge_fails(code, error):
    verdict = verdict_on(name_of(code), code)
    assert verdict.status == "not yet" and error in verdict.message


NO_SAMPLES = "def lob_time(road, pace, speed, gravity):\n    return "


@pytest.mark.parametrize(
    ("code", "reasons"),
    [
        (lob(end="2 * speed / gravity"), ["a little past"]),
        (lob(end="2 * speed / gravity", step=0.05), ["a little past"]),
        (lob(end="speed / gravity"), ["twice as long"]),
        (lob(upward="gravity * times"), ["twice the gravity"]),
        (NO_SAMPLES + "speed / gravity", []),
        (NO_SAMPLES + "math.hypot(*road[0]) / speed", []),
        (NO_SAMPLES + "None", []),
    ],
)
def test_a_lobs_samples_are_blamed_only_when_every_case_shows_it(code, reasons):
    verdict = verdict_on("lob_time", code)
    known = ["a little past", "twice as long", "twice the gravity"]
    assert verdict.status == "not yet"
    assert [reason for reason in known if reason in verdict.message] == reasons
