"""Your first shot."""

import math
from typing import Any

from ..checking.answers import ask, given_number
from ..checking.judging import compare, seeded
from ..checking.shots import thrown, velocity_of
from ..checking.verdict import NotYet, exercise
from ..drawing.scene import Scene


@exercise
def speed_for_20_m(answer: Any) -> str:
    speed = given_number(answer)
    if speed <= 0:
        raise NotYet("A speed has to be greater than 0.")
    shot = thrown(velocity_of(speed, math.pi / 4))
    lands = speed**2 / 9.8
    if abs(lands - 20) > 0.3:
        scene = Scene()
        scene.path(shot, label="your shot")
        scene.target((20, 0), label="20 m")
        advice = "Try faster." if lands < 20 else "Try slower."
        raise NotYet(
            f"At {speed:g} m/s the ball lands {lands:.1f} m away. {advice}", scene
        )
    return "Right on the mark. In lesson 05 you will work this out with no sliders."


@exercise
def crate_height(function: Any) -> str:
    cases = [(50, 3, 9.8), (30, 2, 9.8), (20, 3, 1.6), (5, 0, 9.8)]
    for start, time, g in cases + seeded(3, (60, 90), (0.5, 3), (5, 12)):
        drop = g * time**2 / 2
        compare(
            function,
            ask(function, (start, time, g)),
            start - drop,
            {
                "That is how far it has fallen. Take it away from the start.": drop,
                "Your crate rises. Subtract the drop.": start + drop,
                "It falls twice too far: the drop has a half in it.": start - 2 * drop,
                "The time should be squared: time**2.": start - g * time / 2,
                "Use the gravity that you are given, not 9.8.": start - 4.9 * time**2,
            },
            "Start from the ledge, and subtract the drop.",
        )
    return "Your crate falls properly on Earth and on the Moon."
