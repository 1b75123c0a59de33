"""Naming the fonts that this computer lacks for a lesson's pictures."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping

from nbformat import NotebookNode

from course_tools.notebook.cells import code_cells
from course_tools.notebook.stills import notes

EAST_ASIAN = (
    "CJK",
    "HIRAGANA",
    "KATAKANA",
    "HANGUL",
    "BOPOMOFO",
    "IDEOGRAPHIC",
    "FULL",
)
MISSING = (
    "No font on this computer has {letters}, so the pictures of {lessons} show boxes "
    "for them. Install {font}, or any font with those letters, and run this again."
)


def missing_fonts(lessons: Mapping[str, NotebookNode]) -> list[str]:
    """A warning for each, once the lessons have run."""
    needs: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for name, notebook in lessons.items():
        for output in (out for cell in code_cells(notebook) for out in cell.outputs):
            for letter in notes(output).get("missing", ""):
                needs[_font_with(letter)].add((letter, name))
    return [
        MISSING.format(
            letters=" ".join(sorted({letter for letter, _ in pairs})[:8]),
            lessons=", ".join(sorted({lesson for _, lesson in pairs})),
            font=font,
        )
        for font, pairs in sorted(needs.items())
    ]


def _font_with(letter: str) -> str:
    """Noto has a free font for every script, named after it."""
    name = unicodedata.name(letter, "unknown")
    if name.startswith(EAST_ASIAN) or "\u3000" <= letter <= "\u303f":
        return "Noto Sans CJK"
    if unicodedata.category(letter).startswith("S"):
        return "Noto Emoji or Noto Sans Symbols 2"
    return f"Noto Sans {name.split()[0].title()}"
