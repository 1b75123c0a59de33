"""Constant acceleration."""

from course_lib.judges import Expression, Function, Number, seeded

runway_length = Number(
    right=600,
    within=0.5,
    mistakes=[
        (20, "That is the time in seconds. How far does it roll in that time?"),
        (
            1200,
            "That is the whole rectangle, as if it were at full speed all the way. "
            "The area is a triangle.",
        ),
        (30, "That is the average speed. Multiply it by the time."),
        (30, "That is a·t/2. The time should be squared."),
    ],
    praise="20 seconds at an average of 30 m/s.",
)


def moved(time: float, velocity: float, acceleration: float) -> float:
    return velocity * time + acceleration * time**2 / 2


distance_moved = Function(
    right=moved,
    cases=[
        (3, 4, 2),
        (4, 8, -2),
        (10, 8, -2),
        (2, -5, 0),
        (0, 3, 1),
        (8, 8, -2),
        (3, 0, -4),
        (5, -6, 4),
        *seeded(8, (0.1, 9), (-30, 30), (-12, 12)),
    ],
    mistakes=[
        (
            lambda t, v, a: (v + a * t) * t,
            "That is the distance at the final velocity for the whole trip: the "
            "triangle is counted twice.",
        ),
        (lambda t, v, a: v * t, "That uses the starting velocity for the whole trip."),
        (
            lambda t, v, a: a * t**2 / 2,
            "The triangle is there, but the rectangle v₀·t is missing.",
        ),
        (
            lambda t, v, a: (v + a * t) * t / 2,
            "Half of the final velocity is the average only from rest.",
        ),
        (
            lambda t, v, a: v * t + a * t / 2,
            "The triangle is a·t²/2: its time should be squared.",
        ),
        (
            lambda t, v, a: v + a * t / 2,
            "That is the average velocity. Multiply it by the time.",
        ),
        (
            lambda t, v, a: moved(t, v, -a),
            "The triangle has the wrong sign. The acceleration brings its own.",
        ),
        (
            lambda t, v, a: abs(moved(t, v, a)),
            "A move to the left is negative: keep the sign.",
        ),
    ],
    praise="That is the whole area under the velocity graph.",
)

stopping_distance = Expression(
    right=lambda v, a: -(v**2) / (2 * a),
    symbols={"v_0": (0.5, 40), "a": (-12, -0.5)},
    mistakes=[
        (lambda v, a: -v / a, "That is the time to stop. Put it into the position."),
        (
            lambda v, a: v**2 / (2 * a),
            "Only the sign is wrong: a is negative when the car brakes.",
        ),
        (
            lambda v, a: -(v**2) / a,
            "That is the distance at full speed, but the car is slowing.",
        ),
    ],
    praise="Twice as fast needs four times the room.",
)


def braked(time: float, velocity: float, braking: float) -> float:
    return moved(min(time, velocity / braking), velocity, -braking)


car_distance = Function(
    right=braked,
    cases=[
        (3, 8, 2),
        (6, 8, 2),
        (4, 8, 2),
        (5, 0, 3),
        (0, 9, 4),
        (3.6, 8, 2),
        (4.4, 8, 2),
        (30, 20, 0.5),
        (0.3, 2, 9),
        *seeded(10, (0.1, 9), (1, 35), (0.5, 9)),
    ],
    mistakes=[
        (
            lambda t, v, b: moved(t, v, -b),
            "Your car stops and then reverses. Hold the clock at the stopping time.",
        ),
        (
            lambda t, v, b: max(0, moved(t, v, -b)),
            "Your car stops and then reverses, as far as the start. Hold the clock at "
            "the stopping time.",
        ),
        (
            lambda t, v, b: moved(min(t, v / b), v, b),
            "Your car speeds up: the acceleration is minus the braking.",
        ),
        (
            lambda t, v, b: moved(-v / b, v, -b),
            "That holds the clock at a negative time. Here braking is positive, so "
            "the car stops at velocity / braking.",
        ),
        (
            lambda t, v, b: v**2 / (2 * b),
            "That is where it will stop, but it has not got there yet.",
        ),
        (
            lambda t, v, b: braked(t, v, b) * (t < v / b),
            "A stopped car stays where it stopped, not at the start.",
        ),
        (
            lambda t, v, b: braked(t, v, b) * (t <= v / b),
            "A stopped car stays where it stopped, not at the start.",
        ),
        (
            lambda t, v, b: moved(max(t, v / b), v, -b),
            "That takes the longer of the time and the stopping time. It needs the "
            "shorter.",
        ),
    ],
    praise="It stops, and it stays stopped.",
)


def eased(u: float) -> float:
    return 6 * u**5 - 15 * u**4 + 10 * u**3


smoother_step = Expression(
    right=eased,
    symbols={"u": (0.05, 1)},
    mistakes=[
        (
            lambda u: eased(u) / 30,
            "The shape is right, but it ends at 1/30. Divide by the whole area.",
        ),
        (
            lambda u: eased(u) / 5,
            "It ends at 1/5, as if divided by the first hump's area. This one has its "
            "own.",
        ),
        (
            lambda u: 30 * u**2 * (1 - u) ** 2,
            "That is the speed. Integrate it to get the position.",
        ),
    ],
    praise="This one is known as smootherstep: even its acceleration starts at zero.",
)
