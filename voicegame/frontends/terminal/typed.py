"""Typed play: one line for each question, printed narration, and no time-outs."""

import time
from collections.abc import Iterable

from voicegame.engine.events import Event, Output
from voicegame.engine.host import Host
from voicegame.engine.inputs import WandMove
from voicegame.engine.phrases.matcher import match
from voicegame.engine.pointer import Pointer
from voicegame.engine.visit import Visit
from voicegame.frontends.record import Record, said

MAX_LINE = 500  # characters; no answer is longer


class Page:
    """A stage on which everything is said at once."""

    def __init__(self, record: Record) -> None:
        self._record = record

    def show(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            if isinstance(output, Event):
                self._record(output)
            elif output.text:
                self._record(said(output))

    def hush(self, cut_facts: bool = False) -> None: ...


class TypedSession:
    def __init__(self, visit: Visit, record: Record) -> None:
        self.host = Host(visit, Page(record), time.monotonic)
        self.pointer = Pointer(self.host)

    @property
    def finished(self) -> bool:
        return self.host.finished

    def start(self) -> None:
        self.host.start()
        self._announce()

    def type(self, text: str) -> None:
        floor = self.host.floor
        turn = floor.turn
        found = match(text, floor.understood) if len(text) <= MAX_LINE else None
        self.host.hear(found.answer if found else None, "text", not found or found.sure)
        if floor.turn == turn:
            floor.open(())
        self._announce()

    def wand(self, move: WandMove) -> None:
        self.pointer.take(move, is_open=True)
        self._announce()

    def _announce(self) -> None:
        if not self.finished:
            self.host.floor.announce()
