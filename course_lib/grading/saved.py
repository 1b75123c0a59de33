"""A notebook as somebody saved it, read leniently: editors and students break rules."""

import json
import re
from dataclasses import dataclass

CHECK = re.compile(r"""^[^#\n]*?(?<![\w.])check\(\s*(["'])(.+?)\1""", re.MULTILINE)


@dataclass(frozen=True)
class SavedCell:
    number: int
    code: str
    verdicts: list[dict[str, str]]
    was_run: bool


@dataclass(frozen=True)
class Saved:
    cells: list[SavedCell]
    """Only those with code."""
    text: str
    metadata: dict[str, dict[str, object]]

    @property
    def checked(self) -> list[str]:
        """The exercises that its check lines name, in order."""
        found = (name for cell in self.cells for _, name in CHECK.findall(cell.code))
        return list(dict.fromkeys(found))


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
            [
                SavedCell(n, _source(c), _verdicts(c), bool(c.get("execution_count")))
                for n, c in cells
                if c.get("cell_type") == "code"
            ],
            "\n".join(_source(c) for _, c in cells if c.get("cell_type") != "code"),
            {key: part for key, part in metadata.items() if isinstance(part, dict)},
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None


def _source(cell: dict) -> str:
    return re.sub(r"\r\n?", "\n", "".join(cell.get("source") or ""))


def _verdicts(cell: dict) -> list[dict[str, str]]:
    try:
        notes = [
            out.get("metadata", {}).get("course_lib", {}) for out in cell["outputs"]
        ]
        return [note for note in notes if isinstance(note.get("exercise"), str)]
    except (KeyError, TypeError, AttributeError):
        return []
