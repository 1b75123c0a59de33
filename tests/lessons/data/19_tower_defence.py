import math

from lessons.dice import gravity, loose, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import within

from course_lib.arena import survey


def mortar_by_hand(flight_time, **crosses):
    """The road and the paces are the game's own data."""
    shells = [
        ((crosses[f"{name}_x"], 0, crosses[f"{name}_y"]), 2 * n + flight_time)
        for n, name in enumerate(["first", "second", "third"])
    ]
    misses = [
        min(math.dist(point, creep.position_at(time)) for point, time in shells)
        for creep in survey(level=0).creeps
    ]
    return within(max(misses), 1.5)


EXERCISES = {
    "lob_order": ExerciseTests(
        mistakes=[
            ("(distance - barrel)", "distance", "no barrel"),
            ("time**2", "time", "is a distance"),
        ],
        inputs=lambda: (loose(3, 40), real(2, 6), real(0, 4), gravity()),
        places=2,
    ),
    "road_commander": ExerciseTests(
        mistakes=[
            ("not creep.doomed", "True", "Wasted"),
            ("(distance - field.barrel)", "distance", "no barrel"),
            ("time = 3.4", "time = 2", "Jammed"),
            ("creep.position_at(time)", "creep.position", "stand still"),
            ("not creep.doomed", "not creep.doomed()", "no () after it"),
        ],
        mutant_count=16,
        plays=True,
        endings={"hit"},
    ),
    "turning_commander": ExerciseTests(
        mistakes=[
            ("range(12)", "range(1)", "turns in no time"),
            ("swing + time", "time - swing", "behind"),
        ],
        mutant_count=16,
    ),
    "hill_commander": ExerciseTests(
        mistakes=[
            (
                "(path[:, 1] > field.ground_height(path)).all()",
                "True",
                "A hill stopped it",
            ),
            (".all()", ".all() and False", "held its fire"),
        ],
        mutant_count=16,
    ),
    "godot_commander": ExerciseTests(
        mistakes=[("field.damping", "0", "Missed"), ("/ P", "* P", "held its fire")],
        mutant_count=16,
    ),
    "rush_commander": ExerciseTests(
        mistakes=[
            ("> most", "and not most", "ran out"),
            (" if not creep.doomed", "", "Wasted"),
        ],
        mutant_count=16,
    ),
}

TOYS = {
    "by_hand": ToyTests(
        referee=mortar_by_hand,
        win={
            "first x": -24,
            "first y": 20.5,
            "second x": -13,
            "second y": 24.5,
            "third x": -4.5,
            "third y": 24.5,
        },
        says=[({}, "landed", "5.4 to 6.4 m/s, and a blast reaches 1.5 m")],
    ),
    "your_tower": ToyTests(bursts=False),
}
