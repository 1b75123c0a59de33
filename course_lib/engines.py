"""The default physics of some game engines. Adjust one with `.replace(...)`."""

from .physics.engine import Engine

__all__ = [
    "GODOT_2D",
    "GODOT_3D",
    "GODOT_JOLT",
    "PYMUNK",
    "UNITY_2D",
    "UNITY_3D",
    "Engine",
]

GODOT_3D = Engine(gravity=(0, -9.8, 0), tick=1 / 60, damping=0.1)
"""With Godot Physics as the physics engine."""

GODOT_JOLT = GODOT_3D.replace(speed_cap=500)
"""With Jolt as the physics engine, as in new projects from Godot 4.6."""

GODOT_2D = Engine(gravity=(0, 980), tick=1 / 60, damping=0.1)
"""In pixels, with y down."""

UNITY_3D = Engine(gravity=(0, -9.81, 0), tick=0.02, order="gravity-damp-move")

UNITY_2D = Engine(
    gravity=(0, -9.81),
    tick=0.02,
    order="gravity-damp-move",
    damping_law="inverse",
    move_cap=100,
)
"""`move_cap` is Unity's Max Translation Speed, read as metres in a tick."""

PYMUNK = Engine(
    gravity=(0, 0), tick=1 / 60, order="move-damp-gravity", damping_law="exponential"
)
"""`tick` is what you pass to `space.step`; `damping` is `-math.log(space.damping)`."""
