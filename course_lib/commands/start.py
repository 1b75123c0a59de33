"""`course start`: JupyterLab, set up for the lessons."""

import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
from jupyterlab.labapp import LabApp

from course_lib.commands.copying import built_lessons, copy_lessons

NEWS = "@jupyterlab/apputils-extension:announcements"
NOTEBOOK_SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {
        # A line that is cut off can look like a whole formula.
        "codeCellConfig": {"lineWrap": True},
        "showEditorForReadOnlyMarkdown": False,
    }
}


def start(folder: Path, jupyter_args: Sequence[str]) -> None:
    copy_lessons(folder)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        click.echo(
            "You are root, so the notebooks' code will run as root too.", err=True
        )
    settings = {
        "ServerApp": {
            "root_dir": str(folder.resolve()),
            # In a container, root is often the only user there is.
            "allow_root": True,
            "kernel_spec_manager_class": "course_lib.publishing.kernel.LearnerKernel",
        },
        "FileContentsManager": {
            "pre_save_hook": "course_lib.publishing.saving.before_save"
        },
        "LabApp": {"default_url": f"/lab/tree/{built_lessons()[0].name}"},
    }
    # A folder of settings for this run only, so that the user's own stay as they are.
    with tempfile.TemporaryDirectory(prefix="course-") as config:
        _save(Path(config, "jupyter_server_config.json"), settings)
        _save(
            Path(config, "labconfig", "page_config.json"),
            {"disabledExtensions": {NEWS: True}},
        )
        overrides = Path(config, "labconfig", "default_setting_overrides.json")
        _save(overrides, NOTEBOOK_SETTINGS)
        search = filter(None, [config, os.environ.get("JUPYTER_CONFIG_PATH")])
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(search)
        LabApp.launch_instance(argv=list(jupyter_args))


def _save(path: Path, settings: dict) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(settings), encoding="utf-8")
