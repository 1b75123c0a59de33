"""How JupyterLab is set up for the lessons, on the desktop and in a browser."""

from pathlib import Path

EXTENSION = Path(__file__).parent / "extension"
SWITCHED_OFF = [
    "@jupyterlab/apputils-extension:announcements",
    # It swaps the tab's icon twice for each move, which halves a drag's frame rate.
    "@jupyterlab/application-extension:faviconbusy",
]
NOTEBOOK_SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {
        # A line that is cut off can look like a whole formula.
        "codeCellConfig": {"lineWrap": True},
        "showEditorForReadOnlyMarkdown": False,
    }
}
