"""No slip in a solution gets past its judge, and none is blamed on the wrong thing."""

import copy
import inspect
import random
import re

import numpy as np
import pytest
import sympy
from helpers.in_process import CHECK, EXERCISES, answer_from, names_for
from lessons.mutants import mutants, with_fuel
from lessons.tables import TESTS, inputs, substitutions

from course_lib.arena.towers.battle import fight
from course_lib.arena.towers.world import make_wave
from course_lib.arena.turret.world import PASS_MARK, fire, wave
from course_lib.lesson.checking.checker import assess
from course_lib.lesson.checking.judge_files import course_judge

pytestmark = pytest.mark.slow


def usual_values(name, right):
    """Gravity is 9.8, and any other argument is as in the first case of its judge."""
    if not TESTS[name].inputs:
        return {}
    first = getattr(course_judge(name), "cases", None) or inputs(name, 1)
    values = dict(zip(inspect.signature(right).parameters, first[0]))
    return {
        argument: "9.8"
        if argument == "gravity"
        else f"np.array({np.array(value, float).tolist()})"
        if np.ndim(value)
        else repr(value)
        for argument, value in values.items()
    }


def answer_of(name, code):
    code, fuel = with_fuel(code)
    names = {"np": np, **names_for(name), **fuel}
    exec(code, names)
    return names[name]


def outcome(function, case):
    try:
        result = function(*copy.deepcopy(case))
        return None if result is None else np.array(result, float)
    except Exception:
        return "error"


def alike(first, second, share=1e-3, amount=1e-3):
    if not (isinstance(first, np.ndarray) and isinstance(second, np.ndarray)):
        return type(first) is type(second)
    return first.shape == second.shape and np.allclose(
        first, second, share, amount, equal_nan=True
    )


def agrees(name, mutant, right):
    if TESTS[name].inputs:
        allowed, count = TESTS[name].allowed, TESTS[name].input_count
        return all(
            alike(outcome(mutant, case), outcome(right, case), *allowed)
            for case in inputs(name, count)
        )
    if isinstance(right, sympy.Expr):
        return all(
            np.isclose(complex(mutant.subs(at).doit()), complex(right.subs(at)))
            for at in substitutions(name, right.free_symbols | mutant.free_symbols, 20)
        )
    if not callable(right):
        return abs(mutant - right) <= 0.005 * abs(right)
    level = course_judge(name).level
    if name.endswith("_commander"):
        return all(fight(make_wave(level, s), mutant).held for s in range(100, 105))
    return all(
        sum(fire(sight, mutant(sight)).scored for sight in wave(level, seed))
        >= PASS_MARK
        for seed in range(100, 105)
    )


def really_ignores(name, mutant, argument):
    place = list(inspect.signature(mutant).parameters).index(argument)
    cases = inputs(name, min(TESTS[name].input_count // 2, 20))
    for case, other in zip(cases, cases[1:]):
        if np.shape(case[place]) == np.shape(other[place]):
            changed = (*case[:place], other[place], *case[place + 1 :])
            before, after = outcome(mutant, case), outcome(mutant, changed)
            if not alike(before, after):
                return False
    return True


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", EXERCISES)
def test_a_mutant_is_refused_unless_it_is_right(name):
    code = CHECK.sub("", EXERCISES[name].solution)
    right = answer_from(name, code)
    made = list(mutants(code, name, usual_values(name, right)))
    if len(made) > TESTS[name].mutant_count:
        made = random.Random(name).sample(made, TESTS[name].mutant_count)
    refused, passed, slandered = 0, set(), []
    for line, mutated in made:
        try:
            mutant = answer_of(name, mutated)
        except Exception:
            continue  # the cell stops before its check
        verdict = assess(mutant, course_judge(name))
        if verdict.status == "correct":
            if not agrees(name, mutant, right):
                passed.add(line)
            continue
        assert verdict.status != "no verdict", (line, verdict.message)
        refused += 1
        if said := re.search(r"does not change with (.+), but", verdict.message):
            slandered += [
                (line, argument)
                for argument in said[1].split(", ")
                if not really_ignores(name, mutant, argument)
            ]
    assert refused
    assert passed == set(TESTS[name].excused) and not slandered, (passed, slandered)
