"""The real `voicegame play`, or the stock loop, as a process on the virtual sound card."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.support.processes import cpu_s
from tests.rigs.card import VirtualCard, children, wait_for

# It is kept between runs, as the warm voice takes minutes to fill it.
CACHE = Path(tempfile.gettempdir(), "voicegame-benchmarks")
FIREFLY = ("firefly", "--players", "2", "--seed", "1")
_SILENCE_S = 1.2
_RENDERING_S = 1800


class Program:
    """A process that writes events as JSON lines."""

    def __init__(self, pid: int, lines: Iterable[str], home: Path) -> None:
        self.pid = pid
        self.phrases: list[str] = []  # that answer its latest question
        self.is_confirming = False
        self.was_sure = True  # of all that it has heard since this was last set
        self.events: Counter[str] = Counter()  # by type; `answer` counts the `heard` that were one
        self._log = home / "voicegame" / "voicegame.log"
        self.reader = threading.Thread(target=self._follow, args=[lines], daemon=True)
        self.reader.start()

    @property
    def log(self) -> str:
        return self._log.read_text()

    def _follow(self, lines: Iterable[str]) -> None:
        for event in map(json.loads, lines):
            self.events[event["type"]] += 1
            if event["type"] == "ask":
                self.phrases = list(event["choices"].values())
                self.is_confirming = event.get("id") == "confirm"
            elif event["type"] == "heard":
                self.events["answer"] += bool(event["answer"])
                self.was_sure &= bool(event["answer"] and event["sure"])

    def cpu_share(self, during: Callable[[], object]) -> float:
        used_s, started_s = cpu_s(self.pid), time.monotonic()
        during()
        return (cpu_s(self.pid) - used_s) / (time.monotonic() - started_s)

    def wait_for_rendering(self) -> None:
        """Until the warm voice has nothing left to render ahead, and its process has gone."""
        wait_for(lambda: self.phrases, 120)
        idle_looks = 0
        for _ in range(_RENDERING_S):
            time.sleep(1)
            is_busy = children(self.pid, "piper_worker") or children(self.pid, "rehearsal")
            if (idle_looks := 0 if is_busy else idle_looks + 1) == 3:
                return
        sys.exit("The warm voice is still rendering.")


@contextmanager
def new_home(voice: str = "espeak") -> Iterator[Path]:
    """A folder for the settings, the family and the log."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "voicegame").mkdir()
        Path(home, "voicegame", "config.yaml").write_text(f"patience: off\nvoice: {voice}\n")
        yield Path(home)


@contextmanager
def running(card: VirtualCard, home: Path, *arguments: str) -> Iterator[Program]:
    folders = {"CONFIG": home, "STATE": home, "CACHE": CACHE}
    env = card.env | {f"XDG_{kind}_HOME": str(path) for kind, path in folders.items()}
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(
        command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    ) as process:
        program = Program(process.pid, process.stdout or (), home)
        try:
            yield program
        finally:
            process.terminate()
            program.reader.join(5)  # before its pipe is closed


def wait_for_silence(card: VirtualCard, seconds: float = _SILENCE_S) -> None:
    speaker = card.record()
    wait_for(lambda: speaker.is_quiet(seconds), 120, poll_s=0.1)
    speaker.stop()
