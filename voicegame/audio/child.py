"""Helper processes, which hold the native libraries that can hang, crash or print."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

_PACKAGE_PARENT = Path(__file__).parents[2]


class Child:
    """A module of this package, run with a pipe each way. It must exit when its input ends."""

    def __init__(self, module: str, *arguments: str) -> None:
        search = filter(None, [os.environ.get("PYTHONPATH"), str(_PACKAGE_PARENT)])
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(search)},
            process_group=0,  # Ctrl-C is for the game, which then closes this
        )
        assert self._process.stdin and self._process.stdout
        self.requests, self.replies = self._process.stdin, self._process.stdout

    @property
    def exit_status(self) -> int | None:
        return self._process.returncode

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):  # stuck in a kernel driver
            self._process.wait(0.3)
        self.requests.close()
        self.replies.close()
