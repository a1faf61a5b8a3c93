"""Decides what each input from a player is: a move, a command, a correction, a miss or nothing."""

from dataclasses import dataclass, replace
from functools import partial

from voicegame.engine.dialogue.commands import CommandHandler
from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.learning import WordLearner
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.seats import SeatCommands
from voicegame.engine.events import Answered
from voicegame.engine.inputs import Answer
from voicegame.engine.outputs import Ask, Hush
from voicegame.engine.phrases import evening
from voicegame.engine.phrases.matcher import matcher_for
from voicegame.engine.question import Choice, has_answer
from voicegame.engine.scene import Scene

SAID_TWICE_S = 1.2  # "pond... pond!" is one answer
THINKING_ALOUD_S = 3.0  # after a secret
_CONFIRMED_ANYWAY = ("stop the game", "new game")
_NEVER_WORDS = ("stop the game", "pause", "wait", "help", "repeat", "undo")


@dataclass(frozen=True)
class _Spoken:
    """The last answer that was given by voice, and how things stood before it."""

    answer: str
    at_s: float
    ask: Ask
    scene: Scene
    told: dict[str, int]
    can_be_corrected: bool


class AnswerRouter(Handler):
    """Passes each answer to the scene, the engine's own question, the commands or the prompter."""

    def __init__(
        self, parts: Parts, prompter: Prompter, seats: SeatCommands, learner: WordLearner
    ) -> None:
        super().__init__(parts)
        self._prompter = prompter
        self._learner = learner
        self._commands = CommandHandler(parts, prompter, seats)
        self._last: _Spoken | None = None

    def hear(self, heard: Answer) -> None:
        dialogue = self._dialogue
        is_correction = self._is_correction(heard)
        if is_correction and self._last:
            self._table.told = self._last.told  # the lessons in the reply were never heard
            self._manager.correct()
        elif self._is_stale(heard) or self._is_thinking_aloud(heard):
            dialogue.emit([Answered(None, heard.via, sure=True)])
            return
        heard, also = self._split(self._named_instead(self._in_her_own_words(heard)))
        choices = (each for each in dialogue.ask.understood if each.answer == heard.answer)
        choice = next(choices, None)
        # A resting speaker does not ask about what it overhears.
        if not choice or choice.miss or (not heard.sure and dialogue.question.rests):
            dialogue.emit([Answered(None, heard.via, heard.sure)])
            kind = choice.answer if choice and choice.miss and heard.sure else None
            self._prompter.miss(kind, heard.via == "text", heard.is_try or bool(choice))
            return
        dialogue.announce()
        dialogue.emit([Answered(choice.answer, heard.via, heard.sure), Hush(heard.via == "voice")])
        dialogue.emit(self._learner.hear(heard, dialogue.ask, dialogue.asked, self._flow.scene))
        self._last = None
        if not heard.sure and not self._is_confirmed_anyway(choice):
            self._check(choice, also)
            return
        if heard.via == "voice":
            self._remember(choice, can_be_corrected=not is_correction)
        if not (heard.sure and dialogue.settle(choice.answer)):
            self._act(choice.answer, also, heard.text)

    def _is_confirmed_anyway(self, choice: Choice) -> bool:
        is_the_games_own = self._dialogue.asked.takes(choice.answer)
        return choice.answer in (*_CONFIRMED_ANYWAY, *evening.CONFIRMED) and not is_the_games_own

    def _in_her_own_words(self, heard: Answer) -> Answer:
        """Where the question takes any words, give it all but its own answers and the commands."""
        dialogue = self._dialogue
        wanted = dialogue.asked.on_words
        if not (wanted and dialogue.is_asking() and heard.text.strip()):
            return heard
        # "It's so slow" and "you see it at bedtime" are no commands here.
        is_bare = matcher_for(dialogue.ask.understood).is_bare(heard.text)
        stands = is_bare or heard.answer in _NEVER_WORDS or dialogue.asked.takes(heard.answer or "")
        if (heard.answer and heard.sure and stands) or not self._flow.scene.can_use(heard.text):
            return heard
        return replace(heard, answer=wanted, sure=True)

    def _act(self, answer: str, also: tuple[str, ...], text: str = "") -> None:
        dialogue = self._dialogue
        if self._is_for_the_engine(answer) and dialogue.is_confirming():
            dialogue.decide(answer == "yes")
        elif self._is_for_the_engine(answer):
            self._manager.carry_on()
        elif not dialogue.is_paused() and answer != "you choose" and dialogue.asked.takes(answer):
            self._manager.answer(answer, also, text)
        else:
            self._commands.obey(answer, text)

    def _is_for_the_engine(self, answer: str) -> bool:
        """Whether it answers a yes or no, or a pause, that is in front of the scene's question."""
        dialogue = self._dialogue
        return not dialogue.is_asking() and has_answer(dialogue.question.choices, answer)

    def _check(self, choice: Choice, also: tuple[str, ...]) -> None:
        dialogue, narration = self._dialogue, self._narration
        if self._is_for_the_engine(choice.answer):
            dialogue.open(narration.talk("yes or no"))
            return
        prompt = narration.talk(choice.check, choice=choice.spoken)
        back = partial(self._manager.go_back, "all right")
        dialogue.confirm(prompt, choice.answer, partial(self._act, choice.answer, also), back)

    def _named_instead(self, heard: Answer) -> Answer:
        """At a check, take "yes, the castle" for the castle, and a second "stop" for a yes."""
        dialogue, about = self._dialogue, self._dialogue.ask.about
        if about in _CONFIRMED_ANYWAY and heard.answer == about and heard.sure:
            return replace(heard, answer="yes")
        if heard.answer != "yes" or not about or not has_answer(dialogue.asked.choices, about):
            return heard
        named = matcher_for(dialogue.asked.choices).mentioned(heard.text)
        is_other = len(named) == 1 and named[0] not in (about, "yes")
        return replace(heard, answer=named[0]) if is_other else heard

    def _split(self, heard: Answer) -> tuple[Answer, tuple[str, ...]]:
        """The answer to this question, and those that the same sentence gives to later ones."""
        question = self._dialogue.question
        if not question.later:
            return heard, ()
        moves = (*question.choices, *(each for each in question.asides if not each.command))
        sought = (*moves, *(replace(each, listed=True) for each in question.later))
        named = matcher_for(sought).mentioned(heard.text)
        if heard.answer == "yes" and "yes" not in named:  # "yes, a long one"
            named = ("yes", *named)
        now = [answer for answer in named if has_answer(moves, answer)]
        later = [answer for answer in named if has_answer(question.later, answer)]
        if len(now) > 1 or len(now + later) < 2 or heard.answer not in (None, *named):
            return heard, ()
        first, *also = now + later
        sure = heard.via == "text" or (heard.sure and heard.answer is not None)
        return replace(heard, answer=first, sure=sure), tuple(also)

    def _remember(self, choice: Choice, can_be_corrected: bool) -> None:
        dialogue, table = self._dialogue, self._table
        is_move = dialogue.is_asking() and has_answer(dialogue.asked.choices, choice.answer)
        stood = dialogue.ask, self._flow.scene, dict(table.told)
        self._last = _Spoken(choice.answer, table.now.seconds, *stood, is_move and can_be_corrected)
        dialogue.listen_for_correction()

    def _is_stale(self, heard: Answer) -> bool:
        """Whether it was said twice, or began under a question that has since been answered."""
        last = self._last if heard.via == "voice" else None
        twice = last and last.answer == heard.answer and heard.began_s - last.at_s < SAID_TWICE_S
        return bool(twice) or heard.number not in (None, self._dialogue.ask.number)

    def _is_correction(self, heard: Answer) -> bool:
        last, scene = self._last, self._flow.scene
        if not (last and last.can_be_corrected and heard.answer not in (None, last.answer)):
            return False
        is_for_it = heard.number == last.ask.number and scene is last.scene
        is_a_choice = has_answer(last.ask.question.choices, heard.answer or "")
        return is_for_it and is_a_choice and scene.can_correct(heard.result_unheard)

    def _is_thinking_aloud(self, heard: Answer) -> bool:
        """Whether the drawer has just blurted out a picture. To ask about it would say it aloud."""
        is_soon = heard.since_secret_s < THINKING_ALOUD_S
        if not (heard.answer and is_soon and self._dialogue.is_asking()):
            return False
        outputs = self._flow.scene.overhear(heard.answer)
        if outputs:
            self._dialogue.emit([Hush(cut_facts=True)])
            self._manager.go_on(outputs)
        return outputs is not None
