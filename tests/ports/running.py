"""Calling the ports from Python, in Godot 4, in Godot 3 and under Mono.

A line of calls is a function, how often to call it, and its arguments: `1.5`,
`1,2,3` for a vector, or `[1,2;3,4` for a route. A line of answers is the seconds
per call, then every number in the result.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
from helpers.support import ROOT, godot4, need_program

from course_lib import engines

PORTS, HERE = ROOT / "notebooks" / "ports", Path(__file__).parent
LANGUAGES = ["Godot 4", "Godot 3", "C#"]


def run(folder, *command):
    """What the program wrote to stderr, where both engines' errors go."""
    homes = dict.fromkeys(["XDG_DATA_HOME", "XDG_CACHE_HOME"], str(folder))
    env = os.environ | homes | {"LANG": "en_US.UTF-8"}
    done = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stderr


def start_project(folder, settings="", version="Godot 4"):
    project = f"config_version={4 if version == 'Godot 3' else 5}\n{settings}\n"
    (folder / "project.godot").write_text(project, encoding="utf-8")
    shutil.copy(PORTS / "ballistics.gd", folder)


def run_godot(folder, script, version="Godot 4"):
    if version == "Godot 3":
        godot = [need_program("godot3-server", why="run the port in Godot 3")]
    else:
        godot = [godot4(), "--headless"]
    return run(folder, *godot, "--fixed-fps", "60", "-s", script)


def compile_csharp(folder, *sources):
    compiler = need_program("mcs", why="compile the C# port")
    options = "-warnaserror", "-optimize", "-out:run.exe"
    run(folder, compiler, *options, HERE / "UnityStandIn.cs", *sources)


def run_mono(folder):
    return run(folder, need_program("mono", why="run the C# port"), "run.exe")


class Answer(NamedTuple):
    seconds: float
    numbers: list[float]
    complaint: str


class Port:
    def __init__(self, language, folder, settings=""):
        self.folder, self.language, self.in_godot = folder, language, language != "C#"
        if self.in_godot:
            start_project(folder, settings, language)
            shutil.copy(HERE / "run_calls.gd", folder)
            self.presets = {2: engines.GODOT_2D, 3: engines.GODOT_3D}
        else:
            compile_csharp(folder, PORTS / "Ballistics.cs", HERE / "RunCalls.cs")
            self.presets = {2: engines.UNITY_2D, 3: engines.UNITY_3D}

    def engine(self, gravity, tick, damping):
        preset = self.presets[len(gravity)]
        return preset.replace(gravity=gravity, tick=tick, damping=damping)

    def answer(self, function, calls, rounds=1):
        lines = [f"{function} {rounds} {' '.join(map(word, call))}\n" for call in calls]
        text, answer = "".join(lines), re.compile("ANSWER (.*)\n")
        if self.in_godot:
            script = f'const TEXT = """{text}"""\n'
            (self.folder / "calls.gd").write_bytes(script.encode())
            said = run_godot(self.folder, "run_calls.gd", self.language)
            rows, said = answer.findall(said), answer.sub("", said)
        else:
            (self.folder / "calls.txt").write_bytes(text.encode())
            said = run_mono(self.folder)
            rows = (self.folder / "answers.txt").read_text("utf-8").splitlines()
        numbers = [[float(number) for number in row.split()] for row in rows]
        complaints = said.split("CALL\n")[1:]
        return [
            Answer(row[0], row[1:], complaint)
            for _, row, complaint in zip(calls, numbers, complaints, strict=True)
        ]


def word(value):
    if value is None:
        return "null"
    if isinstance(value, list):
        return "[" + ";".join(map(word, value))
    return ",".join(repr(float(number)) for number in np.ravel(value))
