"""Lists the files in a folder and in its zips, and reads those that are notebooks."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from course_lib.files import JUDGES
from course_tools.notebook.saved import Saved, read_saved

LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "timestamp.txt"}
# Any other file may be a notebook: mail and course sites rename them.
OTHER_KINDS = (
    "pdf|html?|py|md|gd|cs|docx?|odt|rtf|pages|pptx?|xlsx?|ods|csv"
    "|png|jpe?g|gif|svg|heic|webp|mp4|mov|rar|7z|tar|t?gz"
)
DEEPEST = 12

EMPTY = "{file} is empty, and was not marked."
DAMAGED = "{file} is damaged or cut short, and was not marked."
OTHER_KIND = "{file} is not a notebook (.ipynb), and was not marked."
UNREADABLE = "{file} could not be read ({reason}), and was not marked."
TOO_DEEP = "{file} is inside too many folders, and was not marked."

Parts = tuple[str, ...]


@dataclass(frozen=True)
class Found:
    parts: Parts
    """The names that lead to it. The last is empty for a folder or zip itself."""
    notebook: Saved | None = None
    note: str = ""


def is_kind(name: str, kinds: str) -> bool:
    return bool(re.search(rf"\.({kinds})$", name, re.IGNORECASE))


def files_in(folder: Path, above: Parts = ()) -> Iterator[Found]:
    for entry in folder.iterdir():
        if not (parts := _below(above, entry.name)):
            continue
        if len(parts) > DEEPEST or not entry.is_dir():
            yield from _opened(parts, entry.read_bytes)
            continue
        yield Found((*parts, ""))
        try:
            yield from files_in(entry, parts)
        except OSError as error:
            yield _refused(UNREADABLE, parts, error.strerror)


def _below(above: Parts, name: str) -> Parts | None:
    """None for litter. A zip's names may start with ../, or have backslashes."""
    names = [one for one in re.split(r"[/\\]", name) if one not in ("", ".", "..")]
    if not names or any(one[0] == "." or one.lower() in LITTER for one in names):
        return None
    # Judges come with a built lesson, and are no part of the student's work.
    return None if Path(names[-1]).match(JUDGES) else (*above, *names)


def _opened(parts: Parts, read: Callable[[], bytes]) -> Iterator[Found]:
    try:
        if len(parts) > DEEPEST:
            yield _refused(TOO_DEEP, parts)
        elif is_kind(parts[-1], OTHER_KINDS):
            yield _refused(OTHER_KIND, parts)
        elif is_kind(parts[-1], "zip"):
            yield Found((*parts, ""))
            yield from _unzipped(parts, io.BytesIO(read()))
        elif notebook := read_saved(content := read()):
            yield Found(parts, notebook)
        elif is_kind(parts[-1], "ipynb"):
            yield _refused(DAMAGED if content.strip() else EMPTY, parts)
        else:
            yield _refused(OTHER_KIND, parts)
    except Exception as error:  # each way of packing or locking a zip has its own kind
        yield _refused(UNREADABLE, parts, getattr(error, "strerror", None) or error)


def _unzipped(above: Parts, content: io.BytesIO) -> Iterator[Found]:
    try:  # a Mac writes names in UTF-8 without saying so
        archive = zipfile.ZipFile(content, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        archive = zipfile.ZipFile(content)
    for member in archive.infolist():
        if not (parts := _below(above, member.filename)):
            continue
        if member.filename.endswith(("/", "\\")):
            yield Found((*parts, ""))
        else:
            yield from _opened(parts, partial(archive.read, member))


def _refused(note: str, parts: Parts, reason: object = "") -> Found:
    return Found(parts, note=note.format(file="/".join(parts), reason=reason))
