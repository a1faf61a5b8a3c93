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

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # the names of glibc's settings
# Left alone, glibc keeps freed clips and tunes in a heap for each thread: 10 MB in all. With lower
# thresholds than these, Vosk and the echo canceller spend a tenth of their time on fresh pages.
_MALLOC = {_MMAP_THRESHOLD: 512 * 1024, _TRIM_THRESHOLD: 2 * 1024 * 1024, _ARENA_MAX: 1}
# Piper is in no such hurry, and its peak is 17 MB lower for this.
_CHILDRENS_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "32768", "MALLOC_ARENA_MAX": "1"}


def use_less_memory() -> None:
    """Call before importing numpy, and before starting a thread."""
    # numpy's idle worker threads would cost memory and CPU, and nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Vosk imports it to fetch models, which the game never has it do.
    sys.modules.setdefault("requests", _DeferredModule("requests"))
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        for setting, value in _MALLOC.items():
            libc.mallopt(setting, value)
        for variable, text in _CHILDRENS_MALLOC.items():
            os.environ.setdefault(variable, text)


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
