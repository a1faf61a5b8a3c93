"""Typed play: one line for each question, printed narration, and no time-outs."""

import time
from collections.abc import Iterable

from voicegame.events import Event, Output
from voicegame.hearing.matcher import match
from voicegame.host.host import Host
from voicegame.host.pointer import Pointer
from voicegame.host.visit import Visit
from voicegame.messages import WandMove
from voicegame.session.record import Record, said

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
