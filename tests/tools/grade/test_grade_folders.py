"""Who is a student, in folders and zips as they really arrive."""

import json

import pytest
from helpers.piles import hand_in, under, zipped

from course_tools.grade.scheme import Scheme
from course_tools.grade.submissions import find_submissions
from course_tools.notebook.sources import load_lessons


def lesson(*exercises):
    cells = [{"cell_type": "code", "source": f"check('{e}', {e})"} for e in exercises]
    return json.dumps({"cells": cells}).encode()


FIRST, SECOND = lesson("speed_for_20_m", "crate_height"), lesson("car_distance")
LOOSE = {"ann.ipynb": FIRST, "bob.ipynb": FIRST}
FOLDERS = {"ann/work.ipynb": FIRST, "bob/essay.pdf": b""}
WHOLE = {
    "00_first_shot.ipynb": FIRST,
    "00_first_shot_fresh1.ipynb": FIRST,
    "01_constant_acceleration.ipynb": SECOND,
    ".ipynb_checkpoints/00_first_shot-checkpoint.ipynb": FIRST,
    "data/flights.json": b"{}",
    "ports/turret.gd": b"",
    "godot/project.godot": b"",
    "godot/yours/turret.gd": b"",
}
WINDOWS = {n.replace("/", "\\"): c for n, c in under("my_lessons", WHOLE).items()}
MAC = {"week/Zo??.ipynb": FIRST, "week/al.ipynb": FIRST, "__MACOSX/week/._al": b"\0"}
# What is in the folder, and how many notebooks each student then has.
PILES = {
    "wrapped": (under("week", LOOSE), {"ann": 1, "bob": 1}),
    "wrapped twice": (
        under("a/b", FOLDERS) | {"a/list.csv": b""},
        {"ann": 1, "bob": 0},
    ),
    "zip": ({"week.zip": zipped(LOOSE), "grades.csv": b""}, {"ann": 1, "bob": 1}),
    "zip of zips": (
        {"week.zip": zipped({"ann.zip": zipped(WHOLE), "bob.zip": zipped(WHOLE)})},
        {"ann": 3, "bob": 3},
    ),
    "zip beside its files": (
        {"week.zip": zipped(under("week", LOOSE))} | under("week", LOOSE),
        {"ann": 2, "bob": 2},
    ),
    "zip beside a page": (
        {"week.zip": zipped(LOOSE), "index.html": b""},
        {"ann": 1, "bob": 1, "index": 0},
    ),
    "from a Mac": (
        {"week.zip": zipped(MAC).replace(b"Zo??", "Zoë".encode())},
        {"al": 1, "Zoë": 1},
    ),
    "one student": (under("ann/my_lessons", WHOLE), {"ann": 3}),
    "one student in nbgrader": (
        {
            "ann/00_first_shot/a.ipynb": FIRST,
            "ann/01_constant_acceleration/b.ipynb": SECOND,
        },
        {"ann": 2},
    ),
    "from the browser edition": (
        {
            "ann.zip": zipped(
                under("my_lessons", {"a.ipynb": FIRST, "a (2).ipynb": FIRST})
            )
        },
        {"ann": 2},
    ),
    "drafts": (under("cy", LOOSE) | under("di", LOOSE), {"cy": 2, "di": 2}),
    "zip of ../": ({"ann.zip": zipped(under("../my_lessons", WHOLE))}, {"ann": 3}),
    "backslashes": ({"ann.zip": zipped(WINDOWS)}, {"ann": 3}),
    "dots in names": (
        {
            "j.smith": FIRST,
            "j.jones": b"words",
            "j.lee.ipynb.txt": FIRST,
            "j.lee.PDF": b"",
            "j.wu/a.ipynb": FIRST,
        },
        {"j.smith": 1, "j.jones": 0, "j.lee": 1, "j.wu": 1},
    ),
}


@pytest.fixture(scope="module")
def keys():
    return [Scheme(*each) for each in load_lessons(["0", "1"], None, []).items()]


@pytest.mark.parametrize("pile", PILES)
def test_each_student_has_a_row_of_their_own(tmp_path, keys, pile):
    files, expected = PILES[pile]
    hand_in(tmp_path, files)
    found = {s.sender.name: s for s in find_submissions(tmp_path, keys).submissions}
    assert {name: len(one.notebooks) for name, one in found.items()} == expected
    notes = " ".join(note for one in found.values() for note in one.notes)
    assert "ports" not in notes and "godot" not in notes
