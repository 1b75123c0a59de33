"""A notebook as somebody saved it, read leniently: editors and students break rules."""

import json
import re
import unicodedata
from dataclasses import dataclass

from course_lib.cell_code import code_digest
from course_tools.notebook.code import exercises_checked_by_text

SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")
NAME_CELL = """\
# Type your name between the quotes. If you have a student number, type that too.
student_name = ""
student_id = ""
# When you have done the exercises, save this notebook, and hand in its file."""


@dataclass(frozen=True)
class SavedCell:
    number: int
    code: str
    verdicts: list[dict[str, str]]
    run_number: int
    """The count that Jupyter shows beside it, or 0."""
    had_syntax_error: bool

    def passed(self, exercise: str, *, for_certain: bool = False) -> bool:
        """Whether its check said "Correct" of the code that it has now.

        The earliest checks did not note which code they judged.
        """
        now = code_digest(self.code)
        return any(
            (said["exercise"], said.get("verdict")) == (exercise, "correct")
            and said.get("code", None if for_certain else now) == now
            for said in self.verdicts
        )


@dataclass(frozen=True)
class Saved:
    cells: list[SavedCell]
    """Only those with code."""
    text: str
    metadata: dict[str, dict[str, object]]

    @property
    def checked(self) -> list[str]:
        """The exercises that its check lines name, in order."""
        code = "\n".join(cell.code for cell in self.cells)
        return list(dict.fromkeys(exercises_checked_by_text(code)))

    @property
    def python(self) -> tuple[int, ...]:
        """The version that it was last run with, such as (3, 14), if it says."""
        version = str(self.metadata.get("language_info", {}).get("version"))
        return tuple(map(int, re.findall(r"\d+", version)[:2]))

    def typed(self, variable: str) -> str:
        """What the student put in NAME_CELL. They may have got the quotes wrong."""
        code = "\n".join(cell.code for cell in self.cells)
        values = re.findall(rf"^ *{variable} *=([^#\n]*)", code, re.MULTILINE)
        words = (re.sub('["“”]', "", value).strip(" '‘’").split() for value in values)
        return unicodedata.normalize("NFC", " ".join(next(filter(None, words), [])))

    def ran_in_turn(self, cell: SavedCell) -> bool:
        """Whether it was run straight after the code above it, as far as is known."""
        above = [c.run_number for c in self.cells if c.code and c.number < cell.number]
        return not cell.run_number or above[-1:] == [cell.run_number - 1]


def read_saved(content: bytes) -> Saved | None:
    """None for anything but a notebook."""
    try:
        notebook = json.loads(content)
        cells = list(enumerate(notebook["cells"], 1))
        if any(
            cell["cell_type"] not in ("code", "markdown", "raw") for _, cell in cells
        ):
            return None
        metadata = notebook.get("metadata") or {}
        return Saved(
            [_code_cell(n, c) for n, c in cells if c["cell_type"] == "code"],
            "\n".join(_source(c) for _, c in cells if c.get("cell_type") != "code"),
            {key: part for key, part in metadata.items() if isinstance(part, dict)},
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None


def _code_cell(number: int, cell: dict) -> SavedCell:
    count, outputs = cell.get("execution_count"), cell.get("outputs")
    shown = (
        [out for out in outputs if type(out) is dict] if type(outputs) is list else []
    )
    return SavedCell(
        number,
        _source(cell),
        _verdicts(shown),
        count if isinstance(count, int) else 0,
        any(out.get("ename") in SYNTAX_ERRORS for out in shown),
    )


def _source(cell: dict) -> str:
    return re.sub(r"\r\n?", "\n", "".join(cell.get("source") or ""))


def _verdicts(outputs: list[dict]) -> list[dict[str, str]]:
    try:
        notes = [out.get("metadata", {}).get("course_lib", {}) for out in outputs]
        return [note for note in notes if isinstance(note.get("exercise"), str)]
    except AttributeError:
        return []
