"""The stations in a real Godot 4: what passes, what fails, and what they say."""

import re

import pytest
from godot.playing import (
    HERE,
    IN_3D,
    PROJECT,
    STATIONS,
    check,
    fresh_copy,
    record_rounds,
    run_script,
    write_yours,
)

pytestmark = pytest.mark.slow

SEEDS = 20
NO_DAMPING = ("damping * tick", "0.0")
Y_UP = ("gravity * tick", "-gravity * tick")
NO_LEAD = ("target_velocity * step", "Vector3.ZERO * step")
HALF_TICK_ON = ("- gravity.y * tick", "+ gravity.y * tick")
GRAVITY_LAST = [
    ("\tif not on_floor:\n\t\tvelocity += gravity * tick\n", ""),
    ("return velocity", "return velocity + gravity * tick"),
]
MOVE_FIRST = [
    ("\t\t\tplace += velocity * tick\n", ""),
    ("\t\t\tvelocity = ", "\t\t\tplace += velocity * tick\n\t\t\tvelocity = "),
]
STEERING = "sideways + towards * closing"

# A mistake: its station, the words that name it, and the changes that make it.
MISTAKES = {
    "turret, no lead": (
        "turret",
        "behind the drone. It would have hit a drone that hung",
        NO_LEAD,
    ),
    "turret, no damping": ("turret", "With no damping it would have hit", NO_DAMPING),
    "turret, neither": ("turret", "only with no damping, and", NO_DAMPING, NO_LEAD),
    "turret, too much lead": (
        "turret",
        "ahead of the drone",
        ("* step", "* 1.3 * step"),
    ),
    "turret, any speed": (
        "turret",
        "fires only at",
        ("\tvar keep", "\tspeed *= 1.2\n\tvar keep"),
    ),
    "turret, no drop": ("turret", "With no gravity it would", (" - drop)", ")")),
    "slingshot, 7 ticks": ("slingshot", "at tick 7", ("/ tick)", "/ tick) + 1")),
    "slingshot, no start": ("slingshot", "(0, 0)", (":= start", ":= Vector2.ZERO")),
    "catapult, no cos": ("catapult", "by cos(angle)", (" / cos(angle)", "")),
    "catapult, sign": ("catapult", "opposite `gap.y`", ("- gap.y", "+ gap.y")),
    "catapult, length": ("catapult", "gap.length()", ("Vector2(gap.x, gap.z)", "gap")),
    "jump, in the air": ("jump", "jumped again", (" and on_floor", "")),
    "jump, unasked": ("jump", "before jump was pressed", ("jump_pressed and ", "")),
    "grenade, no tick": (
        "grenade",
        "part in the air",
        ("(velocity * tick)", "(velocity)"),
    ),
    "grenade, sign": (
        "grenade",
        "stay at the wall",
        ("- into * rest", "+ into * rest"),
    ),
    "catapult, no height": ("catapult", "m below the target", (" - gap.y", "")),
    "grenade, no loss": ("grenade", "and yours 100%", (" * restitution", "")),
    "gunner, a wedge": ("gunner", "to one side", ("TAU * v", "v")),
    "gunner, own dice": ("gunner", "in place of randf()", ("sqrt(u)", "randf()")),
    "fireball, long way": (
        "fireball",
        "the long way round",
        (f"velocity.angle_to({STEERING})", f"({STEERING}).angle() - velocity.angle()"),
    ),
    "slingshot, y up": ("slingshot", "bend upwards", Y_UP),
    "slingshot, no damping": ("slingshot", "a stone with no damping", NO_DAMPING),
    "slingshot, move first": ("slingshot", "The dots move first", *MOVE_FIRST),
    "slingshot, parabola": (
        "slingshot",
        "the textbook's parabola",
        NO_DAMPING,
        ("place += velocity * tick", "place += (velocity - gravity * tick / 2) * tick"),
    ),
    "catapult, no damping": ("catapult", "With no damping it would", NO_DAMPING),
    "catapult, too fast": (
        "catapult",
        "over the target",
        ("return distance", "return 1.1 * distance"),
    ),
    "jump, y up": ("jump", "jumped into the floor", ("= -speed", "= speed")),
    "jump, gravity up": ("jump", "did not come down", Y_UP),
    "jump, textbook": (
        "jump",
        "half a tick's travel too high",
        ("- gravity.y * tick / 2.0", ""),
    ),
    "jump, half tick on": ("jump", "right if gravity acted", HALF_TICK_ON),
    "jump, gravity last": ("jump", "right if no gravity acted", *GRAVITY_LAST),
    "mortar, no lead": (
        "mortar",
        "a creep that stood still",
        ("pace * step", "0 * step"),
    ),
    "mortar, no damping": ("mortar", "With no damping it would", NO_DAMPING),
    "mortar, flat shot": (
        "mortar",
        "struck the wall",
        (
            "<= speed and needed.length() > speed",
            "> speed and needed.length() <= speed",
        ),
    ),
    "grenade, y up": ("grenade", "bend upwards", Y_UP),
    "grenade, no friction": (
        "grenade",
        "along the wall, and yours kept 100%",
        ("(1.0 - friction)", "1.0"),
    ),
    "grenade, no casts": (
        "grenade",
        "go into a wall",
        ("\tvar dots", "\tghost.collision_mask = 0\n\tvar dots"),
    ),
    "gunner, a point": (
        "gunner",
        "the edge of a body",
        ("blast + player_radius", "blast"),
    ),
    "gunner, no root": ("gunner", "as in sqrt(u)", ("sqrt(u)", "u")),
    "gunner, x and y": (
        "gunner",
        "left the ground",
        ("0.0, sin(TAU * v)", "sin(TAU * v), 0.0"),
    ),
    "fireball, never slows": (
        "fireball",
        "round and round",
        (")) * speed", ")) * top_speed"),
    ),
    "fireball, no lead": ("fireball", "chasing its tail", (STEERING, "gap")),
    "fireball, long lead": (
        "fireball",
        "turned its back",
        (STEERING, "gap + target_velocity * gap.length() / top_speed"),
    ),
    "fireball, y up": (
        "fireball",
        "turned its back",
        ("clampf(turn,", "clampf(-turn,"),
    ),
    "fireball, no limit": (
        "fireball",
        "in one tick",
        ("clampf(turn, -limit, limit)", "turn"),
    ),
}
# A verdict may make each of these claims only about the mistakes that match.
BLAME = {
    "no damping": "no damping|neither|parabola",
    " still": "no lead|neither",
    "y points down": "y up",
    "its back": "long lead|long way|y up",
    "cos(angle)": "no cos",
    "opposite": "sign",
    "gap.length()": "length",
    "one side of the knight": "wedge",
    "jumped again": "in the air",
    "round and round": "never slows",
    "its tail": "no lead",
}


@pytest.fixture
def project(tmp_path):
    return fresh_copy(tmp_path)


@pytest.mark.parametrize(
    "station, physics",
    [(station, "GodotPhysics3D") for station in STATIONS]
    + [(station, "Jolt Physics") for station in IN_3D],
)
def test_a_solution_never_misses(tmp_path, station, physics):
    rounds = record_rounds(fresh_copy(tmp_path, physics), SEEDS, [station])[station]
    assert rounds["misses"] == [] and rounds["scenes"] >= 5 * SEEDS


def test_the_check_passes_the_solutions_and_prints_only_scores(project):
    done, scores = check(project, "--solutions")
    assert (done.returncode, done.stderr) == (0, "")
    assert list(scores) == STATIONS
    assert all(score == (score.scenes, score.scenes, []) for score in scores.values())


def test_the_stubs_score_nothing(project):
    done, scores = check(project)
    assert (done.returncode, done.stderr) == (1, "")
    assert list(scores) == STATIONS
    assert all(
        score.hits == 0 and len(score.sentences) > 1 for score in scores.values()
    )


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_usual_mistake_fails_and_is_named(project, mistake):
    station, words, *changes = MISTAKES[mistake]
    write_yours(project, station, *changes)
    done, scores = check(project, station)
    said = "\n".join(scores[station].sentences)
    print(done.stdout)
    assert done.returncode == 1 and words in said
    for claim, fault in BLAME.items():
        assert claim not in said or re.search(fault, mistake), claim


@pytest.mark.parametrize("physics", ["GodotPhysics3D", "Jolt Physics"])
@pytest.mark.parametrize("change", [NO_LEAD, NO_DAMPING], ids=["lead", "damping"])
def test_the_turret_is_not_passed_by_luck(tmp_path, physics, change):
    project = fresh_copy(tmp_path, physics)
    write_yours(project, "turret", change)
    (project / "yours" / "turret.gd").replace(project / "solutions" / "turret.gd")
    rounds = record_rounds(project, SEEDS, ["turret"])["turret"]
    assert len(rounds["misses"]) > 0.95 * rounds["scenes"]


def test_other_right_answers_pass(project):
    heavy_fall = ("+ gravity * tick", "+ gravity * tick * (3 if velocity.y > 0 else 1)")
    write_yours(project, "jump", *GRAVITY_LAST, HALF_TICK_ON, heavy_fall)
    write_yours(project, "gunner", ("sqrt(u)", "sqrt(v)"), ("TAU * v", "TAU * u"))
    as_a_list = ("-> PackedVector2Array", "-> Array"), ("PackedVector2Array()", "[]")
    write_yours(project, "slingshot", *as_a_list)
    port = (PROJECT.parent / "ports" / "ballistics.gd").read_bytes()
    (project / "yours" / "ballistics.gd").write_bytes(port)
    lob_by_the_port = """extends Node
const Aiming = preload("ballistics.gd")
static func aim(gap, moving, speed, gravity, tick, damping):
    var shots = Aiming.aim_in_engine(gap, moving, speed, gravity, tick, damping)
    while shots.size() > 1 or false:
        shots.pop_front()
    return shots[0].velocity
"""
    as_notepad_saves_it = {"encoding": "utf-8-sig", "newline": "\r\n"}
    (project / "yours" / "turret.gd").write_text(lob_by_the_port, **as_notepad_saves_it)
    done, scores = check(project, "jump", "gunner", "slingshot", "turret")
    assert done.returncode == 0 and len(scores) == 4, done.stdout


AIM = "static func aim(gap, target_velocity, speed, gravity, tick, damping)"


@pytest.mark.parametrize(
    "text, words",
    [
        (
            f"{AIM}:\n\treturn (gap +\n",
            "Godot cannot read line [23] of yours/turret.gd",
        ),
        (f"{AIM}:\n\treturn gap * sqrt(-1)\n", "returned .*nan.* square root"),
        (f"{AIM}:\n\treturn 3\n", "must return a Vector3, but it returned int"),
        (f"{AIM}:\n\tpass\n", "it returned nothing"),
        (f"{AIM} -> Vector3:\n\treturn [][0]\n", "stopped at line 2: Out of bounds"),
        (f"{AIM}:\n\twhile true:\n\t\tpass\n", "Does its loop ever end"),
        (f"{AIM}:\n\treturn aim(1, 2, 3, 4, 5, 6)\n", "call itself for ever"),
        ("static func aim(gap):\n\treturn gap\n", "arguments that it came with"),
        ("func aim(gap):\n\treturn gap\n", "has no `static func aim`"),
        (None, "There is no yours/turret.gd"),
    ],
    ids=lambda value: "" if value is None or "\n" in value else value,
)
def test_a_broken_function_costs_its_own_station_alone(project, text, words):
    write_yours(project, "jump")
    file = project / "yours" / "turret.gd"
    file.unlink()
    if text:
        file.write_text(text, encoding="utf-8")
    done, scores = check(project, "turret", "jump")
    assert done.returncode == 1
    assert scores["turret"][:2] == (0, 10) and scores["jump"].passed
    assert re.search(words, scores["turret"].sentences[0])


@pytest.mark.parametrize("body", ['return "no"', "return NAN", "return [1][2]", "("])
def test_every_station_survives_a_broken_function(project, body):
    for station in STATIONS:
        file = project / "yours" / f"{station}.gd"
        head = file.read_text(encoding="utf-8").rpartition(" -> ")[0]
        file.write_text(f"{head}:\n\t{body}\n", encoding="utf-8")
    done, scores = check(project)
    assert done.returncode == 1 and list(scores) == STATIONS
    assert all(score.hits == 0 for score in scores.values())
    assert not re.search(r"at: .*res://game/", done.stderr)


def test_an_unknown_word_is_refused(project):
    done, scores = check(project, "turet")
    assert (done.returncode, scores) == (2, {}) and '"turet" is not' in done.stderr


def test_the_game_is_played_with_a_mouse(project):
    write_yours(project, "turret")
    done = run_script(project, HERE / "play_by_hand.gd")
    assert done.returncode == 0 and "res://" not in done.stderr
    for station in STATIONS:
        assert re.search(f"(?m)^{station}: By hand: \\d+ of", done.stdout)
    assert "jump: By hand: 10 of 10." in done.stdout
    assert "Your code: 10 of 10." in done.stdout.splitlines()[-1]


@pytest.mark.parametrize("station", STATIONS)
def test_a_solution_is_short_and_has_its_stubs_signature(station):
    stub, solution = (
        (PROJECT / folder / f"{station}.gd").read_text(encoding="utf-8")
        for folder in ["yours", "solutions"]
    )
    assert re.search(r"static func .*?-> \w+:", stub, re.DOTALL).group() in solution
    assert 10 <= len(solution.splitlines()) <= 30 and "load(" not in solution
