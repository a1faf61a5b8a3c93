"""Holds a process, and each of its children, to a share of one core, by stopping and waking it.

python -m benchmarks.support.throttle PID SHARE. It ends when that process does.
"""

import os
import signal
import sys
import time
from contextlib import suppress

from benchmarks.support.processes import family

_STEP_S = 0.002
_STEPS_A_SEARCH = 20
_MOST_SAVED_S = 0.002  # a slow core cannot save up its idle time


class Throttled:
    """One process, and the CPU time that it may still use."""

    def __init__(self, pid: int, share: float) -> None:
        self._pid, self._share = pid, share
        self._used_s = self._credit_s = 0.0
        self._is_stopped = False

    def step(self, passed_s: float) -> None:
        used_s = time.clock_gettime(~self._pid << 3 | 2)  # Linux's id for a process's CPU clock
        earned_s = passed_s * self._share - (used_s - self._used_s)
        self._credit_s, self._used_s = min(_MOST_SAVED_S, self._credit_s + earned_s), used_s
        self.stop(self._credit_s < 0)

    def stop(self, on: bool) -> None:
        if on != self._is_stopped:
            self._is_stopped = on
            os.kill(self._pid, signal.SIGSTOP if on else signal.SIGCONT)


def throttle(pid: int, share: float) -> None:
    held: dict[int, Throttled] = {}
    stepped_s = time.monotonic()
    try:
        while members := family(pid):
            held = {each: held.get(each) or Throttled(each, share) for each in members}
            for _ in range(_STEPS_A_SEARCH):
                time.sleep(_STEP_S)
                before_s, stepped_s = stepped_s, time.monotonic()
                for process in held.values():
                    with suppress(OSError):
                        process.step(stepped_s - before_s)
    finally:
        for process in held.values():
            with suppress(OSError):
                process.stop(False)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    throttle(int(sys.argv[1]), float(sys.argv[2]))
