"""A bad argument gives the engine's usual error, which names it, and no shot."""

import math
import re

import pytest
from ports.running import PORTS, Port

pytestmark = pytest.mark.slow

GOOD = {
    "gap": (30, 0, 0),
    "pivot": (0, 0, 0),
    "muzzle": (0, 0, 0),
    "velocity": (3, -4, 0),
    "normal": (0, 1, 0),
    "gravity": (0, -9.8, 0),
    "target_velocity": (1, 0, 0),
    "target_acceleration": (0, 0, 0),
    "shooter_velocity": (0, 0, 0),
    "route": [(20, 0, 0), (20, 0, 4)],
    "angle": 0.5,
    **dict.fromkeys(["speed", "max_time", "count"], 25),
    **dict.fromkeys(["route_speed", "time", "height"], 2),
    **dict.fromkeys(["tick", "spacing", "damping", "barrel", "delay"], 0.02),
    "restitution": 1,
}
NOT_FINITE = [math.nan, math.inf]
BAD = {
    "route": [[], None, [(20, 0, 0), (math.nan, 0, 0)]],
    "angle": [45, *NOT_FINITE],
    "count": [-1],
    "normal": [(0, 0, 0), (0, math.nan, 0)],
    **dict.fromkeys(
        ["damping", "barrel", "delay", "restitution"], [-1, -0.5, *NOT_FINITE]
    ),
}
# The arguments as the ports' page lists them, so that its order is tested too.
PAGE = (PORTS / "README.md").read_text(encoding="utf-8")
FUNCTIONS = {
    name: re.findall(r"\w+", arguments)
    for name, arguments in re.findall(r"^\| `(\w+)\((.*?)\)`", PAGE, re.MULTILINE)
}


def call(function, **changes):
    return [(GOOD | changes)[name] for name in FUNCTIONS[function]]


def bad_values(name):
    if isinstance(GOOD[name], tuple):
        return BAD.get(name, [(1, bad, 0) for bad in NOT_FINITE])
    return BAD.get(name, [0, -1, *NOT_FINITE])


def names(answer, cause):
    """Whether there is exactly one error, and it has this cause."""
    errors = re.findall(r"^.*ERROR.*", answer.complaint, re.MULTILINE)
    pattern = rf"Ballistics: .*\b{cause.replace('_', '_?')}\b"
    return len(errors) == 1 and re.search(pattern, errors[0], re.IGNORECASE)


def test_the_page_lists_every_function():
    source = (PORTS / "ballistics.gd").read_text(encoding="utf-8")
    assert {*FUNCTIONS, "bounce_2d"} == {*re.findall(r"static func ([a-z]\w+)", source)}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_each_bad_argument_is_named(port, function):
    faults = [(name, bad) for name in FUNCTIONS[function] for bad in bad_values(name)]
    calls = [call(function, **{name: bad}) for name, bad in faults]
    good, *answers = port.answer(function, [call(function), *calls])
    assert good.numbers and not good.complaint
    for (name, bad), answer in zip(faults, answers):
        assert names(answer, name), (name, bad, answer.complaint)
        unchanged = (GOOD | {name: bad})["velocity"] if function == "bounce" else ()
        assert answer.numbers == pytest.approx(unchanged, nan_ok=True)


@pytest.mark.parametrize(
    "function, changes, cause",
    [
        ("aim_with_apex", {"gravity": (0, 0, 0)}, "gravity"),
        ("preview_in_engine", {"spacing": 1e9}, "spacing"),
    ],
)
def test_what_has_no_answer_is_named(port, function, changes, cause):
    (answer,) = port.answer(function, [call(function, **changes)])
    assert names(answer, cause) and not answer.numbers


def test_godot_3s_default_damping_is_explained(tmp_path):
    calls = [call("aim_in_engine", damping=-1)]
    (answer,) = Port("Godot 3", tmp_path).answer("aim_in_engine", calls)
    assert names(answer, "default_linear_damp")


@pytest.mark.parametrize("function", [name for name in FUNCTIONS if name != "bounce"])
def test_gdscript_refuses_mixed_vectors_and_a_number_for_gravity(function, tmp_path):
    vectors = [name for name in FUNCTIONS[function] if isinstance(GOOD[name], tuple)]
    faults = [(name, (1, 2)) for name in vectors] + [("gravity", 9.8)]
    if "route" in FUNCTIONS[function]:
        faults += [("route", [(20, 0, 0), (20, 4)]), ("route", (20, 0, 0))]
    calls = [call(function, **{name: bad}) for name, bad in faults]
    answers = Port("Godot 4", tmp_path).answer(function, calls)
    for (name, _), answer in zip(faults, answers):
        assert names(answer, name) and not answer.numbers, answer.complaint
