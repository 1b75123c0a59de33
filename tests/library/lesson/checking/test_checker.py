import contextlib
import functools
import sys
from unittest import mock

import numpy as np
import pytest
import sympy

from course_lib import aim_with_speed, reminders
from course_lib.lesson import check
from course_lib.lesson.checking import checker, expression_judge
from course_lib.lesson.checking.attempt import Attempt
from course_lib.lesson.checking.guards import FirstLines
from course_lib.lesson.checking.verdict import NotYet, TooSlow
from course_lib.lesson.drawing import output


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


def in_cells(*cells):
    names = {"__name__": "__main__"}
    for number, code in enumerate(cells):
        exec(compile(code, f"<cell {number}>", "exec"), names)
    return names


@pytest.mark.parametrize("wrap", [lambda f: f, functools.cache, functools.partial])
@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "return [n for n in itertools.count() if n < 0]",
        "return sympy.factorint(2**512 + 1)",
        "while True:\n        try: spin()\n        except: pass",
        "try: spin()\n    except: return 0",
    ],
)
def test_the_time_limit_covers_a_helper_from_another_cell(body, wrap):
    names = in_cells(
        "import itertools, sympy\ndef spin():\n    while True:\n        n = 1",
        f"def helper():\n    {body}",
        "def answer():\n    return helper()",
    )
    with pytest.raises(TooSlow, match="gave no answer in 0.02 s"):
        Attempt(wrap(names["answer"]), patience=0.02)()
    assert sys.gettrace() is None


def test_a_time_out_names_the_helper_and_is_marked_as_one(monkeypatch):
    names = in_cells(
        "def drop():\n    while True: pass",
        "def crate_height(start, time, gravity):\n    return start - drop()",
    )
    display = mock.Mock()
    monkeypatch.setattr(checker, "display", display)
    monkeypatch.setattr(checker, "Attempt", lambda answer, *_: Attempt(answer, 0.02))
    check("crate_height", names["crate_height"])
    assert "Inside drop, it was on line 2" in display.call_args.args[0]["text/plain"]
    assert display.call_args.kwargs["metadata"]["course_lib"]["timed_out"] is True
    check("crate_height", lambda *_: 0)
    assert "timed_out" not in display.call_args.kwargs["metadata"]["course_lib"]


@pytest.mark.skipif(sys.version_info < (3, 14), reason="hints are evaluated at once")
def test_an_undefined_type_hint_does_no_harm(shown):
    names = in_cells(
        "def crate_height(start: Metres, time: np.nothing, gravity) -> Metres:\n"
        "    return start - gravity * time**2 / 2"
    )
    check("crate_height", names["crate_height"], strict=True)
    assert shown()[0]["text/plain"].startswith("✓")


@pytest.mark.parametrize(
    ("answer", "said", "unsaid"),
    [
        ("start.real()", "no () after it", "multiply"),
        ("gravity(time**2)", "multiply", "no ()"),
    ],
)
def test_calling_a_value_gets_the_advice_that_fits(shown, answer, said, unsaid):
    check("crate_height", eval(f"lambda start, time, gravity: {answer}"))
    words = shown()[0]["text/plain"]
    assert said in words and unsaid not in words


@pytest.mark.parametrize(
    ("name", "answer", "is_comma"),
    [
        ("salvo_delay", (2, 54), True),
        ("salvo_delay", (3.86, 1.32), False),
        ("third_peak", (0, 5 * sympy.Symbol("H")), True),
    ],
)
def test_a_decimal_comma_is_pointed_out(shown, name, answer, is_comma):
    check(name, answer)
    assert ("decimal point" in shown()[0]["text/plain"]) == is_comma


@pytest.mark.parametrize(
    ("y", "said", "unsaid"),
    [(0, "y = 0", "level ground"), (sympy.Symbol("y"), "level ground", "y = 0")],
)
def test_a_symbol_that_became_a_number_is_not_a_mistake(shown, y, said, unsaid):
    s, g = sympy.symbols("s g")
    shell = mock.Mock(user_ns={"s": s, "g": g, "y": y})
    with mock.patch.object(expression_judge, "get_ipython", lambda: shell):
        check("greatest_reach", s**2 / g)
    words = shown()[0]["text/plain"]
    assert said in words and unsaid not in words


@pytest.mark.parametrize(("cell", "is_comma"), [("q = 0,003", True), ("q = 03", False)])
def test_a_decimal_comma_that_python_cannot_read(monkeypatch, cell, is_comma):
    say = mock.Mock()
    monkeypatch.setattr(reminders, "say", say)
    with pytest.raises(SyntaxError) as refusal:
        compile(cell, "<cell>", "exec")
    reminders.comma_before_zero(mock.Mock(error_before_exec=refusal.value))
    assert say.called == is_comma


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
