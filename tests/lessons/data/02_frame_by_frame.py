from lessons.dice import dice, real
from lessons.fields import ExerciseTests, ToyTests


def hero():
    speed, g, dt = real(5, 900), real(10, 2000), dice.uniform(0.01, 0.3)
    return (
        real(-100, 900),
        speed,
        g,
        dt,
        dice.randint(0, min(400, int(2 * speed / g / dt))),
    )


def savings():
    tick = 2.0 ** dice.randint(-7, 0)
    return tick * dice.randrange(4) / 4, tick * dice.randrange(36) / 4, tick


def two_laptops(tester_rate, ledge_y):
    def peak(rate):
        return max(n / rate * (10 - 15 * (n + 1) / rate) for n in range(rate))

    return "hit" if min(peak(144), peak(tester_rate)) >= ledge_y else "landed"


EXERCISES = {
    "after_three_frames": ExerciseTests(
        mistakes=[("15", "new velocity"), ("11.25", "true position")],
    ),
    "longest_frame": ExerciseTests(
        mistakes=[("e / (a * t)", "half"), ("a * t / (2 * e)", "frame rate")],
        also_right=[("dt)[0]", "dt, dict=True)")],
    ),
    "exact_step": ExerciseTests(
        mistakes=[
            (" + acceleration * dt**2 / 2", "", "explicit Euler"),
            (
                "return position, velocity",
                "return velocity, position",
                "position first",
            ),
        ],
        inputs=lambda: (real(-9, 9), real(-9, 9), real(-30, 30), real(0.01, 2)),
        places=1,
        plays=True,
    ),
    "screen_jump": ExerciseTests(
        mistakes=[
            ("-jump_speed", "jump_speed", "into the floor"),
            ("velocity += ", "velocity -= ", "falls upwards"),
        ],
        inputs=hero,
        places=1,
    ),
    "ticks_due": ExerciseTests(
        mistakes=[
            ("ticks > 5", "False", "at most 5"),
            ("saved + ", "", "already saved"),
            ("ticks > 5", "ticks >= 5", "within the limit"),
        ],
        also_right=[
            (
                "divmod(saved + frame_time, tick)",
                "(n := int((saved + frame_time) / tick)), saved + "
                "frame_time - n * tick",
            )
        ],
        inputs=savings,
        places=3,
    ),
}

TOYS = {
    "two_laptops": ToyTests(referee=two_laptops, win={"tester_rate": 60}, bursts=False),
    "your_jump": ToyTests(bursts=False),
}
