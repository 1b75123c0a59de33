"""An exercise cell, taken apart into its stub, its solution and its check."""

import ast
import re
from collections.abc import Sequence

from course_tools.messages import CourseError
from course_tools.notebook.cells import parse

MARKER = re.compile(r"[ \t]*### (BEGIN|END) SOLUTION\s*")


class Exercise:
    def __init__(self, code: str) -> None:
        self.lines = code.split("\n")
        self.tree = parse(code)
        match self.tree.body:
            case [
                *_,
                ast.Expr(ast.Call(ast.Name("check"), [ast.Constant(name), *_]) as call),
            ]:
                self.check_line = self.tree.body[-1].lineno - 1
                self.name = str(name)
                self.check = call
            case _:
                raise CourseError(
                    'an exercise must end with check("its_name", answer).'
                )
        marks = {
            number: found[1]
            for number, line in enumerate(self.lines[: self.check_line])
            if (found := MARKER.fullmatch(line))
        }
        if list(marks.values()) != ["BEGIN", "END"] * max(1, len(marks) // 2):
            raise CourseError(
                "an exercise needs its solution between the lines ### BEGIN SOLUTION "
                "and ### END SOLUTION, above the check."
            )
        self.blocks = list(zip(list(marks)[::2], list(marks)[1::2]))

    @property
    def answer(self) -> ast.expr | None:
        """What the check line hands in."""
        return next(iter(self.check.args[1:]), self._option("answer"))

    @property
    def judge(self) -> ast.expr | None:
        return self._option("judge")

    def _option(self, name: str) -> ast.expr | None:
        return next((k.value for k in self.check.keywords if k.arg == name), None)

    @property
    def solved(self) -> str:
        return _without_markers(self.lines)

    @property
    def solution(self) -> str:
        return _without_markers(self.lines[: self.check_line])

    @property
    def marked_solution(self) -> str:
        return "\n".join(self.lines[: self.check_line]).strip()

    @property
    def strict_check(self) -> str:
        options = [option for option in self.check.keywords if option.arg != "strict"]
        options.append(ast.keyword("strict", ast.Constant(True)))
        call = ast.Call(self.check.func, self.check.args, options)
        same_line = [s for s in self.tree.body[:-1] if s.lineno > self.check_line]
        return "\n".join(map(ast.unparse, [*same_line, call]))

    def stub(self, earlier_code: Sequence[str]) -> str:
        lines = self.lines.copy()
        for begin, end in reversed(self.blocks):
            indent = lines[begin].partition("#")[0]
            if function := self.function_around(begin):
                body = _buggy_body(function, earlier_code)
                blank = body or [f"{indent}return ...  # your code here"]
            else:
                names = self.answers(begin, end)
                blank = [f"{indent}{name} = ...  # your answer here" for name in names]
            lines[begin : end + 1] = blank
        return "\n".join(lines)

    def faulty_start(self, earlier_code: Sequence[str]) -> str | None:
        """The stub without its check, if this is a bug hunt."""
        functions = filter(None, (self.function_around(at) for at, _ in self.blocks))
        if not any(_buggy_body(function, earlier_code) for function in functions):
            return None
        lines = self.stub(earlier_code).split("\n")
        return "\n".join(lines[: self.check_line - len(self.lines)]).strip()

    def function_around(self, begin: int) -> str | None:
        for node in ast.walk(self.tree):
            if isinstance(node, ast.FunctionDef) and node.lineno <= begin < (
                node.end_lineno or 0
            ):
                return node.name
        return None

    def answers(self, begin: int, end: int) -> list[str]:
        """The last name that a block assigns, and any other that is needed below it."""
        names = [node for node in ast.walk(self.tree) if isinstance(node, ast.Name)]
        assigned = [
            node.id
            for statement in self.tree.body
            if begin < statement.lineno <= end
            for node in _targets(statement)
        ]
        if not assigned:
            raise CourseError(
                "a solution must be the body of a function, or assign to a name."
            )
        needed = {assigned[-1], *(node.id for node in names if node.lineno > end)}
        return [name for name in dict.fromkeys(assigned) if name in needed]


def _targets(node: ast.AST) -> list[ast.Name]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return [node]
    if isinstance(node, ast.FunctionDef | ast.comprehension):
        return []
    return [name for child in ast.iter_child_nodes(node) for name in _targets(child)]


def _without_markers(lines: list[str]) -> str:
    return "\n".join(line for line in lines if not MARKER.fullmatch(line)).strip()


def _buggy_body(function: str, earlier_code: Sequence[str]) -> list[str]:
    name = f"buggy_{function}"
    for code in (code for code in reversed(earlier_code) if f"def {name}(" in code):
        for node in parse(code).body:
            if isinstance(node, ast.FunctionDef) and node.name == name:
                lines = code.split("\n")
                start = node.body[1 if ast.get_docstring(node) else 0].lineno - 1
                while lines[start - 1].lstrip().startswith("#"):
                    start -= 1
                return lines[start : node.end_lineno]
    return []
