"""A plain static host, and a browser that can reach nothing else."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from helpers.lab import Notebook

# Every name but the host's fails to resolve, in workers too.
OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = Path(self.translate_path(self.path))
        self.server.asked.append(path)
        if path.name != "jupyter-lite.json" or not path.is_file():
            return super().do_GET()
        settings = json.loads(path.read_bytes())
        settings["jupyter-config-data"]["exposeAppInBrowser"] = True
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(settings).encode())

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    """Gives its address, and the list of the files that it was asked for."""
    handler = partial(Handler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", server.asked
        server.shutdown()


class SiteNotebook(Notebook):
    def wait_until_ready(self):
        """A learner need not wait for Python: cells that are run wait for it."""
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.isReady"
        )
        self.page.locator(".jp-Cell").first.wait_for()


def open_in_site(context, site, lesson, app="notebooks"):
    return SiteNotebook(
        context.new_page(), f"{site}/jupyter/{app}/index.html?path={lesson}"
    )
