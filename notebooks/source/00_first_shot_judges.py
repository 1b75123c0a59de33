"""Your first shot."""

import math

from course_lib.judges import (
    GRAVITIES,
    FreeForm,
    Function,
    NotYet,
    Scene,
    given_number,
    seeded,
    thrown,
    velocity_of,
)


@FreeForm
def speed_for_20_m(answer: object) -> str:
    speed = given_number(answer)
    if speed <= 0:
        raise NotYet("A speed has to be greater than 0.")
    lands = speed**2 / 9.8
    if abs(lands - 20) > 0.3:
        scene = Scene()
        scene.path(thrown(velocity_of(speed, math.pi / 4), 9.8), label="your shot")
        scene.target((20, 0), label="20 m")
        advice = "Try faster." if lands < 20 else "Try slower."
        raise NotYet(
            f"At {speed:g} m/s the ball lands {lands:.1f} m away. {advice}", scene
        )
    return "Right on the mark. In lesson 05 you will work this out with no sliders."


crate_height = Function(
    right=lambda start, time, gravity: start - gravity * time**2 / 2,
    cases=[
        (50, 3, 9.8),
        (20, 3, 1.6),
        (5, 0, 9.8),
        (0.5, 0.2, 9.8),
        (900, 12, 3.7),
        *seeded(6, (55, 200), (0.1, 2), GRAVITIES),
    ],
    mistakes=[
        (
            lambda h, t, g: g * t**2 / 2,
            "That is how far it has fallen. Take it away from the start.",
        ),
        (lambda h, t, g: h + g * t**2 / 2, "Your crate rises. Subtract the drop."),
        (
            lambda h, t, g: g * t**2 / 2 - h,
            "That is the drop minus the start. Subtract the other way round.",
        ),
        (
            lambda h, t, g: h - g * t**2,
            "It falls twice too far: the drop has a half in it.",
        ),
        (lambda h, t, g: h - g * t / 2, "The time should be squared: time**2."),
        (
            lambda h, t, g: h - g * t,
            "The drop is gravity * time**2 / 2. Yours comes to gravity * time.",
        ),
        (
            lambda h, t, g: h - (g * t) ** 2 / 2,
            "Only the time is squared, not gravity.",
        ),
    ],
    praise="Your crate falls properly on Earth and on the Moon.",
)
