"""The course, installed away from the checkout. Its dependencies are borrowed."""

import ast
import json
import os
import re
import socket
import subprocess
import sys
import sysconfig
import tarfile
import time
import urllib.error
import urllib.request
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from helpers.support import ROOT, need_program
from jupyter_client import BlockingKernelClient

from course_tools.learner.copy import built_lessons
from course_tools.learner.godot import godot_files
from course_tools.notebook.companions import companions
from course_tools.notebook.stills import WIDGET_VIEW

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The sdist, and the wheel built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return folder


def git_url(dist, folder):
    git = need_program("git", why="test installing from a git URL")
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        sdist.extractall(folder, filter="data")
    (repository,) = folder.iterdir()
    env = {name: value for name, value in os.environ.items() if name[:4] != "GIT_"}
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for words in [["init"], ["add", "."], [*author, "commit", "-m", "The course"]]:
        run(git, *words, cwd=repository, env=env)
    return f"git+{repository.as_uri()}"


def install(package, folder, *more_options):
    """Make an environment with the package in it, and return its `course` command."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    # In ASCII, since Python 3.11 reads this file in the locale's encoding.
    borrow = f"import sys; sys.path.append({sysconfig.get_path('purelib')!a})"
    Path(paths["purelib"], "borrowed.pth").write_text(borrow)
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(
        Path(paths["scripts"], "python"),
        "-m",
        "pip",
        "install",
        *options,
        *more_options,
        package,
    )
    return Path(paths["scripts"], "course")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A folder to work in, for a user who has a python3 kernel of another kind."""
    other = tmp_path / "data" / "kernels" / "python3" / "kernel.json"
    other.parent.mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    other.write_text(json.dumps(spec))
    shared = Path(sys.prefix, "share", "jupyter")
    monkeypatch.setenv("JUPYTER_PATH", f"{tmp_path / 'data'}{os.pathsep}{shared}")
    monkeypatch.setenv("JUPYTERLAB_DIR", str(shared / "lab"))
    for name in ["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]:
        monkeypatch.setenv(name, str(tmp_path / name))
    folder = tmp_path / "Zoë's cours"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def started(course):
    """Run `course start`, and give a function that makes requests to it."""
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    runtime = Path(os.environ["JUPYTER_RUNTIME_DIR"])
    words = [course, "start", "--", "--no-browser", f"--port={port}"]
    with subprocess.Popen(words) as server:
        try:
            # This page is the last thing that the server writes as it starts.
            while not list(runtime.glob("jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.1)
            info = json.loads(next(runtime.glob("jpserver-*.json")).read_bytes())
            while not is_listening(info["port"]):
                assert server.poll() is None
                time.sleep(0.1)

            def request(path, body=None, method=None, token=info["token"]):
                address = f"http://127.0.0.1:{info['port']}/{path}"
                headers = {"Authorization": f"token {token}"}
                data = None if body is None else json.dumps(body).encode()
                message = urllib.request.Request(address, data, headers, method=method)
                return opener.open(message, timeout=120)

            yield request
        finally:
            server.terminate()


def check_server(request, first):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        request("api/contents", token="wrong")
    page = request("")
    assert page.url.endswith(f"/lab/tree/{first}.ipynb")
    disabled = re.search(r'"disabledExtensions": \[.*?\]', page.read().decode())
    assert "apputils-extension:announcements" in disabled[0]

    notebook = json.load(request(f"api/contents/{first}.ipynb"))
    explorer = {
        "output_type": "display_data",
        "data": {"image/png": "AAAA", WIDGET_VIEW: {"model_id": "1"}},
        "metadata": {"course_lib": {"figure": "a", "live": "Run it."}},
    }
    cell = next(cell for cell in notebook["content"]["cells"] if "outputs" in cell)
    cell["outputs"] = [explorer]
    request(f"api/contents/{first}.ipynb", notebook, "PUT")
    saved = Path("my_lessons", f"{first}.ipynb").read_text("utf-8")
    assert "Run it.*" in saved and WIDGET_VIEW not in saved


def run_in_a_new_kernel(request, *cells):
    """The plain text of all that the cells show."""
    kernel = json.load(request("api/kernels", {"name": "python3"}))
    client, shown = BlockingKernelClient(), []
    runtime = Path(os.environ["JUPYTER_RUNTIME_DIR"])
    client.load_connection_file(str(runtime / f"kernel-{kernel['id']}.json"))
    client.start_channels()
    try:
        client.wait_for_ready(120)
        for cell in cells:
            client.execute_interactive(cell, timeout=120, output_hook=shown.append)
    finally:
        client.stop_channels()
    return [m["content"]["data"]["text/plain"] for m in shown if "data" in m["content"]]


def test_an_editable_install_needs_no_utf8_locale(dist, tmp_path):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        sdist.extractall(tmp_path / "Zoë's Álvaro", filter="data")
    (checkout,) = (tmp_path / "Zoë's Álvaro").iterdir()
    python = install(checkout, tmp_path / "env", "--editable").with_name("python")
    # As on Windows: file names are Unicode, but the locale's encoding is not UTF-8.
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "1", "PYTHONPATH": ""}
    code = "import course_lib; print(ascii(course_lib.__file__))"
    where = run(python, "-c", code, env=env, cwd=tmp_path)
    assert Path(ast.literal_eval(where)).is_relative_to(checkout)


def test_a_folder_of_sources_opens_on_a_source(home):
    script = Path(sysconfig.get_path("scripts"), "course")
    run(script, "copy", "my_lessons", "--sources")
    with started(script) as request:
        assert request("").url.endswith("/lab/tree/00_first_shot.md")
    assert not list(home.rglob("*.ipynb"))


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_course_works(route, dist, home, tmp_path):
    wheel = next(dist.glob("*.whl"))
    package = wheel if route == "wheel" else git_url(dist, tmp_path / "git")
    course = install(package, tmp_path / "env")
    first = built_lessons()[0].stem

    run(course, "build", first)
    assert (home / "build" / "learner" / f"{first}.ipynb").is_file()
    run(course, "build", first, "--edition=browser")
    with zipfile.ZipFile(next(home.rglob("course_lib-*.whl"))) as for_browsers:
        packed = for_browsers.namelist()
    assert "course_lib/lesson/drawing/browser/view.css" in packed
    assert f"course_lib/notebooks/source/{first}_judges.py" in packed
    assert not [name for name in packed if name.startswith("course_tools")]
    assert list(home.rglob("stills.js"))
    game = {path.as_posix() for path in godot_files()}
    assert {"godot/project.godot", "godot/yours/jump.gd"} < game
    with zipfile.ZipFile(home / "build" / "browser" / "godot.zip") as download:
        assert set(download.namelist()) == game
    run(course, "figures", first)
    assert list((home / "figures").glob(f"{first}-*.png"))
    run(course, "build", first, "--edition=solutions", "--out=pile/Al")
    run(course, "grade", "pile")
    assert Path("grades.csv").read_text("utf-8-sig").splitlines()[1] == "Al,1,1,2,"

    with started(course) as request:
        check_server(request, first)
        where, advice, right, wrong = run_in_a_new_kernel(
            request,
            "import course_lib, course_tools\n"
            "course_lib.__file__, course_tools.__file__",
            "launch(20, 0.7)",
            "from course_lib.lesson import check; check('runway_length', 600)",
            "check('runway_length', 1200)",
        )
    for file in ast.literal_eval(where):
        assert Path(file).is_relative_to(tmp_path / "env")
    assert "set-up cell" in advice
    assert "Correct" in right and "triangle" in wrong
    lessons = [lesson.name for lesson in built_lessons()]
    for name in [*lessons, *companions(), *game]:
        assert (home / "my_lessons" / name).is_file()
