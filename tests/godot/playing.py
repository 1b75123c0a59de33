"""Running the Godot project in a fresh copy, as a learner's folder holds it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from helpers.support import ROOT, godot4

PROJECT, HERE = ROOT / "notebooks" / "godot", Path(__file__).parent
STATIONS = [
    *["slingshot", "catapult", "turret", "jump"],
    *["mortar", "grenade", "gunner", "fireball"],
]
IN_3D = ["catapult", "turret", "mortar", "gunner"]


class Score(NamedTuple):
    hits: int
    scenes: int
    sentences: list[str]

    @property
    def passed(self):
        return not any("to pass" in sentence for sentence in self.sentences)


def fresh_copy(folder, physics=None):
    ignore = shutil.ignore_patterns(".godot", "*.uid", "*.import")
    project = shutil.copytree(PROJECT, folder / "mi lección", ignore=ignore)
    if physics:
        setting = f'[physics]\n3d/physics_engine="{physics}"\n'
        (project / "override.cfg").write_text(setting, encoding="utf-8")
    return project


def run_script(project, script, *words):
    command = [godot4(), "--headless", "--fixed-fps", "60", "--path", project]
    return subprocess.run(
        [*command, "-s", script, "--", *words],
        env=os.environ | {"XDG_DATA_HOME": str(project.parent)},
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )


def check(project, *words):
    """The finished process, and each station's score as it was printed."""
    done = run_script(project, "check.gd", *words)
    found = re.findall(r"(?m)^(\w+): (\d+) of (\d+)\n((?:    .*\n)*)", done.stdout)
    return done, {
        name: Score(int(hits), int(scenes), [*map(str.strip, said.splitlines())])
        for name, hits, scenes, said in found
    }


def write_yours(project, station, *changes):
    """Write the solution as the learner's, with each (old, new) change made to it."""
    text = (project / "solutions" / f"{station}.gd").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (project / "yours" / f"{station}.gd").write_text(text, encoding="utf-8")


def record_rounds(project, seeds, stations):
    done = run_script(project, HERE / "record_rounds.gd", str(seeds), *stations)
    assert done.returncode == 0 and "ERROR" not in done.stderr, done.stderr
    return json.loads((project / "rounds.json").read_text(encoding="utf-8"))
