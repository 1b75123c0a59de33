"""Lists the files in a folder and in its zips, and reads those that are notebooks."""

import io
import os
import re
import unicodedata
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO

from course_lib.files import JUDGES
from course_tools.notebook.saved import Saved, read_saved

LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "timestamp.txt"}
# Any other file may be a notebook: mail and course sites rename them.
OTHER_KINDS = (
    "pdf|html?|py|md|gd|cs|docx?|odt|rtf|pages|pptx?|xlsx?|ods|csv"
    "|png|jpe?g|gif|svg|heic|webp|mp4|mov|rar|7z|tar|t?gz"
)
ENDINGS = re.compile(
    rf"(\.ipynb|\.tar)?\.(ipynb|zip|json|txt|{OTHER_KINDS})$", re.IGNORECASE
)
COMPANIONS = {"data", "godot", "ports"}
FEEDBACK_MARK = ".course-feedback"
DEEPEST = 12
MB = 10**6
LARGEST_FILE, LARGEST_ZIP = 100 * MB, 1000 * MB
LEAST_MEMBER = 10_000  # what an empty file counts as, so that their number is limited

EMPTY = "{file} is empty, and was not marked."
DAMAGED = "{file} is damaged or cut short, and was not marked."
OTHER_KIND = "{file} is not a notebook (.ipynb), and was not marked."
UNREADABLE = "{file} could not be read ({reason}), and was not marked."
TOO_DEEP = "{file} is inside too many folders, and was not marked."
BIG_FILE = f"{{file}} is over {LARGEST_FILE // MB} MB, and was not marked."
BIG_ZIP = (
    f"{{file}} was not opened, as a zip may unpack to at most {LARGEST_ZIP // MB} MB, "
    "with the zips inside it."
)

Parts = tuple[str, ...]


@dataclass(frozen=True)
class Found:
    parts: Parts
    """The names that lead to it. The last is empty for a folder or zip itself."""
    notebook: Saved | None = None
    note: str = ""
    opening: str = ""
    """How it begins, if it is of no known kind: it may be a receipt."""


@dataclass(frozen=True)
class Entry:
    """A file, or a folder or zip with all that is in it."""

    name: str
    files: list[Found]
    depth: int

    @cached_property
    def is_folder(self) -> bool:
        return any(len(file.parts) > self.depth + 1 for file in self.files)

    @property
    def is_plain_folder(self) -> bool:
        return self.is_folder and not is_kind(self.name, "zip")

    @cached_property
    def notebooks(self) -> list[Saved]:
        return [file.notebook for file in self.files if file.notebook]

    @cached_property
    def owner(self) -> str:
        name = self.name if self.is_plain_folder else ENDINGS.sub("", self.name)
        return unicodedata.normalize("NFC", name)

    @cached_property
    def inside(self) -> list["Entry"]:
        return entries_of(self.files, self.depth + 1)


@dataclass
class Room:
    """What is left of one zip's allowance, which the zips inside it share."""

    bytes: int = LARGEST_ZIP


def entries_of(files: list[Found], depth: int = 0) -> list[Entry]:
    by_name: dict[str, list[Found]] = defaultdict(list)
    for file in files:
        if len(file.parts) > depth and file.parts[depth]:
            by_name[file.parts[depth]].append(file)
    entries = [Entry(name, inside, depth) for name, inside in by_name.items()]
    return [
        entry
        for entry in entries
        # A .csv file holds marks, or a class list.
        if entry.notebooks
        or not (entry.name in COMPANIONS or is_kind(entry.name, "csv"))
    ]


def is_kind(name: str, kinds: str) -> bool:
    return bool(re.search(rf"\.({kinds})$", name, re.IGNORECASE))


def files_in(folder: Path, above: Parts = ()) -> Iterator[Found]:
    """`folder` may be a zip. Nothing is ever unpacked on to the disk."""
    for entry in folder.iterdir() if folder.is_dir() else [folder]:
        if not (parts := _below(above, entry.name)):
            continue
        if len(parts) > DEEPEST or not entry.is_dir():
            yield from _opened(parts, partial(_open, entry))
            continue
        if os.path.lexists(entry / FEEDBACK_MARK):
            continue
        yield Found((*parts, ""))
        try:
            yield from files_in(entry, parts)
        except OSError as error:
            yield _refused(UNREADABLE, parts, error.strerror)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _below(above: Parts, name: str) -> Parts | None:
    """None for litter. A zip's names may start with ../, or have backslashes."""
    names = [one for one in re.split(r"[/\\]", name) if one not in ("", ".", "..")]
    if not names or any(one[0] == "." or one.lower() in LITTER for one in names):
        return None
    # Judges come with a built lesson, and are no part of the student's work.
    return None if Path(names[-1]).match(JUDGES) else (*above, *names)


def _opened(
    parts: Parts, open_file: Callable[[], IO[bytes]], room: Room | None = None
) -> Iterator[Found]:
    """`room` is that of the zip which the file is in, if any."""
    try:
        if len(parts) > DEEPEST:
            yield _refused(TOO_DEEP, parts)
        elif is_kind(parts[-1], OTHER_KINDS):
            yield _refused(OTHER_KIND, parts)
        else:
            with open_file() as file:
                yield from _read(parts, file, room)
    except Exception as error:  # each way of packing or locking a zip has its own kind
        yield _refused(UNREADABLE, parts, getattr(error, "strerror", None) or error)


def _read(parts: Parts, file: IO[bytes], room: Room | None) -> Iterator[Found]:
    if is_kind(parts[-1], "zip") and not room:
        yield from _unzipped(parts, file, Room())
    elif len(content := file.read(LARGEST_FILE + 1)) > LARGEST_FILE:
        yield _refused(BIG_FILE, parts)
    elif is_kind(parts[-1], "zip") and room:
        yield from _unzipped(parts, io.BytesIO(content), room)
    elif notebook := read_saved(content):
        yield Found(parts, notebook)
    elif is_kind(parts[-1], "ipynb"):
        yield _refused(DAMAGED if content.strip() else EMPTY, parts)
    else:
        opening = content[:500].decode("utf-8-sig", "replace")
        yield replace(_refused(OTHER_KIND, parts), opening=opening)


def _unzipped(above: Parts, content: IO[bytes], room: Room) -> Iterator[Found]:
    yield Found((*above, ""))
    try:  # a Mac writes names in UTF-8 without saying so
        archive = zipfile.ZipFile(content, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        archive = zipfile.ZipFile(content)
    # zipfile never reads past the size that a member states.
    size = sum(max(member.file_size, LEAST_MEMBER) for member in archive.infolist())
    if size > room.bytes:
        yield _refused(BIG_ZIP, above)
        return
    room.bytes -= size
    seen: Counter[Parts] = Counter()
    for member in archive.infolist():
        if not (parts := _below(above, member.filename)):
            continue
        if member.filename.endswith(("/", "\\")):
            yield Found((*parts, ""))
            continue
        seen[parts] += 1
        if (number := seen[parts]) > 1:  # a zip can hold one name twice
            name = PurePosixPath(parts[-1])
            parts = (*parts[:-1], f"{name.stem} ({number}){name.suffix}")
        yield from _opened(parts, partial(archive.open, member), room)


def _refused(note: str, parts: Parts, reason: object = "") -> Found:
    return Found(parts, note=note.format(file="/".join(parts), reason=reason))
