"""Keeping the process small and quick on a Raspberry Pi."""

import ctypes
import gc
import importlib
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

# glibc's settings: the number for this process, the variable for its children, and the value.
# Left alone, it keeps freed clips and tunes in a heap for each thread: 10 MB in all. With lower
# thresholds, Vosk and the echo canceller spend a tenth of their time on fresh pages.
_MALLOC = (
    (-3, "MALLOC_MMAP_THRESHOLD_", 512 * 1024),
    (-1, "MALLOC_TRIM_THRESHOLD_", 2 * 1024 * 1024),
    (-8, "MALLOC_ARENA_MAX", 1),
)


def use_less_memory() -> None:
    """Call before importing numpy, and before starting a thread."""
    # numpy's idle worker threads would cost memory and CPU, and nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Vosk imports it to fetch models, which the game never has it do.
    sys.modules.setdefault("requests", _DeferredModule("requests"))
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        for number, variable, value in _MALLOC:
            libc.mallopt(number, value)
            os.environ.setdefault(variable, str(value))


@contextmanager
def loading_for_good() -> Iterator[None]:
    """What is made inside lasts as long as the process, so the collector need never look at it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class _DeferredModule(ModuleType):
    """Stands in for a module until it is used. importlib's LazyLoader loads at the next import."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__") and name not in ("__path__", "__version__", "__all__"):
            raise AttributeError(name)  # something is only looking through `sys.modules`
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)
