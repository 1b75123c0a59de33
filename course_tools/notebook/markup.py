"""Finds the MyST in a source that Jupyter would show as it was typed."""

import re
from collections.abc import Iterator
from pathlib import Path

from jupytext.myst import get_parser

from course_tools.messages import CourseError, warn

DIRECTIVE = re.compile(r"^[ \t>*+\d.)-]*(?:```|~~~|:::)[`~:]* *\{([\w:-]+)\}", re.M)
CELL_BREAK = re.compile(r"^[ \t>]*\+\+\+(?: +\{.*)?$", re.M)
SOLUTION = re.compile(r"^[ \t>]*### BEGIN SOLUTION", re.M)
SECRET_TAG = re.compile(
    r"^[ \t>]*(?::?tags: *\[|\+\+\+ +\{).*(?<![\w-])(?:exercise|solution)[\]\"',]", re.M
)
# Code spans are matched too, so that a role quoted in one is passed over.
ROLE = re.compile(r"(?:\{([\w:-]+)\})?(`+)[^`].*?(?<!`)\2(?!`)", re.S)
OUR_ROLES = {"eval", "assume"}
EXAMPLES = {"markdown", "md", "myst", "text"}

LEAK = (
    "{path}, line {line}: learners would see this solution, because it is in the text "
    "and not in a cell of its own. Start its ```{{code-cell}} or +++ at the left "
    "margin, after a blank line, and outside any list, quote or other block."
)
WARNINGS = {
    "cell": "{path}, line {line}: this will be shown as text, and not become a cell. "
    "Start its ```{{code-cell}} or +++ at the left margin, after a blank line.",
    "directive": "{path}, line {line}: Jupyter does not render the {{{name}}} "
    "directive. Use plain Markdown or HTML.",
    "role": "{path}, line {line}: Jupyter does not render the {{{name}}} role. "
    "Use plain Markdown or HTML.",
    "myst_target": "{path}, line {line}: Jupyter will show this label as text. "
    "Link to the heading instead.",
    "myst_line_comment": "{path}, line {line}: Jupyter will show this comment as "
    "text. Write it as <!-- comment -->.",
}


def check_markup(path: Path, text: str) -> None:
    """Refuse a solution that would be in plain view, and warn of the rest."""
    # Each cell of a table's row is a block with the whole row's text.
    for first_line, kind, block, folded in dict.fromkeys(_blocks(text)):
        leak = SECRET_TAG.search(block) or (None if folded else SOLUTION.search(block))
        if leak:
            opening = [leak, *DIRECTIVE.finditer(block, 0, leak.start())][-1]
            line = first_line + block.count("\n", 0, opening.start())
            raise CourseError(LEAK.format(path=path, line=line))
        for start, fault, name in _faults(kind, block):
            line = first_line + block.count("\n", 0, start)
            warn(WARNINGS[fault].format(path=path, line=line, name=name))


def _blocks(text: str) -> Iterator[tuple[int, str, str, bool]]:
    """Each block of text: its line, its kind, and whether it is a folded solution."""
    skipped = text.removesuffix(text.lstrip()).count("\n")
    lines = text.lstrip().split("\n")
    folded = False
    for token in get_parser().parse(text.lstrip() + "\n"):
        if token.nesting or not token.map or token.type == "front_matter":
            continue
        kind = token.type
        if kind == "myst_block_break" and not token.level:
            folded = '"solution"' in token.content
        elif (
            kind == "fence" and token.info.startswith("{code-cell}") and not token.level
        ):
            folded = False
        elif token.info.strip() not in EXAMPLES:
            if token.info.startswith("{raw-cell}") and not token.level:
                kind = "raw"
            block = "\n".join(lines[slice(*token.map)])
            yield skipped + token.map[0] + 1, kind, block, folded


def _faults(kind: str, block: str) -> Iterator[tuple[int, str, str]]:
    if kind in WARNINGS:
        yield 0, kind, ""
    elif kind != "raw" and (kind != "fence" or DIRECTIVE.match(block)):
        for found in DIRECTIVE.finditer(block):
            is_cell = found[1] in ("code-cell", "raw-cell")
            yield found.start(), "cell" if is_cell else "directive", found[1]
        for found in CELL_BREAK.finditer(block):
            yield found.start(), "cell", ""
    if kind == "inline":
        for found in ROLE.finditer(block):
            if found[1] and found[1] not in OUR_ROLES:
                yield found.start(), "role", found[1]
