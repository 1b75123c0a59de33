"""The one place that parses cells: their statements, and what each of them does."""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from types import UnionType

from IPython.core.inputtransformer2 import TransformerManager

from course_tools.messages import CourseError

DRAWING = ("figure", "graph", "explore", "replay")
# These magics run the code that follows them, and its names last.
WRAPPERS = re.compile(r"\A\s*%%(time|capture)\b.*|(?<!\S)%time +")
STATEMENT_START = re.compile(
    r"^(?=[^\s#)\]}])(?!(?:else|elif|except|finally)\b)", re.MULTILINE
)
DEFINES = re.compile(r"(?:async +)?(?:def|class) +(\w+)")
ASSIGNS = re.compile(
    r"""(?:^|[;:]) [ (]* ([\w ,]+) \)? (?:\[.*\]|:[^=\n]+)? [ ]* [-+*/]?=(?!=)
    | \bfor[ ]([\w ,]+)[ ]in\b
    | (\w+)\.(?:append|extend)\(""",
    re.MULTILINE | re.VERBOSE,
)
CHECK = re.compile(r"""^[^#\n]*?(?<![\w.])check\(\s*(["'])(.+?)\1""", re.MULTILINE)
IMPORT = re.compile(r"^\s*(?:from|import) +(\w+)", re.MULTILINE)
CONTINUED_MAGIC = re.compile(r"^[ \t]*[%!](.*\\\n)+.*", re.MULTILINE)


def parse(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except SyntaxError as error:
        raise CourseError(f"line {error.lineno} is not Python: {error.msg}.") from error


def _without_magics(code: str) -> str:
    """Plain Python, with each statement on the line that it had."""
    plain = CONTINUED_MAGIC.sub(
        lambda magic: magic[0].replace("\\\n", " ") + "\n" * magic[0].count("\n"),
        WRAPPERS.sub("", code),
    )
    blank_lines = plain.removesuffix(plain.lstrip()).count("\n")
    # IPython's tokenizer has errors of its own, besides SyntaxError.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        return "\n" * blank_lines + TransformerManager().transform_cell(plain)
    return plain


def pieces(code: str) -> list[ast.stmt | str]:
    """Its statements, each as a tree, or as text if this Python cannot read it."""
    plain = _without_magics(code)
    if (whole := _parsed(plain)) is not None:
        return [*whole]
    found: list[ast.stmt | str] = []
    waiting = STATEMENT_START.split(plain)
    while waiting:
        above = "\n" * plain.removesuffix("".join(waiting)).count("\n")
        # A line at the margin may go on with a statement, as inside a long string.
        for size in range(1, len(waiting) + 1):
            if (body := _parsed(above + "".join(waiting[:size]))) is not None:
                found += body
                del waiting[:size]
                break
        else:
            found.append(waiting.pop(0))
    return found


def statements(code: str) -> list[ast.stmt]:
    return [piece for piece in pieces(code) if isinstance(piece, ast.stmt)]


def _parsed(code: str) -> list[ast.stmt] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
            ast.unparse(tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree.body


def names_set(node: ast.AST, by: type | UnionType = ast.AST) -> Iterator[str]:
    """The notebook's names that this gives a value to, or changes a part of.

    With `by`, only nodes of that kind count. "*" stands for names that cannot be told.
    """
    match node:
        case (
            ast.FunctionDef(name)
            | ast.ClassDef(name)
            | ast.Name(name, ast.Store())
            | ast.Subscript(ast.Name(name), _, ast.Store())
            | ast.Expr(ast.Call(ast.Attribute(ast.Name(name))))
        ):
            if isinstance(node, by):
                yield name
        case ast.alias(name, other_name) if isinstance(node, by):
            yield other_name or name.partition(".")[0]
        case ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from names_set(child, by)


def names_set_by_text(code: str) -> set[str]:
    """The same, as well as can be told for code that cannot be parsed."""
    if defined := DEFINES.match(code):
        return {defined[1]}
    targets = " ".join(map(" ".join, ASSIGNS.findall(code)))
    return {*re.findall(r"\w+", targets), *DEFINES.findall(code)}


def names_set_twice(code: str) -> set[str]:
    """Those whose first value a later statement throws away."""
    names = [n for one in statements(code) for n in {*names_set(one)} - names_used(one)]
    return {name for name in names if names.count(name) > 1}


def names_set_by_calling(node: ast.AST) -> set[str]:
    if not isinstance(node, ast.FunctionDef):
        return set()
    return {name for line in node.body for name in names_set(line)} - _locals(node)


def names_used(node: ast.AST) -> set[str]:
    """The notebook's names that this reads, now or when it is called."""
    used = set().union(*map(names_used, ast.iter_child_nodes(node)))
    match node:
        case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
            return used | {name}
        case ast.FunctionDef(args=arguments) | ast.Lambda(arguments):
            return used - _locals(node) | names_used(arguments)
        case ast.ListComp() | ast.GeneratorExp():
            return used - _locals(node)
    return used


def _locals(scope: ast.AST) -> set[str]:
    own, shared = set(), set()
    for node in ast.walk(scope):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                own.add(name)
            case ast.Global(names):
                shared.update(names)
    return own - shared


def magic_in(statement: ast.stmt) -> tuple[str, str] | None:
    """The first magic or shell command in it, as typed, and the text that follows."""
    for node in ast.walk(statement):
        match node:
            case ast.Call(
                ast.Attribute(ast.Call(ast.Name("get_ipython")), method),
                [ast.Constant(str(first)), *rest],
            ):
                sign = {"run_line_magic": "%", "run_cell_magic": "%%"}.get(method, "!")
                words = (str(one.value) for one in rest if type(one) is ast.Constant)
                return sign + first.partition(" ")[0], "\n".join(words)
    return None


def named_call(node: ast.AST | str, *functions: str) -> tuple[str, ast.Call] | None:
    """The name in a call such as check("name", ...), and the call."""
    match node:
        case ast.Expr(value):
            return named_call(value, *functions)
        case ast.Call(ast.Name(called), [ast.Constant(str(name)), *_]):
            return (name, node) if called in functions else None
    return None


def exercises_checked_by_text(code: str) -> list[str]:
    """Also in a check line that is broken, or is inside another statement."""
    return [name for _, name in CHECK.findall(code)]


def figures_drawn(code: str) -> list[str]:
    nodes = ast.walk(parse(_without_magics(code)))
    calls = (named_call(n, *DRAWING) for n in nodes if isinstance(n, ast.Call))
    return [name for name, _ in filter(None, calls)]


def only_draws(statement: ast.stmt) -> bool:
    match statement:
        case (
            ast.With([ast.withitem(ast.Call(ast.Name(name))), *_])
            | ast.FunctionDef(decorator_list=[ast.Call(ast.Name(name)), *_])
        ):
            return name in DRAWING
    return False
