"""LaTeX as pictures, since a page with no network has no MathJax."""

import re
from functools import cache
from html import escape
from urllib.parse import quote
from xml.etree import ElementTree

import ziamath

from course_tools.messages import warn

EM = 20  # in the SVG's units
SCALE = 1.06  # the maths font is smaller than the text's, size for size
GRID = re.compile(r"\\begin\{(\w?matrix|cases)\}.*?\\end\{\1\}", re.DOTALL)
UNDRAWN = "{lesson}: the formula ${latex}$ cannot be drawn, so it shows as LaTeX."
ziamath.config.precision = 2


def formula(latex: str, lesson: str, *, display: bool) -> str:
    latex = latex.strip()
    picture = _picture(latex, display)
    if not picture:
        warn(UNDRAWN.format(lesson=lesson, latex=latex))
        picture = f'<code class="latex">{escape(latex)}</code>'
    return f'<span class="display">{picture}</span>' if display else picture


def _roomy(latex: str) -> str:
    """ziamath sets the columns of a matrix so close that they read as a product."""
    return GRID.sub(lambda grid: re.sub(r"(?<!\\)&", r"\\; & \\;", grid[0]), latex)


@cache
def _picture(latex: str, display: bool) -> str | None:
    try:
        drawn = ziamath.Latex(_roomy(latex), size=EM, inline=not display)
        svg = drawn.svgxml()
    except Exception:  # its parsers have no common kind of error
        return None
    # An unknown command is no error there: it is set as a word.
    if re.search(r"\\[A-Za-z]", "".join(drawn.mathml.itertext())):
        return None
    if any(glyph.get("id", "").endswith("_0") for glyph in svg):
        # The maths font lacks a letter. A browser has fonts for every script.
        return f"<math>{ElementTree.tostring(drawn.mathml, 'unicode')}</math>"
    _, top, width, height = (
        float(n) * SCALE / EM for n in svg.attrib["viewBox"].split()
    )
    source = quote(ElementTree.tostring(svg, "unicode").replace('"', "'"), " '=/:,")
    # The baseline is at y = 0.
    style = f"width:{width:.3f}em;vertical-align:{-(top + height):.3f}em"
    return (
        f'<img class="formula" alt="{escape(latex)}" style="{style}" '
        f'src="data:image/svg+xml,{source}">'
    )
