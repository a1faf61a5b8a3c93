import hashlib
import io
import os
import sys
import threading
import zipfile
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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


@pytest.fixture
def wheels(tmp_path, monkeypatch, server):
    """The real pip, with a folder for its index and another for what it installs."""
    wheels, site = tmp_path / "wheels", tmp_path / "site"
    wheels.mkdir()
    site.mkdir()
    pip = {"CONFIG_FILE": os.devnull, "NO_INDEX": 1, "FIND_LINKS": wheels, "TARGET": site}
    for name, value in pip.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    # A developer's own Piper must not count as installed.
    kept = [folder for folder in sys.path if not Path(folder, "piper").is_dir()]
    declared = tmp_path / "declared"
    declared.mkdir()
    for folder in set(sys.path) - set(kept):
        for entry in Path(folder).iterdir():
            if entry.name != "piper":
                (declared / entry.name).symlink_to(entry)
    monkeypatch.setattr(sys, "path", [str(site), *kept, str(declared)])
    monkeypatch.delitem(sys.modules, "piper", raising=False)
    server.offer("VOICE", b"a voice")
    server.offer("VOICE_SETTINGS", b"{}")
    return wheels


def publish_empty_piper(wheels):
    with zipfile.ZipFile(wheels / "piper_tts-1.9-py3-none-any.whl", "w") as wheel:
        wheel.writestr("piper/__init__.py", "")
        about = "piper_tts-1.9.dist-info"
        wheel.writestr(f"{about}/METADATA", "Metadata-Version: 2.1\nName: piper-tts\nVersion: 1.9")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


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
