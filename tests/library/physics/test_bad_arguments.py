"""Bad input raises a ValueError that names the argument."""

import math

import pytest

import course_lib as lib
from course_lib import Drag, Motion, engines

pytestmark = pytest.mark.filterwarnings("error")

SHOT = lib.launch(20, 1)
SCENE = {"shooter": (0, 0), "target": (30, 0), "gravity": 9.8, "within": 9}
GUN = {**SCENE, "speed": 20, "barrel": 1, "delay": 1}
WALLS = {"flight": SHOT, "points": [(9, 0), (9, 99)], "radius": 0}
ROUGH = {"restitution": 1, "friction": 0}
START = {"position": (0, 0), "velocity": (1, 1)}
BOX = {"motion": SHOT, "low": (0, 0), "high": (9, 9), "duration": 1, "restitution": 1}
GOOD = {
    Motion: {**START, "acceleration": 0},
    SHOT.position_at: {"t": 1},
    lib.launch: {"speed": 1, "angle": 1, "origin": (0, 0), "gravity": 1},
    lib.Route: {"points": [(0, 0), (1, 1)], "speed": 1},
    lib.apex: {"motion": SHOT, "up": (0, 1)},
    lib.landing_time: {"motion": SHOT, "ground": 0, "up": (0, 1)},
    lib.aim_with_speed: GUN,
    lib.aim_with_descent: {**SCENE, "angle": 1},
    lib.first_hit: WALLS,
    lib.bounce_on: {**WALLS, **ROUGH, "duration": 1},
    lib.aim_with_ground_speed: {**SCENE, "speed": 20},
    lib.aim_with_angle: {**SCENE, "angle": 1},
    lib.aim_with_time: {**SCENE, "time": 1},
    lib.aim_with_apex: {**SCENE, "height": 5},
    lib.aim_with_least_speed: SCENE,
    lib.aim_with_drag: {**GUN, "drag": Drag(0.1)},
    lib.fly_with_drag: {**START, "drag": Drag(0.1), "gravity": 1},
    Drag: {"linear": 0, "quadratic": 0, "wind": 0},
    lib.step_frames: {"motion": SHOT, "dt": 1, "frames": 1, "method": "exact"},
    lib.preview_dots: {"motion": SHOT, "count": 1, "spacing": 1, "ground": 0},
    lib.bounce: {"velocity": (1, 1), "normal": (0, 1), **ROUGH, "wall_velocity": 0},
    lib.bounce_heading: {"heading": 1, "wall": "top"},
    lib.bounce_in_box: BOX,
    engines.Engine: {**vars(engines.GODOT_2D), "speed_cap": 5},
    engines.GODOT_2D.fly: {**START, "ticks": 1},
    engines.GODOT_2D.motion: START,
}
NONSENSE = [math.nan, math.inf, (1, math.nan), "12", 1j, True, {}, [(1, 2), 3], 10**400]


@pytest.mark.parametrize("function", GOOD, ids=lambda function: function.__name__)
def test_nonsense_in_any_argument(function):
    function(**GOOD[function])
    for name in GOOD[function]:
        for value in NONSENSE:
            with pytest.raises(ValueError, match=rf"^{name}\b"):
                function(**{**GOOD[function], name: value})


@pytest.mark.parametrize(
    "function, name, value",
    [
        (Motion, "velocity", 5),
        (Motion, "velocity", (1, 2, 3)),
        (Motion, "position", (1, 2, 3, 4)),
        (Motion, "position", None),
        (lib.launch, "angle", 45),
        (lib.launch, "speed", 0),
        (lib.apex, "motion", Motion(0, (0, 1))),
        (lib.landing_time, "ground", (0, 0, 0)),
        (lib.aim_with_speed, "speed", 0),
        (lib.aim_with_speed, "gravity", -9.8),
        (lib.aim_with_speed, "gravity", (0, -9.8, 0)),
        (lib.aim_with_speed, "target", Motion((1, 2, 3))),
        (lib.aim_with_speed, "target", 30),
        (lib.aim_with_speed, "engine", "godot"),
        (lib.aim_with_speed, "engine", Drag()),
        (lib.aim_with_speed, "barrel", -1),
        (lib.aim_with_speed, "delay", -1),
        (lib.aim_with_speed, "within", 0),
        (lib.aim_with_speed, "target", lib.Route),
        (lib.aim_with_speed, "target", lib.Route([(1, 2, 3)], 1)),
        (lib.aim_with_speed, "target", [(0, 0), (1, 1), (2, 2)]),
        (lib.aim_with_drag, "drag", None),
        (lib.aim_with_descent, "angle", -1),
        (lib.aim_with_descent, "angle", 45),
        (lib.Route, "points", []),
        (lib.Route, "points", (1, 2)),
        (lib.Route, "speed", 0),
        (lib.apex, "up", (0, 0)),
        (lib.first_hit, "points", [(1, 1), (1, 1)]),
        (lib.first_hit, "points", [(0, 0, 0), (1, 1, 1)]),
        (lib.first_hit, "flight", Motion((0, 0, 0))),
        (lib.first_hit, "radius", -1),
        (lib.bounce_on, "flight", lib.Route([(0, 0)], 1)),
        (lib.bounce_on, "friction", 2),
        (lib.aim_with_ground_speed, "speed", -1),
        (lib.aim_with_angle, "angle", 1.6),
        (lib.aim_with_time, "time", 0),
        (lib.aim_with_time, "time", 1e-29),
        (lib.aim_with_drag, "speed", 1e-320),
        (lib.aim_with_apex, "height", 0),
        (lib.aim_with_apex, "gravity", 0),
        (Drag, "linear", -1),
        (Drag, "quadratic", -1),
        (Drag, "wind", 3),
        (lib.fly_with_drag, "drag", 0.1),
        (lib.step_frames, "frames", 2.5),
        (lib.step_frames, "frames", 10**9),
        (lib.preview_dots, "count", -1),
        (lib.bounce, "normal", (0, 0)),
        (lib.bounce, "restitution", 1.1),
        (lib.bounce_in_box, "high", (9, 0)),
        (lib.bounce_in_box, "motion", Motion((10, 1))),
        (engines.Engine, "gravity", 9.8),
        (engines.Engine, "tick", 0),
        (engines.Engine, "damping", -1),
        (engines.Engine, "speed_cap", 0),
        (engines.GODOT_2D.fly, "position", (0, 0, 0)),
    ],
)
def test_a_value_that_makes_no_sense_here(function, name, value):
    with pytest.raises(ValueError, match=rf"^{name}\b"):
        function(**{**GOOD[function], name: value})


@pytest.mark.parametrize(
    "flight",
    [
        lib.bounce_in_box(**BOX),
        lib.fly_with_drag(**START, drag=Drag(0, 0.1)),
        engines.GODOT_2D.motion(**START),
    ],
)
def test_a_time_before_the_start(flight):
    for ask in flight.position_at, flight.velocity_at:
        with pytest.raises(ValueError, match="^t "):
            ask([0.5, -1])


def test_a_wind_of_the_wrong_size():
    with pytest.raises(ValueError, match="wind is 3D"):
        lib.fly_with_drag(**START, drag=Drag(wind=(1, 0, 0)))
