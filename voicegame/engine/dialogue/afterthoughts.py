"""What a second spoken answer is to the one just before it: an echo, a correction, or the next."""

from dataclasses import dataclass, replace

from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.inputs import Answer
from voicegame.engine.outputs import Ask
from voicegame.engine.phrases import english
from voicegame.engine.phrases.spelling import tokens
from voicegame.engine.question import Choice, has_answer
from voicegame.engine.scene import Scene

SAID_TWICE_S = 1.2  # "pond... pond!" is one answer


@dataclass(frozen=True)
class _Spoken:
    """The last answer that was given by voice, and how things stood before it."""

    answer: str
    at_s: float
    ask: Ask
    numbers: tuple[int | None, ...]  # of the Asks that the listener may have taken it for
    scene: Scene
    told: dict[str, int]
    can_be_corrected: bool
    is_in_a_row: bool  # another answer after it is the next one, unless she says "no"


class Afterthoughts(Handler):
    """Remembers the last spoken answer, for as long as it can be said again or taken back."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._last: _Spoken | None = None

    def note(self, heard: Answer, choice: Choice, can_be_corrected: bool) -> None:
        dialogue, table, asked = self._dialogue, self._table, self._dialogue.asked
        is_move = dialogue.is_asking() and has_answer(asked.choices, choice.answer)
        ask = dialogue.ask
        stood = ask, (ask.number, heard.number), self._flow.scene, dict(table.told)
        how = is_move and can_be_corrected, is_move and (choice.in_a_row or asked.continues)
        self._last = _Spoken(choice.answer, table.now.seconds, *stood, *how)
        dialogue.listen_for_correction()

    def forget(self) -> None:
        self._last = None

    def correct(self, heard: Answer) -> bool:
        """Take back the last answer, if this one is to replace it."""
        last, scene = self._last, self._flow.scene
        cues = (cue for cue, _ in english.cues_in(tokens(heard.text)))
        if last and any(cue in english.TAKING_BACK for cue in cues):
            last = self._last = replace(last, is_in_a_row=False)  # a "no" may come by itself
        if not (last and last.can_be_corrected and self._follows(heard)) or last.is_in_a_row:
            return False
        if not scene.can_correct(heard.result_unheard):
            return False
        self._table.told = last.told  # the lessons in the reply were never heard
        self._manager.correct()
        return True

    def is_stale(self, heard: Answer) -> bool:
        """Whether it was said twice, or began under a question that has since been answered."""
        last = self._last if heard.via == "voice" else None
        if last and last.answer == heard.answer and heard.began_s - last.at_s < SAID_TWICE_S:
            return True
        is_next = last and last.is_in_a_row and self._dialogue.asked.continues
        is_late = heard.number not in (None, self._dialogue.ask.number)
        return is_late and not (is_next and self._follows(heard))

    def _follows(self, heard: Answer) -> bool:
        """Whether it is another answer to the last question."""
        last = self._last
        if not last or heard.answer in (None, last.answer) or self._flow.scene is not last.scene:
            return False
        is_a_choice = has_answer(last.ask.question.choices, heard.answer or "")
        return is_a_choice and heard.number is not None and heard.number in last.numbers
