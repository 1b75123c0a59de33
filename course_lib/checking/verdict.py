"""What the checker can conclude, and the list of the course's exercises."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from ..drawing.camera import Stage
from ..drawing.scene import Scene

Judge = Callable[[Any], str | None]

judges: dict[str, Judge] = {}


def exercise(judge: Judge) -> Judge:
    """Register a judge under its own name. It returns praise or raises NotYet."""
    if judges.setdefault(judge.__name__, judge) is not judge:
        raise ValueError(f"two exercises are named {judge.__name__}")
    return judge


class NotAttempted(Exception):
    pass


class NotYet(Exception):
    def __init__(self, message: str, scene: Scene | None = None, **stage: Any) -> None:
        super().__init__(message)
        self.scene, self.stage = scene, Stage(**stage)


@dataclass(frozen=True)
class Verdict:
    status: Literal["correct", "not yet", "not attempted"]
    message: str
    scene: Scene | None = None
    stage: Stage = Stage()
    printed: str = ""
