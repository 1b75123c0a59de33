"""A lesson's `parameters` cell, and the --set option that changes it."""

import ast
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from course_tools.messages import CourseError
from course_tools.notebook.cells import blaming, tagged
from course_tools.notebook.code import parse


def defaults(name: str, notebook: NotebookNode) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for cell in notebook.cells:
        if tagged(cell, "parameters"):
            with blaming(name, cell):
                found |= {
                    key: ast.literal_eval(node) for key, node in _assignments(cell)
                }
    return found


def apply_settings(lessons: dict[str, NotebookNode], settings: Sequence[str]) -> None:
    """Put each NAME=VALUE into every lesson that has a parameter of that name."""
    if not settings:
        return
    known = {name: defaults(name, notebook) for name, notebook in lessons.items()}
    valid = sorted(set().union(*known.values()))
    wanted = {}
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise CourseError(f"--set {setting}: write NAME=VALUE, as in gravity=1.62.")
        if key not in valid:
            raise CourseError(
                f"--set {setting}: no chosen lesson has a parameter '{key}'. "
                f"Parameters: {', '.join(valid) or 'none'}."
            )
        wanted[key] = text
    for name, notebook in lessons.items():
        changes = {
            key: value
            for key, default in known[name].items()
            if key in wanted
            and (value := _read_value(name, key, wanted[key], default)) != default
        }
        if changes:
            _rewrite(notebook, changes)
            _announce(notebook, changes, known[name])
            notebook.metadata.course_lib = {
                "changes": ", ".join(
                    f"{as_setting(key, new)} (usually {_typed(known[name][key])})"
                    for key, new in changes.items()
                ),
                "settings": {key: repr(new) for key, new in changes.items()},
            }


def as_setting(key: str, value: object) -> str:
    return f"{key}={_typed(value)}"


def changes_in(notebook: NotebookNode) -> str:
    """What --set has changed in this lesson, in words for a message; or nothing."""
    return notebook.metadata.get("course_lib", {}).get("changes", "")


@contextmanager
def blaming_settings(notebook: NotebookNode) -> Iterator[None]:
    try:
        yield
    except CourseError as error:
        if not (changes := changes_in(notebook)):
            raise
        raise CourseError(
            f"A lesson failed with --set {changes}. Try a value nearer to the usual "
            f"one, or leave this lesson out.\n{error.message}"
        ) from error


def _typed(value: object) -> str:
    return str(value).replace(" ", "").removeprefix("(").removesuffix(")")


def _assignments(cell: NotebookNode) -> Iterator[tuple[str, ast.expr]]:
    for statement in parse(cell.source).body:
        match statement:
            case ast.Assign([ast.Name(key)], node) if _shape(_literal(node)):
                yield key, node
            case _:
                raise CourseError(
                    f"line {statement.lineno} of a parameters cell must be "
                    "name = number, or name = (number, number, ...)."
                )


def _literal(code: str | ast.expr) -> Any:
    try:
        return ast.literal_eval(code)
    except (ValueError, SyntaxError, TypeError):
        return None


def _shape(value: Any) -> str | tuple | None:
    """Equal for values that can stand in for each other; None unless finite numbers."""
    if isinstance(value, tuple):
        shapes = tuple(map(_shape, value))
        return shapes if all(shapes) else None
    finite = type(value) in (int, float) and abs(value) < math.inf
    return "number" if finite else None


def _read_value(lesson: str, key: str, text: str, default: Any) -> Any:
    value = _literal(text)
    value = tuple(value) if isinstance(value, list) else value
    if _shape(value) == _shape(default):
        return value
    needs = "one number, with a point for decimals"
    if isinstance(default, tuple):
        needs = f"{len(default)} numbers with commas between them"
    example = as_setting(key, default)
    raise CourseError(
        f"--set {key}={text}: in {lesson}, {key} is {needs}, as in {example}."
    )


def _rewrite(notebook: NotebookNode, changes: dict[str, Any]) -> None:
    for cell in filter(lambda cell: tagged(cell, "parameters"), notebook.cells):
        lines = cell.source.encode().split(b"\n")  # ast counts columns in bytes
        for key, node in reversed(list(_assignments(cell))):
            if key in changes and node.end_lineno:
                before = lines[node.lineno - 1][: node.col_offset]
                after = lines[node.end_lineno - 1][node.end_col_offset :]
                line = before + repr(changes[key]).encode() + after
                lines[node.lineno - 1 : node.end_lineno] = [line]
        cell.source = b"\n".join(lines).decode()


def _announce(notebook: NotebookNode, changes: dict, old: dict) -> None:
    listed = ", ".join(
        f"`{k} = {new}` (usually {old[k]})" for k, new in changes.items()
    )
    note = (
        f"> **Changed in this copy:** {listed}. "
        "Exercises and predictions keep their own numbers."
    )
    for cell in notebook.cells:
        lines = cell.source.split("\n")
        titles = [n for n, line in enumerate(lines) if line.startswith("#")]
        if cell.cell_type == "markdown" and titles:
            lines.insert(titles[0] + 1, f"\n{note}\n")
            cell.source = "\n".join(lines).replace(f"{note}\n\n\n", f"{note}\n\n")
            return
    notebook.cells.insert(0, new_markdown_cell(note, id="changes"))
