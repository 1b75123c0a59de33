"""Every exercise's judge, against right, wrong and senseless answers."""

import inspect
import tomllib
from pathlib import Path

import numpy as np
import pytest
import sympy
from in_process import EXERCISES, answer_from, verdict_on

from course_lib.checking.checker import assess, course_judge, course_judges

MISTAKES = tomllib.loads(
    Path(__file__).with_name("mistakes.toml").read_text(encoding="utf-8")
)
each_exercise = pytest.mark.parametrize("name", EXERCISES)


def solution(name):
    return answer_from(name, EXERCISES[name].solution)


def test_lessons_judges_and_mistakes_name_the_same_exercises():
    assert EXERCISES.keys() == course_judges().keys() == MISTAKES.keys()


@each_exercise
def test_the_stub_is_not_attempted_and_the_solution_is_correct(name):
    assert verdict_on(name, EXERCISES[name].stub).status == "not attempted"
    assert verdict_on(name, EXERCISES[name].solution).status == "correct"


@each_exercise
def test_typical_mistakes_get_their_own_diagnoses(name):
    right, messages = EXERCISES[name].solution, []
    for *edit, diagnosis in MISTAKES[name]:
        code = (
            right.replace(*edit) if len(edit) == 2 else f"{right}\n{name} = {edit[0]}"
        )
        assert code != right, edit
        verdict = verdict_on(name, code)
        assert verdict.status == "not yet", edit
        assert diagnosis in verdict.message, edit
        messages.append(verdict.message)
    assert len(set(messages)) == len(messages) >= 2


@each_exercise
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
        forms.append(converted(lambda result: np.array(result).tolist()))
    else:
        forms = [np.float32(right), sympy.Float(right), float(f"{right:.3g}")]
    for form in forms:
        assert assess(form, course_judge(name)).status == "correct", form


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
        assert "could not use" not in verdict.message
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
