import hashlib
import io
import threading
import zipfile
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from voicegame.speech.asr.model import fetched_model_dir
from voicegame.store import paths
from voicegame.system.downloads import sources


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        reply = self.server.replies[int(self.path[1:])]
        self.send_response(reply if isinstance(reply, int) else 200)
        self.end_headers()
        if callable(reply):
            reply(self.wfile)
        elif isinstance(reply, bytes):
            self.wfile.write(reply)

    def do_CONNECT(self):
        """As a proxy, it refuses with the first reply, and passes nothing on."""
        self.send_error(self.server.replies[0])

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self, monkeypatch):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies, self.asked, self._monkeypatch = [], [], monkeypatch

    def offer(self, name, content, *replies):
        """Points a source here, with an address for each reply: bytes, a status or a writer."""
        urls = []
        for reply in replies or [content]:
            urls.append(f"http://127.0.0.1:{self.server_port}/{len(self.replies)}")
            self.replies.append(reply)
        digest = hashlib.sha256(content).hexdigest()
        source = sources.Source(getattr(sources, name).label, tuple(urls), len(content), digest)
        self._monkeypatch.setattr(sources, name, source)

    def handle_error(self, *_):
        """A client that hangs up on a bad file is what the tests expect."""

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Every source points at this server, so that no test can reach the internet."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = Server(monkeypatch)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    for name in ("OFFICIAL_MODEL", "VOICE", "VOICE_SETTINGS"):
        server.offer(name, b"absent", 404)
    yield server
    server.stop()


@cache
def _zipped_starter():
    starter, packed = paths.bundled("models/starter"), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for path in starter.rglob("*"):
            zipped.write(path, f"{fetched_model_dir().name}/{path.relative_to(starter)}")
    return packed.getvalue()


@pytest.fixture
def model_zip():
    """A real model, packed as the official one is."""
    return _zipped_starter()
