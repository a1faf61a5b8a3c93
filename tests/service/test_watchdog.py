import os
import socket
import time

import pytest

from voicegame.frontends.speaker.watchdog import Watchdog


@pytest.mark.parametrize(
    "address", ["notify", f"@voicegame-test-{os.getpid()}"], ids=["path", "abstract"]
)
def test_ready_is_sent_once_it_can_be_and_then_a_ping_a_second(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    monkeypatch.setattr(time, "monotonic", lambda: now_s)
    watchdog, now_s = Watchdog(), 0
    watchdog.ping()  # nothing listens yet
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as systemd:
        systemd.bind(address.replace("@", "\0"))
        for tenths in range(10, 30):
            now_s = tenths / 10
            watchdog.ping()
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1\nWATCHDOG=1", b"WATCHDOG=1"]
        with pytest.raises(BlockingIOError):
            systemd.recv(99)


def test_outside_systemd_no_socket_is_made(monkeypatch):
    made = []
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.setattr(socket, "socket", lambda *kind: made.append(kind))
    Watchdog().ping()
    assert made == []
