"""An `engine` cell: links to the course's tested files, whose code a lesson shows."""

import re
from pathlib import Path

from course_lib.files import NOTEBOOKS
from course_tools.messages import CourseError
from course_tools.notebook.companions import files_under

LINK = re.compile(r"\[([^]]+)\]\(([^)]+)\)")
LANGUAGES = {".gd": "gdscript", ".cs": "csharp"}


def read_listings(text: str) -> list[tuple[str, str]]:
    """Each link's words, and its file as a block of code."""
    if LINK.sub("", text).strip():
        raise CourseError(
            "an engine cell holds only links, such as "
            "[GDScript](godot/solutions/jump.gd). Start a new cell after it with +++."
        )
    ours = files_under(NOTEBOOKS, "godot") | files_under(NOTEBOOKS, "ports")
    listings = []
    for title, address in LINK.findall(text):
        path = ours.get(Path(address))
        if not path or path.suffix not in LANGUAGES:
            raise CourseError(f"{address} is not a GDScript or C# file of the course.")
        code = path.read_text("utf-8")
        listings.append((title, f"```{LANGUAGES[path.suffix]}\n{code}```"))
    return listings
