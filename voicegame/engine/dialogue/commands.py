"""What each any-time command does."""

import random
from collections.abc import Callable
from functools import partial

from voicegame.engine.dialogue.adjustments import ADJUSTMENTS, adjustment
from voicegame.engine.dialogue.manager import DialogueManager
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.game import Game
from voicegame.engine.outputs import Output
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.setup.flow import NewGameError, StoppedError


class CommandHandler:
    """Obeys a command, and opens a question again."""

    def __init__(self, manager: DialogueManager, prompter: Prompter) -> None:
        self._manager = manager
        self._dialogue = manager.dialogue
        self._narration = manager.narration
        # Its own chance, so that choosing for her changes none of the dice and cards to come.
        self._chance = random.Random(manager.flow.request.seed)
        self._at_any_time: dict[str, Callable[[], None]] = {
            "pause": partial(manager.pause, "pause"),
            "stop the game": partial(self._confirm, "stop the game", "stop", self._stop),
            "new game": partial(self._confirm, "new game", "new game", self._start_again),
            "undo": self._undo,
            "repeat": self._repeat,
        }
        self._in_play = {
            "don't know": prompter.does_not_know,
            "you choose": self._choose,
            "wait": self._wait,
        }

    def obey(self, command: str) -> None:
        dialogue, manager = self._dialogue, self._manager
        if command in self._at_any_time:
            self._at_any_time[command]()
        elif command in self._in_play and not dialogue.paused:
            self._in_play[command]()
        elif command in ADJUSTMENTS:
            dialogue.open([*self._adjust(command), *dialogue.question.prompt[-1:]])
        else:
            dialogue.open(manager.explainer.reply(command, manager.scene, dialogue.question))

    def _confirm(self, command: str, key: str, on_yes: Callable[[], None]) -> None:
        kept = "all right" if self._dialogue.paused else "play on"
        back = partial(self._manager.go_back, kept)
        yes, no = YES_NO
        choices = yes, PHRASEBOOK.widened(no, "keep playing")
        self._dialogue.confirm(self._narration.talk(key), command, on_yes, back, choices)

    def _stop(self) -> None:
        in_game = isinstance(self._manager.scene, Game)
        self._dialogue.emit(self._narration.talk("stopped" if in_game else "goodbye"))
        self._manager.next_scene(StoppedError())

    def _start_again(self) -> None:
        self._manager.next_scene(NewGameError())

    def _repeat(self) -> None:
        dialogue = self._dialogue
        if dialogue.question.on_repeat:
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

    def _wait(self) -> None:
        self._dialogue.open(self._narration.talk("wait"))
        self._dialogue.on_hold = True

    def _adjust(self, command: str) -> list[Output]:
        table = self._manager.table
        if not (changes := adjustment(command, table.settings)):
            return [*self._narration.talk("limit")]
        sample = "gem" if list(changes) == ["sound_volume"] else ""
        return [table.change(**changes), *self._narration.talk(command, sample)]

    def _undo(self) -> None:
        manager = self._manager
        if self._dialogue.question.id == "confirm":
            manager.go_back("all right")
        elif not manager.table.settings.undo:
            manager.go_back("undo is off")
        elif refusal := manager.scene.why_no_undo():
            manager.go_back(refusal)
        else:
            self._dialogue.emit(manager.learner.take_back())
            undone, *others = manager.scene.undo()
            manager.go_on([undone, *self._narration.fact("undone"), *others])
