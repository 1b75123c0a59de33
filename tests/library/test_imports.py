"""The browser's wheel leaves the tools out, so a lesson must never need them."""

import ast

from helpers.support import ROOT


def packages_imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_only_the_entry_point_imports_the_tools():
    paths = [*ROOT.glob("course_lib/**/*.py"), *ROOT.glob("notebooks/source/*.py")]
    found = [path for path in paths if "course_tools" in packages_imported_by(path)]
    assert found == [ROOT / "course_lib" / "__main__.py"]
