"""Projectile motion for games: flights, aiming and bounces, in 2D and 3D.

Angles are in radians. `gravity` is a strength towards -y, or a vector.
"""

from . import engines
from .physics.aiming import (
    aim_with_angle,
    aim_with_apex,
    aim_with_descent,
    aim_with_drag,
    aim_with_ground_speed,
    aim_with_least_speed,
    aim_with_speed,
    aim_with_time,
)
from .physics.bounces import bounce, bounce_heading, bounce_in_box, bounce_on
from .physics.drag import Drag, fly_with_drag
from .physics.flights import Motion, Route, launch
from .physics.frames import preview_dots, step_frames
from .physics.ground import apex, landing_time
from .physics.solver.problem import Aim
from .physics.terrain import first_hit

__all__ = [
    "Aim",
    "Drag",
    "Motion",
    "Route",
    "aim_with_angle",
    "aim_with_apex",
    "aim_with_descent",
    "aim_with_drag",
    "aim_with_ground_speed",
    "aim_with_least_speed",
    "aim_with_speed",
    "aim_with_time",
    "apex",
    "bounce",
    "bounce_heading",
    "bounce_in_box",
    "bounce_on",
    "engines",
    "first_hit",
    "fly_with_drag",
    "landing_time",
    "launch",
    "preview_dots",
    "step_frames",
]
