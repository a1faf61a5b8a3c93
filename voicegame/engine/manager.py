"""The conversation: takes each answer, command or silence, and opens the next question."""

from collections.abc import Callable
from functools import partial

from voicegame.engine.adjustments import ADJUSTMENTS, adjustment
from voicegame.engine.dialogue import PAUSED, Detour, DialogueState
from voicegame.engine.events import Answered, Event
from voicegame.engine.explanations import Explainer
from voicegame.engine.flow import SceneFlow, StoppedError
from voicegame.engine.game import Game
from voicegame.engine.inputs import Answer
from voicegame.engine.outputs import Finished, Hush, Output, Solution
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.question import Choice, Question, has_answer
from voicegame.engine.scene import Reply, Scene
from voicegame.engine.table import Table
from voicegame.engine.words import Words

LONG_PAUSE_S = 600
SAID_TWICE_S = 1.2  # "pond... pond!" is one answer


class DialogueManager:
    """Passes answers to the scene, obeys commands, and asks again after a silence."""

    scene: Scene

    def __init__(self, table: Table, flow: SceneFlow) -> None:
        self.table = table
        self.flow = flow
        self.words = Words(table)
        self.dialogue = DialogueState()
        self.finished = False
        self._scenes = flow.scenes()
        self._explainer = Explainer(table)
        self._notices: list[str] = []
        self._silences = 0
        self._paused_at = 0.0
        self._last_said: tuple[str | None, float] = (None, 0.0)  # by voice, and when

    @property
    def patience_s(self) -> float | None:
        """How long a silence may last before `time_out`."""
        if (patience_s := self.dialogue.question.patience_s) is None:
            return LONG_PAUSE_S if self.dialogue.paused and self.flow.request.shelf else None
        return patience_s * self.table.settings.patience or None

    def start(self) -> None:
        self._next_scene(self._scenes.__next__)

    def notify(self, key: str) -> None:
        """Tell news now or, if the speaker is asleep, as the next scene begins."""
        self._notices.append(key)
        if self.dialogue.ask.number and not self.dialogue.asked.rests:
            self._tell_notices()

    def hear(self, heard: Answer) -> None:
        dialogue, answer, sure = self.dialogue, heard.answer, heard.sure
        if heard.via == "voice":
            said, at_s = self._last_said
            twice = said and said == answer and heard.began_s - at_s < SAID_TWICE_S
            if twice or heard.number not in (None, dialogue.ask.number):
                answer, sure = None, True
            elif answer:
                self._last_said = (answer if sure else None, self.table.now.seconds)
        if not sure and dialogue.question.rests:
            answer = None  # a resting speaker does not ask about what it overhears
        if answer is not None:
            dialogue.announce()
        dialogue.emit([Answered(answer, heard.via, sure)])
        if answer is None:
            if heard.via == "text":
                dialogue.open(())  # typed play reads one line for each question
            return
        dialogue.emit([Hush(cut_facts=heard.via == "voice")])
        if sure or answer == "stop the game":
            self._act(answer)
        else:
            self._check(dialogue.find(answer))

    def time_out(self) -> None:
        """Climb one rung of the patience ladder."""
        dialogue = self.dialogue
        if dialogue.paused:
            self._leave()  # on the shelf, a long pause ends in sleep, with the game kept
            return
        if dialogue.detour:
            dialogue.detour.on_silence()
            return
        if dialogue.asked.on_silence:
            self._answer(Reply(dialogue.asked.on_silence))
            return
        self._silences += 1
        if self._silences == 1:
            dialogue.open(dialogue.asked.reworded or None)
        elif self._silences == 2:
            dialogue.open(self._explainer.choices(dialogue.asked))
        elif self._silences == 3 and dialogue.asked.choices != YES_NO:
            self._offer(dialogue.asked.offered)
        else:
            self.pause("nobody there")

    def pause(self, key: str | None) -> None:
        """Rest until someone carries on. The game is saved already."""
        if not self.dialogue.paused:
            self._paused_at = self.table.now.seconds
        prompt = tuple(self.words.talk(key)) if key else ()
        question = Question(PAUSED, prompt, (self.words.choice("carry on"),), patience_s=None)
        self.dialogue.take_detour(Detour(question, lambda _: self.carry_on(), lambda: None))

    def carry_on(self) -> None:
        self.dialogue.detour, self._silences = None, 0
        if self.table.now.seconds - self._paused_at >= LONG_PAUSE_S:
            self._present([*self.words.talk("carry on"), *self.scene.remind()])
            self.dialogue.open()
        else:
            self.dialogue.open([*self.words.talk("carry on"), *self.dialogue.recap()])

    def _act(self, answer: str) -> None:
        dialogue, asked = self.dialogue, self.dialogue.asked
        if dialogue.detour and has_answer(dialogue.detour.question.choices, answer):
            dialogue.detour.on_answer(answer)
        elif not self.dialogue.paused and has_answer(asked.answers, answer):
            self._answer(Reply(answer, tuple(dialogue.path)))
        else:
            self._obey(answer)

    def _answer(self, reply: Reply) -> None:
        outputs = self.scene.answer(reply)
        moved_on = any(isinstance(output, Event) for output in outputs)
        self._present(outputs, moved_on or has_answer(self.dialogue.asked.choices, reply.answer))
        self._ask_next()

    def _present(self, outputs: list[Output], afresh: bool = True) -> None:
        self.dialogue.note(outputs, afresh)
        self.dialogue.emit(self._explainer.with_introductions(outputs, self.scene.sounds))

    def _ask_next(self) -> None:
        dialogue, game = self.dialogue, self.scene if isinstance(self.scene, Game) else None
        dialogue.detour, self._silences = None, 0
        question = self.scene.question()
        if game:
            dialogue.emit([self.flow.save(game if question else None)])
        if question is None:
            self._next_scene(self._scenes.__next__)
            return
        dialogue.asked = question
        dialogue.path.clear()
        dialogue.open([Solution(question.best), *question.prompt])

    def _next_scene(self, step: Callable[[], Scene]) -> None:
        try:
            self.scene = step()
        except StopIteration:
            self.finished = True
            self.dialogue.emit([Finished()])
            return
        opening = self.scene.begin()
        if not self.scene.is_asleep:
            self._tell_notices()
        self._present(opening, afresh=False)
        self._ask_next()

    def _tell_notices(self) -> None:
        self.dialogue.emit(line for key in self._notices for line in self.words.fact(key))
        self._notices.clear()

    def _leave(self) -> None:
        self._next_scene(partial(self._scenes.throw, StoppedError()))

    def _return(self, key: str) -> None:
        self.dialogue.detour = None
        self.dialogue.open([*self.words.talk(key), *self.dialogue.asked.prompt[-1:]])

    def _check(self, choice: Choice) -> None:
        if self.dialogue.detour and choice in YES_NO:
            self.dialogue.open(self.words.talk("yes or no"))
            return
        key = "is it" if choice.suggestions else "did you say"
        prompt = self.words.talk(key, choice=choice.spoken)
        act = partial(self._act, choice.answer)
        self.dialogue.confirm(prompt, choice.answer, act, partial(self._return, "all right"))

    def _offer(self, choices: tuple[Choice, ...]) -> None:
        if not choices:
            self.pause("nobody there")
            return
        choice = choices[0]
        prompt = self.words.talk("offer", choice.sound, choice=choice.spoken)
        act = partial(self._act, choice.answer)
        self.dialogue.confirm(prompt, choice.answer, act, partial(self._offer, choices[1:]))

    def _obey(self, command: str) -> None:
        dialogue = self.dialogue
        if command == "pause":
            self.pause("pause")
        elif command == "stop the game":
            paused, playing = partial(self.pause, "pause"), partial(self._return, "play on")
            back = paused if dialogue.paused else playing
            dialogue.confirm(self.words.talk("stop"), command, self._stop, back)
        elif command == "undo":
            self._undo()
        elif command == "repeat":
            dialogue.open(dialogue.recap())
        elif command in ADJUSTMENTS:
            dialogue.open([*self._adjust(command), *dialogue.question.prompt[-1:]])
        else:
            dialogue.open(self._explainer.reply(command, self.scene, dialogue.question))

    def _adjust(self, command: str) -> list[Output]:
        if not (changes := adjustment(command, self.table.settings)):
            return [*self.words.talk("limit")]
        sample = "gem" if list(changes) == ["sound_volume"] else ""
        return [self.table.change(**changes), *self.words.talk(command, sample)]

    def _undo(self) -> None:
        if self.dialogue.detour and not self.dialogue.paused:
            self._return("all right")
        elif not self.table.settings.undo:
            self._return("undo is off")
        elif (outputs := self.scene.undo()) is None:
            self._return("nothing to undo")
        else:
            self._present([outputs[0], *self.words.fact("undone"), *outputs[1:]])
            self._ask_next()

    def _stop(self) -> None:
        self.dialogue.emit(
            self.words.talk("stopped" if isinstance(self.scene, Game) else "goodbye")
        )
        self._leave()
