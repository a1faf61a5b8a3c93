"""Keeping the process small on a Raspberry Pi."""

import ctypes
import os
import platform

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # the names of glibc's settings
_LARGE_BYTES = 64 * 1024


def use_less_memory() -> None:
    """Call before importing numpy, and before starting a thread."""
    # numpy's idle worker threads would cost memory and CPU, and nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if platform.libc_ver()[0] == "glibc":
        # Left alone, glibc keeps freed clips and tunes in a heap for each thread: 10 MB in all.
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)
        libc.mallopt(_ARENA_MAX, 1)
