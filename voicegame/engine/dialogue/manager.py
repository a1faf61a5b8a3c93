"""Runs one scene after another: passes answers to it, and opens its questions."""

from voicegame.engine.dialogue.dialogue import Dialogue
from voicegame.engine.dialogue.explanations import Explainer
from voicegame.engine.dialogue.learning import WordLearner
from voicegame.engine.events import Event, Over
from voicegame.engine.game import LONG_BREAK_S
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Erase, Hush, Output, Solution
from voicegame.engine.phrases.evening import STORY, in_game
from voicegame.engine.question import MAX_PATH, Choice, Question, Stroke, has_answer
from voicegame.engine.scene import Reply
from voicegame.engine.setup.flow import Flow, Trigger
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.table import Seat, Table


class DialogueManager:
    """Moves the conversation on. These are the steps that involve both it and the scene."""

    def __init__(self, table: Table, dialogue: Dialogue, flow: Flow, learner: WordLearner) -> None:
        self._table = table
        self._dialogue = dialogue
        self._flow = flow
        self._learner = learner
        self._narration = Narration(table)
        self._explainer = Explainer(table)
        self._notices: list[str] = []

    def notify(self, key: str) -> None:
        """Tell news now or, if the speaker is asleep, as the next scene begins."""
        self._notices.append(key)
        if not self._flow.is_asleep():
            self._tell_notices()

    def answer(self, answer: str, also: tuple[str, ...] = (), text: str = "") -> None:
        """Give the scene one of its question's answers."""
        path = tuple(point for stroke in self.drawing for point in stroke) or self._dialogue.path
        outputs = self._flow.scene.answer(Reply(answer, path, also, text))
        if Erase() in outputs:  # what comes next depends on whether it can be done
            self._dialogue.emit(outputs)
            return
        moved_on = any(isinstance(output, Event) for output in outputs)
        if is_move := moved_on or has_answer(self._dialogue.asked.choices, answer):
            self._learner.note_move()
        self.go_on(outputs, is_move)

    @property
    def drawing(self) -> tuple[Stroke, ...]:
        """What a finger has drawn for the scene's question."""
        game = self._flow.game
        return game.drawing if game and self._dialogue.asked.wants_drawing else ()

    def add_stroke(self, points: Stroke) -> None:
        has_room = sum(map(len, self.drawing)) + len(points) <= MAX_PATH
        if points and has_room and self._dialogue.question.wants_drawing:
            self._keep_drawing((*self.drawing, points))

    def rub_out(self) -> None:
        """Take back a stroke, and never the card, however often she asks."""
        if not self.drawing:
            self.go_back("nothing to undo")
            return
        self._keep_drawing(self.drawing[:-1])
        self._dialogue.open(())

    def _keep_drawing(self, strokes: tuple[Stroke, ...]) -> None:
        if self._flow.game:
            self._flow.game.drawing = strokes
            self._dialogue.emit(self._flow.save())

    def go_on(self, outputs: list[Output], afresh: bool = True) -> None:
        """Present what the scene did, save, and ask its next question."""
        self._flow.note_result(outputs)
        self._present(outputs, afresh)
        if question := self._put_question():
            self._dialogue.emit(self._flow.save())
            self._dialogue.open([Solution(question.best), *question.prompt])
        else:
            self.next_scene("go_on")

    def take_change(self, outputs: list[Output]) -> None:
        """Go on from a change to the game that was no move. It ends a pause."""
        dialogue = self._dialogue
        is_long_break = dialogue.is_paused() and dialogue.paused_for_s >= LONG_BREAK_S
        if is_long_break and not any(isinstance(output, Over) for output in outputs):
            outputs = [*outputs, *self._flow.scene.remind()]
        self._learner.drop_check()
        dialogue.emit(dialogue.take_untold())
        self.go_on(outputs, afresh=any(isinstance(output, Event) for output in outputs))

    def drop_doubt(self) -> None:
        """Let a "did you say" go, so that a later yes is no answer to it."""
        if self._dialogue.is_in_doubt:
            self._learner.drop_check()
            self._dialogue.dismiss()

    def play_on(self) -> None:
        """Go back to the game, after a no."""
        self.go_back("all right")

    def stop(self, key: str) -> None:
        self._dialogue.emit([*self._dialogue.take_untold(), *self._narration.talk(key)])
        self.next_scene("stop")

    def free_seats(self) -> list[Seat]:
        """Who could join the game: first those who have left it."""
        assert self._flow.game
        rules = self._flow.game.rules
        away = [seat for seat in rules.roster.seats if seat.name not in rules.roster.people]
        taken = {word for seat in rules.roster.seats for word in (seat.name, *seat.called)}
        taken |= {name.casefold() for name in rules.now.players}
        seats = possible_seats(self._table)
        return [*away, *(seat for seat in seats if taken.isdisjoint((seat.name, *seat.called)))]

    def go_back(self, key: str, **values: object) -> None:
        """Say that line, and return to the pause or to the scene's question."""
        self._learner.drop_check()
        self._dialogue.dismiss()
        self._dialogue.emit(self._narration.talk(key, **values))
        if self._dialogue.is_paused():
            self._dialogue.pause(self._narration.talk("pause"))
        else:
            self._dialogue.open()

    def carry_on(self) -> None:
        dialogue, lines = self._dialogue, self._narration.talk("carry on")
        dialogue.put(dialogue.asked)
        untold = dialogue.take_untold()
        if dialogue.paused_for_s >= LONG_BREAK_S:
            self._present([*lines, *untold, *self._flow.scene.remind()], afresh=True)
            dialogue.open()
        elif untold:
            dialogue.open([*lines, *untold, *dialogue.asked.prompt[-1:]])
        else:
            dialogue.open([*lines, *dialogue.recap()])

    def undo(self) -> None:
        self._dialogue.take_untold()
        self._dialogue.emit([Hush(drop_facts=True), *self._learner.take_back()])
        undone, *others = self._flow.scene.undo()
        self.go_on([undone, *self._narration.fact("undone"), *others])

    def correct(self) -> None:
        """Take back the last answer with no word, as another is about to replace it."""
        scene = self._flow.scene
        self._dialogue.emit([Hush(drop_facts=True), *scene.correct(), *self._learner.take_back()])
        self._put_question()
        self._dialogue.open(())

    def next_scene(self, trigger: Trigger, afresh: bool = False) -> None:
        self._dialogue.take_untold()
        opening = self._flow.advance(trigger)
        if opening is None:
            self._dialogue.finish()
            return
        if not self._flow.is_asleep():
            self._tell_notices()
        self.go_on(opening, afresh)

    def restart(self) -> None:
        """Break off for a new set-up, after a parent's change. The old names are not repeated."""
        if not (self._dialogue.is_finished() or self._flow.is_asleep()):
            self._dialogue.emit([Hush(drop_facts=True)])
            self.next_scene("start_again", afresh=True)

    def after_erasure(self, is_done: bool) -> None:
        """Go on from a request to forget the family, whether by voice or from the page."""
        if reply := self._flow.after_erasure(is_done):
            self.go_on(reply)
        elif is_done:
            self.restart()

    def _put_question(self) -> Question | None:
        """Put the scene's next question, if it has one.

        Its lines count as told from now: the save must not bring their lessons back, and the
        other words for it, said or not, vary from one question to the next.
        """
        if question := self._flow.scene.question():
            self._table.note_told((*question.prompt, *question.reworded))
            self._dialogue.put(self._learner.with_learnt(question), self._game_commands())
        return question

    def _game_commands(self) -> tuple[Choice, ...]:
        if not (self._flow.game and self._flow.is_playing()):
            return ()
        roster = self._flow.game.rules.roster
        playing = tuple(seat for seat in roster.seats if seat.name in roster.people)
        story = (STORY,) if self._flow.game.storyteller.chapter else ()
        return (*in_game(playing, tuple(self.free_seats())), *story)

    def _present(self, outputs: list[Output], afresh: bool) -> None:
        self._dialogue.note_said(outputs, afresh)
        self._dialogue.emit(self._explainer.with_introductions(outputs, self._flow.scene.sounds))

    def _tell_notices(self) -> None:
        self._dialogue.emit(line for key in self._notices for line in self._narration.fact(key))
        self._notices.clear()
