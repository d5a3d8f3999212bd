"""`rulebinder serve`, started as an author starts it."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener


class Served:
    def __init__(self, url):
        self.url = url
        self.complaints = None

    def get(self, path):
        """The status and the body, less the script that reloads a page."""
        try:
            answer = build_opener(ProxyHandler({})).open(self.url + path)
        except HTTPError as error:
            answer = error
        with answer:
            return answer.status, answer.read().partition(b'<script type="module">\n  // Added by')[0]


@contextmanager
def serving(content):
    """Afterwards, `complaints` holds what it wrote to standard error."""
    command = [sys.executable, "-m", "rulebinder", "serve", str(content), "--port", "0"]
    server = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        served = Served(next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))))
        yield served
    finally:
        server.send_signal(signal.SIGINT)
        complaints = server.communicate(timeout=30)[1]
    served.complaints = complaints
    assert (server.returncode, "Traceback" in complaints) == (0, False), complaints
