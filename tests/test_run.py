"""run.py, with real environments and pip, on a stand-in project with no downloads."""

import ast
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import venv
from pathlib import Path

import pytest
from helpers.support import ROOT

pytestmark = pytest.mark.slow

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import os, pathlib, time, zipfile

def build_editable(folder, *args, **kwargs):
    if "STALL" in os.environ:
        pathlib.Path("stalled").touch()
        time.sleep(600)
    name, info = "course_lib-1-py3-none-any.whl", "course_lib-1.dist-info"
    about = "Metadata-Version: 2.1\\nName: course_lib\\nVersion: 1\\n"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("course_lib.pth", os.path.abspath("src"))
        wheel.writestr(f"{info}/METADATA", about + os.environ.get("REQUIRES", ""))
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")
    return name
"""
ECHO = """
import os, sys
print(__name__, sys.argv[1:], os.environ.get("COURSE_COMMAND"))
sys.exit(7 if "fail" in sys.argv else 0)
"""
SETTING_UP = "Setting the course up"


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "Zoë's cours de jeu"
    files = {
        "pyproject.toml": PYPROJECT,
        "backend.py": BACKEND,
        "src/course_lib/__main__.py": ECHO,
        "src/course_tools/cli.py": "",
        "src/pytest.py": f"print('pytest')\n{ECHO}",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    shutil.copy(ROOT / "run.py", folder)
    return folder


def run(project, *words, **env):
    return subprocess.run(
        [sys.executable, "run.py", *words],
        cwd=project,
        env=os.environ | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_the_homework_site_installs_the_sites_packages_too(project):
    run(project)
    assert SETTING_UP in run(project, "build", "--edition", "browser-homework").stdout
    assert SETTING_UP not in run(project, "build", "--edition", "browser").stdout


def test_it_installs_only_when_it_must_and_passes_words_on(project):
    first = run(project).stdout
    assert SETTING_UP in first and "['start']" in first

    again = run(project, "build", "fail")
    python = Path(sys.executable).name.removesuffix(".exe")
    assert again.stdout.startswith("__main__ ['build', 'fail'] ")
    assert again.stdout.split()[-2:] in ([python, "run.py"], ["py", "run.py"])
    assert again.returncode == 7
    assert "['start', '--', '--port=1']" in run(project, "--", "--port=1").stdout

    testing = run(project, "test", "-x").stdout
    assert SETTING_UP in testing
    assert "pytest\n__main__ ['-n', '2', '-m', 'not slow', '-x']" in testing
    assert "['-n', '2', '-x']" in run(project, "test", "--all", "-x").stdout
    assert SETTING_UP not in run(project).stdout + run(project, "test").stdout

    assert SETTING_UP in run(project, "build", "--edition", "browser").stdout
    later = run(project, "build", "--edition=browser"), run(project, "test")
    assert not any(SETTING_UP in each.stdout for each in later)

    (project / "pyproject.toml").write_text(f"{PYPROJECT}# a new version")
    assert SETTING_UP in run(project).stdout

    moved = project.rename(project.with_name("moved"))
    after = run(moved).stdout
    assert SETTING_UP in after and "['start']" in after


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_an_interrupted_install_mends_itself(project):
    with subprocess.Popen(
        [sys.executable, "run.py"],
        cwd=project,
        env=os.environ | {"STALL": "1"},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell has its background jobs ignore Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (project / "stalled").exists():
            assert process.poll() is None
            time.sleep(0.1)
        os.killpg(process.pid, signal.SIGINT)
        assert "Interrupted" in process.stdout.read()
    (project / ".venv" / "half-installed").touch()
    assert "['start']" in run(project).stdout
    assert not (project / ".venv" / "half-installed").exists()


def test_an_environment_that_the_user_made_is_added_to(project):
    venv.create(project / ".venv", with_pip=True)
    (project / ".venv" / "theirs").touch()
    assert "['start']" in run(project).stdout
    assert (project / ".venv" / "theirs").exists()


def test_an_environment_whose_python_cannot_start_is_made_again(project):
    run(project)
    packages = next(project.glob(".venv/**/site-packages"))
    (packages / "broken.pth").write_text("import os; os._exit(1)")
    assert "['start']" in run(project).stdout
    assert not (packages / "broken.pth").exists()


def test_a_folder_of_wheels_takes_the_place_of_the_network(project):
    (project / "wheels").mkdir()
    failed = run(project, REQUIRES="Requires-Dist: numpy", PIP_FIND_LINKS="")
    assert failed.returncode == 1 and "wheels lacks a package" in failed.stdout


def test_a_network_failure_is_explained(project):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        failed = run(
            project,
            REQUIRES="Requires-Dist: numpy",
            PIP_INDEX_URL=f"http://127.0.0.1:{refusing.getsockname()[1]}",
            PIP_CONFIG_FILE=os.devnull,
            PIP_EXTRA_INDEX_URL="",
            PIP_FIND_LINKS="",
            PIP_RETRIES="0",
            no_proxy="127.0.0.1",
        )
    assert failed.returncode == 1
    assert "Check your internet connection" in failed.stdout


def test_an_old_python_can_read_it_and_so_say_that_it_is_too_old():
    ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 6))
