import re

import pytest
from bs4 import BeautifulSoup

from course_tools.editions.paper.typesetting import Typesetter


def typeset(text):
    return BeautifulSoup(Typesetter("30_own").text(text), "html.parser")


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        ("So $a_1 < b_1$, and $ c + d $.", ["a_1 < b_1", "c + d"]),
        ("Then\n$$\\sqrt{x}$$\nholds.", ["\\sqrt{x}"]),
        ("| a | b |\n|---|---|\n| $|v|$ | $w$ |", ["|v|", "w"]),
        (
            "<details>\n<summary>$x &lt; 1$</summary>\n\n$y$\n\n</details>",
            ["x < 1", "y"],
        ),
        ("From $5 to $10, or 5 $ to 6 $, for each $n$.", ["n"]),
        ("`$a$`, \\$b\\$\n\n```sh\necho $a$b\n```\n\n<pre>$a$</pre>", []),
    ],
)
def test_what_is_a_formula(text, formulas):
    assert [image["alt"] for image in typeset(text).select("img")] == formulas


def test_a_formula_hangs_below_the_baseline_by_its_own_depth():
    images = typeset(r"$x$ $y$ $\dfrac{1}{y}$").select("img")
    x, y, fraction = (float(re.search("align:(.*)em", i["style"])[1]) for i in images)
    assert fraction < y < -0.2 < -0.1 < x <= 0


@pytest.mark.parametrize("latex", [r"\nosuch <b>", r"\frac{1"])
def test_a_formula_that_cannot_be_drawn_is_named_and_readable(latex, capsys):
    assert typeset(f"${latex}$").code.text == latex
    assert f"30_own: the formula ${latex}$ cannot" in capsys.readouterr().err


def test_an_option_stays_text():
    assert Typesetter("30_own").words("<b> & $g$").startswith("&lt;b&gt; &amp; <img")
