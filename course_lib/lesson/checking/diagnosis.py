"""Saying why an answer is wrong, but only when every case bears it out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol

import numpy as np

from .cases import Case


class Formula(Protocol):
    """Any function. As `Callable[..., Any]`, it makes mypy mix up the lambdas."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any: ...


Mistake = tuple[Formula, str]
NO_ANSWER = object()


def then(right: Formula, slip: Formula) -> Formula:
    """The right answer, spoilt at the last step. None stays None."""
    return lambda *case: None if (value := right(*case)) is None else slip(value)


def naming(mistakes: Iterable[str]) -> str:
    """If the answers fit several, there is no telling which one was made."""
    found = list(dict.fromkeys(mistakes))
    if len(found) < 2:
        return "".join(found)
    listed = " ".join(f"({n}) {mistake}" for n, mistake in enumerate(found, 1))
    return f"More than one slip gives just this result, so look for each. {listed}"


def value_of(formula: Formula, case: Case) -> Any:
    """A wrong formula may well have no value for some cases."""
    try:
        value = formula(*case)
    except (ArithmeticError, IndexError, ValueError, TypeError):
        return NO_ANSWER
    return value if value is None or np.isfinite(value).all() else NO_ANSWER


def fits(
    formula: Formula,
    cases: Sequence[Case],
    answer: Callable[[int], Any],
    same: Callable[[Any, Any], bool],
) -> bool:
    """Whether it gives the answer to the first case, and to every other that it can."""
    for number, case in enumerate(cases):
        value = value_of(formula, case)
        if value is NO_ANSWER and number > 0:
            continue
        if not same(answer(number), value):
            return False
    return True


def ignores(
    place: int,
    cases: Sequence[Case],
    answer: Callable[[int], Any],
    function: Formula,
    right: Formula,
) -> bool:
    """Whether changing this argument changes the right answer, but never this one."""
    trials = []
    for number, changed in variations(place, cases):
        got = answer(number)
        if not identical(function(*changed), got):
            return False
        # A failure, None or an empty list says too little about how it was reached.
        if got is not NO_ANSWER and got is not None and np.size(got):
            trials.append((cases[number], changed))
    return any(
        not identical(value_of(right, case), value_of(right, changed))
        for case, changed in trials
    )


def variations(place: int, cases: Sequence[Case]) -> Iterator[tuple[int, Case]]:
    """Each case, with this argument taken from two others in which it differs.

    A vector keeps its size, but a list of points may change its length.
    """
    for share in (0, 0.5):
        for number, case in enumerate(cases):
            others = [
                other[place]
                for other in (*cases[number:], *cases[:number])
                if np.shape(other[place])[-1:] == np.shape(case[place])[-1:]
                and not identical(other[place], case[place])
            ]
            if others:
                value = others[int(share * len(others))]
                yield number, (*case[:place], value, *case[place + 1 :])


def identical(first: Any, second: Any) -> bool:
    return first is second or np.array_equal(first, second)
