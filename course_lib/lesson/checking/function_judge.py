"""Judging a function by what it returns for many cases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from inspect import Parameter
from typing import Any

import numpy as np

from ...arguments import Vector
from .answers import ask, given_function, why_none
from .attempt import Attempt
from .cases import Case
from .diagnosis import NO_ANSWER, Formula, Mistake, fits, ignores, naming
from .signatures import signature_of
from .verdict import Judge, NotAttempted, NotYet, TooSlow, sentences
from .wording import short

Reader = Callable[[Attempt, Case], Any]
PATIENCE_FOR_REASONS = 3  # seconds for one call, once the verdict is known


def numbers(wanted: str, *shape: int, or_none: bool = False) -> Reader:
    return partial(ask, wanted=wanted, shape=shape, or_none=or_none)


def turn_between(first: Any, second: Any) -> Any:
    """A whole turn more or less points the same way."""
    return (np.subtract(first, second) + np.pi) % (2 * np.pi) - np.pi


def order_difference(first: Vector, second: Vector) -> Vector:
    """Between two turret orders. Straight up or down, any yaw will do."""
    yaw = 0 if abs(second[1]) == np.pi / 2 else turn_between(first[0], second[0])
    return np.array([yaw, *(first - second)[1:]])


@dataclass(frozen=True, kw_only=True)
class Function(Judge):
    """Compares the learner's answers with those of a right function."""

    right: Formula
    """Its arguments have the exercise's names. Those annotated `int` stay whole."""
    cases: Sequence[Case]
    """Simplest first, since the first that fails is shown. A tuple is a vector."""
    mistakes: Sequence[Mistake] = ()
    praise: str = ""
    returns: Reader = numbers("one number")
    share: float = 1e-3
    within: float = 1e-3
    """Two numbers are the same if they differ by less than the share, plus this."""
    places: int = 1
    """The fewest decimal places to which an answer may be rounded."""
    difference: Formula = np.subtract
    others: Callable[..., Sequence[Any]] = lambda *_: ()
    """Further right answers to a case, where the task leaves a choice."""
    describe: Callable[..., NotYet] | None = None
    """From a wrong answer and its case, makes more facts or a picture.

    It never gives a reason, since one case cannot bear one out.
    """

    def __call__(self, answer: object) -> str:
        function = given_function(answer)
        for number, case in enumerate(self.arguments):
            got = self.returns(function, case)
            try:
                self.verify(function, got, case)
            except NotYet as fault:
                raise fault.because(self.diagnose(function, number)) from None
        return self.praise

    @cached_property
    def arguments(self) -> list[Case]:
        kinds = signature_of(self.right).parameters.values()

        def typed(value: Any, kind: Parameter) -> Any:
            if kind.annotation in (int, "int") or isinstance(value, str):
                return value
            return np.array(value, float) if isinstance(value, tuple) else float(value)

        return [tuple(map(typed, case, kinds)) for case in self.cases]

    def verify(self, function: Attempt, got: Any, case: Case) -> None:
        right = self.right(*case)
        if not any(self.same(got, one) for one in (right, *self.others(*case))):
            fault = self.describe(got, *case) if self.describe else NotYet("")
            yours, true = short(got), short(np.asarray(right))
            facts = f"{function.call} returned {yours}, not {true}."
            if yours == true:  # they differ in a part that is not shown
                facts = f"{function.call} returned {yours}."
            raise fault.between(facts, "")

    def same(self, got: Any, value: Any) -> bool:
        if any(one is None or one is NO_ANSWER for one in (got, value)):
            return got is None and value is None
        if np.shape(got) != np.shape(value):
            return False
        got, value = np.asarray(got, float), np.asarray(value, float)
        allowed = self.share * np.abs(value) + self.within
        near = np.abs(self.difference(got, value)) <= allowed
        return bool(np.all(near | self.rounds_to(got, value)))

    def rounds_to(self, got: Any, value: Any) -> Any:
        gap = np.abs(self.difference(got, value))
        return np.any(
            [
                (np.abs(got - np.round(got, places)) < 1e-9)
                & (gap <= 0.500001 * 10**-places)
                for places in range(self.places, 5)
            ],
            axis=0,
        )

    def reasons(self, cases: Sequence[Case], answer: Callable[[int], Any]) -> list[str]:
        """Those mistakes that the answers to all of the cases bear out."""
        return [
            why
            for formula, why in self.mistakes
            if fits(formula, cases, answer, self.same)
        ]

    def diagnose(self, function: Attempt, failed: int) -> str:
        # Another Attempt, so that the first still tells of the call that failed.
        again = Attempt(function.function, PATIENCE_FOR_REASONS)
        cases = self.arguments[failed:] + self.arguments[:failed]

        def theirs(*case: Any) -> Any:
            try:
                return self.returns(again, case)
            except TooSlow:
                raise
            except (NotYet, NotAttempted):
                return NO_ANSWER

        @cache
        def answer(number: int) -> Any:
            return theirs(*cases[number])

        names = list(signature_of(self.right).parameters)[: len(cases[0])]
        try:
            if fits(lambda *_: None, cases, answer, self.same):
                return sentences("It returns None every time.", why_none(function))
            if known := naming(self.reasons(cases, answer)):
                return known
            ignored = [
                name
                for place, name in enumerate(names)
                if ignores(place, cases, answer, theirs, self.right)
            ]
        except TooSlow:
            return ""
        if ignored == names:
            return "It gives that same answer whatever its arguments are."
        listed = ", ".join(ignored)
        return listed and f"Your answer does not change with {listed}, but it should."


@dataclass(frozen=True, kw_only=True)
class Trial(Function):
    """Tries each answer out, so that any that works passes.

    `share` and `within` are then only for telling whether it is a known mistake.
    """

    trial: Callable[..., object]
    """Takes the answer and its case, and raises NotYet with what went wrong."""
    impossible: str = ""
    """Why the answer must be None, in the cases where `right` returns that."""

    def verify(self, function: Attempt, got: Any, case: Case) -> None:
        if self.impossible and self.right(*case) is None:
            if got is not None:
                facts = f"{function.call} returned {short(got)}, not None."
                raise NotYet(sentences(facts, self.impossible))
            return
        if got is None:
            raise NotYet(f"{function.call} returned None, but there is a shot.")
        try:
            self.trial(got, *case)
        except NotYet as fault:
            if not any(
                np.shape(got) == np.shape(right) and self.rounds_to(got, right).all()
                for right in (self.right(*case), *self.others(*case))
            ):
                raise fault.between(function.report, "") from None
