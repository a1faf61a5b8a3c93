"""The real `voicegame` command, as a child process that prints events."""

import json
import subprocess
import sys
import threading
from queue import SimpleQueue

COMMAND = [sys.executable, "-m", "voicegame"]


def run(*arguments, typed="", **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, **options)


class Playing:
    """`voicegame play --json`. Use as a context manager."""

    def __init__(self, *arguments, env=None):
        command = [*COMMAND, "play", "--json", *map(str, arguments)]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env)
        self.events = []
        self._lines = SimpleQueue()
        threading.Thread(target=self._collect, daemon=True).start()

    def next(self, kind, timeout_s=40):
        """Read up to the next event of this type or, with None, of any."""
        while line := self._lines.get(timeout=timeout_s):
            self.events.append(json.loads(line))
            if kind in (None, self.events[-1]["type"]):
                return self.events[-1]
        raise EOFError(f"it ended before any {kind}")

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def _collect(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put("")
