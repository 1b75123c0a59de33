"""Every exercise's judge, against right, wrong and senseless answers."""

import functools
import inspect
from unittest import mock

import numpy as np
import pytest
import sympy
from helpers.in_process import EXERCISES, answer_from, verdict_on
from lessons.tables import DATA, TESTS, known_mistakes

from course_lib.lesson.checking.checker import assess
from course_lib.lesson.checking.expression_judge import Expression
from course_lib.lesson.checking.function_judge import Function
from course_lib.lesson.checking.judge_files import course_judge, judge_files, judges_in

JUDGES = {name: one for path in judge_files() for name, one in judges_in(path).items()}
SYMBOLIC = {"sin": sympy.sin, "cos": sympy.cos, "sqrt": sympy.sqrt}
each_exercise = pytest.mark.parametrize("name", EXERCISES)


def solution(name):
    return answer_from(name, EXERCISES[name].solution)


def as_matrices(result):
    if np.ndim(result) > 1:
        return list(map(sympy.Matrix, result))
    return sympy.Matrix(result) if len(result) else []


def test_lessons_judges_and_data_files_name_the_same_exercises():
    assert EXERCISES.keys() == JUDGES.keys() == TESTS.keys()
    for lesson, data in DATA.items():
        assert {EXERCISES[name].lesson for name in data.EXERCISES} == {lesson}


@each_exercise
def test_the_stub_is_not_attempted_and_the_solution_is_correct(name):
    assert verdict_on(name, EXERCISES[name].stub).status == "not attempted"
    assert verdict_on(name, EXERCISES[name].solution).status == "correct"


@each_exercise
def test_typical_mistakes_get_their_own_diagnoses(name):
    messages = []
    for code, diagnosis in known_mistakes(name):
        assert code != EXERCISES[name].solution, diagnosis
        verdict = verdict_on(name, code)
        assert verdict.status == "not yet", code
        assert diagnosis in verdict.message, code
        messages.append(verdict.message)
    assert len(set(messages)) == len(messages) >= 2


@each_exercise
@pytest.mark.slow
def test_other_forms_of_the_right_answer_pass(name):
    right = solution(name)
    if isinstance(right, sympy.Expr):
        forms = [sympy.expand(right), sympy.factor(right), [right]]
        forms.append(sympy.Eq(sympy.Symbol("answer"), right))
    elif callable(right):

        def converted(convert):
            def function(*arguments):
                result = right(*arguments)
                return convert(result) if np.ndim(result) else result

            return function

        forms = [converted(np.array), converted(tuple)]
        forms.append(converted(lambda result: np.round(result, 3)))
        forms.append(converted(as_matrices))
        forms.append(converted(lambda result: np.array(result).tolist()))
    else:
        forms = [np.float32(right), sympy.Float(right), float(f"{right:.3g}")]
    for form in forms:
        assert assess(form, course_judge(name)).status == "correct", form


@pytest.mark.parametrize(
    ("name", "places"),
    [(name, one.places) for name, one in TESTS.items() if one.places is not None],
)
def test_an_answer_rounded_like_the_example_passes(name, places):
    right = solution(name)

    @functools.wraps(right)
    def rounded(*case):
        return None if (result := right(*case)) is None else np.round(result, places)

    verdict = assess(rounded, course_judge(name))
    assert verdict.status == "correct", verdict.message


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [(name, *edit) for name, one in TESTS.items() for edit in one.also_right],
)
def test_other_right_ways_pass(name, old, new):
    assert old in EXERCISES[name].solution
    verdict = verdict_on(name, EXERCISES[name].solution.replace(old, new))
    assert verdict.status == "correct", verdict.message


@pytest.mark.parametrize(
    ("name", "old", "new", "untrue"),
    [(name, *edit) for name, one in TESTS.items() for edit in one.not_blamed],
)
def test_a_mistake_that_fits_only_by_chance_is_not_named(name, old, new, untrue):
    verdict = verdict_on(name, EXERCISES[name].solution.replace(old, new))
    assert verdict.status == "not yet" and untrue not in verdict.message


@pytest.mark.parametrize(
    "name",
    [name for name, judge in JUDGES.items() if hasattr(judge, "mistakes")],
)
@pytest.mark.slow
def test_every_known_mistake_is_refused_and_can_be_named(name):
    judge = course_judge(name)
    for formula, why in judge.mistakes:
        answer = formula
        if isinstance(judge, Expression):
            symbols = sympy.symbols(list(judge.symbols))
            with mock.patch.dict(formula.__globals__, SYMBOLIC):
                answer = sympy.sympify(formula(*symbols))
        verdict = assess(answer, judge)
        assert verdict.status == "not yet", why
        assert why in verdict.message, verdict.message


@pytest.mark.parametrize(
    "name",
    [name for name, judge in JUDGES.items() if isinstance(judge, Function)],
)
def test_a_judge_knows_the_arguments_by_the_exercises_names(name):
    known = inspect.signature(course_judge(name).right).parameters
    assert list(known) == list(inspect.signature(solution(name)).parameters)


NONSENSE = [
    None,
    "text",
    "<script>alert(1)</script>" * 500,
    float("nan"),
    (float("nan"),) * 2,
    (float("inf"),) * 3,
    1j,
    10**400,
    -123456.5,
    (1e300, 1e300),
    (0, 0),
    (0, 0, 0),
    (1.0, 2.0),
    (1.0, 2.0, 3.0),
    [[1, 2], [3]],
    [],
    {"x": 1},
    True,
    False,
    sympy.Symbol("stray"),
    np.zeros((2000, 1000)),
    object(),
]


def misbehaving(right):
    def raises(*arguments):
        raise RuntimeError("<b>boom</b>" * 200)

    def exits(*arguments):
        raise SystemExit

    def recurses(*arguments):
        return recurses(*arguments)

    yield raises, "RuntimeError"
    yield exits, "SystemExit"
    yield recurses, "RecursionError"
    yield (lambda: 1), "def line"
    yield (lambda *arguments: print(right(*arguments))), "printed"


@each_exercise
@pytest.mark.slow
def test_nonsense_gets_a_short_verdict_of_our_own(name):
    right = solution(name)
    answers = [(value, "") for value in NONSENSE]
    if inspect.isfunction(right):
        answers += [(lambda *_, value=value: value, "") for value in NONSENSE]
        answers += misbehaving(right)
    else:
        answers.append((lambda: right, "is a function"))
    for answer, expected in answers:
        verdict = assess(answer, course_judge(name))
        assert verdict.status == "not yet", verdict.message
        assert expected in verdict.message
        assert 0 < len(verdict.message) < 450


@each_exercise
def test_changing_an_array_argument_is_pointed_out(name):
    right, changed = solution(name), []

    def vandal(*arguments):
        result = np.array(right(*arguments))
        for argument in arguments:
            array = getattr(argument, "position", argument)
            if isinstance(array, np.ndarray):
                array += 1
                changed.append(array)
        return result[()]

    verdict = assess(vandal if inspect.isfunction(right) else right, course_judge(name))
    assert "changed the" in verdict.message if changed else verdict.status == "correct"
