"""What a judge is, and what the checker can conclude."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from ..drawing.camera import Stage
from ..drawing.scene import Scene


class Judge:
    """One of the course's judges. It returns praise, or raises NotYet."""

    def __call__(self, answer: Any) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class FreeForm(Judge):
    """Marks a function as the judge of the exercise that it is named after."""

    judge: Callable[[Any], str]

    def __call__(self, answer: Any) -> str:
        return self.judge(answer)


class NotAttempted(Exception):
    pass


class NotYet(Exception):
    def __init__(self, message: str, scene: Scene | None = None, **stage: Any) -> None:
        self.message, self.scene, self.stage = message, scene, Stage(**stage)
        self.mistake = ""

    def __str__(self) -> str:
        return self.message

    def between(self, before: str, after: str) -> "NotYet":
        """The same fault, with whole sentences on either side of its own."""
        self.message = sentences(before, self.message, after)
        return self

    def because(self, mistake: str) -> "NotYet":
        """The same fault with its cause, by which a class's mistakes are counted."""
        self.mistake = mistake
        return self.between("", mistake)


class TooSlow(NotYet):
    pass


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))


@dataclass(frozen=True)
class Verdict:
    status: Literal["correct", "not yet", "not attempted", "no verdict"]
    message: str
    scene: Scene | None = None
    stage: Stage = Stage()
    printed: str = ""
    timed_out: bool = False
    """Whether the time limit stopped the answer, which may be right but slow."""
    mistake: str = ""
