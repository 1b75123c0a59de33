"""`check`: judge an answer, and say how it went."""

import warnings
from collections.abc import Callable
from html import escape
from typing import Any

import numpy as np
from IPython.display import display

from ...cell_code import code_digest, running_cell
from ..drawing.camera import WIDTH, Camera
from ..drawing.figures import show_pictures
from ..drawing.output import export
from ..drawing.scene import contents
from ..symbolic import is_sympy
from .answers import is_truth, why_none
from .attempt import PATIENCE, Attempt
from .judge_files import course_judge
from .verdict import NotAttempted, NotYet, TooSlow, Verdict, sentences
from .wording import short, summary, whereabouts

HEADINGS = {
    "correct": ("✓ Correct.", "#009e73"),
    "not yet": ("✗ Not yet.", "#d55e00"),
    "not attempted": ("○ Not attempted.", "#808080"),
    "no verdict": ("⚠ No verdict.", "#e69f00"),
}
LONGEST_MESSAGE = 700
WRONG = "That is not the right answer."

judges_used: dict[str, Callable[[Any], object]] = {}
"""By exercise, so that a toy can ask the same judge, even an instructor's own."""


def check(
    name: str,
    answer: Any,
    *,
    judge: Callable[[Any], object] | None = None,
    strict: bool = False,
) -> None:
    """Judge the answer to the exercise of this name, and show the verdict.

    For an exercise of your own, `judge(answer)` asserts what must hold, with a
    message for the learner. With `strict`, anything but correct raises, for graders.
    """
    if export.nothing:
        return
    judges_used[name] = judge or course_judge(name)
    verdict = assess(answer, judges_used[name])
    heading, color = HEADINGS[verdict.status]
    html = (
        f'<div class="tex2jax_ignore" style="border-left:5px solid {color};'
        f'padding:6px 12px;max-width:{WIDTH}px"><b>{heading}</b> '
        f"{escape(verdict.message)}"
    )
    if verdict.printed:
        html += f"<br>That call printed:<pre>{escape(verdict.printed)}</pre>"
    about: dict[str, str | bool] = {"exercise": name, "verdict": verdict.status}
    if verdict.timed_out:
        about["timed_out"] = True
    if verdict.status == "correct" and (code := running_cell()):
        about["code"] = code_digest(code)
    display(
        {"text/html": f"{html}</div>", "text/plain": f"{heading} {verdict.message}"},
        metadata={"course_lib": about},
        raw=True,
    )
    if verdict.scene:
        drawn = contents(verdict.scene).at(0)
        camera = Camera(verdict.stage, drawn.marks)
        show_pictures([drawn], camera, f"Your attempt. {verdict.message}")
    if strict and verdict.status != "correct":
        raise AssertionError(f"{heading} {verdict.message}")


def assess(
    answer: Any, judge: Callable[[Any], object], patience: float = PATIENCE
) -> Verdict:
    if answer is ...:
        advice = "Put your answer in place of the three dots, then run the cell again."
        return Verdict("not attempted", advice)
    is_function = callable(answer) and not is_sympy(answer, "Basic")
    attempt = Attempt(answer, patience) if is_function else None
    try:
        if attempt and attempt.is_unedited_bug():
            raise NotAttempted(
                "This is still the faulty code. Mend it and run it again."
            )
        with warnings.catch_warnings(action="ignore"):
            return ruling(judge(attempt or answer))
    except NotAttempted as reason:
        return Verdict("not attempted", str(reason))
    except NotYet as fault:
        printed = attempt.printed if attempt else ""
        message = fault.message[:LONGEST_MESSAGE]
        late = isinstance(fault, TooSlow)
        shown = fault.scene, fault.stage, printed
        return Verdict("not yet", message, *shown, late, fault.mistake)
    except AssertionError as fault:
        return Verdict("not yet", str(fault)[:LONGEST_MESSAGE] or WRONG)
    except Exception as error:
        return breakdown(error, judge, attempt or answer)


def ruling(returned: object) -> Verdict:
    """What a judge meant by what it returned. Only praise, or truth, is a pass."""
    if returned is None or isinstance(returned, str):
        return Verdict("correct", returned or "")
    truths = np.array(returned, object).ravel()
    if truths.size and all(map(is_truth, truths)):
        return Verdict("correct", "") if all(truths) else Verdict("not yet", WRONG)
    return Verdict(
        "no verdict",
        f"The judge returned {short(returned)}, which is neither praise nor True or "
        "False. That is the judge's fault, not yours: tell whoever set the exercise.",
    )


def breakdown(error: Exception, judge: object, answer: object) -> Verdict:
    """The judge itself stopped: on a fault of its own, or on an odd kind of answer."""
    stopped = sentences(
        f"The judge stopped with {summary(error)}.", whereabouts(error, judge)
    )
    if isinstance(error, NameError | ImportError):
        blame = "That is the judge's fault, not yours: tell whoever set the exercise."
        return Verdict("no verdict", sentences(stopped, blame))
    given = f"Your answer is {short(answer)}."
    if isinstance(answer, Attempt):
        if answer.result is None and "NoneType" in summary(error):
            message = sentences(answer.report, why_none(answer))
            return Verdict("not yet", message, printed=answer.printed)
        given = answer.report if answer.call else "Your answer is a function."
    blame = (
        "If that is the kind of thing that the task asks for, the fault is the "
        "judge's: tell whoever set the exercise."
    )
    return Verdict("no verdict", sentences(stopped, given, blame))
