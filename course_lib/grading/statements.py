"""A cell's code as plain Python statements, and what each of them does."""

import ast
import re
import warnings
from collections.abc import Iterator

from IPython.core.inputtransformer2 import TransformerManager

# These magics run the code that follows them, and its names last.
WRAPPERS = re.compile(r"\A\s*%%(time|capture)\b.*|(?<!\S)%time +")


def statements(code: str) -> list[ast.stmt] | None:
    """None if the cell is not valid Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            plain = TransformerManager().transform_cell(WRAPPERS.sub("", code))
            body = ast.parse(plain).body
            for statement in body:
                ast.unparse(statement)
        return body
    except Exception:  # IPython's tokenizer has errors of its own, besides SyntaxError
        return None


def names_set(node: ast.AST) -> Iterator[str]:
    """The notebook's names that this gives a value to, or changes a part of."""
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            yield name
        case ast.Subscript(ast.Name(name), _, ast.Store()):
            yield name
        case ast.alias(name, other_name):
            yield other_name or name
        case ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from names_set(child)


def exercise_checked(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Expr(ast.Call(ast.Name("check"), [ast.Constant(str(name)), *_])):
            return name
    return None
