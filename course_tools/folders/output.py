"""Every file that a command leaves in a user's folder is written here.

The rule: a file is replaced only if a course command wrote it, and nobody has changed
it since. Notebooks carry a stamp; other files are listed in the folder's record.
"""

import itertools
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from course_tools.folders import older
from course_tools.folders.ownership import Owner, fingerprint, owner
from course_tools.folders.stamp import read_stamped
from course_tools.messages import CourseError, count

RECORD = ".course-files.json"
REFUSALS = {
    Owner.EDITOR: "{path} has been edited.",
    Owner.LEARNER: "{path} is a learner's copy.",
    Owner.STRANGER: "{path} was not written by the course.",
}


class OutputFolder:
    """Its methods take paths that begin with the folder's own."""

    def __init__(self, root: Path) -> None:
        self.root = root
        # Not tempfile: on Windows it retries almost for ever where it may not write.
        probe = _draft(root / "probe")
        try:
            root.mkdir(parents=True, exist_ok=True)
            probe.touch()
            probe.unlink()
        except OSError as error:
            in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
            reason = "a file is in the way" if in_the_way else error.strerror
            raise CourseError(
                f"Cannot write to the folder {root}: {reason}."
            ) from error

    def check(self, files: Mapping[Path, bytes | None]) -> dict[Path, Owner]:
        """Refuse unless all of these may be written. None is content not yet known."""
        owners = self._owners(files)
        faults = [
            REFUSALS[whose].format(path=path)
            for path, whose in owners.items()
            if whose in REFUSALS
        ]
        if faults:
            heading = (
                f"Nothing was written, as {count(len(faults), 'file')} would be lost:"
            )
            advice = "Move what is listed away, or choose another place with --out."
            raise CourseError("\n  ".join([heading, *faults]) + f"\n{advice}")
        return owners

    def write(
        self, files: Mapping[Path, bytes], companions: Mapping[Path, Path] | None = None
    ) -> None:
        """Write all of `files` or none. Also copy each of `companions` from its origin,
        except where that would replace somebody's work."""
        owners = self.check(files)
        copies = {
            path: origin.read_bytes()
            for path, origin in (companions or {}).items()
            if path.resolve() != origin.resolve()
        }
        built = [path for path in owners if owners[path] is not Owner.NOBODY]
        recorded = [self.root / name for name in self._record()]
        for path, whose in self._owners(copies).items():
            is_unknown = whose is Owner.STRANGER
            if is_unknown and older.may_be_companion(path, built, recorded):
                whose = Owner.UNSURE
            if whose in REFUSALS:
                del copies[path]
                click.echo(f"Kept your {path}. To get the build's, move yours away.")
            owners[path] = whose
        self._set_aside([path for path in owners if owners[path] is Owner.UNSURE])
        self._put({**copies, **files})

    def add(self, files: Mapping[Path, bytes]) -> list[Path]:
        """Write only the files that are missing, and return their paths."""
        owners = self._owners(dict.fromkeys(files))
        missing = [path for path in files if owners[path] is Owner.NOBODY]
        self._put({path: files[path] for path in missing})
        return missing

    def may_replace(self, path: Path) -> bool:
        return self._owners({path: None})[path] not in REFUSALS

    def is_behind(self, path: Path, newest: bytes) -> bool:
        """Whether `path` began as another version, and this one never came here."""
        record = self._record()
        began_as = record.get(self._name(path)) or older.first_fingerprint(path)
        if not (began_as and path.is_file()):
            return False
        seen = {began_as, fingerprint(path.read_bytes()), *record.values()}
        return fingerprint(newest) not in seen

    def _name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def _owners(self, files: Mapping[Path, bytes | None]) -> dict[Path, Owner]:
        record = self._record()
        return {
            path: owner(path, record.get(self._name(path)), content)
            or older.unrecorded_owner(path, content)
            for path, content in files.items()
        }

    def _record(self) -> dict[str, str]:
        try:
            listed = json.loads((self.root / RECORD).read_bytes()).items()
        except (OSError, ValueError, AttributeError):
            return {}
        return {name: mark for name, mark in listed if isinstance(mark, str)}

    def _set_aside(self, paths: list[Path]) -> None:
        if not paths:
            return
        shelf = free_path(self.root / f"replaced{n}" for n in itertools.count(1))
        for path in paths:
            _replace(shelf / self._name(path), path.read_bytes())
        click.echo(
            f"Saved {count(len(paths), 'file')} of an earlier build in {shelf}, in "
            "case you had edited any. If you had not, delete that folder."
        )

    def _put(self, files: Mapping[Path, bytes]) -> None:
        record = self._record()
        try:
            for path, content in files.items():
                _replace(path, content)
                if not (path.suffix == ".ipynb" and read_stamped(content)):
                    record[self._name(path)] = fingerprint(content)
        finally:
            if record:
                text = json.dumps(record, indent=1, sort_keys=True)
                _replace(self.root / RECORD, f"{text}\n".encode())


def free_path(candidates: Iterable[Path]) -> Path:
    return next(itertools.filterfalse(os.path.lexists, candidates))


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.part")


def _replace(path: Path, content: bytes) -> None:
    """Give the file all of `content`, or leave it as it was."""
    if path.is_file() and fingerprint(path.read_bytes()) == fingerprint(content):
        return
    draft = _draft(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise CourseError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)
