"""Turns a student's notebook into statements to run, and places at which to judge."""

import ast
import re
import sys
from collections import Counter
from dataclasses import dataclass, field, replace

from course_tools.grade.scheme import Scheme
from course_tools.notebook import code
from course_tools.notebook.saved import Saved, SavedCell

# What Python has gained since 3.11: freer f-strings, t-strings, type parameters, and
# `except` without brackets.
NEWER_SYNTAX = re.compile(
    r"""\b(?i:r?[ft]|[ft]r)["']|^\s*(type \w|(def|class) +\w+\[|except[^(:]+,)""",
    re.MULTILINE,
)
EARLIER_RESULT = re.compile(r"_{1,3}|_\d+|Out")
FILE_MAGICS = {"%%writefile", "%%file", "%run"}
SET_ANY_NAME = {"%run", "%store"}

NOT_PYTHON = "Cell {cell} is not valid Python."
TOO_NEW = "Cell {cell} has code that Python {ours} cannot read, but a newer one may."
DROPPED = "Cell {cell} has {magic}, which does nothing in marking."
OUT_OF_TURN = "Cell {cell} uses {name}, which depends on the order the cells ran in."


@dataclass(frozen=True)
class Run:
    cell: int
    code: str | None
    """None stands for a statement that this Python cannot read."""
    sets: frozenset[str]
    uses: frozenset[str] = frozenset()
    sets_when_called: frozenset[str] = frozenset()
    given: bool = False
    shown_as: int | None = None
    """If its value is the cell's result, the number that Jupyter gave to that."""
    error: str = ""
    """A mistake of the student's that is plain without running it."""
    doubt: str = ""
    """Why it may not do here what it did for the student."""


@dataclass(frozen=True)
class Assess:
    """Equal for one version of an answer, so an endless loop is waited for once."""

    exercise: str
    version: int
    at_check: bool = field(default=False, compare=False)


Step = Run | Assess


def steps_for(notebook: Saved, scheme: Scheme) -> list[Step]:
    """An answer is judged at each check line, after each cell that sets it, and last
    of all, for when its helpers come after it. Check lines themselves never run."""
    steps: list[Step] = []
    versions: Counter[str] = Counter()
    standing: set[str] = set()
    for cell in notebook.cells:
        body = code.pieces(cell.code)
        all_given = all(
            isinstance(piece, ast.stmt) and ast.unparse(piece) in scheme.given
            for piece in body
        )
        waiting: dict[str, Assess] = {}
        for piece in body:
            check = code.named_call(piece, "check")
            if check and (name := check[0]) in scheme.exercises:
                steps.append(Assess(name, versions[name], at_check=True))
                waiting.pop(name, None)
                continue
            if isinstance(piece, str):
                run = _unreadable(piece, cell, notebook)
            else:
                run = _readable(piece, cell, notebook, is_last=piece is body[-1])
            steps.append(replace(run, given=all_given))
            for name, exercise in scheme.exercises.items():
                may_set_any = "*" in run.sets and not all_given
                if run.sets.isdisjoint(exercise.names) and not may_set_any:
                    continue
                # The lesson may use the name too, and that is not the student's answer.
                if all_given:
                    standing.discard(name)
                else:
                    versions[name] += 1
                    standing.add(name)
                    waiting[name] = Assess(name, versions[name])
        steps += waiting.values()
    return steps + [Assess(name, versions[name]) for name in sorted(standing)]


def _unreadable(text: str, cell: SavedCell, notebook: Saved) -> Run:
    run = Run(cell.number, None, frozenset(code.names_set_by_text(text)))
    ran_in_newer = cell.run_number and notebook.python > sys.version_info[:2]
    if cell.had_syntax_error or not (ran_in_newer or NEWER_SYNTAX.search(text)):
        return replace(run, error=NOT_PYTHON.format(cell=cell.number))
    ours = f"{sys.version_info.major}.{sys.version_info.minor}"
    return replace(run, doubt=TOO_NEW.format(cell=cell.number, ours=ours))


def _readable(
    statement: ast.stmt, cell: SavedCell, notebook: Saved, is_last: bool
) -> Run:
    sets, uses = set(code.names_set(statement)), code.names_used(statement)
    doubt, shown_as = "", None
    earlier = sorted(filter(EARLIER_RESULT.fullmatch, uses - sets))
    if earlier and not (earlier == ["_"] and notebook.ran_in_turn(cell)):
        doubt = OUT_OF_TURN.format(cell=cell.number, name=earlier[0])
    if found := code.magic_in(statement):
        magic, text = found
        if magic in SET_ANY_NAME:
            sets.add("*")
        if magic not in FILE_MAGICS:
            sets |= code.names_set_by_text(f"\n{text}")
            doubt = DROPPED.format(cell=cell.number, magic=magic)
    elif is_last and type(statement) is ast.Expr and cell.code.rstrip()[-1] != ";":
        shown_as = cell.run_number
        sets |= {"_", f"_{shown_as}", "Out"}
    return Run(
        cell.number,
        ast.unparse(statement),
        frozenset(sets),
        frozenset(uses),
        frozenset(code.names_set_by_calling(statement)),
        shown_as=shown_as,
        doubt=doubt,
    )
