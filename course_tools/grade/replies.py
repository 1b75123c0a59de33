"""What came of one step of a notebook's marking."""

from enum import StrEnum, auto
from typing import NamedTuple


class Trouble(StrEnum):
    """A way of failing that need not be the student's fault."""

    TIME = auto()
    CRASH = auto()
    MEMORY = auto()
    NOT_HERE = auto()  # a package, a file, or somebody to answer input()
    UNKNOWN_NAME = auto()  # a slip, or else a deleted cell or a newer library


class Reply(NamedTuple):
    status: str
    """The verdict on an answer, or else "ran" or "stopped"."""
    message: str = ""
    trouble: str | None = None
    seconds: float = 0
    """How long it was waited for, if the trouble is time."""
    said: str = ""
    """What the student's own check says, after its heading."""
    mistake: str = ""
