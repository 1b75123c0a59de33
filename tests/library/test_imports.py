"""The browser's wheel leaves the tools out, so a lesson must never need them."""

import ast
import subprocess
import sys

from helpers.support import ROOT


def packages_imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_a_lesson_starts_and_checks_a_number_without_sympy_or_matplotlib():
    code = (
        "import sys, course_lib.arena; from course_lib.lesson import check;"
        "check('speed_for_20_m', 14, strict=True);"
        "assert not {'sympy', 'matplotlib'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_only_the_entry_point_imports_the_tools():
    paths = [*ROOT.glob("course_lib/**/*.py"), *ROOT.glob("notebooks/source/*.py")]
    found = [path for path in paths if "course_tools" in packages_imported_by(path)]
    assert found == [ROOT / "course_lib" / "__main__.py"]
