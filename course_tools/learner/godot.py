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


def project(folder: Path, with_solutions: bool) -> dict[Path, bytes]:
    left_out = {} if with_solutions else godot_files(folder, "godot/solutions")
    return {k: v for k, v in godot_files(folder).items() if k not in left_out}


def stubs(folder: Path) -> dict[Path, bytes]:
    return godot_files(folder, "godot/yours")


def add_godot_project(out: OutputFolder, with_solutions: bool = True) -> None:
    """The game's files must match one another, so unedited ones are kept up to date."""
    files, yours = project(out.root, with_solutions), stubs(out.root)
    game = [path for path in files if path not in yours and out.may_replace(path)]
    out.write({path: files[path] for path in game})
    out.add(yours)
