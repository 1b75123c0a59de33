"""What a lesson's file in data/ can say about an exercise and about a toy."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ExerciseTests:
    """An exercise's name is a promise to saved notebooks: never rename or remove it."""

    # (part of the solution, what a learner writes instead, part of the diagnosis).
    # With two items, the first is the whole answer.
    mistakes: list
    # (part of the solution, another right way to write it)
    also_right: list = ()
    # (part of the solution, a mistake, a diagnosis that fits it only by chance)
    not_blamed: list = ()
    # A function's arguments, drawn by the task's own words and not by its judge.
    inputs: Callable | None = None
    input_count: int = 400
    # The range of each symbol in an expression that is not just a positive number.
    symbols: dict = field(default_factory=dict)
    # The decimal places of the task's example.
    places: int | None = None
    # The error that the task allows, as (share, amount).
    allowed: tuple = (1e-3, 1e-3)
    # The size of a seeded sample of the mutants, where judging one is slow.
    mutant_count: float = math.inf
    # The line of each mutant that passes though it differs from the solution, and why.
    excused: dict = field(default_factory=dict)
    # Whether the function plays in a toy, and how that may end if it is right.
    plays: bool = False
    endings: set | None = None


@dataclass(frozen=True)
class ToyTests:
    # Takes the controls' values and gives an ending, or None if it is too close to
    # call. Its numbers are those of the lesson's own settings.
    referee: Callable | None = None
    # The controls to move in order to win.
    win: dict | None = None
    # Whether the shot hits at the start, and with `win`.
    hits: tuple = (False, True)
    # The controls that win each scene of its round by hand.
    round_wins: list = ()
    # Whether a hit is drawn as a burst.
    bursts: bool = True
    # (the controls' values, the ending, part of what the toy says)
    says: list = ()
    # (the controls' values, the signs on the picture's edge)
    signs: list = ()
