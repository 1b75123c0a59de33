"""Making up what a class hands in."""

import io
import json
import zipfile


def notebook(*cells):
    """With no metadata at all."""
    cells = [
        {"cell_type": "code"} | ({"source": cell} if type(cell) is str else cell)
        for cell in cells
    ]
    return json.dumps({"cells": cells}).encode()


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, inside in files.items():
            member = zipfile.ZipInfo()
            member.filename = name  # on Windows, ZipInfo(name) would mend backslashes
            archive.writestr(member, inside)
    return content.getvalue()


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}
