"""What a process and its children take, as Linux reports it."""

import os
import re
import threading
from pathlib import Path
from typing import Self

_SAMPLE_S = 0.1


def _read(path: str | Path) -> str:
    """Nothing, if the process has just ended."""
    try:
        return Path(path).read_text()
    except OSError:
        return ""


def family(pid: int) -> list[int]:
    try:
        tasks = list(Path(f"/proc/{pid}/task").iterdir())
    except OSError:
        return []
    children = [int(child) for task in tasks for child in _read(task / "children").split()]
    return [pid, *(member for child in children for member in family(child))]


def memory_mb(pid: int) -> float:
    """Resident memory, summed. Pages that the processes share count once for each."""
    own = _read(f"/proc/{pid}/cmdline")
    # Until it has begun its own program, a new child has all of its parent's pages.
    members = [each for each in family(pid) if each == pid or _read(f"/proc/{each}/cmdline") != own]
    statuses = [_read(f"/proc/{member}/status") for member in members]
    return sum(int(kb) for text in statuses for kb in re.findall(r"VmRSS:\s+(\d+)", text)) / 1024


def cpu_s(pid: int) -> float:
    """CPU time, with that of the children that have ended."""
    stats = [_read(f"/proc/{member}/stat") for member in family(pid)]
    ticks = sum(int(tick) for stat in stats for tick in stat.rpartition(")")[2].split()[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


class MemoryWatch:
    """Samples `memory_mb` ten times a second. Use as a context manager."""

    def __init__(self, pid: int) -> None:
        self.peak_mb = 0.0
        self._pid = pid
        self._done = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._run, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()

    def _run(self) -> None:
        while not self._done.wait(_SAMPLE_S):
            self.peak_mb = max(self.peak_mb, memory_mb(self._pid))
