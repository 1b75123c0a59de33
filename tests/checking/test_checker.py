from unittest import mock

import numpy as np
import pytest

from course_lib.checking import checker
from course_lib.drawing import output
from course_lib.lesson import check


@pytest.fixture
def shown(monkeypatch):
    display = mock.Mock()
    monkeypatch.setattr(checker, "display", display)
    monkeypatch.setattr(output, "display", display)
    return lambda: [call.args[0] for call in display.call_args_list]


def test_a_miss_is_explained_and_drawn(shown):
    check("firing_angle", lambda x, y, speed, gravity: 23.6536)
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


def test_an_interrupt_gets_through():
    def endless(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check("crate_height", endless)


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


def test_a_judge_that_returns_a_false_comparison_does_not_pass_the_answer(shown):
    check("own", 1, judge=lambda answer: np.isclose(answer, 2))
    assert shown()[0]["text/plain"].startswith("✗")
