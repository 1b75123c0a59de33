"""Calling a learner's function, and putting whatever goes wrong into words."""

import copy
import dis
import inspect
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import is_dataclass
from functools import partial
from typing import Any

import numpy as np

from .guards import FirstLines, Interrupted, OutOfTime, run_within
from .signatures import signature_of
from .verdict import NotAttempted, NotYet, TooSlow, sentences
from .wording import advice, in_helper, short, summary, whereabouts

STILL_DOTS = "Put your code in place of the three dots, then run the cell again."
UNWRITTEN = (
    "{name} uses {helper}, which still has its three dots. Write that one first, run "
    "its cell, and then run this one again."
)
PATIENCE = 30  # seconds for one call


def was_changed(before: Any, after: Any) -> bool:
    if is_dataclass(before):
        return any(map(was_changed, vars(before).values(), vars(after).values()))
    return isinstance(before, np.ndarray) and not np.array_equal(before, after)


class Attempt:
    """A learner's function. Calls are guarded, and the last one is remembered."""

    def __init__(
        self, function: Callable[..., Any], patience: float = PATIENCE
    ) -> None:
        self.function, self.patience = function, patience
        self.name = getattr(function, "__name__", "your function")
        self.call = self.printed = ""
        self.result: object = ...

    @property
    def report(self) -> str:
        return f"{self.call} returned {short(self.result)}."

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        shown = [
            *map(short, arguments),
            *(f"{k}={short(v)}" for k, v in keywords.items()),
        ]
        self.call = f"{self.name}({', '.join(shown)})"
        lent = copy.deepcopy(arguments)
        names = self.argument_names(arguments, keywords)
        self.result = result = self.run(lent, keywords)
        if result is ...:
            if unwritten := self.unwritten_helper():
                raise NotYet(unwritten)
            raise NotAttempted(STILL_DOTS)
        for name, before, after in zip(names + ["array"] * len(lent), arguments, lent):
            if was_changed(before, after):
                raise NotYet(
                    f"{self.call} changed the {name} that it was given. In a game, "
                    "that would change the real object. Work on a .copy(), or write "
                    "a = a + b: both a += b and a[0] = b alter the array itself."
                )
        return result

    def argument_names(self, arguments: tuple[Any, ...], keywords: Any) -> list[str]:
        try:
            signature = signature_of(self.function)
        except ValueError:  # some built-in functions have none
            return []
        try:
            return list(signature.bind(*arguments, **keywords).arguments)
        except TypeError:
            raise NotYet(
                f"The checker calls {self.call}, which does not fit the arguments of "
                "your function. Keep the def line as the exercise gave it."
            ) from None

    def run(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        printed, call = FirstLines(), partial(self.function, *arguments, **keywords)
        try:
            with (
                redirect_stdout(printed),
                redirect_stderr(printed),
                warnings.catch_warnings(action="ignore"),
            ):
                return run_within(self.patience, call)
        except NotImplementedError:
            raise NotAttempted("Write your code, then run the cell again.") from None
        except BaseException as error:
            raise self.stopped_by(error, printed.kept()) from None
        finally:
            self.printed = printed.kept()

    def stopped_by(self, error: BaseException, printed: str) -> BaseException:
        where = whereabouts(error, self.function)
        stuck = sentences(where, in_helper(error, self.function))
        endless = "If that is in a loop, see whether the loop can ever end."
        if isinstance(error, KeyboardInterrupt):
            said = sentences(f"You interrupted {self.call}.", stuck, stuck and endless)
            return Interrupted(f"{said}\nIt printed:\n{printed}" if printed else said)
        if isinstance(error, OutOfTime):
            late = f"{self.call} gave no answer in {self.patience:g} s."
            return TooSlow(sentences(late, stuck, endless))
        stopped = f"{self.call} stopped with {summary(error)}."
        unwritten = self.unwritten_helper() if "ellipsis" in summary(error) else ""
        return NotYet(sentences(stopped, where, unwritten or advice(error)))

    def unwritten_helper(self) -> str:
        """Sentences that name an earlier exercise, if it is used here while blank."""
        if not inspect.isfunction(self.function):
            return ""
        for name in self.function.__code__.co_names:
            if is_blank(self.function.__globals__.get(name)):
                return UNWRITTEN.format(name=self.name, helper=name)
        return ""

    def is_unedited_bug(self) -> bool:
        """Whether this is still a copy of the lesson's `buggy_` function."""
        original = getattr(self.function, "__globals__", {}).get(f"buggy_{self.name}")
        return inspect.isfunction(original) and steps(original) == steps(self.function)


def is_blank(function: object) -> bool:
    """Whether its whole body is still `return ...`."""
    return inspect.isfunction(function) and steps(function) == steps(lambda: ...)


def steps(function: Any) -> list[Any]:
    """What a function does, without its name, comments, layout or docstring."""

    def of(code: Any) -> list[Any]:
        return [
            (
                step.opname,
                of(step.argval) if inspect.iscode(step.argval) else step.argval,
            )
            for step in dis.get_instructions(code)
        ]

    return of(function.__code__)
