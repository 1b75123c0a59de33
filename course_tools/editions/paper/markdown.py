"""Markdown as Jupyter reads it, except that a price is not a formula."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

SPACED = re.compile(r"\$ ([^$`]*[\\^_=+][^$`]*) \$(?!\d)")
TABLE_ROW = re.compile(r"^\|.*", re.MULTILINE)
CODE_OR_FORMULA = re.compile(r"`[^`]*`|(\$[^\s$][^$]*(?<=\S)\$)(?!\d)")


def parser() -> MarkdownIt:
    markdown = MarkdownIt().enable(["table", "strikethrough"]).use(amsmath_plugin)
    markdown.use(
        dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True
    )
    markdown.inline.ruler.after("math_inline", "spaced", _spaced_formula)
    markdown.core.ruler.before("block", "bars", _protect_bars)
    return markdown


def _spaced_formula(state: StateInline, silent: bool) -> bool:
    """As in `$ a + b $`."""
    if not (found := SPACED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("math_inline", "math", 0)
        token.content, token.markup = f" {found[1]} ", "$"
    state.pos = found.end()
    return True


def _protect_bars(state: StateCore) -> None:
    """Those of `$|v|$` would end a table's cell."""

    def escaped(found: re.Match[str]) -> str:
        return found[0].replace("|", r"\|") if found[1] else found[0]

    state.src = TABLE_ROW.sub(
        lambda row: CODE_OR_FORMULA.sub(escaped, row[0]), state.src
    )
