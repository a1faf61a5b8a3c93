"""The engine's port: inputs go in, and outputs and views come out. It has no I/O and no clock."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.audio.messages import Fault
from voicegame.engine import jar
from voicegame.engine.dialogue.answers import AnswerRouter
from voicegame.engine.dialogue.dialogue import Dialogue
from voicegame.engine.dialogue.faults import FaultHandler
from voicegame.engine.dialogue.learning import WordLearner
from voicegame.engine.dialogue.manager import DialogueManager
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.scanner import SwitchScanner
from voicegame.engine.dialogue.seats import SeatCommands
from voicegame.engine.inputs import (
    Answer,
    Devices,
    Edited,
    Erased,
    FingerStroke,
    Input,
    Notice,
    Now,
    Signal,
    WandMove,
)
from voicegame.engine.outputs import Erase, Hush, Output, SettingsChanged, Upcoming, View, Wait
from voicegame.engine.request import Request
from voicegame.engine.setup.flow import Flow
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.table import Seat, Table
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family
from voicegame.store.state.saves import SavedGame

HOLD_S = 30.0  # of quiet, after "wait"


class Engine:
    """Plays the games: takes one input at a time, and gives what follows from it."""

    def __init__(self, settings: Settings, knows: Callable[[str], bool], request: Request) -> None:
        self._table = Table(settings, knows)
        self._flow = Flow(self._table, request)
        self._dialogue = Dialogue(self._table)
        learner = WordLearner(self._table)
        self._manager = DialogueManager(self._table, self._dialogue, self._flow, learner)
        parts = self._table, self._dialogue, self._flow, self._manager
        self._seats = SeatCommands(parts)
        self._prompter = Prompter(parts, self._seats)
        self._answers = AnswerRouter(parts, self._prompter, self._seats, learner)
        self._scanner = SwitchScanner(parts, self._answers, self._prompter)
        self._faults = FaultHandler(parts)

    def handle(self, message: Input, now: Now) -> list[Output]:
        self._table.now = now
        self._table.drafted.clear()
        match message:
            case Devices():
                self._table.devices = message
            case Fault():
                self._faults.take(message)
            case Notice():
                self._manager.notify(message.key)
            case Family():
                self._dialogue.emit(self._table.keep_family(message))
            case SavedGame():
                self._flow.offer(message)
            case Edited():
                self._take_edit(message)
            case "forget":
                self._dialogue.emit([Erase()])
            case Erased():
                self._manager.after_erasure(message.is_done)
            case _ if not self._dialogue.is_finished():
                self._play(message)
        self._scanner.follow_question()
        wait_s = self._scanner.pause_s if self._scanner.scanning else self._prompter.patience_s
        if wait_s is not None and self._dialogue.is_waiting():
            wait_s = max(wait_s, HOLD_S)
        return [*self._dialogue.take_outputs(), Wait(wait_s)]

    def view(self, viewer: str | None = None) -> View:
        """What that player may see now or, with no viewer, what everyone may."""
        ask, game = self._dialogue.ask, self._flow.game
        count = self._table.family.jar
        seated = self._flow.taken_seats() if self._flow.is_choosing_seats() else []
        view = View(
            ask=ask,
            seated=tuple(seat.name for seat in seated),
            jar=count,
            named_fireflies=jar.named_in(count),
        )
        if not game:
            return view
        chapter = game.storyteller.chapter
        view = replace(view, has_deaf_player=any(seat.deaf for seat in game.rules.roster.present))
        return replace(view, **vars(game.snapshot(viewer)), game=game.NAME, chapter=chapter)

    def seats(self) -> list[Seat]:
        """Everyone who could sit down now."""
        return possible_seats(self._table)

    def _play(self, message: Answer | WandMove | FingerStroke | Signal) -> None:
        dialogue = self._dialogue
        dialogue.amid_facts = isinstance(message, Answer) and message.amid_facts
        if self._flow.game:
            self._flow.game.untold = message.untold if isinstance(message, Answer) else ()
        match message:
            case FingerStroke():
                self._manager.add_stroke(message.points)
            case Answer():
                self._faults.note_use(message)
                self._stay_for_page(message)
                self._answers.hear(message)
            case WandMove():
                self._faults.note_use(message)
                self._scanner.take(message)
            case "start":
                self._manager.next_scene("start")
            case "listening":
                dialogue.announce()
            case "foresee":
                dialogue.emit([Upcoming(self._flow.scene.likely_lines(dialogue.asked))])
            case "secret lost":
                dialogue.emit([Hush(drop_facts=True)])
                if again := dialogue.asked.on_repeat:
                    self._manager.answer(again)
            case "silence":
                dialogue.stop_waiting()
                (self._scanner.offer_next if self._scanner.scanning else self._prompter.time_out)()

    def _stay_for_page(self, answer: Answer) -> None:
        """An evening that is played by taps ends in sleep, from which a tap can wake it."""
        request, is_unattended = self._flow.request, self._table.devices.unattended
        if answer.via == "screen" and is_unattended and not (request.game or request.resume):
            self._flow.request = replace(request, shelf=True)

    def _take_edit(self, edit: Edited) -> None:
        """A set-up starts again if the seats that it offers have changed."""
        before, seats = self._table.seating, self.seats() if self._flow.is_playing() else []
        outputs = self._table.take_edit(edit)
        self._dialogue.emit([*outputs, SettingsChanged(self._table.settings, {})])
        self._flow.overrule(edit.settings)
        if self._table.seating != before and self._flow.is_choosing_seats():
            self._manager.restart()
        elif self._table.seating != before and self._flow.is_playing():
            self._seats.follow_edit(seats)
