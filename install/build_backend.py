"""Hatchling, with an editable install that works from a folder such as Zoë or Álvaro.

Hatchling writes the checkout's path into a .pth file as UTF-8. Python 3.11 reads that
file in the locale's encoding, so on Windows it loses the path or cannot start at all.
"""

import base64
import hashlib
import zipfile
from pathlib import Path

from hatchling import build
from hatchling.build import (
    build_sdist,
    build_wheel,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
]


def build_editable(
    wheel_directory: str,
    config_settings: dict[str, object] | None = None,
    metadata_directory: str | None = None,
) -> str:
    name = build.build_editable(wheel_directory, config_settings, metadata_directory)
    with zipfile.ZipFile(Path(wheel_directory, name)) as wheel:
        files = {file: wheel.read(file) for file in wheel.namelist()}
    (record,) = [file for file in files if file.endswith(".dist-info/RECORD")]
    for file, old in files.items():
        # Editors and type checkers follow only a plain path, so keep one that is safe.
        if file.endswith(".pth") and not old.isascii():
            new = f"import sys; sys.path.append({old.decode().strip()!a})\n".encode()
            files[file] = new
            files[record] = files[record].replace(_listing(old), _listing(new))
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for file, content in files.items():
            wheel.writestr(file, content)
    return name


def _listing(content: bytes) -> bytes:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
    return b"sha256=%s,%d" % (digest, len(content))
