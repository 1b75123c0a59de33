import os
import tempfile
from pathlib import Path

import pytest
from helpers.support import NOTEBOOK_EDITS, edit_notebook, save_in_jupyterlab, snapshot
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course_tools.folders.older import PAGE_MARKUP
from course_tools.folders.output import RECORD, OutputFolder
from course_tools.folders.stamp import stamp
from course_tools.messages import CourseError
from course_tools.notebook.sources import METADATA
from course_tools.notebook.stills import as_bytes


@pytest.fixture
def out(tmp_path):
    return OutputFolder(tmp_path / "out")


def notebook(text):
    cells = [new_markdown_cell(text), new_code_cell("1", metadata={"tags": ["a"]})]
    built = new_notebook(cells=cells, metadata=METADATA)
    stamp(built)
    return as_bytes(built)


def test_its_own_files_are_replaced_whatever_their_line_endings(out):
    path = out.root / "site" / "app.js"
    out.write({path: b"one\ntwo\n"})
    path.write_bytes(b"one\r\ntwo\r\n")
    OutputFolder(out.root).write({path: b"three\n"})
    assert path.read_bytes() == b"three\n"


def test_a_refusal_names_every_file_at_fault_and_writes_nothing(out):
    names = [
        "new.txt",
        "ours.txt",
        "edited.txt",
        "own.html",
        "folder",
        "own.html/below",
    ]
    new, ours, edited, own, folder, below = paths = [out.root / name for name in names]
    out.write({ours: b"old", edited: b"old"})
    edited.write_text("mine")
    own.write_text("mine")
    folder.mkdir()
    before = snapshot(out.root)
    with pytest.raises(CourseError) as refusal:
        out.write(dict.fromkeys(paths, b"new"))
    assert refusal.value.message.splitlines()[1:-1] == [
        f"  {edited} has been edited.",
        *(f"  {path} was not written by the course." for path in [own, folder, below]),
    ]
    assert snapshot(out.root) == before


@pytest.mark.parametrize("edit", NOTEBOOK_EDITS)
def test_any_edit_of_a_notebook_protects_it(out, edit):
    path = out.root / "a.ipynb"
    out.write({path: notebook("old")})
    edit_notebook(path, edit)
    with pytest.raises(CourseError, match="a.ipynb has been edited"):
        out.write({path: notebook("new")})


def test_running_and_saving_a_notebook_is_no_edit(out):
    path, new = out.root / "a.ipynb", notebook("new")
    out.write({path: notebook("old")})
    save_in_jupyterlab(path)
    out.write({path: new})
    assert snapshot(out.root) == {path: new}


def test_an_edited_companion_is_kept_and_the_others_follow_their_origin(
    out, tmp_path, capsys
):
    origin, edited, plain = tmp_path / "origin", out.root / "a.gd", out.root / "b.gd"
    for version in ["old", "new", "newest"]:
        origin.write_text(version)
        out.write({out.root / "page": b""}, {edited: origin, plain: origin})
        if version == "old":
            edited.write_text("mine")
    assert (edited.read_text(), plain.read_text()) == ("mine", "newest")
    assert capsys.readouterr().out.count(f"Kept your {edited}") == 2


@pytest.mark.parametrize("damage", [None, b"", b"\xff{", b"[1]", b'{"a.html": [1]}'])
def test_without_a_sound_record_nothing_is_lost(out, damage):
    page, same, other = (out.root / name for name in ["a.html", "same", "other"])
    out.write({page: PAGE_MARKUP, same: b"same", other: b"old"})
    (out.root / RECORD).unlink()
    if damage is not None:
        (out.root / RECORD).write_bytes(damage)
    with pytest.raises(CourseError, match="1 file would be lost"):
        out.write({page: b"new", same: b"same", other: b"new"})
    out.write({page: b"new", same: b"same"})
    assert (out.root / "replaced1" / "a.html").read_bytes() == PAGE_MARKUP
    out.write({page: b"newer", same: b"newer"})


def test_a_failed_write_leaves_the_old_file_and_can_be_repeated(out, monkeypatch):
    first, second = out.root / "first", out.root / "second"
    out.write({first: b"old", second: b"old"})
    write_bytes = Path.write_bytes

    def fill_the_disk(path, content):
        write_bytes(path, content)
        if "second" in path.name:
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(CourseError, match="No space"):
        patch.setattr(Path, "write_bytes", fill_the_disk)
        out.write({first: b"new", second: b"new"})
    assert second.read_bytes() == b"old" and len(snapshot(out.root)) == 3
    out.write({first: b"newer", second: b"newer"})


def test_a_folder_that_denies_writing_is_tried_once(tmp_path, monkeypatch):
    tries = []

    def deny(path, *_, **__):
        tries.append(path)
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("os.open", deny)
    # There, tempfile takes a denial for a clash of names, and tries another.
    monkeypatch.setattr(tempfile, "_os", WindowsLike())
    with pytest.raises(CourseError, match="Cannot write to the folder.*denied"):
        OutputFolder(tmp_path)
    assert len(tries) == 1


class WindowsLike:
    name = "nt"

    def __getattr__(self, name):
        return getattr(os, name)
