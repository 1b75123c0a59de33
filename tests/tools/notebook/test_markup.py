"""MyST that Jupyter would show as it was typed."""

import textwrap

import pytest

from course_tools.messages import CourseError
from course_tools.notebook.sources import read_source

BODY = '### BEGIN SOLUTION\nx = 1\n### END SOLUTION\ncheck("x", x)'
EXERCISE = f"```{{code-cell}} ipython3\n:tags: [exercise]\n\n{BODY}\n```"


@pytest.fixture
def read(write_lesson, capsys):
    """Read a source in which this text begins on line 9, and return the warnings."""

    def run(text):
        path = write_lesson("1", text=text) / "30_own.md"
        path.write_text("\n\n" + path.read_text("utf-8"), "utf-8", newline="\r\n")
        read_source(path)
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1. Try this:\n\n" + textwrap.indent(EXERCISE, "   "), 11),
        ("- Try this:\n" + textwrap.indent(EXERCISE, "  "), 10),
        (textwrap.indent(EXERCISE, "    "), 9),
        (textwrap.indent(EXERCISE, "\t"), 9),
        (textwrap.indent(EXERCISE, "> ", bool), 9),
        (f"<details>\n{EXERCISE}\n</details>", 10),
        (f"````{{note}}\n{EXERCISE}\n````", 10),
        (EXERCISE.replace("```", ":::"), 9),
        (EXERCISE.replace("code-cell", "code_cell"), 9),
        (EXERCISE.replace("```{", "``` {"), 9),
        (f"```python\n{BODY}\n```", 10),
        ('- A list\n\n  +++ {"tags": ["solution"]}\n\n  It is 1.', 11),
        ('+++ {"tags": ["solution"]}\n\n- So\n' + textwrap.indent(EXERCISE, "  "), 12),
    ],
)
def test_a_solution_in_plain_view_is_refused_with_its_line(read, text, line):
    with pytest.raises(CourseError, match=f"30_own.md, line {line}: learners would"):
        read(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("```{note}\nMind.\n```", "line 9: Jupyter does not render the {note}"),
        ("Hi\n:::{tip}\nMind.\n:::", "line 10: Jupyter does not render the {tip}"),
        ("See `a`\nand {ref}`b`.", "line 10: Jupyter does not render the {ref} role"),
        ("| a |\n|---|\n| {kbd}`b` | ", "line 11: Jupyter does not render the {kbd}"),
        ("| a | b |\n|---|---|\n| {kbd}`b` | c |", "line 11: Jupyter does not"),
        ("- So\n  ```{code-cell}\n  1\n  ```", "line 10: this will be shown as text"),
        ('- So\n\n  +++ {"tags": ["hint"]}', "line 11: this will be shown as text"),
        ("(here)=\n## Here", "line 9: Jupyter will show this label"),
        ("% to do", "line 9: Jupyter will show this comment"),
    ],
)
def test_what_will_not_render_is_a_warning_with_its_line(read, text, warning):
    (said,) = read(text).splitlines()
    assert f"30_own.md, {warning}" in said


@pytest.mark.parametrize(
    "text",
    [
        EXERCISE,
        f"````markdown\n{EXERCISE}\n````",
        f'+++ {{"tags": ["solution"]}}\n\n```python\n{BODY}\n```',
        "Write `### BEGIN SOLUTION`, ``{ref}`a` `` or $\\frac{a}{b}$ {eval}`x:{n}`.",
        "```python\nprint(f'{a}`b`')\n```",
        "```{raw-cell}\n{a}`b`\n```",
        "Tags: this exercise is hard.\ntags: its solution is not.",
    ],
)
def test_sound_text_passes_in_silence(read, text):
    assert read(text) == ""
