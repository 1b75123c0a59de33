"""Drag and wind."""

from functools import cache
from math import hypot, pi, radians

from course_lib import Drag, fly_with_drag, landing_time
from course_lib.judges import (
    Expression,
    FreeForm,
    Function,
    Mistake,
    NotYet,
    Number,
    Scene,
    Trial,
    given_function,
    numbers,
    seeded,
    vector,
    velocity_of,
)
from course_lib.lesson.checking.signatures import signature_of
from course_lib.lesson.checking.verdict import sentences
from course_lib.physics.flights import Flight

farthest_drift = Expression(
    right=lambda v, k: v / k,
    symbols={"v_x": (1, 40), "k": (0.05, 3)},
    mistakes=[
        (
            lambda v, k: 0,
            "That is the velocity in the end, or the distance with endless drag. Take "
            "the limit of the position as t grows.",
        ),
        (lambda v, k: v * k, "More drag should mean less distance."),
    ],
    praise="An invisible wall: even from the highest cliff it gets no farther.",
)

skydiver_drag = Number(
    right=9.8 / 55**2,
    within=0.00005,
    mistakes=[
        (9.8 / 55, "That is for linear drag. Here the speed is squared."),
        (55**2 / 9.8, "That is upside down: divide gravity by the speed squared."),
    ],
    praise="A designer can picture 55 m/s, but not this number. Let them set the "
    "speed.",
)

air_drag = Function(
    right=lambda velocity, q: -q * hypot(*velocity) * velocity,
    returns=numbers("an acceleration (x, y)", 2),
    cases=[
        ((3, 4), 0.1),
        ((-20, 0), 0.02),
        ((6, -8), 0.05),
        ((0, 0), 0.1),
        ((0.3, -0.4), 2),
        ((9, 2), 0),
        *seeded(6, vector(2, 40), (0.005, 0.3)),
    ],
    mistakes=[
        (
            lambda v, q: -q * abs(v) * v,
            "Each part still ignores the other. Use the speed of the whole vector.",
        ),
        (
            lambda v, q: q * hypot(*v) * v,
            "That pushes the shot forwards. Drag points against the velocity.",
        ),
        (
            lambda v, q: -q * (v @ v) * v,
            "The velocity already brings one factor of the speed, so this is speed "
            "cubed.",
        ),
        (lambda v, q: -q * v, "That is linear drag. Multiply by the speed too."),
    ],
    praise="The air is now the same in every direction.",
)


def flown(speed: float, angle: float, air: Drag, g: float, height: float) -> Flight:
    return fly_with_drag((0, height), velocity_of(speed, angle), air, gravity=g)


def lands_at(flight: Flight) -> float:
    return float(flight.position_at(landing_time(flight) or 0)[0])


@cache
def range_in_air(
    speed: float, angle: float, q: float, gravity: float, height: float = 0
) -> float:
    return lands_at(flown(speed, angle, Drag(quadratic=q), gravity, height))


def compare_range(
    got: float, speed: float, angle: float, q: float, g: float, height: float = 0
) -> None:
    right = range_in_air(speed, angle, q, g, height)
    if (error := abs(got / right - 1)) > 0.01:
        scene = Scene()
        scene.path(
            flown(speed, angle, Drag(quadratic=q), g, height), label="the real flight"
        )
        scene.cross((got, 0), label="your landing point")
        facts = (
            f"The shot lands at {right:.2f} m, and 1% of that is {right / 100:.2f} m."
        )
        test = "Halving dt will show whether the steps are to blame." * (error < 0.1)
        raise NotYet(sentences(facts, test), scene)


FROM_THE_GROUND = [
    (30, 0.8, 0.02, 9.8),
    (20, 0.5, 0, 9.8),
    (15, 1.1, 0.1, 5),
    (40, 0.2, 0.01, 9.8),
    (12, 0.7, 0.03, 1.6),
    (55, 0.9, 0.004, 24),
]
FROM_A_HEIGHT = [
    (20, 0.6, 0.02, 9.8, 15),
    (25, 0.3, 0.01, 3.7, 40),
    (18, 1, 0.05, 15, 60),
    (20, 0, 0.02, 9.8, 30),
    (20, -0.5, 0.01, 9.8, 40),
]


def with_height_times(share: float) -> Mistake:
    """A loop that moves y by a whole second in each step shrinks the height by dt."""
    return (
        lambda s, angle, q, g, h=0: range_in_air(s, angle, q, g, h * share),
        "It is right from the ground, but the height makes almost no difference to "
        "it. Follow y through your loop: where it starts, how far it moves in one "
        "step, and when the loop stops.",
    )


@FreeForm
def drag_range(answer: object) -> str:
    """Notebooks from version 1.0 have no `height`, and must still pass."""
    cases = [(*case, 0) for case in FROM_THE_GROUND] + FROM_A_HEIGHT
    takes = signature_of(given_function(answer).function).parameters
    judge = Trial(
        right=range_in_air,
        returns=numbers("a distance"),
        trial=compare_range,
        share=0.02,
        within=0.3,
        cases=cases if len(takes) > 4 else FROM_THE_GROUND,
        mistakes=[
            (
                lambda s, angle, *rest: range_in_air(s, radians(angle), *rest),
                "The angle is in radians already: do not convert it again.",
            ),
            (
                lambda s, angle, q, *rest: range_in_air(s, angle, 0, *rest),
                "That is the range with no air.",
            ),
            (
                lambda s, angle, q, g, h=0: h and range_in_air(s, angle, q, g, h),
                "From the ground, it stops at once. Loop while the height is >= 0.",
            ),
            *map(with_height_times, (1e-9, 0.001, 0.002, 0.005, 0.01)),
        ],
        praise="No formula, and still an answer that you can trust.",
    )
    return judge(answer)


def golf_shot(speed: float, wind: float) -> Flight:
    return flown(speed, pi / 4, Drag(quadratic=0.02, wind=(wind, 0)), 9.8, 0)


@cache
def golf_speed(distance: float, wind: float) -> float:
    slow, fast = 1.0, 100.0
    while fast - slow > 0.002:
        middle = (slow + fast) / 2
        if lands_at(golf_shot(middle, wind)) < distance:
            slow = middle
        else:
            fast = middle
    return (slow + fast) / 2


def hit_ball(speed: float, distance: float, wind: float) -> None:
    if not 1 <= speed <= 100:
        raise NotYet("The answer is always between 1 and 100 m/s.")
    flight = golf_shot(speed, wind)
    if abs((lands := lands_at(flight)) - distance) > 0.1:
        scene = Scene()
        scene.path(flight, label="your shot")
        scene.target((distance, 0))
        raise NotYet(f"That lands at {lands:.2f} m, and the task allows 10 cm.", scene)


speed_into_wind = Trial(
    right=golf_speed,
    returns=numbers("a speed"),
    trial=hit_ball,
    within=0.2,
    cases=[(30, -5), (30, 0), (18, 6), (0.4, -1), (85, 2)],
    mistakes=[
        (
            lambda distance, wind: golf_speed(distance, 0),
            "It would hit in still air. Pass the wind on.",
        ),
        (
            lambda distance, wind: golf_speed(distance, -wind),
            "It would hit if the wind blew the other way. Keep the wind's sign.",
        ),
        (
            lambda *case: 100 if golf_speed(*case) < 50.5 else 1,
            "The search runs to one end: it keeps the wrong half. After a short shot, "
            "keep the faster half.",
        ),
    ],
    praise="If you can simulate it, you can aim it.",
)
