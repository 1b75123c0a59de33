"""Runs in the browser's Python as it starts, as an IPython extension."""

import gc
import importlib
from typing import Any

OPENING = "opening"
"""The tag of the cells that need neither of the LATER packages."""
LATER = ["matplotlib", "pillow", "sympy"]


def load_ipython_extension(shell: Any) -> None:
    pyodide = importlib.import_module("pyodide_js")

    async def fetch_the_rest(lines: list[str]) -> list[str]:
        """An import inside the library cannot wait for a download, but a cell can."""
        tags = shell.kernel.get_parent().get("metadata", {}).get("tags", [])
        missing = [name for name in LATER if not hasattr(pyodide.loadedPackages, name)]
        if missing and OPENING not in tags:
            await pyodide.loadPackage(missing, messageCallback=lambda _: None)
        return lines

    shell.kernel.lite_transform_manager.cleanup_transforms.append(fetch_the_rest)
    shell.Completer.use_jedi = False
    # Now, while the saved picture of the first toy can still be seen.
    gc.disable()  # imports make no garbage, and are quicker unwatched
    importlib.import_module("course_lib.lesson")
    gc.enable()
