"""Lesson 11's advice, flown. tests/engines and tests/ports try the rest in Godot."""

import numpy as np
import pytest
from helpers.toys import solved
from ports.running import run_godot, start_project

pytestmark = pytest.mark.slow

DOWN, TICK = np.array([0, -9.8, 0]), 1 / 60


def aim(gap, course, speed=25):
    names = solved("11").names

    def needed_after(ticks):
        return names["engine_velocity"](gap, course, ticks, DOWN, 0.1, TICK)

    return names["aim_at_speed"](needed_after, speed)


def miss(velocity, gap, course):
    """In Godot's steps and its 32-bit numbers, and between the ticks too."""
    velocity, gaps = np.float32(velocity), [np.float32(gap)]
    for _ in range(400):
        velocity = velocity * np.float32(1 - 0.1 * TICK) + np.float32(DOWN * TICK)
        gaps.append(gaps[-1] + np.float32((course - velocity) * TICK))
    fine = np.linspace(gaps[:-1], gaps[1:], 400)
    return np.linalg.norm(fine, axis=2).min()


@pytest.mark.parametrize(
    "target",
    [
        [(30, 0, 0), (0, 0, 6)],  # on the ground
        [(70, 2, 0), (-30, 0, 0)],  # head-on
        [(50, -15, 10), (2, 0, 0)],  # below a tower
        [(3, 0, 0), (0, 0, 6)],
        [(0.3, 0, 0), (0, 0, 0)],  # less than a tick away
    ],
)
def test_the_fixed_speed_aim_hits(target):
    gap, course = np.array(target, float)
    velocity = aim(gap, course)
    assert np.linalg.norm(velocity) == pytest.approx(25, rel=1e-3)
    assert miss(velocity, gap, course) < 0.01


def test_it_holds_fire_where_only_the_textbook_reaches():
    assert aim(np.array([58.0, 0, 0]), np.zeros(3)) is None


def test_a_target_that_has_already_moved_is_taken_back_a_tick():
    gap, course = np.array([20.0, 0, 0]), np.array([0, 0, 6.0])
    seen = gap + course * TICK
    assert miss(aim(seen, course), gap, course) == pytest.approx(0.1, abs=0.01)
    assert miss(aim(seen - course * TICK, course), gap, course) < 0.01


OWN_GUN = """extends SceneTree
func add(body, radius):
    var shape = CollisionShape3D.new()
    shape.shape = SphereShape3D.new()
    shape.shape.radius = radius
    body.add_child(shape)
    root.add_child(body)
    return body
func _initialize():
    await physics_frame
    var gun = add(StaticBody3D.new(), 1.0)
    for excepted in [false, true]:
        var shell = RigidBody3D.new()
        shell.position = Vector3(-0.3, 0.8, 0)
        shell.gravity_scale = 0
        add(shell, 0.2)
        if excepted:
            shell.add_collision_exception_with(gun)
        shell.linear_velocity = Vector3(20, 0, 0)
        for _tick in 20:
            await physics_frame
        printerr("turned ", shell.linear_velocity.angle_to(Vector3.RIGHT))
        shell.free()
    quit()
"""


@pytest.mark.parametrize("physics", ["GodotPhysics3D", "Jolt Physics"])
def test_a_collision_exception_lets_a_shell_leave_its_gun(tmp_path, physics):
    start_project(tmp_path, f'[physics]\n3d/physics_engine="{physics}"')
    (tmp_path / "own_gun.gd").write_text(OWN_GUN, encoding="utf-8")
    said = run_godot(tmp_path, "own_gun.gd").splitlines()
    struck, free = (float(line.split()[1]) for line in said if "turned" in line)
    assert free < 1e-4 and struck > 0.1
