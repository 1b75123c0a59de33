import math

from lessons.dice import gravity, loose, real
from lessons.fields import ExerciseTests, ToyTests
from lessons.flights import within

from course_lib.arena import survey


def mortar_by_hand(wave, **crosses):
    """The road and the paces are the game's own data."""
    shells = [
        ((crosses[f"{name}_x"], 0, crosses[f"{name}_y"]), 2 * n + 3.5)
        for n, name in enumerate(["first", "second", "third"])
    ]
    misses = [
        min(math.dist(point, creep.position_at(time)) for point, time in shells)
        for creep in survey(level=0, seed=wave).creeps
    ]
    return within(sorted(misses)[1], 1.5)


def crosses_for(wave):
    """Shell n on creep n, to the half metre."""
    crosses = {}
    for n, name in enumerate(["first", "second", "third"]):
        creeps = {creep.number: creep for creep in survey(0, wave).creeps}
        x, _, z = (2 * creeps[n + 1].position_at(2 * n + 3.5)).round() / 2
        crosses |= {f"{name} x": x, f"{name} y": z}
    return crosses


ROUND_WAVES = [1, 13, 9, 5, 19]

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
            ("creep.position_at(time)", "creep.position", "stood still"),
            ("not creep.doomed", "not creep.doomed()", "no () after it"),
        ],
        mutant_count=16,
        plays=True,
        endings={"hit"},
    ),
    "turning_commander": ExerciseTests(
        mistakes=[
            ("range(12)", "range(1)", "turned in no time"),
            ("swing + time", "time - swing", "behind"),
        ],
        mutant_count=16,
    ),
    "hill_commander": ExerciseTests(
        mistakes=[
            (
                "first_landing(shell, ground) > time - 0.001",
                "True",
                "A hill stopped it",
            ),
            ("time - 0.001", "time + 0.001", "held its fire"),
        ],
        mutant_count=16,
    ),
    "godot_commander": ExerciseTests(
        mistakes=[
            ("field.damping", "0", "Missed"),
            ("/ coast", "* coast", "held its fire"),
        ],
        mutant_count=16,
    ),
    "rush_commander": ExerciseTests(
        mistakes=[
            ("> most", "and not most", "ran out"),
            ("still_to_stop(field)", "field.creeps", "Wasted"),
        ],
        excused={
            "creeps, time = (still_to_stop(field), 4.4)": "A longer flight is aimed "
            "as well. It reaches less far, which loses some waves but not the judge's."
        },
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
        round_wins=[crosses_for(wave) for wave in ROUND_WAVES],
        says=[({}, "landed", "You must stop 2.")],
    ),
    "your_tower": ToyTests(bursts=False),
}
