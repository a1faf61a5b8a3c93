"""The conversation: takes each answer, command or silence, and opens the next question."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from voicegame.engine.adjustments import ADJUSTMENTS, adjustment
from voicegame.engine.events import Event, Output, event
from voicegame.engine.floor import PAUSED, Detour, Floor, Stage
from voicegame.engine.game import Game
from voicegame.engine.guide import Guide
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.question import Choice, Line, Question
from voicegame.engine.scene import Reply, Scene
from voicegame.engine.visit import StoppedError, Visit
from voicegame.engine.wording import host_words

Via = Literal["voice", "wand", "text"]
LONG_PAUSE_S = 600


class Host:
    scene: Scene

    def __init__(self, visit: Visit, stage: Stage, clock: Callable[[], float]) -> None:
        self.table = visit.table
        self.words = host_words(self.table)
        self.floor = Floor(stage)
        self.stage = stage
        self.finished = False
        self.visit = visit
        self._scenes = visit.scenes()
        self._guide = Guide(self.table)
        self._clock = clock
        self._silences = 0
        self._paused_at = 0.0

    def start(self) -> None:
        self._next_scene(self._scenes.__next__)

    def hear(self, answer: str | None, via: Via, sure: bool = True) -> None:
        """Take an answer from `floor.understood`, or None for something that was no answer."""
        if not sure and self.floor.question.patience_s is None:
            answer = None  # a resting speaker does not ask about what it overhears
        if answer is not None:
            self.floor.announce()
        self.stage.show([event("heard", answer=answer, via=via, sure=sure)])
        if answer is None:
            return
        self.stage.hush(cut_facts=via == "voice")
        if sure or answer == "stop the game":
            self._act(answer)
        else:
            self._check(self.floor.find(answer))

    def time_out(self) -> None:
        """Climb one rung of the patience ladder."""
        floor = self.floor
        if floor.detour:
            floor.detour.on_silence()
            return
        if floor.asked.on_silence:
            self._answer(Reply(floor.asked.on_silence))
            return
        self._silences += 1
        if self._silences == 1:
            floor.open(floor.asked.reworded or None)
        elif self._silences == 2:
            floor.open(self._guide.choices(floor.asked))
        elif self._silences == 3 and floor.asked.choices != YES_NO:
            self._offer(floor.asked.offered)
        else:
            self.pause("nobody there")

    def pause(self, key: str | None) -> None:
        """Rest until someone carries on. The game is saved already."""
        if not self.floor.paused:
            self._paused_at = self._clock()
        prompt = tuple(self.words.talk(key)) if key else ()
        question = Question(PAUSED, prompt, (self.words.choice("carry on"),), patience_s=None)
        self.floor.take_detour(Detour(question, lambda _: self.carry_on(), lambda: None))

    def carry_on(self) -> None:
        self.floor.detour, self._silences = None, 0
        if self._clock() - self._paused_at >= LONG_PAUSE_S:
            self._present([*self.words.talk("carry on"), *self.scene.remind()])
            self.floor.open()
        else:
            self.floor.open([*self.words.talk("carry on"), *self.floor.recap()])

    def doze(self) -> None:
        """On the shelf, a long pause ends in sleep, with the game kept."""
        long_pause = self.floor.paused and self._clock() - self._paused_at >= LONG_PAUSE_S
        if long_pause and self.visit.request.shelf:
            self._leave()

    def _act(self, answer: str) -> None:
        floor, asked = self.floor, self.floor.asked
        if floor.detour and _holds(floor.detour.question.choices, answer):
            floor.detour.on_answer(answer)
        elif not self.floor.paused and _holds((*asked.choices, *asked.asides), answer):
            self._answer(Reply(answer, tuple(floor.path)))
        else:
            self._obey(answer)

    def _answer(self, reply: Reply) -> None:
        outputs = self.scene.answer(reply)
        moved_on = any(isinstance(output, Event) for output in outputs)
        self._present(outputs, moved_on or _holds(self.floor.asked.choices, reply.answer))
        self._ask_next()

    def _present(self, outputs: list[Output], afresh: bool = True) -> None:
        self.floor.note(outputs, afresh)
        self.stage.show(self._guide.with_introductions(outputs, self.scene.sounds))

    def _ask_next(self) -> None:
        self.floor.detour, self._silences = None, 0
        if (question := self.scene.question()) is None:
            self._next_scene(self._scenes.__next__)
            return
        if isinstance(self.scene, Game):
            self.visit.storage.save(self.scene)
        self.floor.asked = question
        self.floor.path.clear()
        self.floor.open([*self._notices(), *question.prompt])

    def _next_scene(self, step: Callable[[], Scene]) -> None:
        try:
            self.scene = step()
        except StopIteration:
            self.finished = True
            return
        self.stage.show(self._notices())
        self._present(self.scene.begin(), afresh=False)
        self._ask_next()

    def _notices(self) -> list[Line]:
        return [line for key in self.visit.storage.take_notices() for line in self.words.fact(key)]

    def _leave(self) -> None:
        self._next_scene(partial(self._scenes.throw, StoppedError()))

    def _return(self, key: str) -> None:
        self.floor.detour = None
        self.floor.open([*self.words.talk(key), *self.floor.asked.prompt[-1:]])

    def _check(self, choice: Choice) -> None:
        if self.floor.detour and choice in YES_NO:
            self.floor.open(self.words.talk("yes or no"))
            return
        key = "is it" if choice.suggestions else "did you say"
        prompt = self.words.talk(key, choice=choice.spoken)
        act = partial(self._act, choice.answer)
        self.floor.confirm(prompt, choice.answer, act, partial(self._return, "all right"))

    def _offer(self, choices: tuple[Choice, ...]) -> None:
        if not choices:
            self.pause("nobody there")
            return
        choice = choices[0]
        prompt = self.words.talk("offer", choice.sound, choice=choice.spoken)
        act = partial(self._act, choice.answer)
        self.floor.confirm(prompt, choice.answer, act, partial(self._offer, choices[1:]))

    def _obey(self, command: str) -> None:
        floor = self.floor
        if command == "pause":
            self.pause("pause")
        elif command == "stop the game":
            paused, playing = partial(self.pause, "pause"), partial(self._return, "play on")
            back = paused if floor.paused else playing
            floor.confirm(self.words.talk("stop"), command, self._stop, back)
        elif command == "undo":
            self._undo()
        elif command == "repeat":
            floor.open(floor.recap())
        elif command in ADJUSTMENTS:
            floor.open([*self._adjust(command), *self._notices(), *floor.question.prompt[-1:]])
        else:
            floor.open(self._guide.reply(command, self.scene, floor.question))

    def _adjust(self, command: str) -> list[Line]:
        if changes := adjustment(command, self.table.settings):
            self.visit.storage.change(self.table, **changes)
        sample = "gem" if list(changes) == ["sound_volume"] else ""
        return self.words.talk(command if changes else "limit", sample)

    def _undo(self) -> None:
        if self.floor.detour and not self.floor.paused:
            self._return("all right")
        elif not self.table.settings.undo:
            self._return("undo is off")
        elif (outputs := self.scene.undo()) is None:
            self._return("nothing to undo")
        else:
            self._present([outputs[0], *self.words.fact("undone"), *outputs[1:]])
            self._ask_next()

    def _stop(self) -> None:
        self.stage.show(self.words.talk("stopped" if isinstance(self.scene, Game) else "goodbye"))
        self._leave()


def _holds(choices: tuple[Choice, ...], answer: str) -> bool:
    return any(choice.answer == answer for choice in choices)
