"""Decides what each input from a player is: a move, a command, a correction, a miss or nothing."""

from dataclasses import replace
from functools import partial

from voicegame.engine.dialogue.afterthoughts import Afterthoughts
from voicegame.engine.dialogue.commands import CommandHandler
from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.learning import WordLearner
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.seats import SeatCommands
from voicegame.engine.dialogue.talk.introductions import JOINING, Introductions
from voicegame.engine.dialogue.talk.remarks import RemarkHandler
from voicegame.engine.events import Answered
from voicegame.engine.inputs import Answer
from voicegame.engine.narration import joined
from voicegame.engine.outputs import Hush
from voicegame.engine.phrases import evening
from voicegame.engine.phrases.matcher import matcher_for
from voicegame.engine.phrases.people import first_name_in, is_about_someone
from voicegame.engine.phrases.runs import in_order
from voicegame.engine.phrases.spelling import tokens
from voicegame.engine.phrases.understanding import Understood
from voicegame.engine.question import CHECK, Choice, has_answer

CARRY_ON = "carry on"
THINKING_ALOUD_S = 3.0  # after a secret
_CONFIRMED_ANYWAY = ("stop the game", "new game")
_NEVER_WORDS = ("stop the game", "pause", "wait", "help", "repeat", "undo")


class AnswerRouter(Handler):
    """Passes each answer to the scene, the engine's own question, the commands or the prompter."""

    def __init__(
        self, parts: Parts, prompter: Prompter, seats: SeatCommands, learner: WordLearner
    ) -> None:
        super().__init__(parts)
        self._prompter = prompter
        self._learner = learner
        self._commands = CommandHandler(parts, prompter, seats)
        self._introductions = Introductions(parts, seats)
        self._remarks = RemarkHandler(parts, prompter, self._introductions)
        self._afterthoughts = Afterthoughts(parts)

    def hear(self, heard: Answer) -> None:
        dialogue, remark = self._dialogue, heard.understood.remark
        if remark and remark.topic == "grown-up" and not self._is_a_clue(heard.text):
            self._remarks.take(heard, remark)
            return
        is_correction = self._afterthoughts.correct(heard)
        if not is_correction and (
            self._afterthoughts.is_stale(heard) or self._is_thinking_aloud(heard)
        ):
            dialogue.emit([Answered(None, heard.via, sure=True)])
            return
        heard = self._remarks.amid_chat(self._in_her_own_words(heard))
        heard, also = self._split(self._named_instead(self._in_order(heard)))
        choices = (each for each in dialogue.ask.understood if each.answer == heard.answer)
        choice = next(choices, None)
        # A resting speaker does not ask about what it overhears, unless that is "we're back".
        is_back = dialogue.is_paused() and heard.answer == CARRY_ON and heard.reading.is_faint
        heard = replace(heard, sure=True) if is_back and heard.via == "text" else heard
        if choice and not choice.miss and (heard.sure or is_back or not dialogue.question.rests):
            self._take(heard, choice, also, is_correction)
        elif remark := heard.understood.remark or self._introductions.lone_name(heard):
            self._remarks.take(heard, remark)
        else:
            dialogue.emit([Answered(None, heard.via, heard.sure)])
            kind = choice.answer if choice and choice.miss and heard.sure else None
            self._prompter.miss(kind, heard.via == "text", heard.is_try or bool(choice))

    def _take(
        self, heard: Answer, choice: Choice, also: tuple[str, ...], is_correction: bool
    ) -> None:
        dialogue = self._dialogue
        dialogue.announce()
        dialogue.emit([Answered(choice.answer, heard.via, heard.sure), Hush(heard.via == "voice")])
        dialogue.emit(self._learner.hear(heard, dialogue.ask, dialogue.asked, self._flow.scene))
        dialogue.note_answer()
        self._afterthoughts.forget()
        if choice.answer in JOINING and self._introductions.welcome(first_name_in(heard.text)):
            return
        if not heard.sure and not self._is_confirmed_anyway(choice):
            self._check(heard, choice, also)
            return
        if heard.via == "voice":
            self._afterthoughts.note(heard, choice, not (is_correction or heard.reading.then))
        if not (heard.sure and dialogue.settle(choice.answer)):
            self._act(heard, choice.answer, also)

    def _is_confirmed_anyway(self, choice: Choice) -> bool:
        is_the_games_own = self._dialogue.asked.takes(choice.answer)
        return choice.answer in (*_CONFIRMED_ANYWAY, *evening.CONFIRMED) and not is_the_games_own

    def _is_a_clue(self, text: str) -> bool:
        """ "It's scary and windy" is no trouble, where she is asked to describe a picture."""
        is_wanted = bool(self._dialogue.asked.on_words) and self._dialogue.is_asking()
        return is_wanted and not is_about_someone(text) and self._flow.scene.can_use(text)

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
        return replace(heard, answer=wanted, sure=True, understood=Understood())

    def _act(self, heard: Answer, answer: str, also: tuple[str, ...]) -> None:
        dialogue = self._dialogue
        if self._is_for_the_engine(answer) and dialogue.is_confirming():
            dialogue.decide(answer == "yes")
        elif self._is_for_the_engine(answer):
            self._manager.carry_on()
        elif not dialogue.is_paused() and answer != "you choose" and dialogue.asked.takes(answer):
            self._manager.answer(answer, also, heard.text)
            self._play_in_turn(heard)
        else:
            self._commands.obey(answer, heard.text)

    def _play_in_turn(self, heard: Answer) -> None:
        """Give the answers that followed in the same breath, up to the first that is wrong."""
        dialogue = self._dialogue
        for answer in heard.reading.then:
            if not (dialogue.asked.continues and has_answer(dialogue.asked.choices, answer)):
                return
            dialogue.drop_prompt()
            dialogue.announce()
            dialogue.emit([Answered(answer, heard.via, sure=True)])
            self._manager.answer(answer)

    def _is_for_the_engine(self, answer: str) -> bool:
        """Whether it answers a yes or no, or a pause, that is in front of the scene's question."""
        dialogue = self._dialogue
        return not dialogue.is_asking() and has_answer(dialogue.question.choices, answer)

    def _check(self, heard: Answer, choice: Choice, also: tuple[str, ...]) -> None:
        dialogue, narration, reading = self._dialogue, self._narration, heard.reading
        if choice.answer == CARRY_ON and dialogue.is_paused():
            prompt = narration.talk("ask carry on")
            dialogue.confirm(prompt, CARRY_ON, self._manager.carry_on, partial(dialogue.open, ()))
            return
        if self._is_for_the_engine(choice.answer):
            dialogue.open(narration.talk("yes or no") if dialogue.question.is_yes_or_no else None)
            return
        labels = {each.answer: each.spoken for each in reversed(dialogue.asked.choices)}
        spoken = joined([choice.spoken, *filter(None, map(labels.get, reading.then))], "then")
        key = "do you mean" if reading.is_described and choice.check == CHECK else choice.check
        prompt, back = narration.talk(key, choice=spoken), self._manager.play_on
        if rival := next((c for c in dialogue.asked.choices if c.answer == reading.rival), None):
            prompt[:0] = narration.talk("either", first=choice.spoken, second=rival.spoken)
            second = replace(heard, understood=Understood(replace(reading, rival=None)))
            back = partial(self._check, second, rival, also)
        act = partial(self._act, heard, choice.answer, also)
        dialogue.confirm(prompt, choice.answer, act, back, is_doubt=True)

    def _in_order(self, heard: Answer) -> Answer:
        """For "green is in the garden and red is at the pond", where red is wanted first."""
        if not (heard.answer and heard.reading.then):
            return heard
        said = heard.answer, *heard.reading.then
        first, *then = in_order(tokens(heard.text), said, self._dialogue.asked.row)
        reading = replace(heard.reading, answer=first, then=tuple(then))
        return replace(heard, answer=first, understood=Understood(reading))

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
