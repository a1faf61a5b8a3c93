"""The front ends' side of the engine's port."""

import logging
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime
from typing import Any

from voicegame.engine.engine import Engine
from voicegame.engine.inputs import Answer, Devices, Erased, Input, Notice, Now
from voicegame.engine.outputs import (
    Ask,
    Erase,
    Finished,
    Output,
    Problem,
    SettingsChanged,
    Stored,
    Wait,
)
from voicegame.engine.request import Request
from voicegame.errors import UserError
from voicegame.frontends.storage import Disk
from voicegame.store.config.about import RESTART, about
from voicegame.store.config.settings import Settings

log = logging.getLogger(__name__)


class Port:
    """Gives the engine its inputs and the time, stores what it asks, and passes its outputs on."""

    def __init__(
        self,
        settings: Settings,
        knows: Callable[[str], bool],
        request: Request,
        disk: Disk | None = None,  # demos and scripts leave a family's files alone
    ) -> None:
        self._engine = Engine(settings, knows, request)
        self._disk = disk
        self._locked = disk.locked if disk else nullcontext
        self._devices = Devices()
        self.view, self.seats = self._engine.view, self._engine.seats
        self.request = request
        self.clock: Callable[[], float] = time.monotonic
        self.subscribers: list[Callable[[Output], None]] = []
        # These follow the outputs.
        self.settings = settings
        self.ask = self.view().ask
        self.wait_s: float | None = None
        self.finished = False
        if disk and not (request.game or request.players):
            self._exchange(disk.load_family())
        if request.resume or not request.game:
            self._load_save()

    def send(self, message: Input) -> None:
        with self._locked():
            number = self.ask.number
            if message != "forget":  # the page has removed their files already
                self.refresh()
            if isinstance(message, Answer) and message.number is None and self.ask.number != number:
                message = replace(message, number=number)  # its question has just been dropped
            self._exchange(message)

    def refresh(self) -> None:
        """Give the engine whatever a parent has changed in the files."""
        with self._locked():
            if edit := self._disk and self._disk.take_edits():
                self._exchange(edit)

    def in_force(self, stored: Settings) -> Settings:
        """`stored`, with what only play knows: a flag, or a change that could not be saved."""
        unstored = {
            key: value
            for key, value in self.settings
            if self._disk and self._disk.is_as_read(key, stored)
            if about(stored, key).counts != RESTART
        }
        return stored.model_copy(update=unstored)

    def set_devices(self, **changes: Any) -> None:
        before, self._devices = self._devices, replace(self._devices, **changes)
        if self._devices != before:
            self.send(self._devices)

    def _exchange(self, message: Input) -> None:
        outputs = self._engine.handle(message, Now(self.clock(), datetime.now().time()))
        for output in outputs:  # first, so that whatever is announced is on disk already
            if self._disk and isinstance(output, Stored):
                self._disk.store(output)
        for output in outputs:
            self._follow(output)
            for receive in self.subscribers:
                receive(output)
            if isinstance(output, Stored | Wait):
                self._pass_notices()
        if Erase() in outputs:
            self._exchange(Erased(not self._disk or self._disk.erase()))

    def _load_save(self) -> None:
        try:
            found = self._disk and self._disk.load_save(self._exchange)
            if self.request.resume and not found:
                raise UserError(
                    "There is no unfinished game to resume. Leave out --resume to play."
                )
        except UserError as error:
            if self.request.resume:
                raise
            log.warning("%s", error)
        self._pass_notices()

    def _follow(self, output: Output) -> None:
        match output:
            case Ask():
                self.ask = output
            case Wait():
                self.wait_s = output.seconds
            case Problem():
                log.warning("%s", output.message)
            case Finished():
                self.finished = True
            case SettingsChanged():
                self.settings = output.settings

    def _pass_notices(self) -> None:
        for key in self._disk.take_notices() if self._disk else ():
            self._exchange(Notice(key))
