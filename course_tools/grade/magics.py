"""What stands in for IPython's shell when a student's code is marked."""

import importlib
import runpy
import shlex
import sys
from pathlib import Path
from unittest.mock import MagicMock


def stand_in_shell(names: dict[str, object]) -> MagicMock:
    """It writes and runs a student's own files. Every other magic does nothing."""
    scratch = Path.cwd().resolve()

    def cell_magic(magic: str, line: str, body: str) -> None:
        if magic not in ("writefile", "file"):
            return
        *options, name = shlex.split(line)
        if not (path := Path(name).expanduser().resolve()).is_relative_to(scratch):
            raise PermissionError(
                f"%%{magic} may not write outside the lesson's folder"
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a" if options else "w", encoding="utf-8") as file:
            file.write(body)
        # The student may have restarted the kernel to import the new text.
        sys.modules.pop(path.stem, None)
        importlib.invalidate_caches()

    def line_magic(magic: str, line: str) -> object:
        if magic == "run":
            name = next(word for word in shlex.split(line) if not word.startswith("-"))
            path = name if Path(name).suffix else f"{name}.py"
            made = runpy.run_path(path, names, "__main__")
            names.update({key: made[key] for key in made if not key.startswith("__")})
        return MagicMock()

    return MagicMock(run_cell_magic=cell_magic, run_line_magic=line_magic)
