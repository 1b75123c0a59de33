"""What the lessons and docs say about Godot 4, tried in it with both 3D back ends."""

import json
import shutil
from pathlib import Path

import pytest
from ports.running import run_godot, start_project
from pytest import approx

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["GodotPhysics3D", "Jolt Physics"])
def facts(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("facts")
    start_project(folder, f'[physics]\n3d/physics_engine="{request.param}"')
    shutil.copy(Path(__file__).with_name("godot_facts.gd"), folder)
    assert "ERROR" not in run_godot(folder, "godot_facts.gd")
    found = json.loads((folder / "facts.json").read_text(encoding="utf-8"))
    print(f"\n{request.param}: {found}")
    return found | {"jolt": request.param == "Jolt Physics"}


def test_reflect_is_the_negative_of_a_bounce(facts):
    assert (facts["reflect"], facts["reflect_3d"], facts["bounce"]) == (4, 4, -4)


def test_a_bodys_damping_adds_to_the_projects_unless_it_replaces_it(facts):
    assert facts["combined_damping"] == approx(0.6, abs=1e-4)
    assert facts["replaced_damping"] == approx(0.5, abs=1e-4)


def test_a_body_has_a_gravity_scale_and_a_mass_of_1(facts):
    assert (facts["scaled_gravity"], facts["mass"]) == approx((-4.9, 1))


def test_godot_physics_ignores_a_new_bodys_mass_in_an_impulse(facts):
    assert facts["impulse_on_a_new_body"] == approx(2 if facts["jolt"] else 8, rel=0.01)
    assert facts["impulse_a_tick_later"] == approx(2, rel=0.01)


def test_continuous_collisions_stop_tunnelling_in_3d(facts):
    assert facts["through_board"] >= 10 and facts["through_board_with_ccd"] == 0


def test_continuous_collisions_spoil_bounces_but_not_in_jolt(facts):
    if facts["jolt"]:
        assert facts["rebounds_with_ccd"] == approx([0.8 * 30] * 20, rel=0.03)
    else:
        assert min(facts["rebounds_with_ccd"]) < 5


def test_only_cast_ray_stops_tunnelling_in_2d(facts):
    through = facts["through_wall"]
    assert through["shape"] == through["off"] >= 10 and through["ray"] == 0


def test_a_characters_velocity_leaves_out_platforms_and_slopes(facts):
    assert facts["on_a_platform"] == approx([0, 3], abs=0.01)
    given, real = facts["up_a_slope"]
    assert given == 0 and real > 1


def test_slow_motion_shortens_the_tick(facts):
    assert facts["slow_tick"] == approx(0.25 / 60)
