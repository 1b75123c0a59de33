"""Which of a lesson's code is worth its place on a page."""

import ast
import re
from collections.abc import Callable, Sequence

from nbformat import NotebookNode

from course_tools.notebook.cells import tagged, text_of
from course_tools.notebook.code import names_set, names_used, only_draws, statements
from course_tools.notebook.stills import notes


def waits_for_learner(cell: NotebookNode) -> bool:
    """Such a toy has nothing to show without a kernel."""
    return any(notes(output).get("borrows") for output in cell.get("outputs", []))


def without_drawing(cell: NotebookNode, notebook: NotebookNode) -> str:
    if not tagged(cell, "hide-input"):
        return _keeping(cell.source, lambda statement: not only_draws(statement))
    named = set(re.findall(r"`(\w+)", text_of(notebook)))

    def is_referred_to(statement: ast.stmt) -> bool:
        return (
            isinstance(statement, ast.FunctionDef)
            and not only_draws(statement)
            and (statement.name in named or statement.name.startswith("buggy_"))
        )

    return _keeping(cell.source, is_referred_to) if statements(cell.source) else ""


def without_machinery(code: str, judging: set[str]) -> str:
    """Less what `judging` names. Imports stay only beside other code."""
    code = _keeping(code, lambda statement: not _defines_only(statement, judging))
    kinds = {type(statement) for statement in statements(code)}
    return "" if kinds and kinds <= {ast.Import, ast.ImportFrom} else code


def judging_names(judges: Sequence[ast.expr], shown: Sequence[str]) -> set[str]:
    """An instructor's judges, and what only they use: these hold the answers."""
    body = [statement for code in shown for statement in statements(code)]
    names = {name for judge in judges for name in names_used(judge)}
    defined = {name for statement in body for name in _defined(statement)}
    hidden = {judge.id for judge in judges if isinstance(judge, ast.Name)}
    while True:
        inside = [each for each in body if _defines_only(each, hidden)]
        outside = [each for each in body if each not in inside]
        names = names.union(*map(names_used, inside))
        more = (names & defined).difference(hidden, *map(names_used, outside))
        if not more:
            return hidden
        hidden |= more


def _keeping(code: str, wanted: Callable[[ast.stmt], bool]) -> str:
    """A statement goes with the comments above it."""
    body = statements(code)
    if all(map(wanted, body)):
        return code
    lines, ends = code.split("\n"), [each.end_lineno for each in body]
    kept = [
        line
        for statement, start, end in zip(body, [0, *ends], ends)
        if wanted(statement)
        for line in lines[start:end]
    ]
    return "\n".join(kept).strip()


def _defined(statement: ast.stmt) -> set[str]:
    return set(names_set(statement, by=ast.Name | ast.FunctionDef | ast.ClassDef))


def _defines_only(statement: ast.stmt, names: set[str]) -> bool:
    return bool(defined := _defined(statement)) and defined <= names
