"""An exercise cell, taken apart into its stub, its solution and its check."""

import ast
import re
from collections.abc import Sequence

from course_tools.messages import CourseError
from course_tools.notebook import code

MARKER = re.compile(r"[ \t]*### (BEGIN|END) SOLUTION\s*")
NO_CHECK = 'an exercise must end with check("its_name", answer).'


class Exercise:
    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        self.tree = code.parse(source)
        last = self.tree.body[-1] if self.tree.body else ""
        if not (found_check := code.named_call(last, "check")):
            raise CourseError(NO_CHECK)
        self.name, self.check = found_check
        options = {option.arg: option.value for option in self.check.keywords}
        if not (answer := next(iter(self.check.args[1:]), options.get("answer"))):
            raise CourseError(NO_CHECK)
        self.answer, self.judge = ast.unparse(answer), options.get("judge")
        used = code.names_used(answer)
        self.names = sorted(used.intersection(code.names_set(self.tree)) or used)
        """Those in the answer that the learner has to set."""
        self.check_line = self.tree.body[-1].lineno - 1
        markers = {
            number: found[1]
            for number, line in enumerate(self.lines[: self.check_line])
            if (found := MARKER.fullmatch(line))
        }
        if list(markers.values()) != ["BEGIN", "END"] * max(1, len(markers) // 2):
            raise CourseError(
                "an exercise needs its solution between the lines ### BEGIN SOLUTION "
                "and ### END SOLUTION, above the check."
            )
        self.blocks = list(zip(list(markers)[::2], list(markers)[1::2]))
        self.solved = _without_markers(self.lines)
        self.solution = _without_markers(self.lines[: self.check_line])
        self.marked_solution = "\n".join(self.lines[: self.check_line]).strip()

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
            match node:
                case ast.FunctionDef(name, lineno=first, end_lineno=int(last)):
                    if first <= begin < last:
                        return name
        return None

    def answers(self, begin: int, end: int) -> list[str]:
        """The last name that a block assigns, and any other that is needed below it."""
        names = [node for node in ast.walk(self.tree) if isinstance(node, ast.Name)]
        assigned = [
            name
            for statement in self.tree.body
            if begin < statement.lineno <= end
            for name in code.names_set(statement, by=ast.Name)
        ]
        if not assigned:
            raise CourseError(
                "a solution must be the body of a function, or assign to a name."
            )
        needed = {assigned[-1], *(node.id for node in names if node.lineno > end)}
        return [name for name in dict.fromkeys(assigned) if name in needed]


def _without_markers(lines: list[str]) -> str:
    return "\n".join(line for line in lines if not MARKER.fullmatch(line)).strip()


def _buggy_body(function: str, earlier_code: Sequence[str]) -> list[str]:
    name = f"buggy_{function}"
    for source in (source for source in reversed(earlier_code) if name in source):
        for node in code.statements(source):
            if isinstance(node, ast.FunctionDef) and node.name == name:
                lines = source.split("\n")
                start = node.body[1 if ast.get_docstring(node) else 0].lineno - 1
                while lines[start - 1].lstrip().startswith("#"):
                    start -= 1
                return lines[start : node.end_lineno]
    return []
