"""What a lesson's judges are made of. docs/writing.md shows how to use them."""

from .lesson.checking.answers import ask_yes_or_no, given_function, given_number
from .lesson.checking.cases import GRAVITIES, Case, seeded, vector
from .lesson.checking.diagnosis import Formula, Mistake, then
from .lesson.checking.expression_judge import Expression
from .lesson.checking.function_judge import Function, Trial, numbers, turn_between
from .lesson.checking.number_judge import Number
from .lesson.checking.shots import require_hit, require_speed, thrown, velocity_of
from .lesson.checking.verdict import FreeForm, NotYet
from .lesson.drawing.scene import Scene

__all__ = [
    "GRAVITIES",
    "Case",
    "Expression",
    "Formula",
    "FreeForm",
    "Function",
    "Mistake",
    "NotYet",
    "Number",
    "Scene",
    "Trial",
    "ask_yes_or_no",
    "given_function",
    "given_number",
    "numbers",
    "require_hit",
    "require_speed",
    "seeded",
    "then",
    "thrown",
    "turn_between",
    "vector",
    "velocity_of",
]
