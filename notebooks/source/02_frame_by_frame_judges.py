"""Frame by frame."""

from course_lib.judges import Expression, Function, Number, numbers, seeded

after_three_frames = Number(
    right=7.5,
    within=0.01,
    mistakes=[
        (
            15,
            "That moves at the new velocity in each frame. Explicit Euler uses the "
            "old one.",
        ),
        (15, "That is where it is after four frames."),
        (
            15,
            "That is the velocity after three frames, or the sum of the three "
            "velocities. Each one acts for only 0.5 s.",
        ),
        (11.25, "That is the true position. Explicit Euler lags behind it."),
        (2.5, "That is after two frames. Do one more."),
    ],
    praise="The true position is 11.25 m, so a third of the distance is missing.",
)

longest_frame = Expression(
    right=lambda e, a, t: 2 * e / (a * t),
    symbols={"e": (0.05, 3), "a": (0.5, 30), "t": (0.2, 9)},
    mistakes=[
        (
            lambda e, a, t: e / (a * t),
            "That is half of the right answer. The error has a half in it, which "
            "becomes a 2 here.",
        ),
        (
            lambda e, a, t: (2 * e / a) ** 0.5,
            "That allows the whole error in one frame. In t seconds there are t / dt "
            "frames, and each adds a triangle.",
        ),
        (lambda e, a, t: a * t / (2 * e), "That is upside down: it is the frame rate."),
        (
            lambda e, a, t: -2 * e / (a * t),
            "Only the sign is wrong. Explicit Euler's error is negative, but this one "
            "is positive.",
        ),
    ],
    praise="Ten times less error costs ten times as many frames.",
)


def step(
    position: float, velocity: float, acceleration: float, dt: float
) -> tuple[float, float]:
    moved = velocity * dt + acceleration * dt**2 / 2
    return position + moved, velocity + acceleration * dt


exact_step = Function(
    right=step,
    returns=numbers("a pair (position, velocity)", 2),
    cases=[
        (1, 4, 20, 0.5),
        (0, 0, 20, 0.5),
        (5, 10, -30, 0.1),
        (2, -3, 0, 0.25),
        (0, 3, -10, 1),
        *seeded(8, (-20, 20), (-20, 20), (-30, 30), (0.02, 2)),
    ],
    mistakes=[
        (
            lambda p, v, a, dt: (p + v * dt + 1.5 * a * dt**2, v + a * dt),
            "It still moves at the new velocity and adds the triangle too.",
        ),
        (
            lambda p, v, a, dt: (p + v * dt + a * dt**2, v + a * dt),
            "That comes to semi-implicit Euler: one triangle too many.",
        ),
        (
            lambda p, v, a, dt: (p + v * dt, v + a * dt),
            "That is explicit Euler: the triangle is missing.",
        ),
        (
            lambda p, v, a, dt: (step(p, v, a, dt)[0], v),
            "The position is right, but the velocity never changes.",
        ),
        (lambda *case: step(*case)[::-1], "Return the position first."),
    ],
    praise="No error at any frame rate.",
)


def jump(
    floor_y: float, jump_speed: float, gravity: float, dt: float, frames: int
) -> float:
    time = dt * frames
    return floor_y - jump_speed * time + gravity * time * (time + dt) / 2


screen_jump = Function(
    right=jump,
    cases=[
        (400, 600, 980, 0.1, 2),
        (300, 500, 1500, 0.02, 20),
        (400, 600, 980, 0.1, 0),
        (720, 900, 2000, 0.025, 30),
        (0, 12, 9.8, 0.25, 7),
        (-50, 300, 400, 0.5, 1),
        (90, 250, 160, 0.01, 240),
        *seeded(5, (-200, 900), (700, 1200), (200, 1200), (0.01, 0.05), range(3, 20)),
    ],
    mistakes=[
        (
            lambda y, s, g, dt, n: jump(y, -s, g, dt, n),
            "Your hero jumps into the floor: up is towards smaller y.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, -s, -g, dt, n),
            "Those signs are for y pointing up. Flip both.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, s, -g, dt, n),
            "Your hero falls upwards: gravity adds to y here.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, s + g * dt, g, dt, n),
            "That is explicit Euler. Update the velocity first.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, s + g * dt / 2, g, dt, n),
            "That is the exact answer, but the task asks for semi-implicit Euler.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, s, g, dt, n + 1),
            "That is one frame too many.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, s, g, dt, max(n - 1, 0)),
            "That is one frame too few.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, s, g, dt, min(n, 1)),
            "That is after the first frame. Return only when all the frames have run.",
        ),
        (
            lambda y, s, g, dt, n: jump(y, s, g / dt, dt, n),
            "In one frame the velocity gains gravity * dt, not all of gravity.",
        ),
    ],
    praise="The same update as ever, with the signs turned over.",
)


def due(saved: float, frame_time: float, tick: float) -> tuple[float, float]:
    ticks, left_over = divmod(saved + frame_time, tick)
    return (5, 0) if ticks > 5 else (ticks, left_over)


ticks_due = Function(
    right=due,
    returns=numbers("a pair (ticks, time left over)", 2),
    within=1e-6,
    places=3,
    # Only halves and quarters divide exactly: elsewhere rounding would pick the side.
    cases=[
        (0.005, 0.05, 0.02),
        (0, 0.007, 0.02),
        (0.015, 0.007, 0.02),
        (0, 0.5, 0.25),
        (0.005, 0.105, 0.02),
        (0.01, 2, 0.02),
        (0, 0.13, 0.02),
        (0.25, 0.25, 0.5),
        (0.125, 1.125, 0.25),
        (0, 1.5, 0.25),
        (0.08, 0.39, 0.1),
        (0.09, 0.55, 0.1),
        (0.003, 0.016, 0.005),
        (0.002, 0.041, 0.004),
        (0.4, 3.3, 1),
        (0.03, 0, 0.05),
    ],
    mistakes=[
        (lambda s, f, t: divmod(s + f, t), "Run at most 5 ticks."),
        (
            lambda s, f, t: due(0, f, t),
            "It leaves out the time that was already saved.",
        ),
        (
            lambda s, f, t: (min((s + f) / t, 5), due(s, f, t)[1]),
            "Only whole ticks can run: round down.",
        ),
        (
            lambda s, f, t: (due(s, f, t)[0], s + f - due(s, f, t)[0] * t),
            "When more than 5 are due, throw all the rest away.",
        ),
        (
            lambda s, f, t: (due(s, f, t)[0], (s + f) % t),
            "When more than 5 are due, throw the remainder away too.",
        ),
        (
            lambda s, f, t: due(s, f, t) if (s + f) // t < 5 else (5, 0),
            "With 5 whole ticks and a bit, only 5 are due. That is within the limit, "
            "so keep the change.",
        ),
        (lambda *case: due(*case)[::-1], "Return the number of ticks first."),
    ],
    praise="After a long pause the game loses a little time, instead of freezing.",
)
