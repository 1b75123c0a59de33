"""`course start`: JupyterLab, set up for the lessons."""

import json
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click
from jupyter_server.services.kernels.connection.channels import (
    ZMQChannelsWebsocketConnection,
)
from jupyterlab.labapp import LabApp

from course_tools.learner.copy import built_lessons, copy_lessons
from course_tools.learner.lab_settings import EXTENSION, NOTEBOOK_SETTINGS, SWITCHED_OFF
from course_tools.learner.progress import saved_last
from course_tools.notebook.sources import sources_in

SOURCE_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {
        "defaultViewers": {"markdown": "Jupytext Notebook"}
    }
}
# A second version of a source, kept beside it, would be built as another lesson.
OFF_FOR_SOURCES = ["course-saving:versions"]


class PromptConnection(ZMQChannelsWebsocketConnection):
    def connect(self) -> Any:
        # Otherwise TCP holds a toy's picture back for 40 ms, to send it with others.
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def start(folder: Path, jupyter_args: Sequence[str]) -> None:
    copy_lessons(folder)
    sources = sources_in(folder)
    first = sources[0] if sources else saved_last(folder) or built_lessons()[0]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        click.echo(
            "You are root, so the notebooks' code will run as root too.", err=True
        )
    settings: dict[str, dict[str, object]] = {
        "ServerApp": {
            "root_dir": str(folder.resolve()),
            # In a container, root is often the only user there is.
            "allow_root": True,
            "kernel_spec_manager_class": "course_tools.notebook.kernel.LearnerKernel",
            "kernel_websocket_connection_class": f"{__name__}.PromptConnection",
        },
        "FileContentsManager": {
            "pre_save_hook": "course_tools.notebook.stills.before_save"
        },
        "LabApp": {"default_url": f"/lab/tree/{quote(first.name)}"},
    }
    # A folder of settings for this run only, so that the user's own stay as they are.
    with tempfile.TemporaryDirectory(prefix="course-") as config:
        shutil.copytree(EXTENSION, Path(config, "extensions", "course-saving"))
        settings["LabApp"]["extra_labextensions_path"] = [
            str(Path(config, "extensions"))
        ]
        _save(Path(config, "jupyter_server_config.json"), settings)
        switched_off = SWITCHED_OFF + (OFF_FOR_SOURCES if sources else [])
        _save(
            Path(config, "labconfig", "page_config.json"),
            {"disabledExtensions": dict.fromkeys(switched_off, True)},
        )
        overrides = Path(config, "labconfig", "default_setting_overrides.json")
        _save(overrides, NOTEBOOK_SETTINGS | (SOURCE_SETTINGS if sources else {}))
        search = filter(None, [config, os.environ.get("JUPYTER_CONFIG_PATH")])
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(search)
        LabApp.launch_instance(argv=list(jupyter_args))


def _save(path: Path, settings: dict) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(settings), encoding="utf-8")
