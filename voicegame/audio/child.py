"""Child processes, which hold the native libraries that can hang, crash or print.

Parent and child exchange pickled messages over the child's standard input and output. Threads do
the reading and writing, so a child that hangs never blocks its parent.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

Handler = Callable[[Any], object]  # takes each message, and then None when there are no more
_PACKAGE_PARENT = Path(__file__).parents[2]
_SPARE_KEEPS_S = 15.0  # PortAudio lists the devices as it loads, and they may have changed since
_spares: "dict[str, tuple[subprocess.Popen[bytes], float]]" = {}  # by module, with when it began


class Child:
    """A process that runs a module of this package. The module calls `connect_to_parent`."""

    def __init__(self, module: str, on_message: Handler, *arguments: str) -> None:
        self._process = (None if arguments else _take_spare(module)) or _start(module, *arguments)
        self._unsent: SimpleQueue[object] = SimpleQueue()
        self.send = self._unsent.put
        threading.Thread(target=_read, args=(self._process.stdout, on_message), daemon=True).start()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()

    def close(self) -> None:
        self._process.kill()
        self.send(None)
        with suppress(subprocess.TimeoutExpired):  # it is stuck in a kernel driver
            self._process.wait(0.3)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for message in iter(self._unsent.get, None):
                _send(pipe, message)


def start_spare(module: str) -> None:
    """Start the process of a `Child` to come, so that it loads while this one does."""
    with suppress(OSError):  # the child itself will tell of that
        _spares[module] = _start(module), time.monotonic()


def end_spare(module: str) -> None:
    if module in _spares:
        with _spares.pop(module)[0] as process:
            process.kill()


def _take_spare(module: str) -> "subprocess.Popen[bytes] | None":
    if module in _spares and time.monotonic() - _spares[module][1] < _SPARE_KEEPS_S:
        return _spares.pop(module)[0]
    end_spare(module)
    return None


def _start(module: str, *arguments: str) -> "subprocess.Popen[bytes]":
    search = filter(None, [os.environ.get("PYTHONPATH"), str(_PACKAGE_PARENT)])
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(search)},
        process_group=0,  # Ctrl-C is for the game, which then closes this
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same on Windows
    )


def connect_to_parent(on_message: Handler) -> Handler:
    """Give the function that sends to the parent. This process exits when the parent does."""

    def listen() -> None:
        try:
            _read(sys.stdin.buffer, on_message)
        finally:
            os._exit(0)  # an orderly exit would wait for a library that has hung

    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the libraries print as they work
    threading.Thread(target=listen, daemon=True).start()
    return lambda message: _send(pipe, message)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _read(pipe: IO[bytes], on_message: Handler) -> None:
    try:
        with suppress(EOFError, pickle.UnpicklingError), pipe:
            while True:
                on_message(pickle.load(pipe))
    finally:
        on_message(None)
