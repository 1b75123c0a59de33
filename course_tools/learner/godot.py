"""The Godot project, on its way to a learner's folder."""

from pathlib import Path

from course_lib.files import NOTEBOOKS
from course_tools.folders.output import OutputFolder
from course_tools.notebook.companions import files_under

MADE_BY_THE_EDITOR = (".uid", ".import")


def godot_files(folder: Path = Path(), part: str = "godot") -> dict[Path, bytes]:
    return {
        folder / name: origin.read_bytes()
        for name, origin in files_under(NOTEBOOKS, part).items()
        if name.suffix not in MADE_BY_THE_EDITOR
    }


def stubs(folder: Path) -> dict[Path, bytes]:
    return godot_files(folder, "godot/yours")


def add_godot_project(out: OutputFolder) -> None:
    """The game's files must match one another, so unedited ones are kept up to date."""
    files, yours = godot_files(out.root), stubs(out.root)
    game = [path for path in files if path not in yours and out.may_replace(path)]
    out.write({path: files[path] for path in game})
    out.add(yours)
