from lessons.dice import gravity, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import fly, moving, polar, unless_hopeless


def crate():
    time, g = real(0, 6), gravity()
    return g * time**2 / 2 + real(0, 50), time, g


def cannon(angle, speed):
    ending = fly(polar(speed, angle), walls=[(29, 31, 3.7)]).against((30, 5), 1.2)
    return unless_hopeless(ending, (30, 5), 1.2, 22)


def falling_crate(angle, speed):
    crate = moving((24, 16), 0, (0, -9.8), floor=1)
    ending = fly(polar(speed, angle)).against(crate, 1.2)
    return unless_hopeless(ending, crate, 1.2, speed)


EXERCISES = {
    "speed_for_20_m": ExerciseTests(
        mistakes=[("10", "faster"), ("20", "slower")],
    ),
    "crate_height": ExerciseTests(
        mistakes=[
            ("start - ", "start + ", "rises"),
            (" / 2", "", "half"),
            ("- gravity", "- 9.8", "not change with gravity"),
        ],
        not_blamed=[("time**2 / 2", "time * 3", "twice too far")],
        inputs=crate,
        places=1,
        plays=True,
    ),
}

TOYS = {
    "cannon": ToyTests(referee=cannon, win={"angle": 45, "speed": 19}),
    "falling_crate": ToyTests(
        referee=falling_crate,
        win={"angle": 34},
        says=[({"angle": 34, "speed": 15}, "out of reach", "m short")],
    ),
}
