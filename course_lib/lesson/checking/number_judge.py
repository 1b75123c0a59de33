"""Judging a worked-out number, without giving the right one away."""

from collections.abc import Sequence
from dataclasses import dataclass

from .answers import given_number
from .diagnosis import naming
from .verdict import Judge, NotYet, sentences
from .wording import short


@dataclass(frozen=True, kw_only=True)
class Number(Judge):
    right: float
    within: float
    mistakes: Sequence[tuple[float, str]] = ()
    praise: str = ""
    none: str = ""
    """What to say of None, if the task offers a function that can return it."""

    def __call__(self, answer: object) -> str:
        if answer is None and self.none:
            raise NotYet(sentences("Your answer is None.", self.none))
        got = given_number(answer)
        if abs(got - self.right) <= self.within:
            return self.praise
        facts = (
            f"{short(got)} is too big."
            if got > self.right
            else f"{short(got)} is too small."
        )
        known = [why for wrong, why in self.mistakes if stands_for(got, wrong)]
        if got and got in (round(self.right, places) for places in range(9)):
            known.append("The right answer rounds to that, but it needs more digits.")
        elif not known and abs(got - self.right) < 0.05 * abs(self.right):
            facts = sentences(facts, "It is less than 5% out.")
        raise NotYet(facts).because(naming(known))


def stands_for(typed: float, value: float) -> bool:
    """Whether it is that value, to two significant digits or more."""
    roundings = (float(f"{value:.{digits}g}") for digits in range(2, 5))
    return abs(typed - value) <= 1e-3 * abs(value) or typed in roundings
