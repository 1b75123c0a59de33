"""`check`: judge an answer, and say how it went."""

import importlib
import pkgutil
import warnings
from functools import cache
from html import escape
from typing import Any

import numpy as np
import sympy
from IPython.display import display

from ..drawing.camera import WIDTH, Camera
from ..drawing.figures import show_pictures
from ..drawing.scene import contents
from .attempt import Attempt
from .verdict import Judge, NotAttempted, NotYet, Verdict, judges

HEADINGS = {
    "correct": ("✓ Correct.", "#009e73"),
    "not yet": ("✗ Not yet.", "#d55e00"),
    "not attempted": ("○ Not attempted.", "#808080"),
}
LONGEST_MESSAGE = 700


def check(
    name: str, answer: Any, *, judge: Judge | None = None, strict: bool = False
) -> None:
    """Judge the answer to the exercise of this name, and show the verdict.

    For an exercise of your own, `judge(answer)` asserts what must hold, with a
    message for the learner. With `strict`, anything but correct raises, for graders.
    """
    verdict = assess(answer, judge or course_judge(name))
    heading, color = HEADINGS[verdict.status]
    html = (
        f'<div class="tex2jax_ignore" style="border-left:5px solid {color};'
        f'padding:6px 12px;max-width:{WIDTH}px"><b>{heading}</b> '
        f"{escape(verdict.message)}"
    )
    if verdict.printed:
        html += f"<br>That call printed:<pre>{escape(verdict.printed)}</pre>"
    display(
        {"text/html": f"{html}</div>", "text/plain": f"{heading} {verdict.message}"},
        metadata={"course_lib": {"exercise": name, "verdict": verdict.status}},
        raw=True,
    )
    if verdict.scene:
        drawn = contents(verdict.scene).at(0)
        camera = Camera(verdict.stage, drawn.marks)
        show_pictures([drawn], camera, f"Your attempt. {verdict.message}")
    if strict and verdict.status != "correct":
        raise AssertionError(f"{heading} {verdict.message}")


@cache
def course_judges() -> dict[str, Judge]:
    """Importing a lesson's module registers its judges."""
    package = importlib.import_module("course_lib.judges")
    for module in pkgutil.iter_modules(package.__path__):
        importlib.import_module(f"{package.__name__}.{module.name}")
    return judges


def course_judge(name: str) -> Judge:
    if not isinstance(name, str) or name not in course_judges():
        raise ValueError(
            f"name must be that of an exercise, not {name!r}. Keep the check line as "
            "the lesson gave it; an exercise of your own also needs judge="
        )
    return judges[name]


def assess(answer: Any, judge: Judge) -> Verdict:
    if answer is ...:
        advice = "Put your answer in place of the three dots, then run the cell again."
        return Verdict("not attempted", advice)
    is_function = callable(answer) and not isinstance(answer, sympy.Basic)
    attempt = Attempt(answer) if is_function else None
    try:
        if attempt and attempt.is_unedited_bug():
            raise NotAttempted(
                "This is still the faulty code. Mend it and run it again."
            )
        with warnings.catch_warnings(action="ignore"):
            praise = judge(attempt or answer)
    except NotAttempted as reason:
        return Verdict("not attempted", str(reason))
    except NotYet as fault:
        printed = attempt.printed[:300] if attempt else ""
        message = str(fault)[:LONGEST_MESSAGE]
        return Verdict("not yet", message, fault.scene, fault.stage, printed)
    except AssertionError as fault:
        message = str(fault)[:LONGEST_MESSAGE] or "That is not the right answer."
        return Verdict("not yet", message)
    except Exception as error:
        problem = f"{type(error).__name__}: {error}"[:200]
        return Verdict("not yet", f"The checker could not use that answer ({problem}).")
    if isinstance(praise, bool | np.bool_) and not praise:  # returned, not asserted
        return Verdict("not yet", "That is not the right answer.")
    return Verdict("correct", praise if isinstance(praise, str) else "")
