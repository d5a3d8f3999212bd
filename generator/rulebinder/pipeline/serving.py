"""A web server for an author's own computer, whose pages reload when the content is saved."""

import errno
import mimetypes
import sys
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulebinder.model import ContentError, OutputError, Problem
from rulebinder.pipeline.served_site import ServedSite

VERSION_PATH = "/.rulebinder/version"

_HTML = "text/html; charset=utf-8"
_TEMPLATES = Environment(
    loader=PackageLoader("rulebinder.pipeline"), autoescape=True, undefined=StrictUndefined
)
# Python's own table, since a Windows registry may call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".html": _HTML, ".webp": "image/webp"}


class Server(ThreadingHTTPServer):
    """Answers on the loopback address alone. One request at a time may use the site."""

    # On Windows these would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    allow_reuse_port = False

    def __init__(self, content: Path, port: int, on_load: Callable[[tuple[Problem, ...]], None]) -> None:
        self._scratch = TemporaryDirectory()
        self.site = ServedSite(content, Path(self._scratch.name), on_load)
        self.lock = threading.Lock()
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened: {error.strerror}"
            raise OutputError(f"port {port} {cause}", "choose another with --port") from None
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def service_actions(self) -> None:
        with self.lock:
            self.site.refresh()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def server_close(self) -> None:
        super().server_close()
        self.lock.acquire()  # For good, so that no request still on its way finds the folder gone.
        self._scratch.cleanup()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        with self.server.lock:
            try:
                self._answer(unquote(path).replace("\0", ""), query)
            except ContentError as error:
                page = _TEMPLATES.get_template("problems.html").render(problems=error.problems)
                self._send(HTTPStatus.INTERNAL_SERVER_ERROR, page.encode(), _HTML)

    do_HEAD = do_GET

    def _answer(self, path: str, query: str) -> None:
        site = self.server.site
        if path == VERSION_PATH:
            return self._send(HTTPStatus.OK, str(site.version).encode(), "text/plain")
        if path.endswith("/"):
            site.refresh()
        # The 404 page links to where the site is to be published, which may be under a sub-path.
        for inside in dict.fromkeys((path[1:], path.removeprefix(unquote(urlsplit(site.url or "/").path)))):
            name = inside + "index.html" if path.endswith("/") else inside
            if (found := site.file(name)) is not None:
                return self._send(
                    HTTPStatus.OK, found, _TYPES.get(Path(name).suffix, "application/octet-stream")
                )
            if not path.endswith("/") and site.file(f"{inside}/index.html") is not None:
                location = f"/{quote(inside)}/" + (f"?{query}" if query else "")
                return self._send(HTTPStatus.FOUND, b"", "text/plain", Location=location)
        return self._send(HTTPStatus.NOT_FOUND, site.file("404.html") or b"", _HTML)

    def _send(self, status: HTTPStatus, body: bytes, kind: str, **headers: str) -> None:
        if kind == _HTML:
            reload = _TEMPLATES.get_template("reload.html")
            body += reload.render(version=self.server.site.version, path=VERSION_PATH).encode()
        self.send_response(status)
        headers |= {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": "no-store"}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
