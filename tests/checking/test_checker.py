import contextlib
from unittest import mock

import numpy as np
import pytest
import sympy

from course_lib import aim_with_speed
from course_lib.checking import checker
from course_lib.checking.attempt import Attempt
from course_lib.checking.guards import FirstLines
from course_lib.checking.verdict import NotYet
from course_lib.drawing import output
from course_lib.lesson import check


@pytest.fixture
def shown(monkeypatch):
    display = mock.Mock()
    monkeypatch.setattr(checker, "display", display)
    monkeypatch.setattr(output, "display", display)
    return lambda: [call.args[0] for call in display.call_args_list]


def test_a_miss_is_explained_and_drawn(shown):
    def in_degrees(x, y, speed, gravity):
        aims = aim_with_speed((0, 0), (x, y), speed, gravity=gravity)
        return np.degrees(np.arctan2(*aims[0].velocity[::-1])) if aims else None

    check("firing_angle", in_degrees)
    words, picture = shown()
    assert words["text/plain"].startswith("✗ Not yet.")
    assert "into the ground at your feet" in words["text/plain"]
    assert "return radians" in words["text/plain"]
    assert "image/png" in picture


@pytest.mark.parametrize("answer", [(0, 0, 0), (1e9, -1e9, 0), (0, 1e-300, 0)])
def test_a_wild_miss_can_be_drawn_too(shown, answer):
    check("timed_velocity", lambda *_: answer)
    assert shown()[0]["text/plain"].startswith("✗ Not yet.")


def test_markup_from_the_learner_is_escaped(shown):
    def crate_height(start, time, gravity):
        print("<img src=x>")
        raise ValueError("<script>")

    check("crate_height", crate_height)
    html = shown()[0]["text/html"]
    assert "&lt;script&gt;" in html and "&lt;img" in html
    assert "<script" not in html and "<img" not in html


def test_an_error_points_to_the_learners_line(shown):
    def crate_height(start, time, gravity):
        return start / (time - time)

    check("crate_height", crate_height)
    line = crate_height.__code__.co_firstlineno + 1
    assert f"line {line} (return start / (time - time))" in shown()[0]["text/plain"]


def test_an_interrupt_stops_the_cell_with_the_line_and_the_first_prints():
    def endless(start, time, gravity):
        for height in range(100_000):
            print("height", height)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        check("crate_height", endless)
    first, *printed = stop.value._render_traceback_()
    assert "endless(50, 3, 9.8)" in first and "(raise KeyboardInterrupt)" in first
    assert printed == ["It printed:", *(f"height {n}" for n in range(8)), "..."]


def test_captured_output_is_capped_as_it_is_written():
    kept = FirstLines()
    for _ in range(1000):
        kept.write("x" * 1000)
    assert len(kept.getvalue()) < 500


def test_an_endless_loop_stops_itself_even_if_it_catches_errors():
    def endless():
        while True:
            with contextlib.suppress(Exception):
                print("still here")

    with pytest.raises(NotYet, match="gave no answer in 0.05 s. It was on line"):
        Attempt(endless, patience=0.05)()


def test_strict_raises_unless_correct(shown):
    assert check("runway_length", 600, strict=True) is None
    for answer in (..., 5):
        with pytest.raises(AssertionError, match="Not"):
            check("runway_length", answer, strict=True)


def test_an_unknown_exercise_is_named():
    with pytest.raises(ValueError, match="'runway'"):
        check("runway", 600)


def test_an_instructors_own_judge(shown):
    def judge(double):
        assert double(2) == 4, "Two twos are four."
        return "Well doubled."

    for answer in (lambda n: 2 * n, lambda n: n, lambda n: ...):
        check("double", answer, judge=judge)
    first, second, third = (data["text/plain"] for data in shown())
    assert first == "✓ Correct. Well doubled."
    assert second.startswith("✗ Not yet. Two twos are four.")
    assert third.startswith("○ Not attempted.")


X = sympy.Symbol("x")


@pytest.mark.parametrize(
    ("sign", "returned"),
    [
        *(("✓", it) for it in (None, "", True, np.True_, sympy.true, np.ones(2, bool))),
        *(("✗", it) for it in (False, np.False_, sympy.false, np.zeros((2, 2), bool))),
        *(("✗", it) for it in (np.array([True, False]), [True, sympy.false])),
        *(("⚠", it) for it in (0, 1, [], X - 1, X > 1, (False, "No."), np.zeros(2))),
        ("⚠", (truth for truth in [False])),
    ],
)
def test_only_praise_or_truth_from_a_judge_is_a_pass(shown, sign, returned):
    check("own", 1, judge=lambda answer: returned)
    assert shown()[0]["text/plain"].startswith(sign)


def misspelt(answer):
    assert iscloze(answer(2), 4)  # noqa: F821


def off_the_end(answer):
    assert answer(2) == [4][len("x")]


def subtracts(answer):
    assert abs(answer(2) - 4) < 0.1


@pytest.mark.parametrize(
    ("judge", "answer", "opening", "words"),
    [
        (misspelt, lambda n: 2 * n, "⚠ No verdict.", "judge's fault, not yours"),
        (off_the_end, lambda n: 2 * n, "⚠ No verdict.", "(assert answer(2) == [4]"),
        (lambda: None, 4, "⚠ No verdict.", "Your answer is 4."),
        (subtracts, lambda n: "four", "⚠ No verdict.", "returned 'four'. If that is"),
        (subtracts, lambda n: print(2 * n), "✗ Not yet.", "only return hands"),
        (subtracts, lambda n: n / 0, "✗ Not yet.", "ZeroDivisionError"),
    ],
)
def test_a_judges_own_fault_is_not_the_learners(shown, judge, answer, opening, words):
    with pytest.raises(AssertionError):
        check("double", answer, judge=judge, strict=True)
    said = shown()[0]["text/plain"]
    assert said.startswith(opening) and words in said
