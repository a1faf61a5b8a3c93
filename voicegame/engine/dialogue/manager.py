"""Runs one scene after another: passes answers to it, and opens its questions."""

from functools import partial

from voicegame.engine.dialogue.dialogue import PAUSED, Detour, DialogueState
from voicegame.engine.dialogue.explanations import Explainer
from voicegame.engine.dialogue.learning import WordLearner
from voicegame.engine.events import Event
from voicegame.engine.game import LONG_BREAK_S, Game
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import (
    Finished,
    Hush,
    Output,
    Remember,
    Save,
    SettingsChanged,
    Solution,
)
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import Question, has_answer
from voicegame.engine.scene import Reply, Scene
from voicegame.engine.setup.flow import NewGameError, SceneFlow, StoppedError
from voicegame.engine.table import Table
from voicegame.store.config.settings import Settings


class DialogueManager:
    """Moves the conversation on, and pauses it."""

    scene: Scene

    def __init__(self, table: Table, flow: SceneFlow) -> None:
        self.table = table
        self.flow = flow
        self.narration = Narration(table)
        self.dialogue = DialogueState(table.note_told)
        self.explainer = Explainer(table)
        self.learner = WordLearner(table)
        self.finished = False
        self._scenes = flow.scenes()
        self._notices: list[str] = []
        self._paused_at = 0.0

    def notify(self, key: str) -> None:
        """Tell news now or, if the speaker is asleep, as the next scene begins."""
        self._notices.append(key)
        if self.dialogue.ask.number and not self.dialogue.asked.rests:
            self._tell_notices()

    def answer(self, answer: str, also: tuple[str, ...] = ()) -> None:
        """Give the scene one of its question's answers."""
        outputs = self.scene.answer(Reply(answer, tuple(self.dialogue.path), also))
        moved_on = any(isinstance(output, Event) for output in outputs)
        if is_move := moved_on or has_answer(self.dialogue.asked.choices, answer):
            self.learner.note_move()
        self.go_on(outputs, is_move)

    def go_on(self, outputs: list[Output], afresh: bool = True) -> None:
        """Present what the scene did, save, and ask its next question."""
        dialogue, game = self.dialogue, self.scene if isinstance(self.scene, Game) else None
        self._present(outputs, afresh)
        question = self.scene.question()
        if game:
            dialogue.emit([self.flow.save(game if question else None)])
        if question is None:
            self.next_scene()
        else:
            dialogue.put(self.learner.with_learnt(question))
            dialogue.open([Solution(question.best), *question.prompt])

    def go_back(self, key: str) -> None:
        """Leave a detour for the pause or the question behind it."""
        self.learner.drop_check()
        if self.dialogue.paused:
            self.dialogue.emit(self.narration.talk(key))
            self.pause("pause")
        else:
            self.dialogue.detour = None
            self.dialogue.open([*self.narration.talk(key), *self.dialogue.asked.prompt[-1:]])

    def pause(self, key: str | None) -> None:
        """Rest until someone carries on. The game is saved already."""
        if not self.dialogue.paused:
            self._paused_at, self.dialogue.paused = self.table.now.seconds, True
        prompt = tuple(self.narration.talk(key)) if key else ()
        question = Question(PAUSED, prompt, (PHRASEBOOK.choice("carry on"),), patience_s=None)
        # Only on the shelf does a pause time out. It ends in sleep, with the game kept.
        sleep = partial(self.next_scene, StoppedError())
        self.dialogue.take_detour(Detour(question, lambda _: self.carry_on(), sleep))

    def carry_on(self) -> None:
        self.dialogue.put(self.dialogue.asked)
        if self.table.now.seconds - self._paused_at >= LONG_BREAK_S:
            self._present([*self.narration.talk("carry on"), *self.scene.remind()], afresh=True)
            self.dialogue.open()
        else:
            self.dialogue.open([*self.narration.talk("carry on"), *self.dialogue.recap()])

    def next_scene(self, reason: StoppedError | None = None) -> None:
        """Begin the scene that follows this one's end or, with a `reason`, leave this one."""
        try:
            self.scene = self._scenes.throw(reason) if reason else next(self._scenes)
        except StopIteration:
            self.finished = True
            self.dialogue.emit([Finished()])
            return
        opening = self.scene.begin()
        if not self.scene.is_asleep:
            self._tell_notices()
        self.go_on(opening, afresh=False)

    def change_settings(self, settings: Settings) -> None:
        """Take a parent's settings. A set-up starts again if the seats that it offers change."""
        before, self.table.settings = self.table.settings, settings
        self.dialogue.emit([SettingsChanged(settings, {})])
        seats = {(each.players, each.player_count) for each in (before, settings)}
        has_seats = isinstance(self.scene, Game) or self.dialogue.asked.id == "resume"
        if len(seats) > 1 and not has_seats:
            self._start_again()

    def forget_family(self) -> None:
        self.flow.forget_family()
        self.dialogue.emit([Remember(None), Save(None)])
        self._start_again()

    def _start_again(self) -> None:
        if not (self.finished or self.scene.is_asleep):
            self.dialogue.emit([Hush(drop_facts=True)])
            self.next_scene(NewGameError())

    def _present(self, outputs: list[Output], afresh: bool) -> None:
        self.dialogue.note(outputs, afresh)
        self.dialogue.emit(self.explainer.with_introductions(outputs, self.scene.sounds))

    def _tell_notices(self) -> None:
        self.dialogue.emit(line for key in self._notices for line in self.narration.fact(key))
        self._notices.clear()
