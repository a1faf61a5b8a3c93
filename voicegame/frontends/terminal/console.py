"""Runs typed play on the terminal, with any paired wands beside it."""

import sys
import threading
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voicegame.audio.messages import Inbox
from voicegame.engine.events import Answered, Asked, DeviceChanged, Event, Offered, Said
from voicegame.engine.inputs import WandMove
from voicegame.frontends.port import Port
from voicegame.frontends.record import print_caption, print_json
from voicegame.frontends.stopping import StopRequest
from voicegame.frontends.terminal.typed import MAX_LINE, TypedSession
from voicegame.wand.hub import Wands

if TYPE_CHECKING:
    from voicegame.frontends.screen.screen import Screen

PEEK = "peek"
MOST_LISTED = 8
_OF_THE_DIALOGUE = Said | Asked | Answered | Offered | DeviceChanged
_ASIDES = ("confirm", "paused")


class Console:
    """Captions, with what can be typed. A secret is shown only when the drawer asks for it."""

    def __init__(self) -> None:
        self._secret: list[str] = []
        self._holder: str | None = None  # the first to be asked something after it

    def record(self, happened: Event) -> None:
        if isinstance(happened, Said) and happened.secret:
            self._secret.append(happened.text)
            return
        print_caption(happened)
        if not isinstance(happened, _OF_THE_DIALOGUE):  # the game has moved on
            self._secret, self._holder = [], None
        elif isinstance(happened, Asked):
            self._holder = (self._holder or happened.player) if self._secret else None
            if self._secret and happened.player == self._holder and happened.id not in _ASIDES:
                print(f"(While the others look away, type {PEEK} to see the secret.)")
            phrases = list(happened.choices.values())
            listed = ", ".join(phrases) if len(phrases) <= MOST_LISTED else "your answer, or help"
            print(f"Type: {listed}", flush=True)

    def peek(self, line: str) -> bool:
        if asked := bool(self._secret) and line.strip().lower() == PEEK:
            print("\n".join(dict.fromkeys(self._secret)), flush=True)
        return asked


def play_typed(port: Port, as_json: bool, screen: "Screen | None" = None) -> None:
    stop, console = StopRequest(), Console()
    inbox: Inbox = screen.inbox if screen else SimpleQueue()
    wanted = threading.Semaphore()
    record = print_json if as_json else console.record
    session = TypedSession(port, screen.recording(record) if screen else record)
    with closing(Wands(inbox)) as wands:
        wands.start()
        port.set_devices(wands=wands.count, can_draw=wands.can_draw, earpiece=True)
        session.send("start")
        threading.Thread(target=_read_lines, args=(inbox, wanted), daemon=True).start()
        while not port.finished and not stop.made:
            if screen:
                screen.show(is_open=True)
            try:
                message = inbox.get(timeout=0.1)
            except Empty:
                continue
            inputs = screen.take(message) if screen else None
            has_page = bool(screen and screen.has_page)
            port.set_devices(can_draw=wands.can_draw or has_page, screen=has_page)
            if message is None:
                return
            for each in [message] if isinstance(message, WandMove) else inputs or ():
                session.send(each)
            if isinstance(message, str):
                if not console.peek(message):
                    session.type(message)
                wanted.release()


def _read_lines(inbox: Inbox, wanted: threading.Semaphore) -> None:
    """Posts each line once it is wanted, and None at the end of the input."""
    limit = 4 * MAX_LINE + 1
    # Python's own stdin holds a lock while it waits, which would stop the program from ending.
    with suppress(OSError, AttributeError), open(sys.stdin.fileno(), "rb", closefd=False) as stdin:
        while wanted.acquire() and (line := stdin.readline(limit)):
            rest = line
            while len(rest) == limit and not rest.endswith(b"\n"):
                rest = stdin.readline(limit)
            inbox.put(line.decode("utf-8-sig", "replace"))
    inbox.put(None)
