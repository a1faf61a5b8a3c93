"""Child processes, which hold the native libraries that can hang, crash or print.

Parent and child exchange pickled messages over the child's standard input and output. Threads do
the reading and writing, so a child that hangs never blocks its parent.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

Handler = Callable[[Any], object]  # takes each message, and then None when there are no more
_PACKAGE_PARENT = Path(__file__).parents[2]


class Child:
    """A process that runs a module of this package. The module calls `connect_to_parent`."""

    def __init__(self, module: str, on_message: Handler, *arguments: str) -> None:
        search = filter(None, [os.environ.get("PYTHONPATH"), str(_PACKAGE_PARENT)])
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(search)},
            process_group=0,  # Ctrl-C is for the game, which then closes this
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same on Windows
        )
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
