"""The engine's port: inputs go in, and outputs and views come out. It has no I/O and no clock."""

from collections.abc import Callable

from voicegame.audio.messages import Fault
from voicegame.engine.dialogue.answers import AnswerRouter
from voicegame.engine.dialogue.faults import FaultHandler
from voicegame.engine.dialogue.manager import DialogueManager
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.scanner import SwitchScanner
from voicegame.engine.inputs import Answer, Devices, Input, Notice, Now, Unfinished, WandMove
from voicegame.engine.outputs import Hush, Output, Upcoming, View, Wait
from voicegame.engine.request import Request
from voicegame.engine.setup.flow import SceneFlow
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.table import Seat, Table
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family

HOLD_S = 30.0  # of quiet, after "wait"


class Engine:
    """Plays the games: takes one input at a time, and gives what follows from it."""

    def __init__(self, settings: Settings, knows: Callable[[str], bool], request: Request) -> None:
        self._table = Table(settings, knows)
        self._flow = SceneFlow(self._table, request)
        self._manager = DialogueManager(self._table, self._flow)
        self._dialogue = self._manager.dialogue
        self._prompter = Prompter(self._manager)
        self._answers = AnswerRouter(self._manager, self._prompter)
        self._scanner = SwitchScanner(self._manager, self._answers)
        self._faults = FaultHandler(self._table, self._manager)

    def handle(self, message: Input, now: Now) -> list[Output]:
        self._table.now = now
        self._table.drafted.clear()
        match message:
            case Answer():
                self._faults.note_use(message)
                self._answers.hear(message)
            case WandMove():
                self._faults.note_use(message)
                self._scanner.take(message)
            case Devices():
                self._table.devices = message
            case Fault():
                self._faults.take(message)
            case Notice():
                self._manager.notify(message.key)
            case Family():
                self._table.family, self._table.told = message, dict(message.lessons)
            case Unfinished():
                self._flow.offer(message.game)
            case Settings():
                self._manager.change_settings(message)
            case _:
                self._signal(message)
        wait_s = self._scanner.pause_s if self._scanner.scanning else self._prompter.patience_s
        if wait_s is not None and self._dialogue.on_hold:
            wait_s = max(wait_s, HOLD_S)
        return [*self._dialogue.take_outputs(), Wait(wait_s)]

    def view(self, viewer: str | None = None) -> View:
        """What that player may see now or, with no viewer, what everyone may."""
        ask, game = self._dialogue.ask, self._flow.game
        if not game:
            return View(ask)
        players = tuple(game.rules.now.players)
        return View(ask, game.NAME, players, game.rules.player, game.view(viewer))

    def seats(self) -> list[Seat]:
        """Everyone who could sit down now."""
        return possible_seats(self._table)

    def _signal(self, signal: str) -> None:
        manager = self._manager
        if signal == "start":
            manager.next_scene()
        elif signal == "listening":
            self._dialogue.announce()
        elif signal == "foresee":
            self._dialogue.emit([Upcoming(manager.scene.likely_lines(self._dialogue.asked))])
        elif signal == "forget":
            manager.forget_family()
        elif signal == "secret lost":
            self._dialogue.emit([Hush(drop_facts=True)])
            if again := self._dialogue.asked.on_repeat:
                manager.answer(again)
        else:
            self._dialogue.on_hold = False
            (self._scanner.offer_next if self._scanner.scanning else self._prompter.time_out)()
