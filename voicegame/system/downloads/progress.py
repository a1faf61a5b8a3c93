"""How far a download has got, on standard error."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from tqdm import tqdm

from voicegame.system.downloads.sources import Source

_PLAIN_STEPS = 4
Progress = Callable[[Source], AbstractContextManager[Callable[[int], object]]]


def on_terminal(plain: bool) -> Progress:
    return partial(progress, plain=plain)


@contextmanager
def progress(source: Source, plain: bool) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each count of new bytes. Plain lines are never redrawn."""
    print(f"Fetching {source.label} ({source.size}).", file=sys.stderr, flush=True)
    size = source.size_bytes
    dumb = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if plain or dumb or not sys.stderr.isatty():
        done = 0

        def advance(new_bytes: int) -> None:
            nonlocal done
            before, done = _PLAIN_STEPS * done // size, done + new_bytes
            if (steps := _PLAIN_STEPS * done // size) > before:
                print(f"{100 * steps // _PLAIN_STEPS}%", file=sys.stderr, flush=True)

        yield advance
    else:
        # A serial console gives its size as zero, and tqdm would then show nothing.
        columns, rows = shutil.get_terminal_size()
        with tqdm(total=size, unit="B", unit_scale=True, ncols=columns - 1, nrows=rows) as bar:
            yield bar.update
