"""A `predict` cell, taken apart into its question and its options."""

import re
import textwrap
from dataclasses import dataclass
from string import ascii_uppercase

from course_tools.messages import CourseError

OPTION = re.compile(r"^[-*] \[([ xX])\] +(.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Option:
    letter: str
    right: bool
    words: str
    why: str


def read_prediction(text: str) -> tuple[str, list[Option], list[str]]:
    """Its question, its options, and any text after them."""
    question, *rest = OPTION.split(text)
    marks, options, explanations = rest[::3], rest[1::3], rest[2::3]
    if not "".join(marks).strip():
        raise CourseError(
            "a prediction needs options written '- [ ] wrong' and '- [x] right'."
        )
    # Text that is not indented under the last option is not part of its explanation.
    explanations[-1], *after = re.split(r"\n(?=\S)", explanations[-1], maxsplit=1)
    read = [
        Option(letter, mark != " ", option.strip(), textwrap.dedent(why).strip())
        for letter, mark, option, why in zip(
            ascii_uppercase, marks, options, explanations
        )
    ]
    return question.strip(), read, after
