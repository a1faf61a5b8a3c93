"""The front ends' side of the engine's port."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any

from voicegame.engine.engine import Engine
from voicegame.engine.inputs import Devices, Input, Notice, Now, Unfinished
from voicegame.engine.outputs import (
    Ask,
    Finished,
    Output,
    Problem,
    Remember,
    Save,
    SettingsChanged,
    Wait,
)
from voicegame.engine.request import Request
from voicegame.errors import UserError
from voicegame.frontends.storage import Disk
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family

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
            self._load_family(disk)
        if request.resume or not request.game:
            self._load()

    def send(self, message: Input) -> None:
        for output in self._engine.handle(message, Now(self.clock(), datetime.now().time())):
            self._follow(output)
            for receive in self.subscribers:
                receive(output)
            self._pass_notices()

    def set_devices(self, **changes: Any) -> None:
        before, self._devices = self._devices, replace(self._devices, **changes)
        if self._devices != before:
            self.send(self._devices)

    def _load_family(self, disk: Disk) -> None:
        try:
            self.send(disk.family.load())
        except UserError as error:
            log.warning("%s", error)
            self.send(Family())

    def _load(self) -> None:
        try:
            found = self._disk and self._disk.saves.load(lambda game: self.send(Unfinished(game)))
            if self.request.resume and not found:
                raise UserError(
                    "There is no unfinished game to resume. Leave out --resume to play."
                )
        except UserError as error:
            if self.request.resume:
                raise
            log.warning("%s", error)
            if self._disk and self._disk.saves.holds_unfit:
                self.send(Notice("unfit save"))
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
            case Save() if self._disk:
                self._disk.save(output.game)
            case Remember() if self._disk:
                self._disk.keep_family(output.family)
            case SettingsChanged():
                self.settings = output.settings
                if self._disk and output.changes:
                    self._disk.remember(output.changes)

    def _pass_notices(self) -> None:
        for key in self._disk.take_notices() if self._disk else ():
            self.send(Notice(key))
