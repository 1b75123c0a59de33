"""Telling a learner what to do after the slips that notebooks invite.

`course start` loads this as a kernel starts, so it imports nothing heavy.
"""

import ast
import re
import sys
from html import escape
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

RUN_ABOVE = "Run ▸ Run All Above Selected Cell"

symbol_names: set[str] = set()
parameters: dict[str, str] = {}


def say(opening: str, advice: str) -> None:
    html = f"<p><b>{escape(opening)}</b> {escape(advice)}</p>"
    display({"text/html": html, "text/plain": f"{opening} {advice}"}, raw=True)


def skipped_cell(result: Any) -> None:
    error = result.error_in_exec
    if type(error) is not NameError or not error.name:
        return
    if error.name in ("sin", "cos", "tan", "sqrt", "pi", "radians", "atan2", "exp"):
        say(
            f"“{error.name}” needs its library's name in front.",
            f"Write math.{error.name} for numbers. "
            "Formulas in sympy symbols use sp.sin, "
            "sp.sqrt and so on.",
        )
        return
    opening = f"Python does not know the name “{error.name}”."
    shell: Any = get_ipython()
    origins = (getattr(value, "__module__", None) for value in shell.user_ns.values())
    if not any(str(origin).startswith("course_lib") for origin in origins):
        opening += " The set-up cell at the top of the lesson has to be run first."
    say(
        opening,
        "If the lesson makes that name in an earlier cell, that cell has not been run "
        f"since the kernel started. Click on this cell, choose {RUN_ABOVE}, and then "
        "run this one again. If the name is your own, check its spelling.",
    )


def symbol_used_as_number(result: Any) -> None:
    message = str(result.error_in_exec)
    if re.search(
        r"expression to float|type (Symbol|Add|Mul|Pow) which has no", message
    ):
        say(
            "math and numpy work on numbers, and this is a sympy symbol.",
            "In a formula, write sp.sin, sp.cos and sp.sqrt. If you meant a number, "
            "put the number in place of the symbol.",
        )


def caret_for_power(result: Any) -> None:
    """20^2 is 22, with no error. Inside a function, the checker says this itself."""
    if result.error_before_exec or "^" not in result.info.raw_cell:
        return
    shell: Any = get_ipython()
    cell = ast.parse(shell.transform_cell(result.info.raw_cell))
    outside = [line for line in cell.body if not isinstance(line, ast.FunctionDef)]
    if any(isinstance(node, ast.BitXor) for line in outside for node in ast.walk(line)):
        say(
            "This cell has a ^ in it, and in Python that is not a power.",
            "Write ** for a power: 20**2 is 400, but 20^2 is 22.",
        )


def comma_before_zero(result: Any) -> None:
    """2,54 gets as far as the checker, but 2,05 is not Python at all."""
    error = result.error_before_exec
    if "leading zeros" in str(error) and re.search(r"\d,0\d", error.text or ""):
        say(
            "This cell has a comma inside a number.",
            "For a decimal point, write a dot: 1.05, not 1,05. Thousands need no mark.",
        )


def replaced_symbol(result: Any) -> None:
    shell, sympy = get_ipython(), sys.modules.get("sympy")
    if not (shell and sympy):
        return
    names = {name: value for name, value in shell.user_ns.items() if name[:1] != "_"}
    kinds = sympy.Symbol, sympy.core.function.UndefinedFunction
    now = {name for name, value in names.items() if isinstance(value, kinds)}
    if lost := sorted((symbol_names - now) & names.keys()):
        say(
            f"This cell gave a new value to {', '.join(lost)}, which the lesson uses "
            "as a sympy symbol.",
            "Later cells need the symbol. Use a longer name for your own value, and "
            f"then choose {RUN_ABOVE} to get the symbol back.",
        )
    symbol_names.clear()
    symbol_names.update(now)


def replaced_parameter(result: Any) -> None:
    shell: Any = get_ipython()
    # JupyterLab sends a cell's tags along with its code.
    try:
        request = shell.kernel.get_parent()
    except AttributeError:  # no kernel, or no request yet
        request = {}
    if "parameters" in request.get("metadata", {}).get("tags", []):
        names = re.findall(r"^(\w+) *=", result.info.raw_cell, re.MULTILINE)
        parameters.clear()
    else:
        names = list(parameters)
    now = {name: repr(shell.user_ns[name]) for name in names if name in shell.user_ns}
    if changed := [
        name for name in now if parameters.get(name, now[name]) != now[name]
    ]:
        say(
            f"This cell gave a new value to {', '.join(changed)}, which is one of the "
            "lesson's settings.",
            "Later cells will use your value. If you did not mean that, use another "
            f"name, and then choose {RUN_ABOVE}.",
        )
    parameters.update(now)


def install() -> None:
    shell = get_ipython()
    for reminder in (
        skipped_cell,
        symbol_used_as_number,
        caret_for_power,
        comma_before_zero,
        replaced_symbol,
        replaced_parameter,
    ):
        if shell and reminder not in shell.events.callbacks["post_run_cell"]:
            shell.events.register("post_run_cell", reminder)
