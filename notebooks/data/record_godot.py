"""Record godot_flights.json from a real Godot 4.

python record_godot.py [FILE]

The program is `godot4` on the PATH, or the one that the GODOT4 variable names.
"""

import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from course_lib import aim_with_speed, engines, launch

GODOT_PHYSICS = "GodotPhysics3D"

SCRIPT = """extends SceneTree

var shots = JSON.parse_string(FileAccess.get_file_as_string("res://shots.json"))
var bodies = []
var paths = []

func fire(shot):
    var v = shot.velocity
    var flat = v.size() == 2
    var body = RigidBody2D.new() if flat else RigidBody3D.new()
    var collider = CollisionShape2D.new() if flat else CollisionShape3D.new()
    collider.shape = CircleShape2D.new() if flat else SphereShape3D.new()
    body.add_child(collider)
    body.collision_layer = 0
    body.collision_mask = 0
    if shot.has("damping"):
        body.linear_damp_mode = body.DAMP_MODE_REPLACE
        body.linear_damp = shot.damping
    root.add_child(body)
    body.linear_velocity = Vector2(v[0], v[1]) if flat else Vector3(v[0], v[1], v[2])
    bodies.append(body)
    paths.append([])

func _physics_process(_delta):
    if bodies.is_empty():
        for shot in shots:
            fire(shot)
    var flying = false
    for i in shots.size():
        if paths[i].size() <= shots[i].ticks:
            var p = bodies[i].position
            paths[i].append([p.x, p.y] if p is Vector2 else [p.x, p.y, p.z])
            flying = true
    if not flying:
        var name = "Godot {major}.{minor}.{patch}".format(Engine.get_version_info())
        var file = FileAccess.open("res://paths.json", FileAccess.WRITE)
        file.store_string(JSON.stringify({"engine": name, "paths": paths}))
    return not flying
"""


def fly_in_godot(program: str, shots: list[dict], physics: str = GODOT_PHYSICS) -> dict:
    """Godot's name, and each shot's position at every tick, measured from its start.

    A shot has a 2D or 3D "velocity", a number of "ticks", and may have a "damping".
    `physics` is the 3D physics engine. Every other setting is left at its default.
    """
    project = f'config_version=5\n[physics]\n3d/physics_engine="{physics}"\n'
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "project.godot").write_text(project, encoding="utf-8")
        (folder / "fly.gd").write_text(SCRIPT, encoding="utf-8")
        (folder / "shots.json").write_text(json.dumps(shots), encoding="utf-8")
        options = ["--headless", "--fixed-fps", "60", "--log-file", folder / "log.txt"]
        command = [program, *options, "--path", folder, "-s", "fly.gd"]
        run = subprocess.run(command, capture_output=True, timeout=120)
        if not (folder / "paths.json").exists():
            raise RuntimeError(f"Godot failed: {run.stderr.decode(errors='replace')}")
        return json.loads((folder / "paths.json").read_text(encoding="utf-8"))


def record(program: str, physics: str = GODOT_PHYSICS) -> dict:
    godot, target = engines.GODOT_3D, (30, 0, 0)
    diagonal = launch(20, math.radians(45), origin=(0, 0, 0)).velocity
    flat, lob = aim_with_speed(0, target, 22, engine=godot)
    velocities = {
        "default": diagonal,
        "undamped": diagonal,
        "textbook_aim": aim_with_speed(0, target, 22)[0].velocity,
        "exact_flat": flat.velocity,
        "exact_lob": lob.velocity,
    }
    shots = {
        name: {"velocity": velocity.tolist(), "ticks": 300}
        for name, velocity in velocities.items()
    }
    shots["undamped"]["damping"] = 0
    flown = fly_in_godot(program, list(shots.values()), physics)
    flights = {}
    for (name, shot), path in zip(shots.items(), flown["paths"]):
        landed = next(tick for tick, (_, y, _) in enumerate(path) if y < 0)
        flights[name] = {
            "damping": shot.get("damping", godot.damping),
            "velocity": shot["velocity"],
            "positions": [[round(x, 5) for x in row] for row in path[: landed + 1]],
        }
    return {
        "engine": flown["engine"],
        "gravity": 9.8,
        "tick": 1 / 60,
        "flights": flights,
    }


def main() -> None:
    program = shutil.which(os.environ.get("GODOT4") or "godot4")
    if program is None:
        sys.exit("Godot 4 was not found. Set the GODOT4 variable to its path.")
    beside_this = Path(__file__).with_name("godot_flights.json")
    file = Path(sys.argv[1]) if len(sys.argv) > 1 else beside_this
    text = json.dumps(record(program), separators=(",", ":"))
    file.write_text(text + "\n", encoding="utf-8")
    print(f"Wrote {file}")


if __name__ == "__main__":
    main()
