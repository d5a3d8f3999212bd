"""A static host on this machine that behaves as GitHub Pages does, with the site under a sub-path."""

import threading
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/rules/"


class Host:
    """Serves `folder` at `url`. Assign to `folder` to publish another build."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self._server.handle_error = lambda *_: None  # A browser drops connections when it leaves a page.
        self.url = f"http://127.0.0.1:{self._server.server_port}{PREFIX}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    # A browser opens six connections at once, and one that finds the stock queue of five full waits a second.
    request_queue_size = 64


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.host.folder)
        return super().translate_path(path[len(PREFIX) - 1 :] if path.startswith(PREFIX) else "/-")

    def send_error(self, code, message=None, explain=None):
        page = self.server.host.folder / "404.html"
        if code != HTTPStatus.NOT_FOUND or not page.exists():
            return super().send_error(code, message, explain)
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(page.read_bytes())

    def log_message(self, *_):
        pass
