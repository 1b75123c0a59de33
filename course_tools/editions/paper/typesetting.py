"""A lesson's text, code and outputs as HTML."""

import re
from base64 import b64encode
from html import escape
from typing import cast

from bs4 import BeautifulSoup, Comment
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from course_tools.editions.paper.formulas import formula
from course_tools.editions.paper.markdown import parser
from course_tools.notebook.stills import notes

SYMPY = re.compile(r"\$\\displaystyle([^$]*)\$")
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
VERBATIM = ["code", "pre", "script", "style", "svg"]
PICTURES = ["image/png", "image/jpeg", "image/gif", "image/svg+xml"]


def coloured(code: str, language: str = "python", _: str = "") -> str:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    return highlight(code, lexer, HtmlFormatter(nowrap=True))


def listing(code: str) -> str:
    return f'<pre class="code">{coloured(code)}</pre>' if code.strip() else ""


class Typesetter:
    def __init__(self, lesson: str) -> None:
        self.lesson = lesson
        self.parser = parser()
        self.parser.options["highlight"] = coloured
        rules: dict = cast(RendererHTML, self.parser.renderer).rules
        for kind in [kind for kind in rules if "math" in kind]:
            rules[kind] = lambda tokens, at, *_: self._formula(tokens[at])
        rules["html_block"] = lambda tokens, at, *_: self._html(tokens[at].content)

    def text(self, markdown: str) -> str:
        return self.parser.render(markdown)

    def words(self, plain: str) -> str:
        """Plain text, but for any formulas in it."""
        (line,) = self.parser.parseInline(plain)
        maths = [t for t in line.children or [] if t.type.startswith("math")]
        done = ""
        for token in maths:
            written = f"{token.markup}{token.content}{token.markup}"
            before, _, plain = plain.partition(written)
            done += escape(before) + self._formula(token)
        return done + escape(plain)

    def output(self, output: NotebookNode) -> str:
        data, about = output.get("data", {}), notes(output)
        if "verdict" in about:
            return ""
        if "alt" in about:
            return f"<figure>{picture(output)}{legend(output)}</figure>"
        if "text/latex" in data:
            latex = SYMPY.sub(r"$$\1$$", data["text/latex"])
            return f'<div class="output">{self.text(latex)}</div>'
        if "text/html" in data:
            return f'<div class="output">{self._html(data["text/html"])}</div>'
        if "text/markdown" in data:
            return f'<div class="output">{self.text(data["text/markdown"])}</div>'
        if data.keys() & PICTURES:
            return f"<figure>{picture(output)}</figure>"
        said = COLOUR_CODE.sub("", output.get("text") or data.get("text/plain", ""))
        return f'<pre class="output">{escape(said.rstrip())}</pre>' if said else ""

    def _formula(self, token: Token) -> str:
        return formula(token.content, self.lesson, display=token.type != "math_inline")

    def _html(self, html: str) -> str:
        """Markdown leaves what is inside tags alone, but Jupyter finds maths there."""
        # The block may open a tag that a later one closes, so only its text changes.
        for text in BeautifulSoup(html, "html.parser").find_all(
            string=re.compile(r"\$")
        ):
            if not (isinstance(text, Comment) or text.find_parent(VERBATIM)):
                for written in dict.fromkeys([escape(text, quote=False), str(text)]):
                    if written in html:
                        html = html.replace(written, self.words(text), 1)
                        break
        return html


def picture(output: NotebookNode) -> str:
    kind = next(kind for kind in PICTURES if kind in output.data)
    content = output.data[kind]
    if kind == "image/svg+xml":
        content = b64encode(content.encode()).decode()
    alt = notes(output).get("alt", "The picture that the code above draws.")
    width = output.metadata.get(kind, {}).get("width")
    size = f' width="{escape(str(width))}"' if width else ""
    return f'<img src="data:{kind};base64,{content}" alt="{escape(alt)}"{size}>'


def legend(output: NotebookNode) -> str:
    about, lines = notes(output), []
    if settings := about.get("settings"):
        each = " · ".join(f"<span>{escape(setting)}</span>" for setting in settings)
        lines.append(f'<p class="settings"><b>Settings</b> {each}</p>')
    if readout := about.get("readout"):
        lines.append(f'<p class="readout"><b>Read-out</b> {escape(readout)}</p>')
    return f"<figcaption>{''.join(lines)}</figcaption>" if lines else ""
