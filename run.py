"""Set the course up in .venv, if that is needed, and run it.

    python run.py              open the lessons in JupyterLab
    python run.py test         run the quick tests; further words go to pytest
    python run.py test --all   run the slow tests too
    python run.py --help       the other commands, such as progress, build and grade

This file uses only the standard library, and syntax that an old Python can read far
enough to say that it is too old.
"""

import hashlib
import io
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WHEELS = ROOT / "wheels"
# Says "unfinished" while packages go in, so that an interrupted install starts afresh.
RECEIPT = VENV / "course-receipt.txt"
NOT_FOUND = re.compile(
    r"connection|network|proxy|timed out|ssl|name resolution|from versions: none", re.I
)


def main(words: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "The course needs Python 3.11 or newer, and this is "
            f"{sys.version.split()[0]}. Get one from https://www.python.org/downloads/"
        )
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, redirected output may have no way to spell the folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    testing = words[:1] == ["test"]
    try:
        prepare("test" if testing else "browser" if builds_site(words) else "base")
    except KeyboardInterrupt:
        print(f"\nInterrupted. To finish the set-up, run {own_command()} again.")
        return 130
    except OSError as error:
        sys.exit(f"Cannot set the course up in {VENV}: {error}")
    if testing:
        return hand_over(pytest_words(words[1:]), ROOT)
    if words[:1] in ([], ["--"]):
        words = ["start", *words]
    os.environ["COURSE_COMMAND"] = own_command()
    return hand_over(["course_lib", *words], Path.cwd())


def pytest_words(words: "list[str]") -> "list[str]":
    chosen = [] if "--all" in words else ["-m", "not slow"]
    return ["pytest", "-n", "2", *chosen, *(word for word in words if word != "--all")]


def builds_site(words: "list[str]") -> bool:
    return bool(
        re.search(r"(^| )--edition[ =]browser(-homework)?( |$)", " ".join(words))
    )


def own_command() -> str:
    """How this user runs this file: python, python3 or py, and from which folder."""
    python = Path(sys.orig_argv[0]).name.removesuffix(".exe")
    if os.name == "nt" and shutil.which("py"):
        python = "py"
    script = f'"{sys.argv[0]}"' if " " in sys.argv[0] else sys.argv[0]
    return f"{python} {script}"


def prepare(part: str) -> None:
    """Make sure that .venv holds the course, with the extra of this name if any."""
    # An environment that was moved still points at its old folder.
    place = f"place {ROOT}"
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    receipt = RECEIPT.read_text("utf-8").splitlines() if RECEIPT.exists() else []
    if place in receipt and f"{part} {needs}" in receipt and has("course_tools"):
        return
    print(f"Setting the course up in {VENV}. This can take a few minutes.", flush=True)
    made_by_user = not RECEIPT.exists()
    if not ((made_by_user or place in receipt) and has("pip")):
        create()
        receipt = []
    kept = [line for line in receipt if line.endswith(needs)]
    install("." if part == "base" else f".[{part}]")
    lines = dict.fromkeys([place, f"base {needs}", *kept, f"{part} {needs}"])
    RECEIPT.write_text("\n".join(lines), "utf-8")


def has(module: str) -> bool:
    try:
        check = [str(PYTHON), "-I", "-c", f"import {module}"]
        return subprocess.run(check, capture_output=True).returncode == 0
    except OSError:
        return False


def create() -> None:
    if Path(sys.prefix).resolve() == VENV.resolve():
        # Clearing it would delete the Python that is running.
        subprocess.run([str(PYTHON), "-m", "ensurepip"], capture_output=True)
        return
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    RECEIPT.write_text("unfinished", "utf-8")
    if subprocess.run([sys.executable, "-m", "venv", str(VENV)]).returncode:
        sys.exit(
            f"Python could not make {VENV}; its reason is above. On Debian and Ubuntu, "
            "the usual cure is: sudo apt install python3-venv"
        )


def install(what: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    if WHEELS.is_dir():
        print(f"  Using only the packages in {WHEELS}", flush=True)
        pip += ["--no-index", "--find-links", WHEELS.name]
    output = []
    with subprocess.Popen(
        [*pip, "--editable", what],
        cwd=ROOT,
        env={**os.environ, "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or []:
            output.append(line)
            step = re.match(r"Collecting [\w.-]+", line)
            if step:
                print(f"  {step[0]}", flush=True)
            elif line.startswith("Installing collected"):
                # Until here, a failed update has left the old environment whole.
                RECEIPT.write_text("unfinished", "utf-8")
                print("  Installing the packages", flush=True)
    if process.returncode:
        ending = "".join(output[-15:])
        sys.exit(f"{ending}\n{advice(ending)} Then run {own_command()} again.")


def advice(pip_output: str) -> str:
    if not NOT_FOUND.search(pip_output):
        return "The set-up failed; pip's reason is above. Mend that."
    if WHEELS.is_dir():
        return (
            f"{WHEELS} lacks a package for this Python and this kind of computer. "
            "Rename that folder to install from the internet."
        )
    return (
        "The packages could not be downloaded. Check your internet connection; behind "
        "a proxy, set HTTPS_PROXY. docs/teaching.md shows how to do without a network."
    )


def hand_over(module: "list[str]", folder: Path) -> int:
    command = [str(PYTHON), "-m", *module]
    # As if activated, so that `!pip` in a notebook and `nbgrader` mean this .venv.
    os.environ["PATH"] = os.pathsep.join(
        [str(PYTHON.parent), os.environ.get("PATH", "")]
    )
    os.chdir(folder)
    if os.name != "nt":
        sys.stdout.flush()
        os.execv(PYTHON, command)
    # Ctrl+C reaches the child too, which decides when to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
