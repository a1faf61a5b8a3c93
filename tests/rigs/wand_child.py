"""A child process whose lines a test awaits. Run as a program, it prints what the hub posts."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from queue import Empty, SimpleQueue

PATIENCE_S = 30
VOICEGAME = (sys.executable, "-m", "voicegame")
HUB = (sys.executable, __file__)
# Root may open anything, until it gives up these two rights.
ORDINARY = ("setpriv", "--bounding-set=-dac_override,-dac_read_search") * (os.geteuid() == 0)


class Child:
    """A child process whose output is read line by line."""

    def __init__(self, command, environment):
        self.process = subprocess.Popen(
            command,
            env=os.environ | {"PYTHONUNBUFFERED": "1"} | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.said = []
        self._lines = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line.strip())
        self._lines.put(None)

    def line(self):
        try:
            line = self._lines.get(timeout=PATIENCE_S)
        except Empty:
            raise AssertionError(f"nothing came after {self.said[-8:]}") from None
        assert line is not None, f"it ended after {self.said[-8:]}: {self.process.stderr.read()}"
        self.said.append(line)
        return line

    def expect(self, words):
        line = self.line()
        assert words in line, self.said

    def finish(self):
        """The exit status and what went to standard error."""
        return self.process.wait(PATIENCE_S), self.process.stderr.read()

    def holds(self, node):
        links = Path(f"/proc/{self.process.pid}/fd").iterdir()
        return any(os.path.realpath(link) == str(node.pty) for link in links)

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.process.stderr.close()


def eventually(condition):
    until_s = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < until_s
        time.sleep(0.02)


def _print_moves():
    from voicegame.wand.hub import Wands

    inbox = SimpleQueue()
    wands = Wands(inbox)
    wands.start()
    print(f"started count={wands.count} can_draw={wands.can_draw}")
    while move := inbox.get():
        if move.gesture != "move":
            corner = [] if move.corner is None else [move.corner]
            drawing = [wands.can_draw] if "plugged" in move.gesture else []
            print(move.wand, move.gesture, *corner, *drawing)


if __name__ == "__main__":
    _print_moves()
