"""Handing the learner's own function to a toy, guarded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from IPython.core.getipython import get_ipython

from ..checking.answers import ask
from ..checking.attempt import Attempt, is_blank
from ..checking.checker import assess, judges_used
from ..checking.verdict import NotAttempted, NotYet
from ..drawing.scene import Scene, contents

PATIENCE = 5  # seconds for one call

judged: dict[str, tuple[object, bool | None]] = {}
"""By name: what was judged last, and whether it passed. Some judges are slow."""


@dataclass(frozen=True)
class Yours:
    """The default of a toy's argument that is the learner's function of that name.

    A call returns numbers of this `shape`, in which -1 is any length, or None if that
    is allowed. Anything else gives None too, and the read-out says what happened.
    """

    shape: tuple[int, ...] = ()
    or_none: bool = False

    def borrow(
        self, name: str, notebook: Mapping[str, object], scene: Scene
    ) -> Callable[..., Any]:
        function = notebook.get(name)
        attempt = Attempt(function, PATIENCE) if callable(function) else None
        if not attempt:
            scene.note(f"The cell with {name} has not been run yet")
        elif is_blank(function):
            scene.note(f"{name} is not written yet")
        elif attempt.is_unedited_bug():
            scene.note(f"{name} is not mended yet: this is the faulty code")

        drawn, shape = contents(scene), self.shape
        wanted = in_words(shape) + ", or None" * self.or_none

        def guarded(*arguments: object) -> Any:
            if drawn.problem:
                return None
            try:
                if not attempt:
                    raise NotAttempted
                return ask(attempt, arguments, wanted, shape, or_none=self.or_none)
            except NotAttempted:
                drawn.problem = (
                    f"This toy is waiting for your {name}. Write it in its exercise "
                    "above, run that cell, and then press Fire."
                )
            except NotYet as fault:
                drawn.problem = f"⚠ {fault}"
            return None

        return guarded

    def passes(self, name: str, notebook: Mapping[str, object]) -> bool | None:
        """Whether its exercise's judge passes it, or None if no judge can say."""
        function, judge = notebook.get(name), judges_used.get(name)
        if not (judge and callable(function)):
            return None
        # Any cell may have changed a helper that the function calls.
        state = function, judge, getattr(get_ipython(), "execution_count", 0)
        if name not in judged or judged[name][0] != state:
            verdict = assess(function, judge, PATIENCE)
            is_open = verdict.timed_out or verdict.status == "no verdict"
            judged[name] = state, None if is_open else verdict.status == "correct"
        return judged[name][1]


def in_words(shape: tuple[int, ...]) -> str:
    if len(shape) > 1:
        return "a list of points"
    return f"{shape[0]} numbers" if shape else "one number"
