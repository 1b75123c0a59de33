import ast

import pytest

from course_tools.editions.paper.abridging import judging_names, without_machinery
from course_tools.notebook.code import statements


@pytest.mark.parametrize(
    "above",
    ["\n\n", "%%time\n", "%time y = 1\n", "!echo a \\\n  b\n", "y = = 1\n\n# ok\n"],
)
def test_a_statement_keeps_its_line_below_magics_and_faults(above):
    last = statements(f"{above}x = 2")[-1]
    assert (ast.unparse(last), last.lineno) == ("x = 2", above.count("\n") + 1)


def test_a_worksheet_hides_what_only_a_judge_uses():
    given = "speed, secret = 3, 4\nprint(speed)"
    cell = f"RIGHT = 42\ndef judge(x, RIGHT=RIGHT):\n    x == RIGHT + secret\n{given}"
    hidden = judging_names([ast.Name("judge", ast.Load())], [cell])
    assert without_machinery(cell, hidden) == given
