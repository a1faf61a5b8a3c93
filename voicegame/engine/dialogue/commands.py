"""What each any-time command does."""

import random
from collections.abc import Callable
from functools import partial

from voicegame.engine.dialogue.adjustments import ADJUSTMENTS, adjustment
from voicegame.engine.dialogue.bedtime import BedtimeCommands
from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.seats import SeatCommands
from voicegame.engine.outputs import Output
from voicegame.engine.phrases import evening
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.phrases.phrasebook import PHRASEBOOK


class CommandHandler(Handler):
    """Obeys a command, and opens a question again."""

    def __init__(self, parts: Parts, prompter: Prompter, seats: SeatCommands) -> None:
        super().__init__(parts)
        self._seats, bedtime = seats, BedtimeCommands(parts)
        # Its own chance, so that choosing for her changes none of the dice and cards to come.
        self._chance = random.Random(self._flow.request.seed)
        self._at_any_time: dict[str, Callable[[], None]] = {
            "pause": self._pause,
            "stop the game": partial(self._confirm, "stop the game", "stop", self._stop),
            "new game": self._new_game,
            "undo": self._undo,
            "repeat": self._repeat,
        }
        self._in_play: dict[str, Callable[[], None]] = {
            "don't know": prompter.does_not_know,
            "you choose": self._choose,
            "wait": lambda: self._dialogue.wait(self._narration.talk("wait")),
        }
        self._given_words: dict[str, Callable[[str], None]] = {
            evening.JOIN: seats.join,
            evening.LEAVE: seats.leave,
            evening.SKIP_TURN: seats.skip_turn,
            evening.EASIER: seats.make_easier,
            evening.LAST_ROUND: bedtime.last_round,
            evening.TIME_LIMIT: bedtime.time_limit,
        }

    def obey(self, command: str, text: str = "") -> None:
        dialogue = self._dialogue
        if self._seats.set_help(command):
            return
        if command in self._given_words:
            self._given_words[command](text)
        elif command in self._at_any_time:
            self._at_any_time[command]()
        elif command in self._in_play and not dialogue.is_paused():
            self._in_play[command]()
        elif command in ADJUSTMENTS:
            dialogue.open([*self._adjust(command), *dialogue.question.prompt[-1:]])
        else:
            dialogue.open(self._explainer.reply(command, self._flow.scene, dialogue.question))

    def _confirm(self, command: str, key: str, on_yes: Callable[[], None]) -> None:
        kept = "all right" if self._dialogue.is_paused() else "play on"
        back = partial(self._manager.go_back, kept)
        yes, no = YES_NO
        choices = yes, PHRASEBOOK.widened(no, "keep playing")
        self._dialogue.confirm(self._narration.talk(key), command, on_yes, back, choices)

    def _pause(self) -> None:
        self._dialogue.break_off()
        self._dialogue.pause(self._narration.talk("pause"))

    def _stop(self) -> None:
        self._manager.stop("stopped" if self._flow.is_playing() else "goodbye")

    def _new_game(self) -> None:
        if self._table.is_time_up:
            self._manager.go_back("too late for a game")
        else:
            self._confirm("new game", "new game", partial(self._manager.next_scene, "start_again"))

    def _repeat(self) -> None:
        dialogue = self._dialogue
        if dialogue.question.on_repeat and not self._manager.drawing:
            self._manager.answer(dialogue.question.on_repeat)
        else:
            dialogue.open(dialogue.recap())

    def _choose(self) -> None:
        asked = self._dialogue.asked
        if len(asked.choices) == 1 and asked.choices[0].stakes != "low":
            self._manager.go_back("only you can")
            return
        choice = self._chance.choice(asked.choices)
        self._dialogue.emit(self._narration.fact("i choose", choice=choice.spoken))
        self._manager.answer(choice.answer)

    def _adjust(self, command: str) -> list[Output]:
        table = self._table
        if not (changes := adjustment(command, table.settings)):
            return [*self._narration.talk("limit")]
        sample = "gem" if list(changes) == ["sound_volume"] else ""
        return [table.change(**changes), *self._narration.talk(command, sample)]

    def _undo(self) -> None:
        if self._dialogue.is_confirming():
            self._manager.go_back("all right")
        elif self._dialogue.question.wants_drawing and self._table.devices.screen:
            self._manager.rub_out()
        elif not self._table.settings.undo:
            self._manager.go_back("undo is off")
        elif refusal := self._flow.scene.why_no_undo():
            self._manager.go_back(refusal)
        else:
            self._manager.undo()
