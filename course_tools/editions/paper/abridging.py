"""Which of a lesson's code is worth its place on a page."""

import ast
import re
from collections.abc import Callable, Sequence

from nbformat import NotebookNode

from course_tools.notebook.cells import DRAWING, tagged
from course_tools.notebook.stills import notes


def waits_for_learner(cell: NotebookNode) -> bool:
    """Such a toy has nothing to show without a kernel."""
    return any(notes(output).get("borrows") for output in cell.get("outputs", []))


def without_drawing(cell: NotebookNode, notebook: NotebookNode) -> str:
    if not tagged(cell, "hide-input"):
        return _keeping(cell.source, lambda statement: not _draws(statement))
    text = "".join(c.source for c in notebook.cells if c.cell_type == "markdown")
    named = set(re.findall(r"`(\w+)", text))

    def is_referred_to(statement: ast.stmt) -> bool:
        return (
            isinstance(statement, ast.FunctionDef)
            and not _draws(statement)
            and (statement.name in named or statement.name.startswith("buggy_"))
        )

    return _keeping(cell.source, is_referred_to) if _statements(cell.source) else ""


def without_machinery(code: str, judging: set[str]) -> str:
    """Less what `judging` names. Imports stay only beside other code."""
    code = _keeping(code, lambda statement: not _defined(statement) & judging)
    kinds = {type(statement) for statement in _statements(code)}
    return "" if kinds and kinds <= {ast.Import, ast.ImportFrom} else code


def judging_names(judges: Sequence[ast.expr], shown: Sequence[str]) -> set[str]:
    """An instructor's judges, and what only they use: these hold the answers."""
    statements = [statement for code in shown for statement in _statements(code)]
    names = {name for judge in judges for name in _used(judge)}
    defined = {name for statement in statements for name in _defined(statement)}
    hidden = {judge.id for judge in judges if isinstance(judge, ast.Name)}
    while True:
        inside = [each for each in statements if _defined(each) & hidden]
        outside = [each for each in statements if each not in inside]
        names = names.union(*map(_used, inside))
        more = (names & defined).difference(hidden, *map(_used, outside))
        if not more:
            return hidden
        hidden |= more


def _statements(code: str) -> list[ast.stmt]:
    # IPython's % and ! lines are not Python.
    try:
        return ast.parse(re.sub(r"(?m)^[%!].*", "pass", code)).body
    except SyntaxError:
        return []


def _keeping(code: str, wanted: Callable[[ast.stmt], bool]) -> str:
    """A statement goes with the comments above it."""
    statements = _statements(code)
    if all(map(wanted, statements)):
        return code
    lines, ends = code.split("\n"), [each.end_lineno for each in statements]
    kept = [
        line
        for statement, start, end in zip(statements, [0, *ends], ends)
        if wanted(statement)
        for line in lines[start:end]
    ]
    return "\n".join(kept).strip()


def _draws(statement: ast.stmt) -> bool:
    match statement:
        case (
            ast.With([ast.withitem(ast.Call(ast.Name(name))), *_])
            | ast.FunctionDef(decorator_list=[ast.Call(ast.Name(name)), *_])
        ):
            return name in DRAWING
    return False


def _defined(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
            return {name}
    return set()


def _used(tree: ast.AST) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {node.id for node in names if isinstance(node.ctx, ast.Load)}
