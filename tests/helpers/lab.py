"""The real `course start` and Chromium, for browser tests and the slider benchmark."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import URLError
from urllib.request import urlopen

import psutil
from helpers.support import skip_outside_ci
from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PATIENCE = 120_000  # ms; generous, since a busy machine is not a failure
expect.set_options(timeout=PATIENCE)


@contextmanager
def course_server(folder):
    """Start `course start` on folder/lessons, and give a page's address by its name."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token, address = secrets.token_hex(), f"http://127.0.0.1:{port}"
    private = {
        "JUPYTER_CONFIG_DIR": folder / "config",
        "JUPYTER_DATA_DIR": folder / "data",
        "JUPYTER_TOKEN": token,
    }
    options = ["--no-browser", f"--port={port}", "--allow-root"]
    options += ["--expose-app-in-browser"]
    log = folder / "server.log"
    with log.open("wb") as output:
        server = psutil.Popen(
            [sys.executable, "-m", "course_lib", "start", folder / "lessons", "--"]
            + options,
            env=os.environ | {name: str(value) for name, value in private.items()},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        for _ in range(600):
            assert server.poll() is None, log.read_text(encoding="utf-8")
            try:
                urlopen(f"{address}/api", timeout=5).close()
                break
            except URLError:
                time.sleep(0.2)
        yield lambda path: f"{address}/{path}?token={token}"
    finally:
        family = [server, *server.children(recursive=True)]
        server.terminate()
        for survivor in psutil.wait_procs(family, timeout=10)[1]:
            survivor.kill()


def build_site(out, *words):
    pyodide = os.environ.get("COURSE_PYODIDE") or skip_outside_ci(
        "Set COURSE_PYODIDE to a release of Pyodide to test the browser edition"
    )
    options = ["--edition=browser", "--pyodide", pyodide, "--out", out]
    command = [sys.executable, "-m", "course_lib", "build", *words, *options]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@contextmanager
def chromium(program, options=(), downloads=None):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=list(options), downloads_path=downloads
        )
        yield browser
        browser.close()


@contextmanager
def firefox(program, downloads):
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(
            executable_path=program, channel="moz-firefox", downloads_path=downloads
        )
        yield browser
        browser.close()


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Notebook:
    """One notebook in a JupyterLab page."""

    def __init__(self, page, address=None):
        self.page = page
        page.set_default_timeout(PATIENCE)
        if address:
            page.goto(address)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.wait_until_idle()

    def panel(self, script):
        return self.page.evaluate(
            f"async () => {{ const panel = jupyterapp.shell.currentWidget; {script} }}"
        )

    def wait_until_idle(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext"
            "?.session?.kernel?.status === 'idle'"
        )

    def command(self, name):
        self.panel(
            f"await Promise.race([jupyterapp.commands.execute('{name}'), new Promise("
            f"(_, fail) => setTimeout(fail, {2 * PATIENCE}, '{name} never ended'))]);"
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()

    def cells(self):
        return self.panel("return panel.model.toJSON().cells;")

    def outputs(self):
        return [out for cell in self.cells() for out in cell.get("outputs", [])]

    def go_to(self, code):
        """Select the code cell that holds this text, and return its locator."""
        index = next(
            index
            for index, cell in enumerate(self.cells())
            if cell["cell_type"] == "code" and code in "".join(cell["source"])
        )
        self.panel(
            f"panel.content.deselectAll(); panel.content.activeCellIndex = {index};"
            f"await panel.content.scrollToItem({index}, 'end');"
        )
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')

    def run(self, code, *, with_those_above=False):
        cell = self.go_to(code)
        if with_those_above:
            self.command("notebook:run-all-above")
            self.go_to(code)
        self.command("notebook:run-cell")
        return cell

    def rewrite(self, code, new_code):
        """Replace the text of the cell that holds `code`, and run it."""
        cell = self.go_to(code)
        source = json.dumps(new_code)
        self.panel(f"panel.content.activeCell.model.sharedModel.setSource({source});")
        self.command("notebook:run-cell")
        return cell

    def close(self):
        self.panel("await panel.sessionContext.shutdown();")
        self.page.close()
